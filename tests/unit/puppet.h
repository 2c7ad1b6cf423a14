/* Generates bipeds out of boxes, with gaits whose speed and timing are known exactly.
 *
 * Built plainly, one is 1.8 m tall with Y up, faces +Z, and stands on the origin. Its bones have
 * names that follow no convention. */
#pragma once

#include "amble/math.h"
#include "demo/assets/model.h"
#include "demo/base/memory.h"

#include <string.h>

typedef enum Rigging {
    RIGGED_PLAINLY,
    RIGGED_WITH_TWISTS,  /* a bone out to each hip, and two to each thigh and shin, as in Rigify */
    RIGGED_WITH_TARGETS, /* the feet hang from the root */
    RIGGING_COUNT,
} Rigging;

typedef struct Build {
    Rigging rigging;
    float unit;         /* the model's units in a metre; 0 for 1 */
    float tipped;       /* degrees about X: 90 puts its head at +Z */
    float facing;       /* degrees */
    vec3s offset;       /* m */
    const char *holder; /* the name of a bone at the end of an arm, which holds a 3 m staff */
} Build;

typedef struct Steps {
    float speed;     /* m/s; below 0 backwards, and 0 to stand */
    float seconds;   /* of a cycle */
    float duty;      /* the share of it for which a foot is down */
    float phase;     /* at which the clip starts */
    int more_cycles; /* after the first */
    float delay;     /* s before the first key */
    bool travels;
} Steps;

static const Steps standing = {.seconds = 2, .duty = 0.5f};
static const Steps walking = {.speed = 1.4f, .seconds = 1, .duty = 0.55f};
static const Steps running = {.speed = 5, .seconds = 0.7f, .duty = 0.25f};

enum { PUPPET_ROOM = 32, KEYS_A_CYCLE = 40, BOX_INDICES = 36 };

static const float puppet_bone = 0.45f, puppet_ankle = 0.08f; /* m */

static inline int puppet_node(const Model *model, const char *name)
{
    int node = model->node_count - 1;
    while (node >= 0 && strcmp(model->nodes[node].name, name) != 0)
        node--;
    return node;
}

static inline int add_bone(Model *model, const char *name, int parent, float x, float y)
{
    int node = model->node_count++;
    model->nodes[node] = (Node){.name = copy_text(name),
                                .parent = parent,
                                .rest = {{{x, y, 0}}, {{0, 0, 0, 1}}, {{1, 1, 1}}}};
    return node;
}

static inline void add_box(Model *model, int node, vec3s low, vec3s high)
{
    model->joints[model->joint_count] = (Joint){.node = node, .from_mesh = glms_mat4_identity()};
    static const int strip[] = {6, 7, 4, 5, 1, 7, 3, 6, 2, 4, 0, 1, 2, 3};
    for (int i = 0; i < BOX_INDICES; i++)
        model->indices[model->index_count++] = model->vertex_count + strip[i / 3 + i % 3];
    for (int i = 0; i < 8; i++)
        model->vertices[model->vertex_count++] = (ModelVertex){
            .position = {{i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z}},
            .joints = {(uint16_t)model->joint_count},
            .weights = {1}};
    model->joint_count++;
}

static inline int add_limb(Model *model, int top, int pieces)
{
    float length = puppet_bone / (float)pieces;
    for (int i = 0; i < pieces; i++) {
        top = i > 0 ? add_bone(model, "more", top, 0, -length) : top;
        add_box(model, top, (vec3s){{-0.05f, -length, -0.05f}}, (vec3s){{0.05f, 0, 0.05f}});
    }
    return top;
}

static const char *const puppet_legs[2][3] = {{"a1", "a2", "a3"}, {"b1", "b2", "b3"}};

static inline void add_leg(Model *model, Rigging rigging, int side)
{
    const char *const *names = puppet_legs[side];
    int pieces = rigging == RIGGED_WITH_TWISTS ? 2 : 1, node = puppet_node(model, "middle");
    float x = side ? -0.12f : 0.12f, piece = puppet_bone / (float)pieces;
    node = rigging == RIGGED_WITH_TWISTS ? add_bone(model, "out", node, 0, 0) : node;
    node = add_limb(model, add_bone(model, names[0], node, x, 0), pieces);
    node = add_limb(model, add_bone(model, names[1], node, 0, -piece), pieces);
    node = rigging == RIGGED_WITH_TARGETS ? add_bone(model, names[2], 1, x, puppet_ankle)
                                          : add_bone(model, names[2], node, 0, -piece);
    add_box(model, node, (vec3s){{-0.05f, -puppet_ankle, -0.06f}}, (vec3s){{0.05f, 0, 0.17f}});
}

