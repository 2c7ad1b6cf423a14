/* Puts the game's actions and bindings into contexts, and keeps their stack in step with it. */
#include "demo/game/controls.h"

#include <stdlib.h>

static const float zoom_notches_per_second = 8;

/* What works only on foot has contexts of its own. The free camera can then take those away, and
 * leave a movement key that is held undisturbed. */
typedef enum {
    PLAY = AMB_BASE_CONTEXT + 1,
    PLAY_ON_FOOT,
    TANK,
    TANK_ON_FOOT,
    TWIN_STICK,
    TWIN_STICK_ON_FOOT,
    FREE_CAMERA,
    PAUSED,
    ALWAYS,
    MENU,
    OUTER_PAGE,
    INNER_PAGE,
    CONTEXT_END,
} Context;

/* From the bottom of the stack to the top. */
static const struct {
    const char *name;
    amb_context_rule rule;
} contexts[CONTEXT_END] = {
    [PLAY] = {"play", AMB_LET_THROUGH},
    [PLAY_ON_FOOT] = {"play_on_foot", AMB_LET_THROUGH},
    [TANK] = {"tank", AMB_LET_THROUGH},
    [TANK_ON_FOOT] = {"tank_on_foot", AMB_LET_THROUGH},
    [TWIN_STICK] = {"twin_stick", AMB_LET_THROUGH},
    [TWIN_STICK_ON_FOOT] = {"twin_stick_on_foot", AMB_LET_THROUGH},
    [FREE_CAMERA] = {"free_camera", AMB_SWALLOW_BOUND},
    [PAUSED] = {"paused", AMB_SWALLOW_ALL},
    [ALWAYS] = {"always", AMB_LET_THROUGH},
    [MENU] = {"menu", AMB_SWALLOW_BOUND},
    [OUTER_PAGE] = {"outer_page", AMB_SWALLOW_BOUND},
    [INNER_PAGE] = {"inner_page", AMB_SWALLOW_BOUND},
};

static const Context context_for[SECTION_COUNT][REACH_COUNT] = {
    [SECTION_PLAY] = {[REACH_ALWAYS] = ALWAYS,
                      [REACH_UNPAUSED] = PLAY,
                      [REACH_ON_FOOT] = PLAY_ON_FOOT,
                      [REACH_MENU] = MENU,
                      [REACH_OUTER_PAGE] = OUTER_PAGE,
                      [REACH_INNER_PAGE] = INNER_PAGE},
    [SECTION_FREE_CAMERA] = {[REACH_UNPAUSED] = FREE_CAMERA, [REACH_IN_FLIGHT] = FREE_CAMERA},
    [SECTION_TANK] = {[REACH_UNPAUSED] = TANK, [REACH_ON_FOOT] = TANK_ON_FOOT},
    [SECTION_TWIN_STICK] = {[REACH_UNPAUSED] = TWIN_STICK, [REACH_ON_FOOT] = TWIN_STICK_ON_FOOT},
};

static void use_context(Controls *controls, Context context, bool used)
{
    (used ? amb_actions_push : amb_actions_pop)(&controls->actions, (int)context);
}

static bool escape_pauses(const Controls *controls)
{
    const amb_bound *binding = NULL;
    while ((binding = controls_next_binding(controls, SECTION_PLAY, ACTION_PAUSE, binding)))
        if (binding->gesture.kind == AMB_GESTURE_PRESS && binding->gesture.count == 1 &&
            binding->gesture.controls[0] == AMB_KEY_ESCAPE)
            return true;
    return false;
}

/* Escape leaves the menu even if pause is bound to something else. */
static void use_pause_contexts(Controls *controls, bool paused)
{
    use_context(controls, PAUSED, paused);
    use_context(controls, MENU, paused);
    use_context(controls, OUTER_PAGE, paused && !escape_pauses(controls));
}

