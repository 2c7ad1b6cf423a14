/* Standing a model upright on the ground, facing ahead and as tall as the player. */
#include "puppet.h"
#include "trial.h"

/* Without footwork, which would hide a model that is off the ground. */
static void stand(Model model, const ModelSettings *settings)
{
    trial_cast(model, settings);
    trial.animator = animator_start(&trial.character, &(amb_player){0});
    animator_pose(&trial.animator, &trial.pose);
}

static void check_puppet(float height)
{
    float scale = height / 1.8f;
    Lump foot = trial_box(trial_node("a3"));
    vec3s hips = pose_origin(&trial.pose, trial_node("middle"));
    assert_near(foot.low.y, 0, 1e-3);
    assert_near(pose_origin(&trial.pose, trial_node("top")).y + 0.72f * scale, height,
                0.03 * scale);
    assert_near(foot.high.z, 0.17 * scale, 0.01 * scale);
    assert_near(foot.high.x, 0.17 * scale, 0.01 * scale);
    assert_near(hypotf(hips.x, hips.z), 0, 1e-3);
}

TEST(units_axes_facing_and_origin_make_no_difference)
{
    for (Rigging rigging = 0; rigging < RIGGING_COUNT; rigging++) {
        for (int tipped = -90; tipped <= 90; tipped += 90) {
            for (int facing = 0; facing < 360; facing += 90) {
                Build build = {rigging, 100, (float)tipped, (float)facing,
                               .offset = {{3, -0.9f, 0.4f}}};
                stand(puppet_trained(build), NULL);
                check_puppet(1.8f);
                stand(puppet_create(build), NULL);
                check_puppet(1.8f);
            }
        }
    }
}

TEST(a_held_weapon_neither_shrinks_nor_lifts_the_body)
{
    static const char *const holders[] = {"mixamorig:RightHand", "hand.l", "bone17"};
    for (int i = 0; i < COUNT_OF(holders); i++) {
        stand(puppet_trained((Build){.holder = holders[i]}), NULL);
        check_puppet(1.8f);
    }
}

TEST(the_way_that_it_walks_outweighs_the_way_that_its_toes_point)
{
    Model model = puppet_create((Build){0});
    Steps heels_first = walking;
    heels_first.speed = -walking.speed;
    puppet_teach(&model, "Walk", heels_first);
    stand(model, NULL);
    assert_near(trial_box(trial_node("a3")).low.z, -0.17, 0.01);
}

TEST(settings_override_scale_facing_and_up)
{
    ModelSettings settings = settings_defaults().model;
    settings.scale = 0.005;
    settings.facing = 30;
    settings.up = UP_Z;
    stand(puppet_create((Build){.unit = 100, .tipped = 90, .facing = 30}), &settings);
    check_puppet(0.9f);

    settings = settings_defaults().model;
    settings.up = UP_Y;
    stand(puppet_create((Build){.tipped = 90}), &settings);
    Lump box = trial_box(0);
    assert_true(fmaxf(lump_size(box).x, lump_size(box).z) > 4 * lump_size(box).y);
}

TEST(the_hiker_stands_on_the_ground_as_tall_as_the_player)
{
    stand(trial_load(NULL), NULL);
    assert_near(trial_box(0).low.y, 0, 1e-3);
    assert_near(trial_box(0).high.y, 1.8, 1e-3);
}

TEST(the_samples_stand_on_the_ground_and_face_as_they_were_made)
{
    static const char *const tall[] = {"CesiumMan.glb",
                                       "RiggedFigure.glb",
                                       "RiggedSimple.glb",
                                       "RobotExpressive.glb",
                                       "Knight.glb",
                                       "SimpleSkin.gltf",
                                       "kenney-platformer/character.glb",
                                       "quaternius/Character.gltf",
                                       "quaternius/Character.fbx",
                                       "kenney-split-fbx/Character.fbx",
                                       "obj-dummy/Dummy_Base_Dummy_Body.obj",
                                       "InterpolationTest.glb"};
    for (int i = 0; i < COUNT_OF(tall); i++) {
        stand(trial_load(tall[i]), NULL);
        assert_near(trial_box(0).low.y, 0, 0.02);
        assert_near(trial_box(0).high.y, 1.8, 0.02);
        assert_true(trial.character.fit.m11 > 0 && trial.character.fit.m22 > 0);
    }
    stand(trial_load("Fox.glb"), NULL);
    assert_near(trial_box(0).low.y, 0, 0.02);
    assert_true(trial.character.lies_along_ground);
    assert_true(pose_origin(&trial.pose, trial_node("b_Head_05")).z > 0.3f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(units_axes_facing_and_origin_make_no_difference),
        cmocka_unit_test(a_held_weapon_neither_shrinks_nor_lifts_the_body),
        cmocka_unit_test(the_way_that_it_walks_outweighs_the_way_that_its_toes_point),
        cmocka_unit_test(settings_override_scale_facing_and_up),
        cmocka_unit_test(the_hiker_stands_on_the_ground_as_tall_as_the_player),
        cmocka_unit_test(the_samples_stand_on_the_ground_and_face_as_they_were_made),
    };
    return cmocka_run_group_tests(tests, NULL, trial_end);
}
