/* The triangles that are drawn for the terrain. */
#include "demo/render/prop_cull.h"
#include "support.h"

#include <stdlib.h>

/* With no frustum, every triangle is kept. With the eye at the origin, they are in world space. */
static Frame focused_on(const amb_heightfield *field, double x, double z, double altitude)
{
    return (Frame){.focus = {x, amb_heightfield_ground(field, x, z).height + altitude, z}};
}

static amb_vec3 vertex_at(const TerrainLod *lod, int index)
{
    return lod->vertices[lod->indices[index]];
}

static float twice_area(amb_vec3 a, amb_vec3 b, amb_vec3 c)
{
    return amb_cross(amb_sub(b, a), amb_sub(c, a)).y;
}

static double drawn_height(const TerrainLod *lod, double x, double z)
{
    amb_vec3 at = {(float)x, 0, (float)z};
    for (int i = 0; i < lod->index_count; i += 3) {
        amb_vec3 a = vertex_at(lod, i), b = vertex_at(lod, i + 1), c = vertex_at(lod, i + 2);
        float u = twice_area(at, b, c), v = twice_area(a, at, c), w = twice_area(a, b, at);
        if (u >= 0 && v >= 0 && w >= 0 && u + v + w > 0)
            return (u * a.y + v * b.y + w * c.y) / (u + v + w);
    }
    return NAN;
}

static double bumpy(double x, double z)
{
    return 9 * sin(x / 31) * cos(z / 23) + 0.3 * sin(1.7 * x + x * z);
}

TEST(feet_stand_within_a_millimetre_of_the_drawn_triangle)
{
    const int sizes[][2] = {{2, 2}, {9, 4}, {131, 200}};
    uint32_t seed = 5;
    for (int i = 0; i < 3; i++) {
        const amb_heightfield *field = shaped_field(rough, sizes[i][0], sizes[i][1], 0.7);
        amb_world world = amb_heightfield_world(field);
        TerrainLod lod = terrain_lod_create(field, -INFINITY);
        for (int tries = 0; tries < 100; tries++) {
            double x = random_between(&seed, -1, 1) * world.max_x;
            double z = random_between(&seed, -1, 1) * world.max_z;
            Frame frame = focused_on(field, x, z, 1.4);
            terrain_lod_select(&lod, &frame, 5);
            assert_near(drawn_height(&lod, x, z), amb_heightfield_ground(field, x, z).height, 1e-3);
        }
        terrain_lod_free(&lod);
    }
}

static double gravel(double x, double z)
{
    return 0.01 * sin(300 * x) * cos(270 * z);
}

TEST(the_feet_have_the_finest_level_however_tiny_its_cells)
{
    const amb_heightfield *field = shaped_field(gravel, 257, 257, 0.01);
    TerrainLod lod = terrain_lod_create(field, -INFINITY);
    for (int i = 0; i < 20; i++) {
        double x = 0.037 * i, z = -0.023 * i;
        Frame frame = focused_on(field, x, z, 1.4);
        terrain_lod_select(&lod, &frame, 5);
        assert_near(drawn_height(&lod, x, z), amb_heightfield_ground(field, x, z).height, 1e-3);
    }
    terrain_lod_free(&lod);
}

typedef struct {
    float ends[6]; /* the lesser point first */
    int direction;
} Edge;

static int compare_floats(const float *a, const float *b, int count)
{
    for (int i = 0; i < count; i++)
        if (a[i] != b[i])
            return a[i] < b[i] ? -1 : 1;
    return 0;
}

static int compare_edges(const void *a, const void *b)
{
    return compare_floats(((const Edge *)a)->ends, ((const Edge *)b)->ends, 6);
}

static Edge edge_at(const TerrainLod *lod, int index)
{
    amb_vec3 a = vertex_at(lod, index), b = vertex_at(lod, index % 3 == 2 ? index - 2 : index + 1);
    Edge edge = {{a.x, a.y, a.z, b.x, b.y, b.z}, 1};
    return compare_floats(edge.ends, edge.ends + 3, 3) < 0
               ? edge
               : (Edge){{b.x, b.y, b.z, a.x, a.y, a.z}, -1};
}

static bool is_on_border(const Edge *edge, const amb_world *world)
{
    return (fabsf(edge->ends[0]) == world->max_x && edge->ends[3] == edge->ends[0]) ||
           (fabsf(edge->ends[2]) == world->max_z && edge->ends[5] == edge->ends[2]);
}