void controls_init(Controls *controls, const Settings *settings)
{
    *controls = (Controls){0};
    amb_input_init(&controls->input, settings->input);
    for (Action action = 0; action < ACTION_COUNT; action++)
        amb_actions_add(&controls->actions, action_name(action));
    for (int context = PLAY; context < CONTEXT_END; context++)
        amb_actions_add_context(&controls->actions, contexts[context].name, context,
                                contexts[context].rule);
    controls_configure(controls, settings);
    use_context(controls, PLAY, true);
    use_context(controls, ALWAYS, true);
    controls_set_mode(controls, STATE_PLAY, (amb_scheme)settings->scheme);
}

void controls_configure(Controls *controls, const Settings *settings)
{
    controls->input.settings = settings->input;
    controls->stick_curve = settings->stick_curve;
    for (Section section = 0; section < SECTION_COUNT; section++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            if (!action_belongs_in(action, section))
                continue;
            char *text = bindings_text(&settings->bindings, section, action);
            amb_actions_rebind(&controls->actions, (int)action,
                               (int)context_for[section][action_reach(action)], text);
            free(text);
        }
    }
    /* A stick that is held still has to meet the new dead zones too. */
    for (int pad = 0; pad < AMB_MAX_PADS; pad++)
        for (amb_pad_axis axis = 0; axis < AMB_AXIS_COUNT; axis++)
            amb_actions_follow(&controls->actions, &controls->input,
                               (amb_event){.kind = AMB_EVENT_AXIS, .axis = axis, .pad = pad});
}

const amb_bound *controls_next_binding(const Controls *controls, Section section, Action action,
                                       const amb_bound *previous)
{
    const amb_bound *first = controls->actions.bindings;
    const amb_bound *end = first + controls->actions.binding_count;
    for (const amb_bound *binding = previous ? previous + 1 : first; binding < end; binding++)
        if (binding->action == action &&
            binding->context == context_for[section][action_reach(action)])
            return binding;
    return NULL;
}

static bool is_tanks(int context)
{
    return context == TANK || context == TANK_ON_FOOT;
}

static bool is_twin_sticks(int context)
{
    return context == TWIN_STICK || context == TWIN_STICK_ON_FOOT;
}

bool controls_contexts_meet(int first, int second)
{
    int lower = first < second ? first : second, upper = first + second - lower;
    if (upper > ALWAYS)
        return false;
    if (upper == FREE_CAMERA)
        return lower != PLAY_ON_FOOT && lower != TANK_ON_FOOT && lower != TWIN_STICK_ON_FOOT;
    return !(is_tanks(lower) && is_twin_sticks(upper));
}

bool controls_menu_takes(const Controls *controls, const amb_bound *binding)
{
    const amb_actions *actions = &controls->actions;
    const amb_gesture *gesture = &binding->gesture;
    for (int i = 0; i < actions->binding_count && binding->context < MENU; i++) {
        const amb_bound *fixed = &actions->bindings[i];
        if (fixed->context >= MENU && amb_actions_is_pushed(actions, fixed->context) &&
            gesture->count == 1 && gesture->controls[0] == fixed->gesture.controls[0])
            return true;
    }
    return false;
}

bool controls_take(Controls *controls, Action action)
{
    return amb_actions_take(&controls->actions, (int)action, &controls->taken[action]);
}

/* Presses that no tick was meant to see must not wait for play to resume. */
static void drop_untaken_presses(Controls *controls)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        while (controls_take(controls, action))
            continue;
}

void controls_set_mode(Controls *controls, GameState state, amb_scheme scheme)
{
    if (state != STATE_PLAY)
        drop_untaken_presses(controls);
    controls->state = state;
    controls->scheme = scheme;
    use_pause_contexts(controls, state == STATE_PAUSE);
    if (state == STATE_PAUSE)
        return;
    bool on_foot = state == STATE_PLAY;
    use_context(controls, PLAY_ON_FOOT, on_foot);
    use_context(controls, TANK, scheme == AMB_SCHEME_TANK);
    use_context(controls, TANK_ON_FOOT, scheme == AMB_SCHEME_TANK && on_foot);
    use_context(controls, TWIN_STICK, scheme == AMB_SCHEME_TWIN_STICK);
    use_context(controls, TWIN_STICK_ON_FOOT, scheme == AMB_SCHEME_TWIN_STICK && on_foot);
    use_context(controls, FREE_CAMERA, !on_foot);
}

