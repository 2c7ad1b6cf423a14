/* Places both feet, lowers the hips to let them reach, and bends the legs between. */
#include "demo/animation/footwork.h"

#include "demo/animation/segments.h"
#include "demo/animation/two_bone.h"

static const float longest_gap = 0.25f;     /* s between frames that still follow on */
static const float hip_time = 0.12f;        /* s, a time constant */
static const float shortening_time = 0.08f; /* s, a time constant */
static const float readiness = 0.03f;       /* m lower for each m/s of climb */
static const float climb_speed = 1.4f;      /* body heights a second, when standing */
static const float step_share = 0.17f;  /* of the player's height, that a foot reaches up or down */
static const float deepest_hips = 0.3f; /* body heights */
static const float most_stretch = 0.04f, easy_tuck = 0.07f; /* body heights */
static const float least_hang = 0.5f;                       /* leg lengths */
static const float slight_warp = 0.01f;                     /* m */
static const float stoop_depth = 0.42f, stoop_back = 0.15f; /* leg lengths */

/* Returns the time since the last frame. */
static float begin_frame(Footwork *footwork, const Animator *animator, const amb_player *player)
{
    double dt = animator->clock - footwork->clock;
    if (footwork->started && dt >= 0 && dt <= longest_gap)
        return (float)dt;
    *footwork = (Footwork){.started = true};
    bool sloped = player->grounded && player->ground_normal.y > 0;
    for (int i = 0; i < MOST_LEGS; i++)
        footwork->feet[i] =
            (Foot){.normal = sloped ? to_cglm(player->ground_normal) : GLMS_YUP, .pinned = -1};
    return INFINITY;
}

static Footing read_footing(const Animator *animator, const amb_player *player,
                            const amb_world *world, float dt)
{
    const Character *character = animator->character;
    bool on_ground = player->grounded && !player->floating;
    mat4s bearing = animator_bearing(animator);
    return (Footing){
        .around = {world, player, step_share * character->height},
        .up = glms_vec3(bearing.col[1]),
        .ahead = glms_vec3_normalize(vec3_level(glms_vec3(bearing.col[2]))),
        .stature = character_stature(character),
        .leg_length = character->body.leg_length * character->scale,
        .grounded = 1 - animator->weights[ROLE_JUMP] - animator->weights[ROLE_FALL],
        .on_ground = on_ground,
        .soft_soles = character->body.has_soft_soles,
        .grips = on_ground && animator->stride.weight > 0.3f,
        .dt = dt,
        .most_rise =
            (climb_speed * character_stature(character) + 0.5f * amb_length(player->velocity)) * dt,
    };
}

static amb_point drawn_place(const amb_player *player)
{
    return amb_offset(player->position, (amb_vec3){0, player->stair_lag, 0});
}

/* What the feet remember stays with the ground, as the player moves over it. When even the fastest
 * playback cannot keep up, they slide by the difference, which looks better than being dragged. */
static void leave_behind(Footwork *footwork, const Animator *animator, const amb_player *player,
                         float dt)
{
    const Character *character = animator->character;
    vec3s moved = to_cglm(
        amb_add_scaled(amb_between(footwork->place, drawn_place(player)), player->carried, -dt));
    float risen = player->grounded ? moved.y : 0;
    moved = vec3_level(moved);
    float speed = amb_length(amb_level(player->velocity)), fastest = 1.1f * animator->stride.speed;
    vec3s slide = glms_vec3_scale(moved, speed > fastest ? 1 - fastest / speed : 0);
    mat4s drift = glms_rotate_y(glms_translate_make(glms_vec3_negate(moved)),
                                animator->carried - footwork->carried);
    float most = character->height; /* should the player be put elsewhere */
    for (Foot *foot = footwork->feet; foot < footwork->feet + character->body.legs.count; foot++) {
        foot->pin = glms_vec3_add(glms_vec3(map_point(&drift, foot->pin)), slide);
        foot->ankle = glms_vec3(map_point(&drift, foot->ankle));
        foot->drift = drift;
        foot->ground -= risen;
        foot->level = amb_clamp(foot->level - risen, -most, most);
    }
}

static void read_foot(PosedFoot *foot, const Body *body, const Pose *pose, int leg)
{
    foot->ankle = leg_ankle(&body->legs.all[leg], pose);
    for (int i = 0; i < SOLE_POINTS; i++)
        foot->sole[i] = pose_skin(pose, &pose->model->vertices[body->soles[leg][i]]);
}

/* Steps are shorter on a slope and at a creep, and turning on the spot they go nowhere. */
static void ease_shortening(Footwork *footwork, const Stride *stride, const Footing *footing)
{
    float speed = amb_length(amb_level(footing->around.player->velocity));
    float goal = speed < stride->speed ? stride->weight * (1 - speed / stride->speed) : 0;
    footwork->shortening =
        amb_lerp(footwork->shortening, goal, amb_ease(shortening_time, footing->dt));
}

