/* What the built-in world holds. */
#include "demo/game/prop_solids.h"
#include "demo/render/assembly_mesh.h"
#include "demo/render/frame.h"
#include "demo/render/prop_shapes.h"
#include "island.h"
#include "support.h"

TEST(it_has_a_square_kilometre_of_land_with_flats_hills_cliffs_and_water)
{
    double water = 0, flats = 0, hills = 0, cliffs = 0; /* square metres */
    for (int row = 0; row < scene.field.rows; row += 2) {
        for (int column = 0; column < scene.field.columns; column += 2) {
            amb_point at = amb_heightfield_point(&scene.field, column, row);
            float slope =
                amb_degrees(acosf(amb_heightfield_ground(&scene.field, at.x, at.z).normal.y));
            double *land = slope > 50 ? &cliffs : &hills;
            land = slope < 3 ? &flats : land;
            *(at.y < scene.world.water_level ? &water : land) += 4;
        }
    }
    assert_between(flats + hills + cliffs, 1e6, INFINITY);
    assert_between(flats, 2e4, INFINITY);
    assert_between(hills, 5e5, INFINITY);
    assert_between(cliffs, 5e3, 1e5);
    assert_between(water, 1e5, INFINITY);
}

TEST(the_sea_surrounds_it)
{
    int last = scene.field.columns - 1;
    for (int i = 0; i <= last; i++) {
        const int border[][2] = {{i, 0}, {i, last}, {0, i}, {last, i}};
        for (int side = 0; side < 4; side++)
            assert_true(amb_heightfield_point(&scene.field, border[side][0], border[side][1]).y <
                        -8);
    }
}

TEST(the_start_has_fifteen_level_metres_ahead)
{
    assert_true(scene.home.x == 0 && scene.home.z == 0);
    for (int z = -15; z <= 15; z++)
        for (int x = -5; x <= 5; x++)
            assert_near(amb_heightfield_ground(&scene.field, x, z).height, scene.home.y, 1e-6);
}

TEST(the_start_has_room_all_round_and_a_clear_lane_towards_the_lake)
{
    for (int row = -48; row <= 160; row++) {
        for (int column = -48; column <= 48; column++) {
            amb_point above = {column / 4.0, INFINITY, row / 4.0};
            if (hypot(above.x, above.z) > 12 && (above.z < 0 || fabs(above.x) > 3))
                continue;
            amb_ground ground = amb_heightfield_ground(&scene.field, above.x, above.z);
            assert_near(amb_world_ground(&scene.world, above).height, ground.height, 1e-4);
            assert_between(ground.normal.y, cosf(amb_radians(35)), 1);
        }
    }
}

static void check_on_level_lawn(const Assembly *assembly, amb_point origin)
{
    StaticMesh mesh = assembly_outline(assembly);
    float lawn = scene.playground.ground;
    for (int i = 0; i < 3 * mesh.count; i++) {
        amb_point at = amb_offset(origin, mesh.triangles[i / 3].corners[i % 3].position);
        float along_ray = amb_max((float)at.y - lawn, 0) / scene.sun.y;
        amb_point shadow = amb_offset(at, amb_scale(scene.sun, -along_ray));
        assert_near(amb_heightfield_ground(&scene.field, at.x, at.z).height, lawn, 0.01);
        assert_near(amb_heightfield_ground(&scene.field, shadow.x, shadow.z).height, lawn, 0.01);
    }
    static_mesh_free(&mesh);
}

/* Its shadows are drawn flat, so anywhere else they would float or be buried. */
TEST(the_playground_and_its_shadows_keep_to_the_level_lawns)
{
    Playground *playground = &scene.playground;
    check_on_level_lawn(&playground->still, (amb_point){0});
    for (int second = 12; second >= 0; second--) {
        playground_set_tick(playground, second, 1);
        for (Ride ride = 0; ride < RIDE_COUNT; ride++)
            check_on_level_lawn(&playground->rides[ride], playground->movers[ride].now.position);
    }
}

TEST(no_grass_grows_through_the_playground)
{
    int total = 0;
    for (int site = 0; site < 100 * 50; site++) {
        Prop prop;
        if (!props_grow(&scene, props_site(LAYER_COVER, site % 100 - 50, site / 100), &prop))
            continue;
        amb_point tip = amb_offset(prop.position, (amb_vec3){0, 1, 0});
        assert_near(amb_world_cast_ray(&scene.buildings, tip, (amb_vec3){0, -1, 0}).share, 1, 0);
        assert_false(amb_world_overlaps_sphere(&scene.buildings, prop.position, 0.25f));
        total++;
    }
    assert_between(total, 1000, INFINITY);
}

