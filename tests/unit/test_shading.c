/* The short cuts in drawing the ground must not show. */
#include "demo/animation/animator.h"
#include "demo/render/silhouette.h"
#include "demo/render/terrain_shading.h"
#include "island.h"
#include "support.h"

static amb_point somewhere(uint32_t *seed)
{
    amb_point at = {random_between(seed, -300, 300), 0, random_between(seed, -300, 300)};
    at.y = amb_heightfield_ground(&scene.field, at.x, at.z).height;
    return at;
}

static Frame looking_at(amb_point feet, float heading, float distance)
{
    amb_vec3 back =
        amb_scale(amb_sub((amb_vec3){0, 0.7f, 0}, amb_heading_vector(heading)), distance);
    mat4s view = glms_look(GLMS_VEC3_ZERO, to_cglm(amb_scale(back, -1)), GLMS_YUP);
    Frame frame = {.eye = amb_offset(feet, back),
                   .focus = feet,
                   .zoom = 1 / tanf(0.5f),
                   .view_projection = glms_mat4_mul(glms_perspective(1, 1.8f, 0.1f, 4000), view)};
    glms_frustum_planes(frame.view_projection, frame.planes);
    return frame;
}

TEST(auto_is_low_on_a_software_renderer_and_high_on_a_gpu)
{
    assert_int_equal(tier_for(QUALITY_AUTO, "llvmpipe (LLVM 15.0.6, 256 bits)")->samples, 0);
    assert_int_equal(tier_for(QUALITY_AUTO, "Microsoft Basic Render Driver")->samples, 0);
    assert_int_equal(tier_for(QUALITY_AUTO, "NVIDIA GeForce RTX 3060/PCIe/SSE2")->samples, 4);
    assert_int_equal(tier_for(QUALITY_LOW, "AMD Radeon RX 6600")->samples, 0);
    assert_int_equal(tier_for(QUALITY_HIGH, "llvmpipe")->samples, 4);
}

/* By the rules of terrain.glsl, with its grain at the most that it can be. */
static void check_is_only_soil(const SurfaceSheet *sheet, int column, int row)
{
    size_t index = sheet_index(sheet, column, row);
    float height = sheet->heights[index],
          over_snow = (height - scene.snow_line) / scene.climate_scale;
    float bare = 0.16f * amb_clamp((over_snow + 40) / 28, 0, 1);
    assert_between((float)sheet->texels[index].steepness / 255 + bare + 0.115f, 0, 0.68);
    assert_between(height - 0.5 * 0.65, 1.6, INFINITY);
    assert_between(over_snow + 2 * 0.65 + 4, -INFINITY, 0);
}

TEST(a_plain_patch_has_no_rock_sand_or_snow)
{
    const Tier *low = tier_for(QUALITY_LOW, "");
    TerrainLod lod = terrain_lod_create(&scene.field, 0);
    SurfaceMap surface = surface_map_bake(&scene, &lod.pyramid);
    int plain = 0, others = 0;
    for (uint32_t seed = 1, round = 0; round < 200; round++) {
        const Frame frame = looking_at(somewhere(&seed), random_between(&seed, -3, 3), 7);
        terrain_lod_select(&lod, &frame, low->terrain_detail);
        for (const Patch *patch = lod.patches; patch < lod.patches + lod.patch_count; patch++) {
            unsigned variant = shading_of(patch, &scene, &surface, low);
            assert_true(shading_is_possible(variant, &scene, &surface, low));
            plain += (variant & GROUND_PLAIN) != 0;
            others += !(variant & GROUND_PLAIN) && patch->square.level == 0;
            for (int i = 0; i < 81 && (variant & GROUND_PLAIN); i++)
                check_is_only_soil(&surface.whole, patch->column + i % 9, patch->row + i / 9);
        }
    }
    assert_between(plain, others, INFINITY);
    assert_between(others, 500, INFINITY);
    surface_map_free(&surface);
    terrain_lod_free(&lod);
}

