/* Casting clips in roles: by name, by file, by motion and by setting. */
#include "puppet.h"
#include "trial.h"

/* Idle, walk, run, jump and fall, with commas between; and so on up to `last`. */
static const char *cast_so_far(Role last)
{
    static char text[512];
    text[0] = '\0';
    for (Role role = ROLE_IDLE; role <= last; role++) {
        int index = trial.character.clips[role];
        const Clip *clip = index < 0 ? NULL : &trial.character.model.clips[index];
        const char *name = clip && clip->file ? clip->file : NULL;
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%s", role ? "," : "",
                 name ? name : (clip ? clip->name : "-"));
    }
    return text;
}

/* The clips all stand still. One whose name ends in a star is a single frame. */
static Model with_clips(const char *names)
{
    Model model = puppet_create((Build){0});
    char text[512];
    snprintf(text, sizeof text, "%s", names);
    for (char *name = strtok(text, ","); name; name = strtok(NULL, ","))
        puppet_teach(&model, name, strchr(name, '*') ? (Steps){.duty = 0.5f} : standing);
    return model;
}

static void check_cast(const char *names, Role last, const char *expected)
{
    trial_cast(with_clips(names), NULL);
    assert_string_equal(cast_so_far(last), expected);
}

TEST(each_role_gets_the_plainest_clip_that_fits)
{
    check_cast("Death,Idle_Gun,Idle,WalkJump,Walking,Jump_Idle,Jump,Rig|Run_Gun,Rig|Running",
               ROLE_FALL, "Idle,Walking,Rig|Running,Jump,Jump_Idle");
    check_cast("Runner|Idle,Runner|Walk|Base Layer,Runner|Running_A,Runner|Running_B", ROLE_RUN,
               "Runner|Idle,Runner|Walk|Base Layer,Runner|Running_A");
    check_cast("Crouch_Fwd_Loop,Crouch_Idle_Loop,Idle_Loop,Jog_Fwd_Loop,Jump_Land,Jump_Loop,"
               "Jump_Start,Walk_Bwd_Loop,Walk_Loop",
               ROLE_BACK,
               "Idle_Loop,Walk_Loop,Jog_Fwd_Loop,Jump_Start,Jump_Loop,Crouch_Idle_Loop,"
               "Crouch_Fwd_Loop,Jump_Land,Walk_Bwd_Loop");
}

TEST(a_missing_clip_has_a_stand_in)
{
    check_cast("Survey,Walk,Run", ROLE_BACK, "Survey,Walk,Run,Run,Run,Survey,Walk,-,-");
    check_cast("idle,2_move,jump", ROLE_FALL, "idle,2_move,2_move,jump,jump");
    check_cast("Wave,Run", ROLE_FALL, "Run,Run,Run,Run,Run");
    check_cast("Death,Take 1", ROLE_FALL, "Take 1,Take 1,Take 1,Take 1,Take 1");
}

TEST(deaths_poses_and_other_directions_are_passed_over)
{
    check_cast("Death,Fall_Dead,Dying", ROLE_FALL, "-,-,-,-,-");
    check_cast("Idle*,Standing Around,Run*,Run Fast", ROLE_RUN,
               "Standing Around,Run Fast,Run Fast");
    check_cast("Idle*,Walk", ROLE_WALK, "Idle*,Walk");
    check_cast("Sit_Idle,Idle_With_Sword,WalkBack,Walk_L,Run Strafe,Walk_With_Sword", ROLE_RUN,
               "Idle_With_Sword,Walk_With_Sword,Walk_With_Sword");
}

static void teach_from_file(Model *model, const char *name, const char *file, Steps steps)
{
    puppet_teach(model, name, steps);
    model->clips[model->clip_count - 1].file = copy_text(file);
}

TEST(a_clip_whose_name_says_nothing_goes_by_its_file)
{
    Model model = puppet_create((Build){0});
    teach_from_file(&model, "mixamo.com", "Dying", standing);
    teach_from_file(&model, "Root|0.Targeting Pose", "CharacterRun", (Steps){.duty = 0.5f});
    teach_from_file(&model, "mixamo.com", "Happy Idle", standing);
    teach_from_file(&model, "Armature|mixamo.com|Layer0", "Walking", standing);
    teach_from_file(&model, "Kachujin", "CharacterRun", standing);
    teach_from_file(&model, "Take 001", "hero@jump", standing);
    trial_cast(model, NULL);
    assert_string_equal(cast_so_far(ROLE_JUMP), "Happy Idle,Walking,CharacterRun,hero@jump");
    assert_int_equal(trial.character.clips[ROLE_RUN], 4);
}

static void check_own_file(const char *path, const char *clip, const char *expected)
{
    Model model = with_clips(clip);
    roles_credit_file(&model, path);
    teach_from_file(&model, "mixamo.com", "Walking", walking);
    trial_cast(model, NULL);
    assert_string_equal(cast_so_far(ROLE_JUMP), expected);
}

TEST(a_models_own_file_names_its_clip_only_if_it_is_plainly_an_action)
{
    check_own_file("run/Jump.fbx", "mixamo.com", "Walking,Walking,Walking,Jump");
    check_own_file("Runner@Jumping Up.fbx", "mixamo.com", "Walking,Walking,Walking,Jumping Up");
    check_own_file("Jump.fbx", "Wave", "Walking,Walking,Walking,Walking");
    static const char *const people[] = {"Diego.glb",  "Runner.glb",      "Jumper.glb",
                                         "Landon.fbx", "Runner_Idle.fbx", "jump/Hero.fbx"};
    for (int i = 0; i < COUNT_OF(people); i++)
        check_own_file(people[i], "mixamo.com", "mixamo.com,Walking,Walking,Walking");
}

