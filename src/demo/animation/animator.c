/* Chooses, times and cross-fades a character's clips. */
#include "demo/animation/animator.h"

#include "demo/base/noise.h"

static const float fade_time = 0.06f;   /* s, a time constant */
static const float squat_time = 0.12f;  /* s, a time constant */
static const float lean_time = 0.12f;   /* s, a time constant */
static const float stumble_time = 0.1f; /* s in the air that do not yet look like a fall */
static const float slowest_playback = 0.6f, fastest_playback = 1.8f;

/* Paces, in body heights a second. */
static const float walking_pace = 0.45f, jogging_pace = 1.3f, running_pace = 2.6f;

Animator animator_start(const Character *character, const amb_player *player)
{
    return (Animator){
        .character = character,
        .weights[ROLE_IDLE] = 1,
        .heading = player->heading,
        .strafe = strafe_start(character),
    };
}

static void notice_events(Animator *animator, const amb_player *player, float dt)
{
    animator->air_time = player->grounded ? 0 : animator->air_time + dt;
    animator->jump_time += dt;
    animator->squat *= 1 - amb_ease(squat_time, dt);
    if (player->events & AMB_PLAYER_LANDED)
        animator->squat = 0.55f * smooth_step(2, 12, player->landing_speed);
    if (player->events & AMB_PLAYER_JUMPED) {
        animator->jumping = true;
        animator->jump_time = 0;
    }
    animator->jumping &= !player->grounded;
}

static void choose_weights(const Animator *animator, const amb_player *player,
                           float goal[ROLE_COUNT])
{
    if (animator->jumping || animator->air_time > stumble_time) {
        goal[animator->jumping && player->velocity.y > 0 ? ROLE_JUMP : ROLE_FALL] = 1;
        return;
    }
    float moving = smooth_step(0, walking_pace, animator->pace);
    float running = smooth_step(jogging_pace, running_pace, animator->pace);
    float low = player->crouching ? 1 : animator->squat;
    goal[ROLE_IDLE] = (1 - low) * (1 - moving);
    goal[ROLE_WALK] = (1 - low) * moving * (1 - running);
    goal[ROLE_RUN] = (1 - low) * moving * running;
    goal[ROLE_CROUCH] = low * (1 - moving);
    goal[ROLE_CROUCH_WALK] = low * moving;
}

static void fade_weights(Animator *animator, const float goal[ROLE_COUNT], float dt)
{
    float share = amb_ease(fade_time, dt);
    for (int role = 0; role < ROLE_COUNT; role++) {
        float weight = amb_lerp(animator->weights[role], goal[role], share);
        animator->weights[role] = goal[role] == 0 && weight < 1e-3f ? 0 : weight;
    }
}

static float clip_seconds(const Character *character, Role role)
{
    int clip = character->clips[role];
    return clip < 0 ? 1 : character->model.clips[clip].seconds;
}

/* Cycles a second at which the blended gaits' feet keep up with the ground. */
static float cadence(const Animator *animator, float speed)
{
    const Character *character = animator->character;
    float weight = 0, seconds = 0, stride = 0;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (!role_is_gait(role))
            continue;
        float natural = character->ground_speeds[role] > 0 ? character->ground_speeds[role] : speed;
        weight += animator->weights[role];
        seconds += animator->weights[role] * clip_seconds(character, role);
        stride += animator->weights[role] * clip_seconds(character, role) * natural;
    }
    if (stride <= 0)
        return 0;
    return amb_clamp(speed * seconds / stride, slowest_playback, fastest_playback) * weight /
           seconds;
}

/* `swerve` is the sideways acceleration, in m/s^2. */
static void lean_and_tilt(Animator *animator, const amb_player *player, float swerve, float dt)
{
    amb_vec3 normal = player->ground_normal;
    bool tilts = animator->character->lies_along_ground && player->grounded;
    float tilt = tilts ? atan2f(amb_dot(normal, amb_heading_vector(player->heading)), normal.y) : 0;
    float share = amb_ease(lean_time, dt);
    animator->tilt = amb_lerp(animator->tilt, tilt, share);
    animator->lean = amb_lerp(animator->lean, amb_clamp(0.008f * swerve, -0.25f, 0.25f), share);
}

void animator_step(Animator *animator, const amb_player *player, float dt)
{
    if (dt <= 0)
        return;
    float turn_rate = amb_wrap_angle(player->heading - animator->heading) / dt;
    float ahead = amb_dot(player->velocity, amb_heading_vector(player->heading));
    /* Turning on the spot takes steps too. */
    float shuffle = fabsf(turn_rate) * 0.1f * animator->character->height;
    amb_vec3 velocity = player->grounded ? player->velocity : amb_level(player->velocity);
    float speed = amb_max(amb_length(velocity), shuffle);

    float goal[ROLE_COUNT] = {0};
    notice_events(animator, player, dt);
    animator->pace =
        amb_lerp(animator->pace, speed / animator->character->height, amb_ease(fade_time, dt));
    choose_weights(animator, player, goal);
    fade_weights(animator, goal, dt);

    strafe_step(&animator->strafe, animator->strafes ? player->velocity : (amb_vec3){0},
                player->heading, dt);
    bool backing = animator->strafes ? animator->strafe.backing : ahead < -0.01f;
    float phase = animator->gait_phase + (backing ? -dt : dt) * cadence(animator, speed);
    animator->gait_phase = phase - floorf(phase);
    lean_and_tilt(animator, player, turn_rate * ahead, dt);
    animator->heading = player->heading;
    animator->clock += dt;
}

void animator_carry(Animator *animator, float turn)
{
    animator->heading = amb_wrap_angle(animator->heading + turn);
}

static float clip_time(const Animator *animator, Role role)
{
    const int *clips = animator->character->clips;
    float seconds = clip_seconds(animator->character, role);
    if (role_is_gait(role))
        return animator->gait_phase * seconds;
    /* A leap plays once and holds, even through the fall if it has to stand in for that. */
    bool has_leap = clips[ROLE_JUMP] != clips[ROLE_RUN];
    if (has_leap && clips[role] == clips[ROLE_JUMP])
        return fminf(animator->character->leap_start + animator->jump_time,
                     animator->character->leap_end);
    return (float)fmod(animator->clock, seconds);
}

void animator_pose(const Animator *animator, Pose *pose)
{
    const Character *character = animator->character;
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (animator->weights[role] > 0)
            pose_mix(pose, character->clips[role], clip_time(animator, role),
                     animator->weights[role]);
    pose->twist = animator->strafe.twist;
    mat4s turned = glms_rotate_y(glms_mat4_identity(), animator->heading - pose->twist.angle);
    turned = glms_rotate_z(glms_rotate_x(turned, animator->tilt), -animator->lean);
    pose_finish(pose, glms_mat4_mul(turned, character->fit));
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
