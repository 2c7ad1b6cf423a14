/* Plays a character as the game does, and measures every skinned vertex of its feet against ground
 * whose shape the test knows. */
#pragma once

#include "demo/animation/footwork.h"
#include "demo/base/memory.h"
#include "support.h"

#include <stdio.h>
#include <string.h>

typedef struct Sole {
    double gap; /* m from the ground, at the vertex nearest to it */
    int vertex;
    amb_point at; /* of that nearest vertex */
} Sole;

typedef struct Vertices {
    int *list, count, capacity;
} Vertices;

typedef struct Trial {
    Character character;
    Pose pose;
    int feet[2];                              /* nodes */
    Vertices foot_vertices[2], foot_edges[2]; /* the edges in pairs */
    amb_player_settings settings;
    amb_world world;
    Shape *ground;
    amb_player before, body, drawn;
    Animator animator;
    Footwork footwork;
    float fps;
    double owed; /* ticks */
} Trial;

static Trial trial;

static const float trial_tick = 1.0f / 120;

/* A bone, and not a mesh of the same name. */
static inline int trial_node(const char *name)
{
    const Model *model = &trial.character.model;
    int found = -1;
    for (int i = 0; i < model->node_count; i++)
        if (strcmp(model->nodes[i].name, name) == 0 && (found < 0 || !model->nodes[i].has_mesh))
            found = i;
    assert_true(found >= 0);
    return found;
}

static inline void trial_forget(Vertices *vertices)
{
    free(vertices->list);
    vertices->list = NULL;
    vertices->count = vertices->capacity = 0;
}

static inline int trial_end(void **state)
{
    (void)state;
    for (int side = 0; side < 2; side++) {
        trial_forget(&trial.foot_vertices[side]);
        trial_forget(&trial.foot_edges[side]);
    }
    pose_free(&trial.pose);
    character_free(&trial.character);
    return 0;
}

/* Takes the model over. With NULL, the settings are the defaults. */
static inline void trial_cast(Model model, const ModelSettings *settings)
{
    trial_end(NULL);
    trial = (Trial){.settings = amb_player_defaults(), .fps = 120};
    const Settings defaults = settings_defaults();
    Problem problem;
    if (!character_create(&trial.character, &model, settings ? settings : &defaults.model, 1.8f,
                          &problem))
        fail_msg("%s", problem.text);
    trial.pose = pose_create(&trial.character.model);
}

static inline bool trial_is_under(int vertex, int ancestor)
{
    const Model *model = &trial.character.model;
    int node = flesh_owner(model, &model->vertices[vertex]);
    while (node > ancestor)
        node = model->nodes[node].parent;
    return node == ancestor;
}

static inline void trial_list(Vertices *vertices, int vertex)
{
    APPEND(vertices->list, vertices->count, vertices->capacity) = vertex;
}

static inline void trial_outline_foot(int side)
{
    const Model *model = &trial.character.model;
    for (int i = 0; i < model->vertex_count; i++)
        if (trial_is_under(i, trial.feet[side]))
            trial_list(&trial.foot_vertices[side], i);
    for (int i = 0; i < model->index_count; i++) {
        int from = (int)model->indices[i], to = (int)model->indices[i % 3 == 2 ? i - 2 : i + 1];
        if (trial_is_under(from, trial.feet[side]) && trial_is_under(to, trial.feet[side])) {
            trial_list(&trial.foot_edges[side], from);
            trial_list(&trial.foot_edges[side], to);
        }
    }
}

static inline void trial_name_feet(const char *one, const char *other)
{
    trial.feet[0] = trial_node(one);
    trial.feet[1] = trial_node(other);
    trial_outline_foot(0);
    trial_outline_foot(1);
}

static inline int trial_leg(int side)
{
    return segment_leg(trial.character.body.segments[trial.feet[side]]);
}

/* A file in ../shared/samples/characters, or with NULL the hiker. Skips the test if it is absent.
 */
static inline Model trial_load(const char *name)
{
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%.*s../../../shared/samples/characters/%s",
             (int)(sizeof __FILE__ - sizeof "trial.h"), __FILE__, name ? name : "");
    FILE *file = name ? fopen(path, "rb") : NULL;
    if (name && !file)
        skip();
    if (file)
        fclose(file);
    Model model;
    Problem problem;
    if (!model_load(&model, name ? path : NULL, &problem))
        fail_msg("%s", problem.text);
    return model;
}

static inline void trial_place_feet(void)
{
    footwork_apply(&trial.footwork, &trial.animator, &trial.drawn, &trial.world, &trial.pose);
}

static inline void trial_draw(void)
{
    animator_pose(&trial.animator, &trial.pose);
    trial_place_feet();
}

/* The world has to be of the ground's shape. */
static inline void trial_start(amb_world world, Shape *ground, double x, double z, float degrees)
{
    trial.world = world;
    trial.ground = ground;
    amb_point feet = {x, ground(x, z), z};
    trial.body = amb_player_spawn(&trial.settings, &world, feet, amb_radians(degrees));
    trial.before = trial.drawn = trial.body;
    trial.animator = animator_start(&trial.character, &trial.body);
    trial.footwork = (Footwork){0};
    trial.owed = 0;
    trial_draw();
}