/* In a surface with no cracks, each inner edge is run along as often one way as the other. */
static int count_open_edges(const TerrainLod *lod)
{
    amb_world world = amb_heightfield_world(lod->pyramid.field);
    Edge *edges = calloc(lod->index_count, sizeof *edges);
    for (int i = 0; i < lod->index_count; i++)
        edges[i] = edge_at(lod, i);
    qsort(edges, lod->index_count, sizeof *edges, compare_edges);
    int open = 0, balance = 0;
    for (int i = 0; i < lod->index_count; i++) {
        balance += edges[i].direction;
        if (i + 1 < lod->index_count && compare_edges(&edges[i], &edges[i + 1]) == 0)
            continue;
        open += balance != 0 && !is_on_border(&edges[i], &world);
        balance = 0;
    }
    free(edges);
    return open;
}

TEST(levels_of_detail_meet_with_no_cracks)
{
    const int sizes[][2] = {{513, 513}, {700, 330}, {258, 1001}};
    uint32_t seed = 6;
    for (int i = 0; i < 3; i++) {
        const amb_heightfield *field = shaped_field(bumpy, sizes[i][0], sizes[i][1], 1);
        TerrainLod lod = terrain_lod_create(field, -INFINITY);
        for (int tries = 0; tries < 4; tries++) {
            double x = random_between(&seed, -300, 300), z = random_between(&seed, -300, 300);
            Frame frame = focused_on(field, x, z, 25 * tries);
            terrain_lod_select(&lod, &frame, 5);
            assert_between(lod.index_count, 3000, INFINITY);
            assert_int_equal(count_open_edges(&lod), 0);
        }
        terrain_lod_free(&lod);
    }
}

TEST(a_hillside_changes_its_detail_without_a_pop)
{
    const amb_heightfield *field = shaped_field(bumpy, 257, 257, 1);
    TerrainLod lod = terrain_lod_create(field, -INFINITY);
    double before = amb_heightfield_ground(field, 101.1, 7.2).height, total_change = 0;
    for (int step = 0; step < 500; step++) {
        Frame frame = focused_on(field, 100 - 0.4 * step, 0, 1.4);
        terrain_lod_select(&lod, &frame, 5);
        double height = drawn_height(&lod, 101.1, 7.2);
        assert_near(height, before, 0.05);
        assert_near(terrain_lod_height(&lod, 101.1, 7.2), height, 0.1);
        total_change += fabs(height - before);
        before = height;
    }
    assert_between(total_change, 0.2, INFINITY);
    terrain_lod_free(&lod);
}

static Scene scene_of(const amb_heightfield *field)
{
    amb_world world = amb_heightfield_world(field);
    Scene scene = {.world = world,
                   .field = *field,
                   .half_width = world.max_x,
                   .half_length = world.max_z,
                   .snow_line = INFINITY,
                   .climate_scale = 1,
                   .prop_density = 1};
    scene_set_sun(&scene, settings_defaults().sun);
    return scene;
}

static double rolling(double x, double z)
{
    return 30 * sin(x / 70) * cos(z / 90) + 1.5 * sin(x / 5) * sin(z / 6);
}

static int check_props_stand_on(const TerrainLod *lod, const PropCull *props)
{
    int checked = 0;
    for (const PropBatch *batch = props->batches; batch < props->batches + PROP_SHAPE_COUNT;
         batch++)
        for (int i = 0; i < batch->count; i += 9, checked++) {
            amb_vec3 foot = batch->instances[i].position;
            assert_near(foot.y, drawn_height(lod, foot.x, foot.z), 0.05);
        }
    return checked;
}

TEST(props_stand_on_the_triangles_that_are_drawn_at_every_distance)
{
    const double cells[] = {0.25, 1, 80};
    const Tier tier = {.scenery_range = 300, .cover_range = 24};
    for (int i = 0; i < COUNT_OF(cells); i++) {
        Scene scene = scene_of(shaped_field(rolling, 700, 601, cells[i]));
        TerrainLod lod = terrain_lod_create(&scene.field, -INFINITY);
        SurfaceMap surface = surface_map_bake(&scene, &lod.pyramid);
        PropCull props = prop_cull_create(&scene, &tier);
        Frame frame = focused_on(&scene.field, -41.3, 27.9, 1.4);
        terrain_lod_select(&lod, &frame, 5);
        if (surface.close_up)
            close_up_follow(surface.close_up, frame.eye);
        prop_cull_select(&props, &frame, &lod, &surface);
        assert_between(check_props_stand_on(&lod, &props), 50, INFINITY);
        prop_cull_free(&props);
        surface_map_free(&surface);
        terrain_lod_free(&lod);
    }
}

