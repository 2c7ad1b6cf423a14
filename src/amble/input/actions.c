/* Derives named actions from the devices, event by event. */
#include "amble/actions.h"

#include "amble/input/button.h"

#include <assert.h>
#include <string.h>

/* The gap between these keeps a trembling stick from pressing over and over. */
static const float press_threshold = 0.5f;
static const float release_threshold = 0.4f;

int amb_actions_add(amb_actions *actions, const char *name)
{
    size_t length = strlen(name);
    if (actions->count == AMB_MAX_ACTIONS || length > AMB_MAX_ACTION_NAME)
        return -1;
    memcpy(actions->list[actions->count].name, name, length + 1);
    return actions->count++;
}

bool amb_actions_bind(amb_actions *actions, amb_binding binding)
{
    bool known = binding.action >= 0 && binding.action < actions->count &&
                 amb_control_name(binding.control) &&
                 (binding.modifier == AMB_NO_CONTROL || amb_control_name(binding.modifier));
    if (!known || actions->binding_count == AMB_MAX_BINDINGS)
        return false;
    actions->bindings[actions->binding_count++] = binding;
    return true;
}

void amb_actions_begin_frame(amb_actions *actions, amb_input *input)
{
    amb_input_begin_frame(input);
    for (int i = 0; i < actions->count; i++)
        button_begin_frame(&actions->list[i].button);
}

static float strongest_value(const amb_input *input, amb_control control)
{
    if (control < AMB_PAD_A)
        return amb_input_value(input, 0, control);
    float value = 0;
    for (int pad = 0; pad < AMB_MAX_PADS; pad++)
        if (input->pads[pad].connected)
            value = amb_max(value, amb_input_value(input, pad, control));
    return value;
}

static float binding_value(amb_binding binding, const amb_input *input)
{
    if (binding.modifier && strongest_value(input, binding.modifier) < press_threshold)
        return 0;
    return strongest_value(input, binding.control);
}

static void set_value(amb_action *action, float value, bool cancelling)
{
    bool was_down = amb_button_down(action->button);
    bool down = value >= (was_down ? release_threshold : press_threshold);
    if (down != was_down)
        action->cancelled = cancelling && !down;
    action->value = value;
    button_set(&action->button, down);
}

void amb_actions_handle(amb_actions *actions, amb_input *input, amb_event event)
{
    amb_input_handle(input, event);
    if (event.kind == AMB_EVENT_MOTION || event.kind == AMB_EVENT_WHEEL)
        return;

    float values[AMB_MAX_ACTIONS] = {0};
    for (int i = 0; i < actions->binding_count; i++) {
        amb_binding binding = actions->bindings[i];
        values[binding.action] = amb_max(values[binding.action], binding_value(binding, input));
    }
    bool cancelling = event.kind == AMB_EVENT_FOCUS || event.kind == AMB_EVENT_PLUG;
    for (int i = 0; i < actions->count; i++)
        set_value(&actions->list[i], values[i], cancelling);
}

static const amb_action *action_at(const amb_actions *actions, int action)
{
    assert(action >= 0 && action < actions->count);
    return &actions->list[action];
}

amb_button_state amb_actions_read(const amb_actions *actions, int action)
{
    amb_button_state state = amb_button_read(action_at(actions, action)->button);
    return state == AMB_RELEASED && action_at(actions, action)->cancelled ? AMB_UP : state;
}

bool amb_actions_down(const amb_actions *actions, int action)
{
    return amb_button_down(action_at(actions, action)->button);
}

int amb_actions_presses(const amb_actions *actions, int action)
{
    return amb_button_presses(action_at(actions, action)->button);
}

bool amb_actions_take(const amb_actions *actions, int action, uint32_t *presses_taken)
{
    return amb_button_take(action_at(actions, action)->button, presses_taken);
}

float amb_actions_value(const amb_actions *actions, int action)
{
    return action_at(actions, action)->value;
}

float amb_actions_axis(const amb_actions *actions, int negative, int positive)
{
    return amb_actions_value(actions, positive) - amb_actions_value(actions, negative);
}
