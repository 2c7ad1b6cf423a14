/* The keys that clips come out with, from small files that are written here. */
#include "demo/assets/import/transform.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char gltf_name[] = "import test.gltf", buffer_name[] = "import test.bin",
                  fbx_name[] = "import test.fbx";

PRINTF_LIKE(2) static Model load_text(const char *name, const char *format, ...)
{
    FILE *file = fopen(name, "w");
    va_list arguments;
    va_start(arguments, format);
    vfprintf(file, format, arguments);
    va_end(arguments);
    fclose(file);
    Model model;
    Problem problem;
    if (!model_load(&model, name, &problem))
        fail_msg("%s", problem.text);
    remove(name);
    return model;
}

typedef struct {
    int node;
    const char *path, *mode;
    int key_count;
    float times[4];
    float values[36];
} Channel;

static const char one_node[] = "{}";

/* The first of the nodes is the root. */
static Model load_gltf(const char *nodes, Channel channel)
{
    FILE *file = fopen(buffer_name, "wb");
    fwrite(channel.times, sizeof channel.times, 1, file);
    fwrite(channel.values, sizeof channel.values, 1, file);
    fclose(file);
    Model model = load_text(
        gltf_name,
        "{\"asset\": {\"version\": \"2.0\"}, \"scenes\": [{\"nodes\": [0]}], \"nodes\": [%s],"
        "\"buffers\": [{\"uri\": \"import%%20test.bin\", \"byteLength\": 160}],"
        "\"bufferViews\": [{\"buffer\": 0, \"byteLength\": 160}], \"accessors\": ["
        "{\"bufferView\": 0, \"componentType\": 5126, \"type\": \"SCALAR\", \"count\": %d},"
        "{\"bufferView\": 0, \"componentType\": 5126, \"type\": \"VEC%d\", \"count\": 9,"
        "\"byteOffset\": 16}], \"animations\": [{"
        "\"samplers\": [{\"input\": 0, \"output\": 1, \"interpolation\": \"%s\"}],"
        "\"channels\": [{\"sampler\": 0, \"target\": {\"node\": %d, \"path\": \"%s\"}}]}]}",
        nodes, channel.key_count, strcmp(channel.path, "rotation") == 0 ? 4 : 3, channel.mode,
        channel.node, channel.path);
    remove(buffer_name);
    return model;
}

/* Bone turns a quarter about Z in 2 s, at 24 frames a second. Tip is 100 cm up it. */
static Model load_fbx(const char *prefix, const char *bone_properties)
{
    return load_text(
        fbx_name,
        "FBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
        "GlobalSettings: {\nProperties70: {\nP: \"TimeMode\", \"enum\", \"\", \"\", 11\n}\n}\n"
        "Objects: {\n"
        "Model: 1, \"Model::%sBone\", \"LimbNode\" {\nVersion: 232\nProperties70: {\n%s\n}\n}\n"
        "Model: 2, \"Model::%sTip\", \"LimbNode\" {\nVersion: 232\nProperties70: {\n"
        "P: \"Lcl Translation\", \"Vector3D\", \"\", \"\", 0,100,0\n}\n}\n"
        "AnimationStack: 3, \"AnimStack::mixamo.com\", \"\" {\n}\n"
        "AnimationLayer: 4, \"AnimLayer::Base\", \"\" {\n}\n"
        "AnimationCurveNode: 5, \"AnimCurveNode::R\", \"\" {\n}\n"
        "AnimationCurve: 6, \"AnimCurve::\", \"\" {\nKeyTime: *3 {\na: "
        "0,46186158000,92372316000\n}\n"
        "KeyValueFloat: *3 {\na: 0,45,90\n}\n}\n}\n"
        "Connections: {\nC: \"OO\",1,0\nC: \"OO\",2,1\nC: \"OO\",4,3\nC: \"OO\",5,4\n"
        "C: \"OP\",5,1, \"Lcl Rotation\"\nC: \"OP\",6,5, \"d|Z\"\n}\n",
        prefix, bone_properties, prefix);
}

