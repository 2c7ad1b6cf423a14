/* The default bindings, and the commands that they make. */
#include "demo/game/controls.h"

enum {
    IN_PLAY = 1 << STATE_PLAY,
    IN_FLIGHT = 1 << STATE_FREE_CAMERA,
    UNPAUSED = IN_PLAY | IN_FLIGHT,
    ALWAYS = UNPAUSED | 1 << STATE_PAUSE,
    MAX_CONTROLS = 5,
};

static const float zoom_notches_per_second = 8;
static const float longest_click = 0.25f; /* s */

static const struct {
    const char *name;
    unsigned states;
    amb_control controls[MAX_CONTROLS];
} table[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward",
                        UNPAUSED,
                        {AMB_KEY_W, AMB_KEY_UP, AMB_PAD_LEFT_STICK_UP, AMB_PAD_DPAD_UP,
                         AMB_PAD_RIGHT_TRIGGER}},
    [ACTION_BACK] = {"back",
                     UNPAUSED,
                     {AMB_KEY_S, AMB_KEY_DOWN, AMB_PAD_LEFT_STICK_DOWN, AMB_PAD_DPAD_DOWN,
                      AMB_PAD_LEFT_TRIGGER}},
    [ACTION_LEFT] = {"left",
                     UNPAUSED,
                     {AMB_KEY_A, AMB_KEY_LEFT, AMB_PAD_LEFT_STICK_LEFT, AMB_PAD_DPAD_LEFT}},
    [ACTION_RIGHT] = {"right",
                      UNPAUSED,
                      {AMB_KEY_D, AMB_KEY_RIGHT, AMB_PAD_LEFT_STICK_RIGHT, AMB_PAD_DPAD_RIGHT}},
    [ACTION_JUMP] = {"jump", IN_PLAY, {AMB_KEY_SPACE, AMB_PAD_A}},
    [ACTION_SPRINT] = {"sprint", IN_PLAY, {AMB_KEY_LEFT_SHIFT, AMB_PAD_LEFT_THUMB}},
    [ACTION_CROUCH] = {"crouch", IN_PLAY, {AMB_KEY_C, AMB_PAD_B}},
    [ACTION_WALK] = {"walk", IN_PLAY, {AMB_KEY_X}},
    [ACTION_RESPAWN] = {"respawn", IN_PLAY, {AMB_KEY_HOME}},
    [ACTION_INTERACT] = {"interact", IN_PLAY, {AMB_KEY_E, AMB_PAD_X}},
    [ACTION_FIRE] = {"fire", IN_PLAY, {AMB_MOUSE_LEFT}},
    [ACTION_SCHEME] = {"scheme", IN_PLAY, {AMB_KEY_TAB, AMB_PAD_Y}},
    [ACTION_LOOK_LEFT] = {"look_left", UNPAUSED, {AMB_PAD_RIGHT_STICK_LEFT}},
    [ACTION_LOOK_RIGHT] = {"look_right", UNPAUSED, {AMB_PAD_RIGHT_STICK_RIGHT}},
    [ACTION_LOOK_UP] = {"look_up", UNPAUSED, {AMB_PAD_RIGHT_STICK_UP}},
    [ACTION_LOOK_DOWN] = {"look_down", UNPAUSED, {AMB_PAD_RIGHT_STICK_DOWN}},
    [ACTION_ZOOM_IN] = {"zoom_in", UNPAUSED, {AMB_PAD_RIGHT_BUMPER}},
    [ACTION_ZOOM_OUT] = {"zoom_out", UNPAUSED, {AMB_PAD_LEFT_BUMPER}},
    [ACTION_RECENTRE] = {"recentre", IN_PLAY, {AMB_KEY_R, AMB_PAD_RIGHT_THUMB}},
    [ACTION_FREE_CAMERA] = {"free_camera", UNPAUSED, {AMB_KEY_F, AMB_PAD_BACK}},
    [ACTION_RISE] = {"rise", IN_FLIGHT, {AMB_KEY_E, AMB_PAD_A}},
    [ACTION_SINK] = {"sink", IN_FLIGHT, {AMB_KEY_Q, AMB_PAD_B}},
    [ACTION_PAUSE] = {"pause", ALWAYS, {AMB_KEY_ESCAPE, AMB_PAD_START}},
    [ACTION_QUIT] = {"quit", ALWAYS, {AMB_NO_CONTROL}}, /* chords, below */
    [ACTION_HELP] = {"help", ALWAYS, {AMB_KEY_F1}},
    [ACTION_OVERLAY] = {"overlay", ALWAYS, {AMB_KEY_F3}},
    [ACTION_FULLSCREEN] = {"fullscreen", ALWAYS, {AMB_KEY_F5}},
    [ACTION_SCREENSHOT] = {"screenshot", ALWAYS, {AMB_KEY_F12}},
};