static inline void trial_start_on_the_flat(void)
{
    static amb_solids *floor;
    amb_box box = amb_box_upright((amb_vec3){0, -1, 0}, (amb_vec3){200, 1, 200}, 0);
    floor = floor ? floor : amb_solids_create(&(amb_solids_def){.boxes = &box, .box_count = 1});
    amb_world world = amb_empty_world();
    world.solids = floor;
    trial_start(world, flat, 0, 0, 0);
}

static inline void trial_advance(amb_command command)
{
    uint16_t events = 0;
    trial.owed += 120 / trial.fps;
    while (trial.owed >= 1) {
        trial.owed--;
        trial.before = trial.body;
        amb_player_step(&trial.body, &trial.settings, &trial.world, command, trial_tick);
        events |= trial.body.events;
    }
    trial.drawn = amb_player_blend(&trial.before, &trial.body, (float)trial.owed);
    trial.drawn.events = events;
    animator_step(&trial.animator, &trial.drawn, 1 / trial.fps);
}

static inline void trial_frame(amb_command command)
{
    trial_advance(command);
    trial_draw();
}

static inline void trial_play(amb_command command, float seconds)
{
    for (long frames = lroundf(seconds * trial.fps); frames > 0; frames--)
        trial_frame(command);
}

/* Sets the player's speed too. Below 0 is backwards. */
static inline amb_command trial_go(float speed, bool crouching)
{
    trial.settings.run_speed = trial.settings.crouch_speed = fmaxf(fabsf(speed), 0.1f);
    return (amb_command){.forward = amb_command_axis(speed * 100),
                         .buttons = crouching ? AMB_COMMAND_CROUCH : 0};
}

static inline amb_point trial_point(vec3s posed)
{
    return amb_offset(trial.drawn.position,
                      (amb_vec3){posed.x, posed.y + trial.drawn.stair_lag, posed.z});
}

static inline amb_point trial_vertex(int vertex)
{
    return trial_point(pose_skin(&trial.pose, &trial.character.model.vertices[vertex]));
}

/* The height over the ground; or by a stair, the way in to the edge of its tread or out through its
 * riser, if that is shorter. */
static inline double trial_gap(amb_point at)
{
    double gap = at.y - trial.ground(at.x, at.z);
    for (int mm = 1; mm < -1000 * gap; mm++)
        gap = fmax(gap, -hypot(mm * 1e-3, fmin(at.y - trial.ground(at.x, at.z - mm * 1e-3), 0)));
    for (int mm = 1; mm < 20 && gap > 0.02; mm++)
        gap = fmin(gap, hypot(mm * 1e-3, at.y - trial.ground(at.x, at.z + mm * 1e-3)));
    return gap;
}

static inline Sole trial_sole(int side)
{
    Sole sole = {.gap = INFINITY};
    for (int k = 0; k < trial.foot_vertices[side].count; k++) {
        int i = trial.foot_vertices[side].list[k];
        amb_point at = trial_vertex(i);
        double gap = trial_gap(at);
        if (gap < sole.gap)
            sole = (Sole){.gap = gap, .vertex = i, .at = at};
    }
    return sole;
}

/* An edge that passes the nose of a stair may be nearer to it than `gap`, which its ends are not.
 */
static inline double trial_edge_gap(amb_point from, amb_point to, double gap)
{
    double first = fmin(from.z, to.z), last = fmax(from.z, to.z) + 0.02;
    double low = trial.ground(from.x, first), high = trial.ground(from.x, last);
    bool is_plane =
        fabs(trial.ground(from.x, first + (last - first) / 8) - low - (high - low) / 8) < 1e-3;
    if (is_plane || fmin(from.y, to.y) - high >= fmax(gap, 0))
        return gap;
    amb_vec3 along = amb_between(from, to);
    int pieces = (int)ceilf(amb_length(along) / 0.004f);
    for (int i = 1; i < pieces; i++)
        gap = fmin(gap, trial_gap(amb_offset(from, amb_scale(along, (float)i / (float)pieces))));
    return gap;
}

/* m from the ground, at the nearest point of the foot's surface. */
static inline double trial_foot_gap(int side)
{
    const Vertices *vertices = &trial.foot_vertices[side], *edges = &trial.foot_edges[side];
    amb_point *at = allocate(trial.character.model.vertex_count, sizeof *at);
    double gap = INFINITY;
    for (int i = 0; i < vertices->count; i++) {
        at[vertices->list[i]] = trial_vertex(vertices->list[i]);
        gap = fmin(gap, trial_gap(at[vertices->list[i]]));
    }
    for (int i = 0; i < edges->count; i += 2)
        gap = trial_edge_gap(at[edges->list[i]], at[edges->list[i + 1]], gap);
    free(at);
    return gap;
}