static vec4s sample(const Track *track, float time)
{
    const Key *key = track->keys, *last = key + track->key_count - 1;
    while (key < last && key[1].time <= time)
        key++;
    if (key == last || time <= key->time)
        return key->value;
    return glms_vec4_lerp(key->value, key[1].value, (time - key->time) / (key[1].time - key->time));
}

/* Checks where the last clip has the last node. It leaves the model in that pose. */
static void check_tip(Model *model, float time, vec3s expected)
{
    const Clip *clip = &model->clips[model->clip_count - 1];
    for (const Track *track = clip->tracks; track < clip->tracks + clip->track_count; track++)
        transform_set_part(&model->nodes[track->node].rest, track->kind, sample(track, time));
    mat4s *pose = transform_rest_pose(model);
    vec3s tip = glms_vec3(pose[model->node_count - 1].col[3]);
    free(pose);
    for (int axis = 0; axis < 3; axis++)
        assert_near(tip.raw[axis], expected.raw[axis], 2e-3);
}

TEST(step_keys_hold_until_the_next)
{
    Model model = load_gltf(
        one_node, (Channel){0, "translation", "STEP", 3, {0, 1, 2}, {1, 0, 0, 5, 0, 0, 2}});
    static const float moments[][2] = {{0.5f, 1}, {0.9999f, 1}, {1, 5}, {1.9999f, 5}, {2, 2}};
    for (int i = 0; i < 5; i++)
        check_tip(&model, moments[i][0], (vec3s){{moments[i][1], 0, 0}});
    model_free(&model);
}

TEST(cubic_keys_follow_their_curve)
{
    /* These are the values and slopes of x = t^3 / 8 - t. */
    Model model = load_gltf(
        one_node,
        (Channel){0,
                  "translation",
                  "CUBICSPLINE",
                  3,
                  {0, 2, 3},
                  {[6] = -1, [9] = 0.5f, [12] = -1, [15] = 0.5f, [18] = 2.375f, [21] = 0.375f}});
    for (int i = 0; i <= 300; i++) {
        float t = (float)i / 100;
        check_tip(&model, t, (vec3s){{t * t * t / 8 - t, 0, 0}});
    }
    model_free(&model);
}

TEST(a_late_first_key_keeps_its_time_and_one_key_has_no_length)
{
    Model late =
        load_gltf(one_node, (Channel){0, "translation", "LINEAR", 2, {0.5f, 1.5f}, {1, 0, 0, 3}});
    assert_near(late.clips[0].seconds, 1.5, 0);
    check_tip(&late, 0.2f, (vec3s){{1, 0, 0}});
    check_tip(&late, 1, (vec3s){{2, 0, 0}});
    model_free(&late);

    Model pose = load_gltf(one_node, (Channel){0, "translation", "CUBICSPLINE", 1, {0}, {[3] = 4}});
    assert_near(pose.clips[0].seconds, 0, 0);
    check_tip(&pose, 0, (vec3s){{4, 0, 0}});
    model_free(&pose);
}

TEST(keys_are_put_in_order_and_turn_the_short_way)
{
    Model model =
        load_gltf("{\"children\": [1]}, {\"translation\": [0, 1, 0]}",
                  (Channel){0, "rotation", "LINEAR", 2, {1, 0}, {0, 0, -1, -1, 0, 0, 0, 1}});
    check_tip(&model, 0, (vec3s){{0, 1, 0}});
    check_tip(&model, 0.5f, (vec3s){{-GLM_SQRT1_2f, GLM_SQRT1_2f, 0}});
    model_free(&model);
}

TEST(side_files_are_listed_and_a_file_with_no_mesh_is_clips)
{
    Model model = load_gltf(one_node, (Channel){0, "scale", "LINEAR", 1, {0}, {1, 1, 1}});
    assert_int_equal(model_kind(&model), MODEL_CLIPS);
    assert_int_equal(model.file_count, 1);
    assert_string_equal(model.files[0], buffer_name);
    assert_null(model.clips[0].file);
    model_free(&model);
}

