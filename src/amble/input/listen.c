/* Listens for the next input, for a rebinding screen, and finds what it would clash with. */
#include "amble/input/flow.h"

void amb_set_listening(amb_actions *actions, bool listening)
{
    actions->listening = listening;
    actions->lone_modifier = AMB_NO_CONTROL;
    actions->new_modifiers = 0;
    amb_restack(actions, 0);
}

void amb_actions_listen(amb_actions *actions, double seconds)
{
    actions->has_heard = false;
    actions->listening_until = actions->time + seconds;
    amb_set_listening(actions, seconds > 0);
    amb_tell_subscribers(actions);
}

bool amb_actions_is_listening(const amb_actions *actions)
{
    return actions->listening;
}

/* A stick is heard in the direction that it leans most, and then does nothing else until it is let
 * go. */
static amb_control take_stick(amb_actions *actions, amb_control control)
{
    const int count = control < AMB_JOY_AXIS_0 ? 4 : 1;
    const amb_control first =
        count == 1 ? control : control - (control - AMB_PAD_LEFT_STICK_LEFT) % 4;
    for (amb_control way = first; way < first + count; way++) {
        actions->channels[way].shut_out = UINT16_MAX;
        if (actions->channels[way].value > actions->channels[control].value)
            control = way;
    }
    return control;
}

static void hear(amb_actions *actions, amb_control control)
{
    static const amb_control modifiers[] = {AMB_KEY_EITHER_CONTROL, AMB_KEY_EITHER_ALT,
                                            AMB_KEY_EITHER_SHIFT, AMB_KEY_EITHER_SUPER};
    amb_gesture *heard = &actions->heard;
    *heard = amb_gesture_defaults(AMB_GESTURE_PRESS);
    for (int i = 0; i < 4 && !is_modifier(control); i++)
        if (actions->channels[modifiers[i]].down &&
            actions->new_modifiers >> (modifiers[i] - AMB_KEY_EITHER_SHIFT) & 1)
            heard->controls[heard->count++] = modifiers[i];
    heard->controls[heard->count++] = is_stick(control) ? take_stick(actions, control) : control;
    actions->has_heard = true;

    amb_set_listening(actions, false);
}

/* A modifier counts by itself only if it is let go with nothing else pressed. */
void amb_overhear(amb_actions *actions, amb_control control, bool down)
{
    if (down && is_either_modifier(control))
        actions->new_modifiers |= (uint8_t)(1u << (control - AMB_KEY_EITHER_SHIFT));
    if (is_window_event(control) || is_either_modifier(control))
        return;
    if (down && is_modifier(control))
        actions->lone_modifier = control;
    else if (down || control == actions->lone_modifier)
        hear(actions, control);
}

bool amb_actions_take_heard(amb_actions *actions, amb_gesture *gesture)
{
    if (!actions->has_heard)
        return false;
    actions->has_heard = false;
    *gesture = actions->heard;
    return true;
}

static bool overlap(amb_control a, amb_control b)
{
    return a == b || either_side(a) == b || a == either_side(b);
}

static bool mentions(const amb_gesture *gesture, amb_control control)
{
    for (int i = 0; i < gesture->count; i++)
        if (overlap(gesture->controls[i], control))
            return true;
    return false;
}

static bool have_same_controls(const amb_gesture *a, const amb_gesture *b)
{
    for (int i = 0; i < a->count && a->count == b->count; i++)
        if (is_chord(a) ? !mentions(b, a->controls[i]) : !overlap(a->controls[i], b->controls[i]))
            return false;
    return a->count == b->count;
}

static bool takes_alone(const amb_gesture *gesture, amb_control control)
{
    return takes_one_at_a_time(gesture) && mentions(gesture, control);
}

static bool clash(const amb_gesture *a, const amb_gesture *b)
{
    if (is_directional(a) || is_directional(b)) {
        for (int i = 0; i < a->count; i++)
            if (takes_alone(a, a->controls[i]) && takes_alone(b, a->controls[i]))
                return true;
        return false;
    }
    if (a->amount * b->amount < 0) /* turns in opposite directions */
        return false;
    /* A plain press goes off along with any gesture on the same controls. Two others, such as a tap
     * and a hold, can share them. */
    bool with_press = has_trigger(a) && has_trigger(b) &&
                      (a->kind == AMB_GESTURE_PRESS || b->kind == AMB_GESTURE_PRESS);
    return (a->kind == b->kind || with_press) && have_same_controls(a, b);
}

int amb_actions_conflicts(const amb_actions *actions, int action, const amb_gesture *gesture,
                          amb_conflict *conflicts, int most)
{
    int count = 0;
    unsigned told = 0; /* a bit for each context, for the action being looked at */
    for (int i = 0; i < actions->binding_count; i++) {
        const amb_bound *binding = &actions->bindings[i];
        told = i > 0 && binding->action == binding[-1].action ? told : 0;
        if (binding->action == action || told >> binding->context & 1 ||
            !clash(gesture, &binding->gesture))
            continue;
        told |= 1u << binding->context;
        if (count < most)
            conflicts[count] = (amb_conflict){binding->action, binding->context};
        count++;
    }
    return count;
}
