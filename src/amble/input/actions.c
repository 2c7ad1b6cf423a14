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
    amb_action *action = &actions->list[actions->count];
    *action = (amb_action){.kind = kind, .response = amb_response_defaults(), .is_plain = true};
    memcpy(action->name, name, length + 1);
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
static void stir(amb_actions *actions, int number)
{
    if (!actions->list[number].stirred)
        actions->stirred[actions->stirred_count++] = (uint8_t)number;
    actions->list[number].stirred = true;
}

void amb_actions_follow_frame(amb_actions *actions)
{
    int kept = 0;
    for (int i = 0; i < actions->stirred_count; i++) {
        amb_action *action = &actions->list[actions->stirred[i]];
        button_begin_frame(&action->button);
        action->delta = (amb_vec2){0, 0};
        action->stirred = !button_is_settled(action->button);
        if (action->stirred)
            actions->stirred[kept++] = actions->stirred[i];
    }
    actions->stirred_count = kept;
}

static void note_change(amb_actions *actions, int number)
{
    if (actions->subscriber_end == 0)
        return;
    actions->list[number].cause = actions->cause;
    actions->list[number].change_untold = true;
    amb_queue_notice(actions, number);
}

static void flip(amb_actions *actions, int number)
{
    amb_action *action = &actions->list[number];
    bool down = !button_is_down(action->button);
    button_set(&action->button, down);
    action->cancelled = actions->cancelling && !down;
    if (down) {
        amb_add_beat(&action->beat, actions->time);
        action->first_value = action->shaped;
    } else {
        action->cancellations = action->cancellations << 1 | action->cancelled;
    }
    if (actions->subscriber_end == 0)
        action->edges_told = action->button.edges;
    stir(actions, number);
}

/* Each direction takes its strongest binding, so two at once are no faster and opposites cancel. */
static amb_vec2 combined(const amb_actions *actions, const amb_action *action)
{
    const amb_bound *binding = &actions->bindings[action->first_binding];
    float most[4];
    memcpy(most, action->given, sizeof most);
    for (const amb_bound *end = binding + action->binding_count; binding < end; binding++)
        for (int way = 0; way < 4; way++)
            most[way] = amb_max(most[way], binding->ways[way]);
    amb_vec2 value = {most[AMB_WAY_RIGHT] - most[AMB_WAY_LEFT],
                      most[AMB_WAY_UP] - most[AMB_WAY_DOWN]};
    float length = amb_length2(value);
    return length > 1 ? (amb_vec2){value.x / length, value.y / length} : value;
}

static void shape(amb_action *action)
{
    action->shaped =
        action->is_plain ? action->raw : amb_response_shape(&action->response, action->raw);
    action->value = action->shaped.x;
}

void amb_refresh_action(amb_actions *actions, int number)
{
    amb_action *action = &actions->list[number];
    const amb_vec2 raw = combined(actions, action);
    if (raw.x == action->raw.x && raw.y == action->raw.y)
        return;
    action->raw = raw;
    shape(action);
    const bool down = button_is_down(action->button);
    const float limit = down ? action->response.release : action->response.press;
    const float squared = raw.x * raw.x + raw.y * raw.y;
    if (down != (squared >= limit * limit && squared > 0))
        flip(actions, number);
    note_change(actions, number);
}

void amb_add_delta(amb_actions *actions, int number, amb_vec2 delta)
{
    amb_action *action = &actions->list[number];
    if (delta.x == 0 && delta.y == 0)
        return;
    action->delta.x += delta.x * action->response.sensitivity.x;
    action->delta.y += delta.y * action->response.sensitivity.y;
    stir(actions, number);
    note_change(actions, number);
}

void amb_step_filters(amb_actions *actions)
{
    float dt = (float)(actions->time - actions->filtered_to);
    actions->filtered_to = actions->time;
    for (int i = 0; i < actions->filtered_count; i++) {
        amb_action *action = &actions->list[actions->filtered[i]];
        amb_filter_step(&action->filter, &action->response, action->shaped, dt);
    }
}

void amb_actions_set_response(amb_actions *actions, int number, amb_response response)
{
    assert(number >= 0 && number < actions->count);
    amb_action *action = &actions->list[number];
    action->response = response;
    action->is_plain =
        response.curve == 1 && response.sensitivity.x == 1 && response.sensitivity.y == 1;
    shape(action);
    actions->filtered_count = 0;
    for (int i = 0; i < actions->count; i++)
        if (amb_is_filtered(&actions->list[i]))
            actions->filtered[actions->filtered_count++] = (uint8_t)i;
}

void amb_actions_set(amb_actions *actions, int number, amb_vec2 value)
{
    assert(number >= 0 && number < actions->count);
    amb_action *action = &actions->list[number];
    const float ways[] = {action->kind == AMB_ACTION_BUTTON ? 0 : -value.x, value.x, value.y,
                          -value.y};
    for (int way = 0; way < (action->kind == AMB_ACTION_VECTOR ? 4 : 2); way++)
        action->given[way] = ways[way] > 0 ? amb_min(ways[way], 1) : 0;
    amb_ensure_index(actions);
    amb_refresh_action(actions, number);
    amb_tell_subscribers(actions);
}
