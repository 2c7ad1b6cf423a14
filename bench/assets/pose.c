/* Poses a character of 64 joints as it jogs over the ground, for pose.py to count the instructions.
 *
 * It is the hiker with more joints. Every joint has a translation, a rotation and a scale keyed in
 * every clip, and the speed is one at which the walk and the run are blended. */
#include "demo/animation/footwork.h"
#include "demo/base/memory.h"

#include <stdio.h>
#include <string.h>

enum { JOINTS = 64, KEYS = 31, SAMPLES = 257, STAIRS = 400, WARM_UP = 60 };

static const float speed = 3.6f, dt = 1.0f / 60;

static void add_joints(Model *model)
{
    int more = JOINTS - model->joint_count;
    model->nodes = allocated(realloc(model->nodes, (model->node_count + more) * sizeof(Node)));
    model->joints = allocated(realloc(model->joints, JOINTS * sizeof(Joint)));
    int chest = 0;
    while (strcmp(model->nodes[chest].name, "Chest") != 0)
        chest++;
    for (int i = 0; i < more; i++) {
        int node = model->node_count++;
        model->nodes[node] = (Node){.name = copy_text("Extra"),
                                    .parent = i % 4 ? node - 1 : chest,
                                    .rest = {{{0, 0.03f, 0}}, {{0, 0, 0, 1}}, {{1, 1, 1}}}};
        model->joints[model->joint_count++] =
            (Joint){.node = node, .from_mesh = glms_mat4_identity()};
    }
}

/* Samples the clip afresh, as an exporter that bakes does. */
static void bake(Clip *clip, Pose *pose)
{
    int count = 3 * pose->model->node_count;
    Track *tracks = allocate(count, sizeof *tracks);
    for (int i = 0; i < count; i++)
        tracks[i] = (Track){.node = i / 3,
                            .kind = (TrackKind)(i % 3),
                            .keys = allocate(KEYS, sizeof(Key)),
                            .key_count = KEYS};
    for (int key = 0; key < KEYS; key++) {
        float time = clip->seconds * (float)key / (KEYS - 1);
        pose_mix_clip(pose, clip, time, 1);
        for (int i = 0; i < count; i++)
            tracks[i].keys[key] = (Key){time, pose->mixed[i / 3].of[i % 3]};
        pose_finish(pose, glms_mat4_identity());
    }
    for (int i = 0; i < clip->track_count; i++)
        free(clip->tracks[i].keys);
    free(clip->tracks);
    clip->tracks = tracks;
    clip->track_count = count;
}

static bool make_character(Character *character, Problem *problem)
{
    Model model;
    if (!model_load(&model, NULL, problem))
        return false;
    add_joints(&model);
    Pose pose = pose_create(&model);
    for (int i = 0; i < model.clip_count; i++)
        bake(&model.clips[i], &pose);
    pose_free(&pose);
    const Settings settings = settings_defaults();
    return character_create(character, &model, &settings.model, settings.player.height, problem);
}

static amb_world make_hills(void)
{
    static float heights[SAMPLES][SAMPLES];
    static const amb_heightfield field = {heights[0], SAMPLES, SAMPLES, 1};
    for (int row = 0; row < SAMPLES; row++)
        for (int column = 0; column < SAMPLES; column++)
            heights[row][column] = 3 * sinf((float)row / 7) * cosf((float)column / 9);
    return amb_heightfield_world(&field);
}

static amb_world make_stairs(void)
{
    static amb_box boxes[STAIRS];
    for (int i = 0; i < STAIRS; i++)
        boxes[i] = amb_box_upright((amb_vec3){0, 0.18f * (float)i - 1, 0.28f * (float)i},
                                   (amb_vec3){50, 1, 0.14f}, 0);
    amb_world world = amb_empty_world();
    world.solids = amb_solids_create(&(amb_solids_def){.boxes = boxes, .box_count = STAIRS});
    return world;
}

typedef struct {
    Animator animator;
    Footwork footwork;
    Pose pose;
} Figure;

static void animate(Figure *figure, const amb_player *player, const amb_world *world)
{
    animator_step(&figure->animator, player, dt);
    animator_pose(&figure->animator, &figure->pose);
    footwork_apply(&figure->footwork, &figure->animator, player, world, &figure->pose);
}

/* Callgrind counts what happens within this function, by its name. */
__attribute__((noinline)) static void counted(Figure *figure, const amb_player *player,
                                              const amb_world *world)
{
    animate(figure, player, world);
}

static int clips_blended(const Animator *animator)
{
    int count = 0;
    for (Role role = 0; role < ROLE_COUNT; role++)
        count += animator->weights[role] > 0;
    return count;
}

/* Returns the sum over the frames of the clips blended. */
static long jog(const Character *character, const amb_world *world, long frames)
{
    amb_player_settings settings = amb_player_defaults();
    settings.run_speed = speed;
    amb_player player = amb_player_spawn(&settings, world, (amb_point){0, 0, 0}, 0.3f);
    Figure figure = {animator_start(character, &player), .pose = pose_create(&character->model)};
    long blended = 0;
    for (long frame = -WARM_UP; frame < frames; frame++) {
        amb_player_step(&player, &settings, world, (amb_command){.forward = amb_command_axis(1)},
                        dt);
        (frame < 0 ? animate : counted)(&figure, &player, world);
        blended += frame < 0 ? 0 : clips_blended(&figure.animator);
    }
    pose_free(&figure.pose);
    return blended;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: pose FRAMES hills|stairs\n", stderr);
        return 2;
    }
    Character character;
    Problem problem;
    if (!make_character(&character, &problem)) {
        fprintf(stderr, "%s\n", problem.text);
        return 1;
    }
    const amb_world world = strcmp(argv[2], "stairs") == 0 ? make_stairs() : make_hills();
    long blended = jog(&character, &world, strtol(argv[1], NULL, 10));
    printf("%d %ld %zu\n", character.model.joint_count, blended,
           sizeof(Animator) + sizeof(Footwork));
    character_free(&character);
    return 0;
}