void controls_init(Controls *controls, amb_input_settings settings)
{
    *controls = (Controls){0};
    amb_input_init(&controls->input, settings);
    amb_actions *actions = &controls->actions;
    for (int action = 0; action < ACTION_COUNT; action++) {
        amb_actions_add(actions, table[action].name);
        for (int i = 0; i < MAX_CONTROLS && table[action].controls[i]; i++)
            amb_actions_bind(actions,
                             (amb_binding){.action = action, .control = table[action].controls[i]});
    }
    amb_actions_bind(actions, (amb_binding){ACTION_QUIT, AMB_KEY_Q, AMB_KEY_LEFT_CONTROL});
    amb_actions_bind(actions, (amb_binding){ACTION_QUIT, AMB_KEY_Q, AMB_KEY_RIGHT_CONTROL});
}

static bool counts(const Controls *controls, Action action)
{
    return table[action].states & 1u << controls->state;
}

static bool take(Controls *controls, Action action)
{
    return amb_actions_take(&controls->actions, (int)action, &controls->taken[action]);
}

void controls_begin_frame(Controls *controls, GameState state)
{
    /* Presses that no tick was meant to see must not wait for play to resume. */
    for (Action action = 0; action < ACTION_COUNT && controls->state != STATE_PLAY; action++)
        while (take(controls, action))
            continue;
    controls->state = state;
    amb_actions_begin_frame(&controls->actions, &controls->input);
}

void controls_handle(Controls *controls, amb_event event)
{
    amb_actions_handle(&controls->actions, &controls->input, event);
}

int controls_presses(const Controls *controls, Action action)
{
    return counts(controls, action) ? amb_actions_presses(&controls->actions, (int)action) : 0;
}

bool controls_toggled(const Controls *controls, Action action)
{
    return controls_presses(controls, action) % 2 == 1;
}

static unsigned bit_if_held(const Controls *controls, Action action, unsigned bit)
{
    return amb_actions_down(&controls->actions, (int)action) ? bit : 0;
}

static float axis(const Controls *controls, Action negative, Action positive)
{
    return amb_actions_axis(&controls->actions, (int)negative, (int)positive);
}

/* A tap that came and went between two ticks counts in full for one. */
static float push(Controls *controls, Action action)
{
    bool tapped = take(controls, action) && !amb_actions_down(&controls->actions, (int)action);
    return tapped ? 1 : amb_actions_value(&controls->actions, (int)action);
}

/* Holding a stick down is tiring, so on a pad a quick click sprints until the player stops. */
static bool is_sprinting(Controls *controls, float dt)
{
    bool held = amb_actions_down(&controls->actions, ACTION_SPRINT);
    if (take(controls, ACTION_SPRINT))
        controls->sprint_latched = controls->input.pad_used_last && !controls->sprint_latched;
    controls->sprint_held = held ? controls->sprint_held + dt : 0;
    if (controls->sprint_held > longest_click ||
        amb_actions_value(&controls->actions, ACTION_FORWARD) == 0)
        controls->sprint_latched = false;
    return held || controls->sprint_latched;
}

amb_command controls_command(Controls *controls, float dt)
{
    if (controls->state != STATE_PLAY)
        return (amb_command){0};
    return (amb_command){
        .forward = amb_command_axis(push(controls, ACTION_FORWARD) - push(controls, ACTION_BACK)),
        .right = amb_command_axis(push(controls, ACTION_RIGHT) - push(controls, ACTION_LEFT)),
        .buttons = (uint16_t)((take(controls, ACTION_JUMP) ? AMB_COMMAND_JUMP : 0) |
                              bit_if_held(controls, ACTION_JUMP, AMB_COMMAND_JUMP_HELD) |
                              (is_sprinting(controls, dt) ? AMB_COMMAND_SPRINT : 0) |
                              bit_if_held(controls, ACTION_CROUCH, AMB_COMMAND_CROUCH) |
                              bit_if_held(controls, ACTION_WALK, AMB_COMMAND_WALK)),
    };
}

/* The mouse gives a distance and a stick gives a rate, so only the stick is scaled by time. */
amb_look controls_look(const Controls *controls, const LookSettings *settings, float dt)
{
    const amb_input *input = &controls->input;
    float stick = settings->stick_speed * dt;
    bool trails = settings->auto_recentre && input->pad_used_last;
    return (amb_look){
        .right = input->motion.x * settings->mouse_sensitivity +
                 axis(controls, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT) * stick,
        .up = -input->motion.y * settings->mouse_sensitivity +
              axis(controls, ACTION_LOOK_DOWN, ACTION_LOOK_UP) * stick * 0.6f,
        .zoom = input->wheel.y +
                axis(controls, ACTION_ZOOM_OUT, ACTION_ZOOM_IN) * zoom_notches_per_second * dt,
        .recentre = controls_presses(controls, ACTION_RECENTRE) > 0,
        .trail = trails ? amb_max(axis(controls, ACTION_BACK, ACTION_FORWARD), 0) : 0,
    };
}

amb_vec3 controls_flight(const Controls *controls)
{
    return (amb_vec3){axis(controls, ACTION_LEFT, ACTION_RIGHT),
                      axis(controls, ACTION_SINK, ACTION_RISE),
                      axis(controls, ACTION_BACK, ACTION_FORWARD)};
}