TEST(clips_with_no_names_are_judged_by_their_motion)
{
    Model model = puppet_create((Build){0});
    Steps backwards = walking;
    backwards.speed = -1;
    const Steps steps[] = {backwards, running, walking, standing};
    for (int i = 0; i < COUNT_OF(steps); i++)
        puppet_teach(&model, "", steps[i]);
    trial_cast(model, NULL);
    assert_int_equal(trial.character.clips[ROLE_IDLE], 3);
    assert_int_equal(trial.character.clips[ROLE_WALK], 2);
    assert_int_equal(trial.character.clips[ROLE_RUN], 1);
}

TEST(clips_with_no_mesh_are_cast_by_name)
{
    Model model = with_clips("Root|Pose*,Root|Run");
    model.vertex_count = 0;
    trial_cast(model, NULL);
    assert_string_equal(cast_so_far(ROLE_WALK), "Root|Run,Root|Run");
}

static ModelSettings wishing(Role role, const char *name)
{
    ModelSettings settings = settings_defaults().model;
    snprintf(settings.clips[role], sizeof(ClipName), "%s", name);
    return settings;
}

TEST(settings_override_the_casting)
{
    static const char *const cases[][2] = {
        {"Rig|Dash", "Idle,Walk,Rig|Dash"},   {"dash", "Idle,Walk,Rig|Dash"},
        {"none", "Idle,Walk,Walk"},           {"Sprint_B, auto", "Idle,Walk,Run"},
        {"Bolt, Dash", "Idle,Walk,Rig|Dash"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ModelSettings settings = wishing(ROLE_RUN, cases[i][0]);
        trial_cast(with_clips("Idle,Walk,Run,Rig|Dash"), &settings);
        assert_string_equal(cast_so_far(ROLE_RUN), cases[i][1]);
    }
}

static void check_refusal(const char *names, const char *expected)
{
    ModelSettings settings = wishing(ROLE_RUN, "Dahs");
    Model model = with_clips(names);
    Character character;
    Problem problem;
    assert_false(character_create(&character, &model, &settings, 1.8f, &problem));
    character_free(&character);
    assert_non_null(strstr(problem.text, expected));
    assert_non_null(strstr(problem.text, "set clips.run to \"Dahs, auto\""));
}

TEST(a_name_that_matches_nothing_is_refused_with_the_way_out)
{
    check_refusal("", "it has no clips");
    check_refusal("Idle,Dash", "it has \"Idle\", \"Dash\"");
    check_refusal("1,2,3,4,5,6,7,8,9,10,11,12,Dash", "the nearest is \"Dash\"");
}

TEST(the_hiker_has_clips_of_its_own)
{
    trial_cast(trial_load(NULL), NULL);
    assert_string_equal(cast_so_far(ROLE_CROUCH_WALK), "Idle,Walk,Run,Jump,Fall,Crouch,CrouchWalk");
}

TEST(the_samples_are_cast_as_a_person_would_cast_them)
{
    static const char *const cases[][2] = {
        {"Fox.glb", "Survey,Walk,Run,Run,Run,Survey,Walk,-,-"},
        {"RobotExpressive.glb", "Idle,Walking,Running,Jump,Jump,Idle,Walking,-,-"},
        {"Knight.glb", "Idle,Walking_A,Running_A,Jump_Start,Jump_Idle,Idle,Walking_A,Jump_Land,"
                       "Walking_Backwards"},
        {"kenney-platformer/character.glb", "idle,walk,walk,jump,jump,idle,walk,-,-"},
        {"quaternius/Character.gltf", "Idle,Walk,Run,Jump,Jump_Idle,Duck,Walk,Jump_Land,-"},
        {"kenney-split-fbx/Character.fbx", "-,-,-,-,-,-,-,-,-"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        trial_cast(trial_load(cases[i][0]), NULL);
        assert_string_equal(cast_so_far(ROLE_BACK), cases[i][1]);
    }
    trial_cast(trial_load("CesiumMan.glb"), NULL);
    assert_true(trial.character.has_own[ROLE_WALK] && !trial.character.has_own[ROLE_IDLE]);
    trial_cast(trial_load("RiggedFigure.glb"), NULL);
    assert_true(trial.character.has_own[ROLE_IDLE] && !trial.character.has_own[ROLE_WALK]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_role_gets_the_plainest_clip_that_fits),
        cmocka_unit_test(a_missing_clip_has_a_stand_in),
        cmocka_unit_test(deaths_poses_and_other_directions_are_passed_over),
        cmocka_unit_test(a_clip_whose_name_says_nothing_goes_by_its_file),
        cmocka_unit_test(a_models_own_file_names_its_clip_only_if_it_is_plainly_an_action),
        cmocka_unit_test(clips_with_no_names_are_judged_by_their_motion),
        cmocka_unit_test(clips_with_no_mesh_are_cast_by_name),
        cmocka_unit_test(settings_override_the_casting),
        cmocka_unit_test(a_name_that_matches_nothing_is_refused_with_the_way_out),
        cmocka_unit_test(the_hiker_has_clips_of_its_own),
        cmocka_unit_test(the_samples_are_cast_as_a_person_would_cast_them),
    };
    return cmocka_run_group_tests(tests, NULL, trial_end);
}
