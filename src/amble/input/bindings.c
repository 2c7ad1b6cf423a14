/* Adds and removes bindings, and keeps the index from controls to them. */
#include "amble/input/flow.h"
#include "amble/input/printer.h"

#include <assert.h>

static bool is_first_mention(const amb_gesture *gesture, int index)
{
    return place_in(gesture, gesture->controls[index]) == index;
}

static void count_users(amb_actions *actions)
{
    for (int i = 0; i < actions->binding_count; i++) {
        const amb_bound *binding = &actions->bindings[i];
        amb_action *action = &actions->list[binding->action];
        if (action->binding_count++ == 0)
            action->first_binding = (uint16_t)i;
        for (int j = 0; j < binding->gesture.count; j++) {
            amb_channel *channel = &actions->channels[binding->gesture.controls[j]];
            channel->user_count += is_first_mention(&binding->gesture, j);
            channel->bound_in |= (uint16_t)(1u << binding->context);
            channel->in_chord |= is_chord(&binding->gesture);
        }
    }
}

void amb_index_bindings(amb_actions *actions)
{
    for (int i = 0; i < actions->count; i++)
        actions->list[i].binding_count = 0;
    for (int i = 0; i < AMB_CONTROL_COUNT; i++) {
        amb_channel *channel = &actions->channels[i];
        channel->user_count = channel->bound_in = 0;
        channel->in_chord = false;
    }
    count_users(actions);

    /* Each list is filled from its end, so that it comes out in order. */
    for (int i = 0, end = 0; i < AMB_CONTROL_COUNT; i++) {
        end += actions->channels[i].user_count;
        actions->channels[i].first_user = (uint16_t)end;
    }
    for (int i = actions->binding_count - 1; i >= 0; i--) {
        const amb_gesture *gesture = &actions->bindings[i].gesture;
        for (int j = 0; j < gesture->count; j++)
            if (is_first_mention(gesture, j))
                actions->users[--actions->channels[gesture->controls[j]].first_user] =
                    (uint16_t)(i * AMB_MAX_GESTURE_CONTROLS + j);
    }
    actions->indexed = true;
}

static amb_text_fault check_for(const amb_action *action, const amb_gesture *gesture)
{
    amb_text_fault fault = amb_gesture_check(gesture);
    if (fault != AMB_TEXT_OK)
        return fault;
    int dimensions = is_directional(gesture) ? gesture->count / 2 : 0;
    return dimensions > (int)action->kind ? AMB_TEXT_WRONG_KIND_OF_ACTION : AMB_TEXT_OK;
}

static void assert_known(const amb_actions *actions, int action, int context)
{
    assert(action >= 0 && action < actions->count);
    assert(context >= 0 && context <= actions->added_contexts);
    (void)actions, (void)action, (void)context;
}

amb_text_fault amb_actions_bind_gesture(amb_actions *actions, int action, int context,
                                        const amb_gesture *gesture)
{
    assert_known(actions, action, context);
    const amb_bound binding = {
        .gesture = *gesture, .action = (uint8_t)action, .context = (uint8_t)context};
    amb_text_fault fault = check_for(&actions->list[action], gesture);
    if (fault != AMB_TEXT_OK)
        return fault;
    if (actions->binding_count == AMB_MAX_BINDINGS)
        return AMB_TEXT_TOO_MANY_BINDINGS;

    int place = actions->binding_count++;
    for (; place > 0 && actions->bindings[place - 1].action > action; place--)
        actions->bindings[place] = actions->bindings[place - 1];
    actions->bindings[place] = binding;
    actions->indexed = false;
    return AMB_TEXT_OK;
}

bool amb_actions_bind(amb_actions *actions, amb_binding binding)
{
    amb_gesture gesture = amb_gesture_defaults(AMB_GESTURE_PRESS);
    if (binding.modifier != AMB_NO_CONTROL) {
        gesture.controls[gesture.count++] = binding.modifier;
        gesture.held = !is_modifier(binding.modifier);
    }
    gesture.controls[gesture.count++] = binding.control;
    return binding.action >= 0 && binding.action < actions->count &&
           amb_actions_bind_gesture(actions, binding.action, AMB_BASE_CONTEXT, &gesture) ==
               AMB_TEXT_OK;
}

/* The first of an action's bindings in a context from `start` on, or binding_count. */
static int next_of(const amb_actions *actions, int action, int context, int start)
{
    while (start < actions->binding_count && (actions->bindings[start].action != action ||
                                              actions->bindings[start].context != context))
        start++;
    return start;
}

static void remove_bindings(amb_actions *actions, int action, int context)
{
    int kept = 0;
    for (int i = 0; i < actions->binding_count; i++)
        if (actions->bindings[i].action != action || actions->bindings[i].context != context)
            actions->bindings[kept++] = actions->bindings[i];
    actions->binding_count = kept;
    amb_index_bindings(actions);
    actions->cancelling = true;
    amb_refresh_action(actions, action);
    actions->cancelling = false;
}

void amb_actions_unbind(amb_actions *actions, int action, int context)
{
    assert_known(actions, action, context);
    remove_bindings(actions, action, context);
    amb_tell_subscribers(actions);
}

/* Finds any fault in a text, and whether it differs from what is bound. */
static amb_text_error compare(const amb_actions *actions, int action, int context, const char *text,
                              bool *differs)
{
    int room = AMB_MAX_BINDINGS - actions->binding_count;
    for (int i = 0; (i = next_of(actions, action, context, i)) < actions->binding_count; i++)
        room++;
    int old = next_of(actions, action, context, 0);
    amb_gesture gesture;
    amb_text_error error;
    for (size_t at = 0; amb_gesture_parse(text, &at, &gesture, &error);) {
        error.fault =
            --room < 0 ? AMB_TEXT_TOO_MANY_BINDINGS : check_for(&actions->list[action], &gesture);
        if (error.fault != AMB_TEXT_OK)
            return error;
        *differs |= old >= actions->binding_count ||
                    !amb_gesture_equal(&gesture, &actions->bindings[old].gesture);
        old = next_of(actions, action, context, old + 1);
    }
    *differs |= old < actions->binding_count;
    return error;
}

amb_text_error amb_actions_rebind(amb_actions *actions, int action, int context, const char *text)
{
    assert_known(actions, action, context);
    bool differs = false;
    amb_text_error error = compare(actions, action, context, text, &differs);
    if (error.fault != AMB_TEXT_OK || !differs)
        return error;
    if (next_of(actions, action, context, 0) < actions->binding_count)
        remove_bindings(actions, action, context);
    amb_gesture gesture;
    for (size_t at = 0; amb_gesture_parse(text, &at, &gesture, &error);)
        amb_actions_bind_gesture(actions, action, context, &gesture);
    amb_tell_subscribers(actions);
    return error;
}

size_t amb_actions_print(const amb_actions *actions, int action, int context, char *text,
                         size_t size)
{
    assert_known(actions, action, context);
    amb_printer printer = amb_printer_to(text, size);
    for (int i = 0; (i = next_of(actions, action, context, i)) < actions->binding_count; i++) {
        amb_put(&printer, printer.length > 0 ? ", " : "");
        amb_put_gesture(&printer, &actions->bindings[i].gesture);
    }
    amb_put(&printer, printer.length > 0 ? "" : "none");
    return printer.length;
}
