/* The stack of contexts, which decides who hears each control. */
#include "amble/input/flow.h"

#include <assert.h>
#include <string.h>

int amb_actions_add_context(amb_actions *actions, const char *name, int priority,
                            amb_context_rule rule)
{
    size_t length = strlen(name);
    if (actions->added_contexts + 1 == AMB_MAX_CONTEXTS || length > AMB_MAX_ACTION_NAME)
        return -1;
    amb_context *context = &actions->contexts[++actions->added_contexts];
    *context = (amb_context){.priority = priority, .rule = rule};
    memcpy(context->name, name, length + 1);
    return actions->added_contexts;
}

/* To bind Ctrl is to bind both of its keys, and the other way round. */
static unsigned contexts_binding(const amb_actions *actions, amb_control control)
{
    const amb_channel *channels = actions->channels;
    if (!is_either_modifier(control))
        return channels[control].bound_in | channels[either_side(control)].bound_in;
    return channels[control].bound_in | channels[one_side(control, 0)].bound_in |
           channels[one_side(control, 1)].bound_in;
}

static uint16_t contexts_reached(const amb_actions *actions, unsigned bound_in)
{
    unsigned reached = 0;
    for (int i = 0; i <= actions->stacked; i++) {
        unsigned bit = 1u << actions->stack[i];
        amb_context_rule rule = actions->contexts[actions->stack[i]].rule;
        reached |= bit;
        if (rule == AMB_SWALLOW_ALL || (rule == AMB_SWALLOW_BOUND && bound_in & bit))
            break;
    }
    return (uint16_t)reached;
}

uint16_t amb_audience_of(const amb_actions *actions, amb_control control)
{
    if (actions->listening && !is_window_event(control))
        return 0;
    return contexts_reached(actions, contexts_binding(actions, control));
}

void amb_restack(amb_actions *actions, unsigned fresh)
{
    amb_ensure_index(actions);
    const bool was_cancelling = actions->cancelling;
    actions->cancelling = true;
    for (amb_control control = 0; (int)control < AMB_CONTROL_COUNT; control++) {
        amb_channel *channel = &actions->channels[control];
        if (channel->value == 0)
            continue;
        channel->shut_out |= (uint16_t)fresh;
        unsigned allowed =
            is_stick(control) ? ~(unsigned)channel->shut_out : channel->audience & ~fresh;
        const uint16_t before = channel->audience;
        channel->audience = (uint16_t)(allowed & amb_audience_of(actions, control));
        if (channel->audience != before)
            amb_spread(actions, control);
    }
    actions->cause = AMB_NO_CONTROL;
    unsigned alive = actions->listening ? 0 : contexts_reached(actions, 0);
    for (int i = 0; i < actions->binding_count; i++)
        if (!(alive >> actions->bindings[i].context & 1))
            amb_abandon_gesture(actions, &actions->bindings[i]);
    actions->cancelling = was_cancelling;
}

static int place_of(const amb_actions *actions, int context)
{
    assert(context >= 0 && context <= actions->added_contexts);
    for (int i = 0; i <= actions->stacked; i++)
        if (actions->stack[i] == context)
            return i;
    return -1;
}

bool amb_actions_is_pushed(const amb_actions *actions, int context)
{
    return place_of(actions, context) >= 0;
}

void amb_actions_push(amb_actions *actions, int context)
{
    if (amb_actions_is_pushed(actions, context))
        return;
    int place = ++actions->stacked;
    for (; place > 0 && actions->contexts[actions->stack[place - 1]].priority <=
                            actions->contexts[context].priority;
         place--)
        actions->stack[place] = actions->stack[place - 1];
    actions->stack[place] = (uint8_t)context;
    amb_restack(actions, 1u << context);
    amb_tell_subscribers(actions);
}

void amb_actions_pop(amb_actions *actions, int context)
{
    int place = place_of(actions, context);
    if (place < 0 || context == AMB_BASE_CONTEXT)
        return;
    memmove(actions->stack + place, actions->stack + place + 1, actions->stacked-- - place);
    amb_restack(actions, 0);
    amb_tell_subscribers(actions);
}
