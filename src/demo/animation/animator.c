/* Chooses, times and cross-fades a character's clips. */
#include "demo/animation/animator.h"

#include "demo/base/noise.h"

static const float fade_time = 0.06f;   /* s, a time constant */
static const float squat_time = 0.12f;  /* s, a time constant */
static const float lean_time = 0.12f;   /* s, a time constant */
static const float climb_time = 0.25f;  /* s, a time constant */
static const float stumble_time = 0.1f; /* s in the air that do not yet look like a fall */

/* Paces, in body heights a second. */
static const float walking_pace = 0.45f, jogging_pace = 1.3f, running_pace = 2.6f;

Animator animator_start(const Character *character, const amb_player *player)
{
    return (Animator){.character = character,
                      .weights[ROLE_IDLE] = 1,
                      .height = player->position.y,
                      .heading = player->heading};
}

static void notice_events(Animator *animator, const amb_player *player, float dt)
{
    animator->air_time = player->grounded ? 0 : animator->air_time + dt;
    animator->jump_time += dt;
    animator->land_time += dt;
    if (player->events & AMB_PLAYER_LANDED) {
        animator->impact = smooth_step(2, 12, player->landing_speed);
        animator->land_time = 0;
    }
    if (player->events & AMB_PLAYER_JUMPED) {
        animator->jumping = true;
        animator->jump_time = 0;
    }
    animator->jumping &= !player->grounded;
}

/* How much of the run to blend into a slower gait. One that cannot keep up at its fastest takes
 * more, though never so much that it stops being the main clip. */
static float running_share(const Animator *animator, Role gait)
{
    const Character *character = animator->character;
    float own = character_ground_speed(character, gait);
    float run = character_ground_speed(character, ROLE_RUN);
    float needed = animator->pace * character->height / (0.9f * fastest_playback);
    float help = own > 0 && run > own ? amb_clamp((needed - own) / (run - own), 0, 0.45f) : 0;
    return gait == ROLE_BACK
               ? help
               : amb_max(help, smooth_step(jogging_pace, running_pace, animator->pace));
}

/* How much of the landing clip to play, when standing still. */
static float landing_share(const Animator *animator)
{
    if (!animator->character->has_own[ROLE_LAND])
        return 0;
    float seconds = take_seconds(&animator->character->takes[ROLE_LAND]);
    return amb_min(3 * animator->impact, 1) *
           smooth_step(seconds + fade_time, 0.7f * seconds, animator->land_time);
}

static void choose_weights(const Animator *animator, const amb_player *player,
                           float goal[ROLE_COUNT])
{
    if (animator->jumping || animator->air_time > stumble_time) {
        goal[animator->jumping && player->velocity.y > 0 ? ROLE_JUMP : ROLE_FALL] = 1;
        return;
    }
    Role gait =
        animator->backing && animator->character->has_own[ROLE_BACK] ? ROLE_BACK : ROLE_WALK;
    float moving = smooth_step(0, walking_pace, animator->pace);
    float running = running_share(animator, gait);
    float landing = player->crouching ? 0 : (1 - moving) * landing_share(animator);
    float squat = 0.55f * animator->impact * expf(-animator->land_time / squat_time);
    float low = player->crouching ? 1 : squat * (1 - landing);
    goal[ROLE_LAND] = (1 - low) * landing;
    goal[ROLE_IDLE] = (1 - low) * (1 - moving - landing);
    goal[gait] = (1 - low) * moving * (1 - running);
    goal[ROLE_RUN] = (1 - low) * moving * running;
    goal[ROLE_CROUCH] = low * (1 - moving);
    goal[ROLE_CROUCH_WALK] = low * moving;
}

/* A weight too small to see is dropped, to save sampling its clip. */
static void fade_weights(Animator *animator, const float goal[ROLE_COUNT], float dt)
{
    float share = amb_ease(fade_time, dt);
    for (int role = 0; role < ROLE_COUNT; role++) {
        float weight = amb_lerp(animator->weights[role], goal[role], share);
        animator->weights[role] = amb_max(goal[role], weight) < 1e-3f ? 0 : weight;
    }
}

static bool has_gait(const Character *character)
{
    return character->takes[ROLE_WALK].playing == PLAY_STEPS;
}

/* With no gait to show that it is moving, a character hops along. */
static void step_bob(Animator *animator, float dt)
{
    float bob = animator->bob + (2.5f + 0.6f * amb_min(animator->pace, 6)) * dt;
    animator->bob = bob - floorf(bob);
}

/* `swerve` is the sideways acceleration, in m/s^2. */
static void lean_and_tilt(Animator *animator, const amb_player *player, float ahead, float swerve,
                          float dt)
{
    const Character *character = animator->character;
    amb_vec3 normal = player->ground_normal;
    float tilt = 0;
    if (character->lies_along_ground && player->grounded)
        tilt = atan2f(amb_dot(normal, amb_heading_vector(player->heading)), normal.y);
    else if (!character->lies_along_ground && !has_gait(character))
        tilt = amb_clamp(0.04f * ahead / character->height, -0.2f, 0.2f);
    float share = amb_ease(lean_time, dt);
    animator->tilt = amb_lerp(animator->tilt, tilt, share);
    animator->lean = amb_lerp(animator->lean, amb_clamp(0.008f * swerve, -0.25f, 0.25f), share);
}

/* The speed to time the steps by. On hills and stairs it is overstated, which makes them quick and,
 * with footwork, short. */