static void shorten_stride(PosedFoot feet[PAIR], float shortening, vec3s ahead)
{
    float apart = glms_vec3_dot(glms_vec3_sub(feet[1].ankle, feet[0].ankle), ahead);
    feet[0].shift = glms_vec3_scale(ahead, shortening * apart / 2);
    feet[1].shift = glms_vec3_negate(feet[0].shift);
}

static LegJoints read_leg(const Leg *leg, const Pose *pose)
{
    return (LegJoints){pose_origin(pose, leg_top(leg)),
                       pose_origin(pose, leg->shin < 0 ? leg->foot : leg->shin),
                       leg_ankle(leg, pose)};
}

/* How far the hips may rise with this foot still in reach. One in the air may fall short. */
static float headroom(LegJoints leg, vec3s hips_moved, const Placement *place)
{
    vec3s hip = glms_vec3_add(leg.hip, hips_moved);
    float reach = two_bone_reach(leg);
    float out = amb_min(level_distance(hip, place->ankle),
                        amb_max(0.9f * reach, level_distance(leg.hip, leg.ankle)));
    return place->ankle.y + sqrtf(amb_max(reach * reach - out * out, 0)) - hip.y +
           amb_max(place->clearance, 0);
}

/* They drop quickly when a foot needs it, and come back up gently. On a steady climb or descent
 * they stay low, ready for that. */
static float settle_hips(Footwork *footwork, const Footing *footing, float climb, float most)
{
    most = amb_max(most, -deepest_hips * footing->stature);
    float ready = amb_min(readiness * fabsf(climb), 0.2f * footing->leg_length);
    float goal = footing->on_ground ? -footing->around.player->stair_lag - ready : 0;
    float eased = amb_lerp(footwork->hips, amb_min(goal, most), amb_ease(hip_time, footing->dt));
    footwork->hips = amb_max(amb_min(eased, most), footwork->hips - footing->most_rise);
    return footwork->hips;
}

/* How far an ankle is from being drawn up to its hip. */
static float hang(vec3s hip, vec3s ankle)
{
    return hip.y - ankle.y + level_distance(hip, ankle);
}

/* An ankle that passes close to its hip sends the knee whirling. So a swinging foot gives up its
 * clearance, and the leg slides up into the body. Sooner than slide it far, the foot gives up what
 * a hill has raised it over its fellow. Returns where the hip then is. */
static vec3s keep_below_hip(Placement *place, LegJoints leg, vec3s hips_moved, float raised,
                            const Footing *footing)
{
    vec3s hip = glms_vec3_add(leg.hip, hips_moved);
    float least = amb_min(least_hang * footing->leg_length, hang(leg.hip, leg.ankle));
    float excess = amb_max(least - hang(hip, place->ankle), 0);
    float lowered = amb_clamp(place->clearance - least_lift * footing->stature, 0, excess);
    lowered += place->aloft *
               amb_clamp(excess - lowered - easy_tuck * footing->stature, 0, amb_max(raised, 0));
    place->ankle.y -= lowered;
    hip.y += excess - lowered;
    return hip;
}

/* When the feet are further apart than short legs can span, one that is down still gets there. */
static vec3s find_stretch(vec3s ankle, const Placement *place, const Footing *footing)
{
    vec3s short_by = glms_vec3_sub(place->ankle, ankle);
    float most = most_stretch * footing->stature * (1 - place->aloft);
    return glms_vec3_scale(short_by, amb_min(most / (glms_vec3_norm(short_by) + 1e-6f), 1));
}

/* Fills in the moves of a thigh, a shin and a foot. The hip and the knee share any stretch. */
static void bend_leg(const Leg *leg, LegJoints from, LegJoints to, const Footing *footing,
                     const Placement *place, mat4s moves[LEG_SEGMENTS])
{
    vec3s stretch = find_stretch(to.ankle, place, footing);
    moves[0] = swing_about(from.hip, glms_vec3_muladds(stretch, 0.5f, to.hip),
                           glms_vec3_sub(from.knee, from.hip), glms_vec3_sub(to.knee, to.hip));
    moves[1] = swing_about(from.knee, glms_vec3_add(to.knee, stretch),
                           glms_vec3_sub(from.ankle, from.knee), glms_vec3_sub(to.ankle, to.knee));
    /* A leg in one piece slides up into the body, and an IK target goes where it is told. */
    vec3s ankle = leg->is_loose ? place->ankle : glms_vec3_add(to.ankle, stretch);
    moves[2] =
        leg->foot == leg->shin ? moves[1] : swing_about(from.ankle, ankle, footing->up, place->up);
}

/* An animal's elbows point backwards. */
static vec3s knee_direction(const Body *body, const LegJoints *legs, int leg, vec3s ahead)
{
    bool is_foreleg = !body_is_biped(body) &&
                      glms_vec3_dot(glms_vec3_sub(legs[leg].hip, legs[leg ^ PAIR].hip), ahead) > 0;
    return is_foreleg ? glms_vec3_negate(ahead) : ahead;
}

static vec3s stoop_hips(const Animator *animator, const Footing *footing)
{
    bool has_knees = animator->character->body.legs.kind == LEGS_WITH_KNEES;
    float stoop = has_knees ? animator_stoop(animator) * footing->leg_length : 0;
    vec3s hips = glms_vec3_scale(footing->ahead, -stoop_back * stoop);
    hips.y = -stoop_depth * stoop;
    return hips;
}