/* Drops a ray on the middle of each triangle that is drawn facing up, where that is in the open. */
static void check_rock(const amb_world *props, const Prop *rock)
{
    Facets drawn = {0};
    prop_shapes_add(&drawn, rock->kind, true, false);
    mat4s place = glms_scale_uni(glms_rotate_y(glms_mat4_identity(), rock->heading), rock->scale);
    for (const FacetVertex *at = drawn.vertices; at < drawn.vertices + drawn.count; at += 3) {
        amb_vec3 sum = amb_add(at[0].position, amb_add(at[1].position, at[2].position));
        vec3s middle = glms_mat4_mulv3(place, to_cglm(amb_scale(sum, 1.0f / 3)), 1);
        amb_point above =
            amb_offset(rock->position, (amb_vec3){middle.x, middle.y + 0.1f, middle.z});
        if (at->normal.y > 0.3f)
            assert_near(amb_world_cast_ray(props, above, (amb_vec3){0, -0.2f, 0}).share, 0.5, 1e-3);
    }
    free(drawn.vertices);
}

TEST(rocks_and_trunks_are_solid_as_they_are_drawn_and_bushes_are_not)
{
    const amb_world props = {.search = scene.world.search, .geometry = scene.world.geometry};
    int counts[PROP_KIND_COUNT] = {0};
    for (int site = 0; site < 80 * 80; site++) {
        Prop prop;
        if (!props_grow(&scene, props_site(LAYER_SCENERY, site % 80 - 40, site / 80 - 40), &prop))
            continue;
        counts[prop.kind]++;
        amb_point beside = amb_offset(prop.position, (amb_vec3){0.45f, 3, 0});
        amb_hit hit = amb_world_cast_ray(&props, beside, (amb_vec3){-0.45f, 0, 0});
        if (prop_is_rock(prop.kind))
            check_rock(&props, &prop);
        else
            assert_near(0.45 * (1 - hit.share), prop.scale * prop_trunk(prop.kind).radius, 1e-4);
    }
    for (PropKind kind = 0; kind <= PROP_CRAG; kind++)
        assert_between(counts[kind], 20, INFINITY);
}

static int check_scenery(void)
{
    int total = 0;
    for (int tile = 0; tile < 26 * 26; tile++) {
        Prop props[MAX_TILE_PROPS];
        int count = props_in_tile(&scene, LAYER_SCENERY, tile % 26 - 13, tile / 26 - 13, props);
        for (const Prop *prop = props; prop < props + count; prop++) {
            amb_ground ground =
                amb_heightfield_ground(&scene.field, prop->position.x, prop->position.z);
            assert_near(prop->position.y, ground.height, 0);
            assert_between(ground.height, prop_is_rock(prop->kind) ? -1 : 1, INFINITY);
            assert_between(ground.normal.y, 0.75, 1);
            assert_between(hypot(prop->position.x, prop->position.z), 15, INFINITY);
        }
        total += count;
    }
    return total;
}

TEST(trees_stand_on_gentle_dry_ground_as_thickly_as_is_asked)
{
    int usual = check_scenery();
    assert_between(usual, 2000, 10000);
    scene.prop_density = 0.5f;
    assert_near(check_scenery(), usual / 2.0, usual / 20.0);
    scene.prop_density = 0;
    assert_int_equal(check_scenery(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_has_a_square_kilometre_of_land_with_flats_hills_cliffs_and_water),
        cmocka_unit_test(the_sea_surrounds_it),
        cmocka_unit_test(the_start_has_fifteen_level_metres_ahead),
        cmocka_unit_test(the_start_has_room_all_round_and_a_clear_lane_towards_the_lake),
        cmocka_unit_test(the_playground_and_its_shadows_keep_to_the_level_lawns),
        cmocka_unit_test(no_grass_grows_through_the_playground),
        cmocka_unit_test(rocks_and_trunks_are_solid_as_they_are_drawn_and_bushes_are_not),
        cmocka_unit_test(trees_stand_on_gentle_dry_ground_as_thickly_as_is_asked),
    };
    return cmocka_run_group_tests(tests, open_island, close_island);
}
