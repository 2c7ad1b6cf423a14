/* Keeps each action's value and state up to date with its bindings. */
#include "amble/input/button.h"
#include "amble/input/flow.h"

#include <assert.h>
#include <string.h>

int amb_actions_add_kind(amb_actions *actions, const char *name, amb_action_kind kind)
{
    size_t length = strlen(name);
    if (actions->count == AMB_MAX_ACTIONS || length > AMB_MAX_ACTION_NAME)
        return -1;
    amb_action *state = &actions->list[actions->count];
    *state = (amb_action){.kind = kind, .response = amb_response_defaults(), .is_plain = true};
    memcpy(state->name, name, length + 1);
    return actions->count++;
}

int amb_actions_add(amb_actions *actions, const char *name)
{
    return amb_actions_add_kind(actions, name, AMB_ACTION_BUTTON);
}

int amb_actions_find(const amb_actions *actions, const char *name)
{
    for (int i = 0; i < actions->count; i++)
        if (amb_is_name(name, strlen(name), actions->list[i].name))
            return i;
    return -1;
}

/* Has the next frame clear what happened to it in this one. */
static void stir(amb_actions *actions, int action)
{
    if (!actions->list[action].stirred)
        actions->stirred[actions->stirred_count++] = (uint8_t)action;
    actions->list[action].stirred = true;
}

void amb_actions_follow_frame(amb_actions *actions)
{
    int kept = 0;
    for (int i = 0; i < actions->stirred_count; i++) {
        amb_action *state = &actions->list[actions->stirred[i]];
        button_begin_frame(&state->button);
        state->delta = (amb_vec2){0, 0};
        state->stirred = !button_is_settled(state->button);
        if (state->stirred)
            actions->stirred[kept++] = actions->stirred[i];
    }
    actions->stirred_count = kept;
}

static void note_change(amb_actions *actions, int action)
{
    if (actions->subscriber_end == 0)
        return;
    actions->list[action].cause = actions->cause;
    actions->list[action].change_untold = true;
    amb_queue_notice(actions, action);
}

static void flip(amb_actions *actions, int action)
{
    amb_action *state = &actions->list[action];
    bool down = !button_is_down(state->button);
    button_set(&state->button, down);
    state->cancelled = actions->cancelling && !down;
    if (down) {
        amb_add_beat(&state->beat, actions->time);
        state->first_value = state->shaped;
        state->pressed_by = actions->cause;
    } else {
        state->cancellations = state->cancellations << 1 | state->cancelled;
    }
    if (actions->subscriber_end == 0)
        state->edges_told = state->button.edges;
    stir(actions, action);
}

/* Each direction takes its strongest binding, so two at once are no faster and opposites cancel. */
static amb_vec2 combined(const amb_actions *actions, const amb_action *state)
{
    const amb_bound *binding = &actions->bindings[state->first_binding];
    float most[4];
    memcpy(most, state->given, sizeof most);
    for (const amb_bound *end = binding + state->binding_count; binding < end; binding++)
        for (int way = 0; way < 4; way++)
            most[way] = amb_max(most[way], binding->ways[way]);
    amb_vec2 value = {most[AMB_WAY_RIGHT] - most[AMB_WAY_LEFT],
                      most[AMB_WAY_UP] - most[AMB_WAY_DOWN]};
    float length = amb_length2(value);
    return length > 1 ? (amb_vec2){value.x / length, value.y / length} : value;
}

static void shape(amb_action *state)
{
    state->shaped = state->is_plain ? state->raw : amb_response_shape(&state->response, state->raw);
    state->value = state->shaped.x;
}

void amb_refresh_action(amb_actions *actions, int action)
{
    amb_action *state = &actions->list[action];
    const amb_vec2 raw = combined(actions, state);
    if (raw.x == state->raw.x && raw.y == state->raw.y)
        return;
    state->raw = raw;
    shape(state);
    const bool down = button_is_down(state->button);
    const float limit = down ? state->response.release : state->response.press;
    const float squared = raw.x * raw.x + raw.y * raw.y;
    if (down != (squared >= limit * limit && squared > 0))
        flip(actions, action);
    note_change(actions, action);
}

void amb_add_delta(amb_actions *actions, int action, amb_vec2 delta)
{
    amb_action *state = &actions->list[action];
    if (delta.x == 0 && delta.y == 0)
        return;
    state->delta.x += delta.x * state->response.sensitivity.x;
    state->delta.y += delta.y * state->response.sensitivity.y;
    stir(actions, action);
    note_change(actions, action);
}

void amb_step_filters(amb_actions *actions)
{
    float dt = (float)(actions->time - actions->filtered_to);
    actions->filtered_to = actions->time;
    for (int i = 0; i < actions->filtered_count; i++) {
        amb_action *state = &actions->list[actions->filtered[i]];
        amb_filter_step(&state->filter, &state->response, state->shaped, dt);
    }
}

void amb_actions_set_response(amb_actions *actions, int action, amb_response response)
{
    assert(action >= 0 && action < actions->count);
    amb_action *state = &actions->list[action];
    state->response = response;
    state->is_plain =
        response.curve == 1 && response.sensitivity.x == 1 && response.sensitivity.y == 1;
    shape(state);
    actions->filtered_count = 0;
    for (int i = 0; i < actions->count; i++)
        if (amb_is_filtered(&actions->list[i]))
            actions->filtered[actions->filtered_count++] = (uint8_t)i;
}

void amb_actions_set(amb_actions *actions, int action, amb_vec2 value)
{
    assert(action >= 0 && action < actions->count);
    amb_action *state = &actions->list[action];
    const float ways[] = {state->kind == AMB_ACTION_BUTTON ? 0 : -value.x, value.x, value.y,
                          -value.y};
    for (int way = 0; way < (state->kind == AMB_ACTION_VECTOR ? 4 : 2); way++)
        state->given[way] = ways[way] > 0 ? amb_min(ways[way], 1) : 0;
    amb_ensure_index(actions);
    amb_refresh_action(actions, action);
    amb_tell_subscribers(actions);
}
