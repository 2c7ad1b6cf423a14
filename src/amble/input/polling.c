/* Answers questions about an action. */
#include "amble/input/flow.h"

#include <assert.h>

static const amb_action *action_at(const amb_actions *actions, int action)
{
    assert(action >= 0 && action < actions->count);
    return &actions->list[action];
}

static uint32_t presses_ever(const amb_action *action)
{
    return (action->button.edges + 1) / 2;
}

static uint32_t presses_unconsumed(const amb_action *action)
{
    return presses_ever(action) - action->presses_consumed;
}

int amb_actions_presses(const amb_actions *actions, int action)
{
    const amb_action *state = action_at(actions, action);
    uint32_t presses = amb_button_presses(state->button);
    return (int)(presses < presses_unconsumed(state) ? presses : presses_unconsumed(state));
}

bool amb_actions_down(const amb_actions *actions, int action)
{
    return amb_button_down(action_at(actions, action)->button);
}

amb_button_state amb_actions_read(const amb_actions *actions, int action)
{
    if (amb_actions_presses(actions, action) > 0)
        return AMB_PRESSED;
    if (amb_actions_down(actions, action))
        return AMB_HELD;
    const amb_action *state = action_at(actions, action);
    bool released = amb_button_read(state->button) == AMB_RELEASED && !state->cancelled;
    return released ? AMB_RELEASED : AMB_UP;
}

bool amb_actions_take(const amb_actions *actions, int action, uint32_t *presses_taken)
{
    return amb_button_take(action_at(actions, action)->button, presses_taken);
}

amb_vec2 amb_actions_vector(const amb_actions *actions, int action)
{
    const amb_action *state = action_at(actions, action);
    amb_vec2 level = amb_is_filtered(state) ? state->filter.value : state->shaped;
    return (amb_vec2){level.x + state->delta.x, level.y + state->delta.y};
}

float amb_actions_value(const amb_actions *actions, int action)
{
    return amb_actions_vector(actions, action).x;
}

float amb_actions_axis(const amb_actions *actions, int negative, int positive)
{
    return amb_actions_value(actions, positive) - amb_actions_value(actions, negative);
}

double amb_actions_time_held(const amb_actions *actions, int action)
{
    return amb_actions_down(actions, action)
               ? actions->time - action_at(actions, action)->beat.times[0]
               : 0;
}

bool amb_actions_pressed_within(const amb_actions *actions, int action, double seconds)
{
    const amb_action *state = action_at(actions, action);
    return presses_unconsumed(state) > 0 &&
           actions->time - state->beat.times[0] <= seconds + AMB_TIME_SLACK;
}

float amb_actions_press_rate(const amb_actions *actions, int action)
{
    const amb_beat *beat = &action_at(actions, action)->beat;
    if (beat->count < 3)
        return 0;
    /* A press now would make the second of these the span, so the rate can be no higher. */
    double span = fmax(beat->times[0] - beat->times[2], actions->time - beat->times[1]);
    return (float)(2 / fmax(span, 1e-3));
}

void amb_actions_consume(amb_actions *actions, int action)
{
    actions->list[action].presses_consumed = presses_ever(action_at(actions, action));
}