static inline Model puppet_create(Build build)
{
    Model model = {.nodes = allocate(PUPPET_ROOM, sizeof(Node)),
                   .joints = allocate(PUPPET_ROOM, sizeof(Joint)),
                   .vertices = allocate(PUPPET_ROOM, 8 * sizeof(ModelVertex)),
                   .indices = allocate(PUPPET_ROOM, BOX_INDICES * sizeof(uint32_t)),
                   .clips = allocate(PUPPET_ROOM, sizeof(Clip))};
    float unit = build.unit > 0 ? build.unit : 1, hips = puppet_ankle + 2 * puppet_bone;
    model.nodes[add_bone(&model, "file", -1, 0, 0)].rest =
        (Transform){glms_vec3_scale(build.offset, unit),
                    glms_quat_mul(glms_quatv(amb_radians(build.tipped), GLMS_XUP),
                                  glms_quatv(amb_radians(build.facing), GLMS_YUP)),
                    glms_vec3_broadcast(unit)};
    int middle = add_bone(&model, "middle", add_bone(&model, "base", 0, 0, 0), 0, hips);
    int top = add_bone(&model, "top", middle, 0, 0.1f);
    add_box(&model, middle, (vec3s){{-0.2f, 0, -0.1f}}, (vec3s){{0.2f, 0.1f, 0.1f}});
    add_box(&model, top, (vec3s){{-0.2f, 0, -0.1f}}, (vec3s){{0.2f, 1.7f - hips, 0.1f}});
    add_leg(&model, build.rigging, 0);
    add_leg(&model, build.rigging, 1);
    if (build.holder) {
        int staff = add_bone(&model, "staff", add_bone(&model, build.holder, top, 0.4f, 0), 0, 0);
        model.nodes[staff].has_mesh = true;
        add_box(&model, staff, (vec3s){{0, -1.3f, 0}}, (vec3s){{0.03f, 1.7f, 0.03f}});
    }
    return model;
}

/* Where an ankle is, from a body that stays in place. It lands at phase 0, going forwards. */
static inline vec3s ankle_path(Steps steps, float phase)
{
    phase -= floorf(phase);
    float reach = steps.speed * steps.seconds * steps.duty / 2;
    if (phase <= steps.duty || reach == 0)
        return (vec3s){{0, puppet_ankle, reach * (1 - 2 * phase / steps.duty)}};
    float angle = AMB_PI * (phase - steps.duty) / (1 - steps.duty);
    return (vec3s){{0, puppet_ankle + 0.15f * sinf(angle), -reach * cosf(angle)}};
}

static inline void add_key(Clip *clip, int node, TrackKind kind, Key key, int key_count)
{
    Track *track = clip->tracks, *end = track + clip->track_count;
    while (track < end && (track->node != node || track->kind != kind))
        track++;
    if (track == end)
        clip->tracks[clip->track_count++] =
            (Track){.node = node, .kind = kind, .keys = allocate(key_count, sizeof(Key))};
    track->keys[track->key_count++] = key;
}

static inline Key pitch_key(float time, float angle)
{
    return (Key){time, {{sinf(angle / 2), 0, 0, cosf(angle / 2)}}};
}

static inline void key_pose(Model *model, Clip *clip, Steps steps, float cycles, int keys)
{
    float time = steps.delay + cycles * steps.seconds, hips = steps.speed == 0 ? 0.96f : 0.86f;
    float gone = steps.travels ? steps.speed * cycles * steps.seconds : 0;
    add_key(clip, puppet_node(model, "middle"), TRACK_TRANSLATION, (Key){time, {{0, hips, gone}}},
            keys);
    for (int side = 0; side < 2; side++) {
        vec3s ankle = ankle_path(steps, steps.phase + cycles + 0.5f * (float)side);
        float swing = atan2f(-ankle.z, hips - ankle.y);
        float bend = acosf(fminf(hypotf(ankle.z, hips - ankle.y) / (2 * puppet_bone), 1));
        const float angles[] = {swing - bend, 2 * bend, -swing - bend};
        for (int i = 0; i < 3; i++) {
            int node = puppet_node(model, puppet_legs[side][i]);
            Key place = {time, {{model->nodes[node].rest.translation.x, ankle.y, ankle.z + gone}}};
            if (model->nodes[node].parent == 1)
                add_key(clip, node, TRACK_TRANSLATION, place, keys);
            else
                add_key(clip, node, TRACK_ROTATION, pitch_key(time, angles[i]), keys);
        }
    }
}

static inline void puppet_teach(Model *model, const char *name, Steps steps)
{
    int cycles = 1 + steps.more_cycles, keys = steps.seconds > 0 ? cycles * KEYS_A_CYCLE + 1 : 1;
    Clip *clip = &model->clips[model->clip_count++];
    *clip = (Clip){.name = copy_text(name),
                   .tracks = allocate(PUPPET_ROOM, sizeof(Track)),
                   .seconds = steps.delay + (float)cycles * steps.seconds};
    for (int key = 0; key < keys; key++)
        key_pose(model, clip, steps, (float)key / KEYS_A_CYCLE, keys);
}

/* With an idle, a walk and a run. */
static inline Model puppet_trained(Build build)
{
    Model model = puppet_create(build);
    puppet_teach(&model, "Idle", standing);
    puppet_teach(&model, "Walk", walking);
    puppet_teach(&model, "Run", running);
    return model;
}