void controls_set_inner_page(Controls *controls, bool open)
{
    use_context(controls, INNER_PAGE, open);
}

void controls_begin_frame(Controls *controls)
{
    amb_actions_begin_frame(&controls->actions, &controls->input);
}

/* The game pauses or resumes only after the frame's events, and the rest of those are already for
 * the new state. */
static void follow_pause(Controls *controls)
{
    bool paused = controls->state == STATE_PAUSE;
    use_pause_contexts(controls, paused != controls_toggled(controls, ACTION_PAUSE));
}

/* A pad that lies on the table still jitters, and may stand in only for one that has gone. */
static bool is_pad_in_use(const Controls *controls, amb_event event)
{
    const amb_input *input = &controls->input;
    if (event.pad < 0 || event.pad >= AMB_MAX_PADS || !input->pads[event.pad].connected)
        return false;
    const amb_pad *pad = &input->pads[event.pad];
    return !input->pads[controls->last_pad].connected || pad->down ||
           amb_length2(amb_input_stick(input, event.pad, AMB_AXIS_LEFT_X)) > 0 ||
           amb_length2(amb_input_stick(input, event.pad, AMB_AXIS_RIGHT_X)) > 0;
}

void controls_handle(Controls *controls, amb_event event)
{
    amb_actions_handle(&controls->actions, &controls->input, event);
    if (is_pad_in_use(controls, event))
        controls->last_pad = event.pad;
    follow_pause(controls);
}

void controls_advance(Controls *controls, double time)
{
    amb_actions_advance(&controls->actions, time);
    follow_pause(controls);
}

int controls_presses(const Controls *controls, Action action)
{
    return amb_actions_presses(&controls->actions, (int)action);
}

bool controls_toggled(const Controls *controls, Action action)
{
    return controls_presses(controls, action) % 2 == 1;
}

bool controls_pressed_on_pad(const Controls *controls, Action action)
{
    Device device = control_device(controls->actions.list[action].pressed_by);
    return device == DEVICE_PAD || device == DEVICE_JOYSTICK;
}

amb_vec2 controls_curve(const Controls *controls, amb_vec2 push)
{
    amb_response response = amb_response_defaults();
    response.curve = controls->stick_curve;
    bool is_partial = amb_length2(push) < 1;
    return is_partial && response.curve != 1 ? amb_response_shape(&response, push) : push;
}

/* Whether it has just finished a chord or a sequence, or has a binding of its own. */
static bool is_taken(const amb_actions *actions, amb_control control)
{
    for (int action = 0; action < actions->count; action++)
        if (actions->list[action].pressed_by == control && amb_actions_presses(actions, action) > 0)
            return true;
    for (int i = 0; i < actions->binding_count; i++) {
        const amb_bound *binding = &actions->bindings[i];
        if (binding->gesture.count == 1 && binding->gesture.controls[0] == control &&
            amb_actions_is_pushed(actions, binding->context))
            return true;
    }
    return false;
}

/* A press that is over within the frame, as a wheel's is, counts as one notch. */
static float notches(const Controls *controls, Action action, float dt)
{
    int taps =
        controls_presses(controls, action) - amb_actions_down(&controls->actions, (int)action);
    return amb_max((float)taps, 0) +
           amb_actions_value(&controls->actions, (int)action) * zoom_notches_per_second * dt;
}

float controls_zoom(const Controls *controls, float dt)
{
    float wheel = controls->input.wheel.y;
    if (wheel != 0 && is_taken(&controls->actions, wheel > 0 ? AMB_WHEEL_UP : AMB_WHEEL_DOWN))
        wheel = 0;
    return wheel + notches(controls, ACTION_ZOOM_IN, dt) - notches(controls, ACTION_ZOOM_OUT, dt);
}