static double terraces(double x, double z)
{
    return 5 * floor(x / 3 + z / 40);
}

TEST(no_tree_or_rock_hangs_over_a_ledge_or_the_edge)
{
    Scene scene = scene_of(shaped_field(terraces, 1001, 1001, 0.25));
    int count = 0;
    for (int site = 0; site < 40 * 40; site++) {
        Prop prop;
        if (!props_grow(&scene, props_site(LAYER_SCENERY, site % 40 - 20, site / 40 - 20), &prop))
            continue;
        amb_point foot = prop.position;
        assert_near(amb_heightfield_ground(&scene.field, foot.x - 0.8, foot.z).height, foot.y, 0.5);
        assert_between(fmax(fabs(foot.x), fabs(foot.z)), 0, scene.half_width - 0.8);
        count++;
    }
    assert_between(count, 30, INFINITY);
}

TEST(a_coarse_map_has_the_same_tree_shadows_as_a_fine_one)
{
    Scene fine = scene_of(shaped_field(flat, 901, 901, 1));
    HeightPyramid pyramid = pyramid_create(&fine.field);
    SurfaceMap expected = surface_map_bake(&fine, &pyramid);
    pyramid_free(&pyramid);

    Scene coarse = scene_of(shaped_field(flat, 11, 11, 90));
    pyramid = pyramid_create(&coarse.field);
    SurfaceMap map = surface_map_bake(&coarse, &pyramid);
    int shaded = 0;
    for (int step = 0; step < 8; step++) {
        amb_point eye = {-290 + 83 * step, 0, 250 - 71 * step};
        close_up_follow(map.close_up, eye);
        for (int i = 0; i < 2000; i++) {
            amb_point at =
                amb_offset(eye, amb_scale(amb_heading_vector((float)i), 0.07f * (float)i));
            float sunlight = surface_map_sunlight(&map, at.x, at.z);
            assert_near(sunlight, surface_map_sunlight(&expected, at.x, at.z), 0.01);
            shaded += sunlight < 0.5f;
        }
    }
    assert_between(shaded, 300, INFINITY);
    surface_map_free(&map);
    surface_map_free(&expected);
    pyramid_free(&pyramid);
}

TEST(a_square_kilometre_takes_few_triangles_and_none_behind_the_eye)
{
    const amb_heightfield *field = shaped_field(bumpy, 1025, 1025, 1);
    TerrainLod lod = terrain_lod_create(field, -INFINITY);
    Frame frame = {.eye = {0, 20, 0}, .focus = {0, 2, 0}};
    mat4s view = glms_look(GLMS_VEC3_ZERO, GLMS_ZUP, GLMS_YUP);
    glms_frustum_planes(glms_mat4_mul(glms_perspective(1.05f, 1.78f, 0.1f, 4000), view),
                        frame.planes);
    terrain_lod_select(&lod, &frame, 6);
    assert_between(lod.index_count, 3 * 5000, 3 * 25000);
    for (int i = 0; i < lod.patch_count; i++)
        assert_true(lod.patches[i].box.high.z > 0);
    terrain_lod_free(&lod);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(feet_stand_within_a_millimetre_of_the_drawn_triangle),
        cmocka_unit_test(the_feet_have_the_finest_level_however_tiny_its_cells),
        cmocka_unit_test(levels_of_detail_meet_with_no_cracks),
        cmocka_unit_test(a_hillside_changes_its_detail_without_a_pop),
        cmocka_unit_test(props_stand_on_the_triangles_that_are_drawn_at_every_distance),
        cmocka_unit_test(no_tree_or_rock_hangs_over_a_ledge_or_the_edge),
        cmocka_unit_test(a_coarse_map_has_the_same_tree_shadows_as_a_fine_one),
        cmocka_unit_test(a_square_kilometre_takes_few_triangles_and_none_behind_the_eye),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