static float effort(Animator *animator, const amb_player *player, float speed, float dt)
{
    float rise = (float)(player->position.y - animator->height) / dt - player->carried.y;
    bool climbs = player->grounded && animator->character->body.legs.count > 0;
    animator->height = player->position.y;
    animator->climb = amb_lerp(animator->climb, climbs ? rise : 0, amb_ease(climb_time, dt));
    return hypotf(speed, amb_min(1.5f * fabsf(animator->climb), speed));
}

void animator_step(Animator *animator, const amb_player *player, float dt)
{
    if (dt <= 0)
        return;
    const Character *character = animator->character;
    float turn_rate = amb_wrap_angle(player->heading - animator->heading) / dt;
    float ahead = amb_dot(player->velocity, amb_heading_vector(player->heading));
    /* Turning on the spot takes steps too. */
    float shuffle = amb_min(0.1f * fabsf(turn_rate), walking_pace) * character->height;
    amb_vec3 velocity = player->grounded ? player->velocity : amb_level(player->velocity);
    float speed = amb_max(amb_length(velocity), shuffle);

    strafe_step(&animator->strafe, character, animator->strafes ? player->velocity : (amb_vec3){0},
                player->heading, dt);
    if (speed > 0.01f)
        animator->backing = animator->strafes ? animator->strafe.backing : ahead < -0.01f;

    float goal[ROLE_COUNT] = {0};
    notice_events(animator, player, dt);
    animator->pace = amb_lerp(animator->pace, speed / character->height, amb_ease(fade_time, dt));
    choose_weights(animator, player, goal);
    fade_weights(animator, goal, dt);

    speed = effort(animator, player, speed, dt);
    stride_step(&animator->stride, character, animator->weights, animator->backing ? -speed : speed,
                dt);
    step_bob(animator, dt);
    lean_and_tilt(animator, player, ahead, turn_rate * ahead, dt);
    animator->heading = player->heading;
    animator->clock += dt;
}

void animator_carry(Animator *animator, float turn)
{
    animator->heading = amb_wrap_angle(animator->heading + turn);
    animator->carried = amb_wrap_angle(animator->carried + turn);
}

static float take_time(const Animator *animator, Role role)
{
    const Take *take = &animator->character->takes[role];
    if (take->playing == PLAY_STEPS)
        return stride_time(&animator->stride, take);
    /* A leap holds its end through the fall, if it has to stand in for that. */
    if (take->playing == PLAY_ONCE && role == ROLE_FALL && !animator->jumping)
        return take_seconds(take);
    if (take->playing == PLAY_ONCE)
        return role == ROLE_LAND ? animator->land_time : animator->jump_time;
    return take_seconds(take) > 0 ? (float)fmod(animator->clock, take_seconds(take)) : 0;
}

float animator_stoop(const Animator *animator)
{
    const bool *has_own = animator->character->has_own;
    return (has_own[ROLE_CROUCH] ? 0 : animator->weights[ROLE_CROUCH]) +
           (has_own[ROLE_CROUCH_WALK] ? 0 : animator->weights[ROLE_CROUCH_WALK]);
}

mat4s animator_bearing(const Animator *animator)
{
    mat4s bearing;
    glm_euler_yxz(
        (vec3){animator->tilt, animator->heading - animator->strafe.twist, -animator->lean},
        bearing.raw);
    return bearing;
}

static float hop_height(const Animator *animator)
{
    const float *weights = animator->weights;
    if (has_gait(animator->character))
        return 0;
    float moving = weights[ROLE_WALK] + weights[ROLE_RUN] + weights[ROLE_CROUCH_WALK];
    return 0.16f * animator->bob * (1 - animator->bob) * moving * animator->character->height;
}

/* Long legs stoop by bending, which is footwork's job. Short ones, or none, need a squash too. */
static float squash(const Character *character)
{
    const Body *body = &character->body;
    bool kneels = body->legs.kind == LEGS_WITH_KNEES;
    return 0.25f * (kneels ? smooth_step(0.35f, 0, body->leg_length / body_height(body)) : 1);
}

void animator_pose(const Animator *animator, Pose *pose)
{
    const Character *character = animator->character;
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (animator->weights[role] > 0)
            take_mix(&character->takes[role], pose, take_time(animator, role),
                     animator->weights[role]);

    mat4s root = animator_bearing(animator);
    float stoop = animator_stoop(animator);
    if (stoop > 0 || animator->strafe.twist != 0)
        pose->twist = (Twist){character->body.backbone, animator->strafe.twist, 0.55f * stoop,
                              glms_vec3(root.col[0])};
    root = glms_scale(root, (vec3s){{1, 1 - stoop * squash(character), 1}});
    root = glms_translate_y(root, hop_height(animator) - animator->stride.floor);
    pose_finish(pose, glms_mat4_mul(root, character->fit));
}

const char *animator_clip_name(const Animator *animator)
{
    const Character *character = animator->character;
    int heaviest = -1;
    float most = 0;
    for (int role = 0; role < ROLE_COUNT; role++) {
        float weight = 0;
        for (int other = 0; other < ROLE_COUNT; other++)
            weight +=
                character->clips[other] == character->clips[role] ? animator->weights[other] : 0;
        if (weight > most) {
            heaviest = character->clips[role];
            most = weight;
        }
    }
    return heaviest < 0 ? NULL : character->model.clips[heaviest].name;
}