TEST(whatever_the_horizon_hides_is_behind_the_ground)
{
    TerrainLod lod = terrain_lod_create(&scene.field, -INFINITY);
    int hidden = 0;
    for (uint32_t seed = 3, round = 0; round < 100; round++) {
        const amb_point eye = amb_offset(somewhere(&seed), (amb_vec3){0, 2, 0});
        const Frame frame = {.eye = eye, .focus = eye, .hills_hide = true};
        terrain_lod_select(&lod, &frame, 6);
        for (int i = 0; i < 300; i++) {
            amb_vec3 top =
                amb_between(frame.eye, amb_offset(somewhere(&seed), (amb_vec3){0, 4, 0}));
            if (!horizon_hides(lod.horizon, (Box){amb_sub(top, (amb_vec3){1, 4, 1}), top}))
                continue;
            hidden++;
            assert_true(amb_heightfield_cast_sphere(&scene.field, frame.eye, top, 0) < 1);
        }
    }
    assert_between(hidden, 1000, INFINITY);
    terrain_lod_free(&lod);
}

static void check_shadow_of(amb_vec3 vertex, const Silhouette *silhouette, const Frame *frame,
                            ScreenArea area)
{
    vec3s seen = glms_mat4_mulv3(silhouette_matrix(silhouette), to_cglm(vertex), 1);
    assert_between(fmaxf(fabsf(seen.x), fabsf(seen.y)), 0, 1);
    const amb_point from = amb_offset(frame->eye, vertex);
    const amb_vec3 ray = amb_scale(silhouette->sun, -6);
    const float share = amb_heightfield_cast_sphere(&scene.field, from, ray, 0);
    if (share == 1 || from.y < amb_heightfield_ground(&scene.field, from.x, from.z).height)
        return;
    vec4s spot = glms_mat4_mulv(frame->view_projection,
                                glms_vec4(to_cglm(amb_add_scaled(vertex, ray, share)), 1));
    if (fabsf(spot.x) < spot.w && fabsf(spot.y) < spot.w) {
        assert_between(spot.x / spot.w, area.left, area.right);
        assert_between(spot.y / spot.w, area.bottom, area.top);
    }
}

TEST(all_of_the_characters_shadow_is_in_the_small_area_that_looks_for_it)
{
    const Settings settings = settings_defaults();
    Model model;
    Character hiker;
    Problem problem;
    assert_true(model_load(&model, NULL, &problem) &&
                character_create(&hiker, &model, &settings.model, 1.8f, &problem));
    Pose pose = pose_create(&hiker.model);
    vec4s *balls = silhouette_balls(&hiker.model);
    enum { ROUNDS = 300 };
    float covered = 0;
    for (uint32_t seed = 2, round = 0; round < ROUNDS; round++) {
        amb_player player = {
            .position = somewhere(&seed), .velocity.z = 6, .grounded = true, .ground_normal.y = 1};
        Animator animator = animator_start(&hiker, &player);
        animator_step(&animator, &player, random_between(&seed, 0.1f, 2));
        animator_pose(&animator, &pose);
        scene_set_sun(
            &scene, (SunSettings){random_between(&seed, -3, 3), random_between(&seed, 0.2f, 1.4f)});
        const Frame frame =
            looking_at(player.position, random_between(&seed, -3, 3), round % 2 ? 7 : 1.5f);
        const amb_vec3 feet = amb_between(frame.eye, player.position);
        const Silhouette silhouette = silhouette_of(&pose, balls, feet, scene.sun);
        const ScreenArea area = silhouette_on_ground(&silhouette, &scene.field, &frame);
        covered += (float)(round % 2) * 2 * (area.right - area.left) * (area.top - area.bottom) / 4;
        for (int i = 0; i < hiker.model.vertex_count; i += 37) {
            vec3s at = pose_skin(&pose, &hiker.model.vertices[i]);
            check_shadow_of(amb_add(feet, from_cglm(at)), &silhouette, &frame, area);
        }
    }
    assert_between(covered / ROUNDS, 0, 0.15);
    free(balls);
    pose_free(&pose);
    character_free(&hiker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(auto_is_low_on_a_software_renderer_and_high_on_a_gpu),
        cmocka_unit_test(a_plain_patch_has_no_rock_sand_or_snow),
        cmocka_unit_test(whatever_the_horizon_hides_is_behind_the_ground),
        cmocka_unit_test(all_of_the_characters_shadow_is_in_the_small_area_that_looks_for_it),
    };
    return cmocka_run_group_tests(tests, open_island, close_island);
}
