/* Turns actions into commands, looks and aims. */
#include "demo/game/steering.h"

static const float longest_click = 0.25f; /* s */

/* The mouse turns an aim this many times as fast as a view, since nothing else moves with it. */
static const float aim_gain = 3;

static bool is_down(const Controls *controls, Action action)
{
    return amb_actions_down(&controls->actions, (int)action);
}

static unsigned bit_if_held(const Controls *controls, Action action, unsigned bit)
{
    return is_down(controls, action) ? bit : 0;
}

static float axis(const Controls *controls, Action negative, Action positive)
{
    return amb_actions_axis(&controls->actions, (int)negative, (int)positive);
}

/* A tap that came and went between two ticks counts in full for one. */
static float push(Controls *controls, Action action)
{
    bool tapped = controls_take(controls, action) && !is_down(controls, action);
    return tapped ? 1 : amb_actions_value(&controls->actions, (int)action);
}

static bool is_sprinting(Controls *controls, Sprint *sprint, bool going, float dt)
{
    bool held = is_down(controls, ACTION_SPRINT);
    if (controls_take(controls, ACTION_SPRINT))
        sprint->latched = controls_pressed_on_pad(controls, ACTION_SPRINT) && !sprint->latched;
    sprint->held = held ? sprint->held + dt : 0;
    if (sprint->held > longest_click || !going)
        sprint->latched = false;
    return held || sprint->latched;
}

amb_command steering_command(Controls *controls, Sprint *sprint, Bearings bearings, float dt)
{
    if (controls->state != STATE_PLAY)
        return (amb_command){0};
    amb_vec2 move = {push(controls, ACTION_RIGHT) - push(controls, ACTION_LEFT),
                     push(controls, ACTION_FORWARD) - push(controls, ACTION_BACK)};
    move = controls_curve(controls, move);
    bool going = bearings.scheme == AMB_SCHEME_TANK ? move.y > 0 : amb_length2(move) > 0;
    return (amb_command){
        .forward = amb_command_axis(move.y),
        .right = amb_command_axis(move.x),
        .buttons = (uint16_t)((controls_take(controls, ACTION_JUMP) ? AMB_COMMAND_JUMP : 0) |
                              bit_if_held(controls, ACTION_JUMP, AMB_COMMAND_JUMP_HELD) |
                              (is_sprinting(controls, sprint, going, dt) ? AMB_COMMAND_SPRINT : 0) |
                              bit_if_held(controls, ACTION_CROUCH, AMB_COMMAND_CROUCH) |
                              bit_if_held(controls, ACTION_WALK, AMB_COMMAND_WALK)),
        .scheme = (uint16_t)bearings.scheme,
        .view = amb_command_angle(bearings.view),
        .aim = amb_command_angle(bearings.aim),
    };
}

static amb_vec2 look_stick(const Controls *controls)
{
    return (amb_vec2){axis(controls, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT),
                      axis(controls, ACTION_LOOK_DOWN, ACTION_LOOK_UP)};
}

/* The mouse gives a distance and a stick gives a rate, so only the stick is scaled by time. */
amb_look steering_look(const Controls *controls, const LookSettings *settings, float dt)
{
    const amb_input *input = &controls->input;
    amb_vec2 stick = controls_curve(controls, look_stick(controls));
    float turn = settings->stick_speed * dt;
    bool trails = settings->auto_recentre && input->pad_used_last;
    float up = -input->motion.y * settings->mouse_sensitivity + stick.y * turn * 0.6f;
    return (amb_look){
        .right = input->motion.x * settings->mouse_sensitivity + stick.x * turn,
        .up = settings->invert_y ? -up : up,
        .zoom = controls_zoom(controls, dt),
        .recentre = controls_presses(controls, ACTION_RECENTRE) > 0,
        .trail = trails ? amb_max(axis(controls, ACTION_BACK, ACTION_FORWARD), 0) : 0,
    };
}

void steering_aim(const Controls *controls, const LookSettings *settings, Aim *aim, float view,
                  float dt)
{
    amb_vec2 counts = controls->input.motion;
    float gain = aim_gain * settings->mouse_sensitivity;
    aim_with_mouse(aim, (amb_vec2){counts.x * gain, -counts.y * gain}, view);
    aim_with_stick(aim, look_stick(controls), view, dt);
}

Trigger steering_trigger(const Controls *controls)
{
    return (Trigger){.pulls = controls_presses(controls, ACTION_FIRE),
                     .held = is_down(controls, ACTION_FIRE)};
}

amb_vec3 steering_flight(const Controls *controls)
{
    return (amb_vec3){axis(controls, ACTION_LEFT, ACTION_RIGHT),
                      axis(controls, ACTION_SINK, ACTION_RISE),
                      axis(controls, ACTION_BACK, ACTION_FORWARD)};
}