TEST(an_fbx_bone_turns_about_its_pivot_after_its_pre_rotation)
{
    static const struct {
        const char *properties;
        vec3s start, end;
    } cases[] = {
        {"", {{0, 1, 0}}, {{-1, 0, 0}}},
        {"P: \"RotationPivot\", \"Vector3D\", \"\", \"\", 0,50,0", {{0, 1, 0}}, {{-0.5f, 0.5f, 0}}},
        {"P: \"PreRotation\", \"Vector3D\", \"\", \"\", 0,90,0\n"
         "P: \"Lcl Translation\", \"Vector3D\", \"\", \"\", 0,200,0",
         {{0, 3, 0}},
         {{0, 2, 1}}},
    };
    for (int i = 0; i < 3; i++) {
        Model model = load_fbx("", cases[i].properties);
        assert_int_equal(model.node_count, 3);
        assert_near(model.clips[0].seconds, 2, 1e-5);
        check_tip(&model, 0, cases[i].start);
        check_tip(&model, 2, cases[i].end);
        model_free(&model);
    }
}

/* The nodes are a root, Bone and Tip. */
static void check_lent_clip(const char *nodes, const char *prefix, vec3s end)
{
    Model model = load_gltf(nodes, (Channel){0, "scale", "LINEAR", 0, {0}, {0}});
    Model source = load_fbx(prefix, "");
    model.nodes[1].is_skin_joint = model.nodes[2].is_skin_joint = true;
    Problem problem;
    assert_true(model_add_clips(&model, &source, "clips\\Fast Run.v2.fbx", &problem));
    model_free(&source);
    assert_int_equal(model.clip_count, 2);
    assert_string_equal(model.clips[1].file, "Fast Run.v2");
    check_tip(&model, 2, end);
    model_free(&model);
}

TEST(clips_from_another_file_overlook_prefixes)
{
    static const char *const prefixes[] = {"", "mixamorig:", "mixamorig1:", "Armature|",
                                           "mixamorig_"};
    for (int i = 0; i < 5; i++)
        check_lent_clip("{\"children\": [1]}, {\"name\": \"mixamorig:Bone_01\", \"children\": [2]},"
                        "{\"name\": \"tip\", \"translation\": [0, 1, 0]}",
                        prefixes[i], (vec3s){{-1, 0, 0}});
}

TEST(clips_from_another_file_suit_the_models_unit_size_axes_and_stored_pose)
{
    /* As Blender converts a Mixamo character, but twice the size and stored leaning over. */
    check_lent_clip(
        "{\"children\": [1], \"scale\": [0.01, 0.01, 0.01], \"rotation\": [1, 0, 0, 1]},"
        "{\"name\": \"Bone\", \"children\": [2], \"rotation\": [-1, 0, 0, 2]},"
        "{\"name\": \"Tip\", \"translation\": [0, 200, 0]}",
        "", (vec3s){{-2, 0, 0}});
    /* Bones that lie along their own X. */
    check_lent_clip("{\"children\": [1]},"
                    "{\"name\": \"Bone\", \"children\": [2], \"rotation\": [0, 0, 1, 1]},"
                    "{\"name\": \"Tip\", \"translation\": [1, 0, 0]}",
                    "", (vec3s){{-1, 0, 0}});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(step_keys_hold_until_the_next),
        cmocka_unit_test(cubic_keys_follow_their_curve),
        cmocka_unit_test(a_late_first_key_keeps_its_time_and_one_key_has_no_length),
        cmocka_unit_test(keys_are_put_in_order_and_turn_the_short_way),
        cmocka_unit_test(side_files_are_listed_and_a_file_with_no_mesh_is_clips),
        cmocka_unit_test(an_fbx_bone_turns_about_its_pivot_after_its_pre_rotation),
        cmocka_unit_test(clips_from_another_file_overlook_prefixes),
        cmocka_unit_test(clips_from_another_file_suit_the_models_unit_size_axes_and_stored_pose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
