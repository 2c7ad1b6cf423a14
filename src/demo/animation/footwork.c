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
            (Foot){.normal = sloped ? vec3_of(player->ground_normal) : GLMS_YUP, .pinned = -1};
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
        .grips = on_ground && animator->stride.weight > 0.3f,
        .dt = dt,
        .most_rise =
            (climb_speed * character_stature(character) + 0.5f * amb_length(player->velocity)) * dt,
    };
}

static vec3s drift(vec3s point, amb_vec3 turn, amb_vec3 moved)
{
    return vec3_of(amb_sub(amb_turn((amb_vec3){point.x, point.y, point.z}, turn), moved));
}

/* What the feet remember stays with the ground, as the player moves over it. When even the fastest
 * playback cannot keep up, they slide by the difference, which looks better than being dragged. */
static void leave_behind(Footwork *footwork, const Animator *animator, const amb_player *player,
                         float dt)
{
    amb_vec3 velocity = amb_level(player->velocity);
    float speed = amb_length(velocity), fastest = 1.1f * animator->stride.speed;
    amb_vec3 moved = amb_scale(velocity, speed > fastest ? dt * fastest / speed : dt);
    amb_vec3 turn = amb_heading_vector(animator->carried - footwork->carried);
    float risen = (float)(player->position.y + player->stair_lag - footwork->height);
    risen = player->grounded ? risen - player->carried.y * dt : 0;
    float height = animator->character->height; /* bounds it, should the player be put elsewhere */
    for (Foot *foot = footwork->feet; foot < footwork->feet + animator->character->body.legs.count;
         foot++) {
        foot->pin = drift(foot->pin, turn, moved);
        foot->ankle = drift(foot->ankle, turn, amb_scale(velocity, dt));
        foot->level = amb_clamp(foot->level - risen, -height, height);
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

/* An ankle that passes close to its hip sends the knee whirling. So a swinging foot gives up its
 * clearance, and then what a hill has raised it over its fellow, rather than do that. */
static void keep_below_hip(Placement *place, vec3s hip, float raised, const Footing *footing)
{
    float highest = hip.y - 0.4f * footing->leg_length + level_distance(hip, place->ankle);
    float spare = amb_max(place->clearance - least_lift * footing->stature, 0) +
                  place->lifted * amb_max(raised, 0);
    place->ankle.y -= amb_clamp(place->ankle.y - highest, 0, spare);
}

/* Fills in the moves of a thigh, a shin and a foot. */
static void bend_leg(const Leg *leg, LegJoints from, LegJoints to, vec3s up, const Placement *place,
                     mat4s moves[LEG_SEGMENTS])
{
    moves[0] = swing_about(from.hip, to.hip, glms_vec3_sub(from.knee, from.hip),
                           glms_vec3_sub(to.knee, to.hip));
    moves[1] = swing_about(from.knee, to.knee, glms_vec3_sub(from.ankle, from.knee),
                           glms_vec3_sub(to.ankle, to.knee));
    /* A leg in one piece slides up into the body, and an IK target goes where it is told. */
    vec3s ankle = leg->is_loose ? place->ankle : to.ankle;
    moves[2] = leg->foot == leg->shin ? moves[1] : swing_about(from.ankle, ankle, up, place->up);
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

static void pose_legs(Footwork *footwork, const Animator *animator, const Footing *footing,
                      Placement places[MOST_LEGS], Pose *pose)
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

    mat4s moves[SEGMENT_COUNT];
    moves[SEGMENT_TRUNK] = glms_translate_make(hips);
    for (int i = 0; i < count; i++) {
        vec3s hip = glms_vec3_add(legs[i].hip, hips);
        float raised = footwork->feet[i].level - footwork->feet[i ^ 1].level;
        keep_below_hip(&places[i], hip, raised, footing);
        LegJoints bent = two_bone_solve(legs[i], hip, places[i].ankle,
                                        knee_direction(body, legs, i, footing->ahead));
        bend_leg(&body->legs.all[i], legs[i], bent, footing->up, &places[i],
                 &moves[leg_segment(i, SEGMENT_THIGH)]);
    }
    for (int i = 0; i < count && body->has_soft_soles; i++)
        segments_firm_sole(pose, body, i, &places[i].hold, moves);
    segments_move(pose, body, moves);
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
    footwork->height = player->position.y + player->stair_lag;

    const Footing footing = read_footing(animator, player, world, dt);
    ease_shortening(footwork, &animator->stride, &footing);
    Placement places[MOST_LEGS];
    for (int first = 0; first < body->legs.count; first += PAIR)
        place_pair(footwork, animator, &footing, pose, first, places);
    pose_legs(footwork, animator, &footing, places, pose);
}