/* The box, relative to the player, around all that hangs from a node. */
static inline Lump trial_box(int node)
{
    Lump box = {glms_vec3_broadcast(INFINITY), glms_vec3_broadcast(-INFINITY), 0};
    for (int i = 0; i < trial.character.model.vertex_count; i++) {
        vec3s at = pose_skin(&trial.pose, &trial.character.model.vertices[i]);
        if (trial_is_under(i, node))
            box = (Lump){glms_vec3_minv(box.low, at), glms_vec3_maxv(box.high, at), 1};
    }
    return box;
}

/* What the feet did over some frames. A foot touches when it is under 1 cm from the ground. */
typedef struct Tracks {
    double slide;     /* m/s, the mean while touching */
    double touching;  /* the share of the time, for a foot */
    double deepest;   /* m into the ground, at any time */
    double worst;     /* m either way from the ground, in the middle of a stance */
    double on_ground; /* the share of those moments at which that is under 2 cm */
    double climb;     /* m/s, the fastest that an ankle went up or down */
    double playback;  /* times the rate of the clips, at the end */
} Tracks;

static inline double trial_playback(void)
{
    double weight = 0, seconds = 0;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        const Take *take = &trial.character.takes[role];
        double share = take->playing == PLAY_STEPS ? trial.animator.weights[role] : 0;
        weight += share;
        seconds += share > 0 ? share * take_seconds(take) / take->gait.cycles : 0;
    }
    return fabsf(trial.animator.stride.cadence) * seconds / weight;
}

static inline Tracks trial_track(amb_command command, float seconds)
{
    Tracks tracks = {0};
    long frames = lroundf(seconds * trial.fps), touches = 0, stances = 0;
    for (long frame = 0; frame < frames; frame++) {
        Sole before[2] = {trial_sole(0), trial_sole(1)};
        double ankles[2] = {trial_point(pose_origin(&trial.pose, trial.feet[0])).y,
                            trial_point(pose_origin(&trial.pose, trial.feet[1])).y};
        trial_frame(command);
        for (int side = 0; side < 2; side++) {
            Sole sole = trial_sole(side);
            amb_vec3 moved = amb_between(before[side].at, trial_vertex(before[side].vertex));
            if (before[side].gap < 0.01 && sole.gap < 0.01) {
                tracks.slide += amb_length(amb_level(moved)) * trial.fps;
                touches++;
            }
            double ankle = trial_point(pose_origin(&trial.pose, trial.feet[side])).y;
            tracks.climb = fmax(tracks.climb, fabs(ankle - ankles[side]) * trial.fps);
            tracks.deepest = fmax(tracks.deepest, -sole.gap);
            if (body_is_biped(&trial.character.body) &&
                stride_footfall(&trial.animator.stride, trial_leg(side)).planted > 0.99f) {
                tracks.worst = fmax(tracks.worst, fabs(sole.gap));
                tracks.on_ground += fabs(sole.gap) < 0.02;
                stances++;
            }
        }
    }
    tracks.slide /= (double)touches;
    tracks.on_ground /= (double)stances;
    tracks.touching = (double)touches / (2.0 * (double)frames);
    tracks.playback = trial_playback();
    return tracks;
}

/* Grounds that rise towards +Z from z = 0, with worlds to match. */

static struct {
    double slope;     /* rise over run */
    double rise;      /* m, of each of the stairs, which are 0.28 m deep */
    amb_point origin; /* of the stairs */
    amb_solids *solids;
} site;

enum { STAIR_COUNT = 80 };

static inline double hillside(double x, double z)
{
    (void)x;
    return site.slope * z;
}

static inline amb_world hillside_world(float degrees)
{
    site.slope = tanf(amb_radians(degrees));
    return amb_heightfield_world(shaped_field(hillside, 81, 81, 1));
}

static inline double staircase(double x, double z)
{
    (void)x;
    return site.origin.y + site.rise * fmin(fmax(ceil((z - site.origin.z) / 0.28), 0), STAIR_COUNT);
}

/* They are a mover, which can be anywhere without losing accuracy. */
static amb_mover stair_mover;

static inline amb_world staircase_world(double rise, amb_point origin)
{
    amb_box boxes[STAIR_COUNT + 1];
    for (int i = 0; i <= STAIR_COUNT; i++) {
        float from = i > 0 ? 0.28f * (float)(i - 1) : -30,
              to = i < STAIR_COUNT ? 0.28f * (float)i : 60;
        boxes[i] = amb_box_upright((amb_vec3){0, (float)(rise * i) - 2, (from + to) / 2},
                                   (amb_vec3){30, 2, (to - from) / 2}, 0);
    }
    amb_solids_destroy(site.solids);
    site.solids =
        amb_solids_create(&(amb_solids_def){.boxes = boxes, .box_count = COUNT_OF(boxes)});
    site.rise = rise;
    site.origin = origin;
    stair_mover = (amb_mover){site.solids, {origin, 0}, {origin, 0}};
    amb_world world = amb_empty_world();
    world.movers = &stair_mover;
    world.mover_count = 1;
    return world;
}
