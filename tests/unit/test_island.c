/* What the built-in world holds. */
#include "demo/game/props.h"
#include "support.h"

static Scene scene;

static int open_island(void **state)
{
    (void)state;
    Settings settings = settings_defaults();
    Problem problem;
    return !scene_open(&scene, NULL, &settings, &problem);
}

static int close_island(void **state)
{
    (void)state;
    scene_close(&scene);
    return 0;
}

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
            assert_between(ground.height, prop->kind == PROP_ROCK ? -1 : 1, INFINITY);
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
        cmocka_unit_test(trees_stand_on_gentle_dry_ground_as_thickly_as_is_asked),
    };
    return cmocka_run_group_tests(tests, open_island, close_island);
}