static void bend_legs(Footwork *footwork, const Animator *animator, const Footing *footing,
                      const Pose *pose, Placement places[MOST_LEGS], mat4s moves[SEGMENT_COUNT])
{
    const Body *body = &animator->character->body;
    const int count = body->legs.count;
    vec3s hips = stoop_hips(animator, footing);
    float most = INFINITY;
    LegJoints legs[MOST_LEGS] = {0};
    for (int i = 0; i < count; i++) {
        legs[i] = read_leg(&body->legs.all[i], pose);
        most = amb_min(most, headroom(legs[i], hips, &places[i]));
    }
    hips.y += settle_hips(footwork, footing, animator->climb, most);

    moves[SEGMENT_TRUNK] = glms_translate_make(hips);
    for (int i = 0; i < count; i++) {
        float raised = footwork->feet[i].level - footwork->feet[i ^ 1].level;
        vec3s hip = keep_below_hip(&places[i], legs[i], hips, raised, footing);
        LegJoints bent = two_bone_solve(legs[i], hip, places[i].ankle,
                                        knee_direction(body, legs, i, footing->ahead));
        bend_leg(&body->legs.all[i], legs[i], bent, footing, &places[i],
                 &moves[leg_segment(i, SEGMENT_THIGH)]);
    }
}

static void place_pair(Footwork *footwork, const Animator *animator, const Footing *footing,
                       const Pose *pose, int first, Placement places[MOST_LEGS])
{
    const Body *body = &animator->character->body;
    const Stride *stride = &animator->stride;
    Foot *feet = &footwork->feet[first];
    PosedFoot posed[PAIR];
    for (int i = 0; i < PAIR; i++) {
        read_foot(&posed[i], body, pose, first + i);
        float ahead = glms_vec3_dot(posed[i].ankle, footing->ahead);
        posed[i].footfall = body_is_biped(body) ? stride_footfall(stride, i)
                                                : foot_watch(&feet[i], ahead, stride, footing->dt);
    }
    shorten_stride(posed, footwork->shortening, footing->ahead);
    for (int i = 0; i < PAIR; i++)
        places[first + i] = foot_place(&feet[i], footing, &posed[i]);
}

static void plan_moves(Footwork *footwork, const Animator *animator, const Footing *footing,
                       const Pose *pose, mat4s moves[SEGMENT_COUNT])
{
    const Body *body = &animator->character->body;
    Placement places[MOST_LEGS];
    for (int first = 0; first < body->legs.count; first += PAIR)
        place_pair(footwork, animator, footing, pose, first, places);
    bend_legs(footwork, animator, footing, pose, places, moves);
    for (int i = 0; i < body->legs.count && body->has_soft_soles; i++)
        segments_firm_sole(pose, body, i, &places[i].hold, footwork->feet[i].warp, moves);
}

/* Takes the soles' shapes a share of the way. Returns the furthest that a point had to go. */
static float approach_warps(Footwork *to, const Footwork *from, int legs, float share)
{
    float change = 0;
    for (int leg = 0; leg < legs; leg++) {
        for (int i = 0; i < SOLE_POINTS; i++) {
            vec3s warp = from->feet[leg].warp[i];
            change = amb_max(change, glms_vec3_distance(warp, to->feet[leg].warp[i]));
            to->feet[leg].warp[i] = glms_vec3_lerp(to->feet[leg].warp[i], warp, share);
        }
    }
    return change;
}

/* Soft soles are placed in the shape that they last had, and again if that turns out wrong. At the
 * edge of a stair two shapes can each lead to the other, so later rounds go only half way. */
static void plan_soft_moves(Footwork *footwork, const Animator *animator, const Footing *footing,
                            const Pose *pose, mat4s moves[SEGMENT_COUNT])
{
    enum { MOST_ROUNDS = 5 };
    const int legs = animator->character->body.legs.count;
    Footwork before = *footwork;
    for (int round = 1; round <= MOST_ROUNDS; round++) {
        *footwork = before;
        plan_moves(footwork, animator, footing, pose, moves);
        if (approach_warps(&before, footwork, legs, round == 1 ? 1 : 0.5f) < slight_warp)
            return;
    }
}

void footwork_apply(Footwork *footwork, const Animator *animator, const amb_player *player,
                    const amb_world *world, Pose *pose)
{
    const Body *body = &animator->character->body;
    if (body->legs.count == 0)
        return;
    float dt = begin_frame(footwork, animator, player);
    if (isfinite(dt))
        leave_behind(footwork, animator, player, dt);
    footwork->clock = animator->clock;
    footwork->carried = animator->carried;
    footwork->place = drawn_place(player);

    const Footing footing = read_footing(animator, player, world, dt);
    ease_shortening(footwork, &animator->stride, &footing);
    mat4s moves[SEGMENT_COUNT];
    (body->has_soft_soles ? plan_soft_moves : plan_moves)(footwork, animator, &footing, pose,
                                                          moves);
    segments_move(pose, body, moves);
}
