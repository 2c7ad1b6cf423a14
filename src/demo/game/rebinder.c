/* Listens for bindings. */
#include "demo/game/rebinder.h"

static const double listening_time = 5; /* s */

void rebinder_start(Rebinder *rebinder, Controls *controls, Action action)
{
    *rebinder = (Rebinder){true, action, controls->actions.time + listening_time};
    amb_actions_listen(&controls->actions, listening_time);
}

void rebinder_stop(Rebinder *rebinder, Controls *controls)
{
    if (rebinder->is_listening)
        amb_actions_listen(&controls->actions, 0);
    rebinder->is_listening = false;
}

bool rebinder_hear(Rebinder *rebinder, Controls *controls, amb_gesture *gesture)
{
    rebinder->is_listening = amb_actions_is_listening(&controls->actions);
    /* Escape backs out here as everywhere, except for the one action that it is for. */
    return amb_actions_take_heard(&controls->actions, gesture) &&
           (gesture->controls[0] != AMB_KEY_ESCAPE || rebinder->action == ACTION_PAUSE);
}

/* A pad has too few buttons, so by default one of them does both. */
static bool is_shared_on_purpose(const amb_bound *binding, int other)
{
    return binding->gesture.controls[0] == AMB_PAD_X &&
           ((binding->action == ACTION_INTERACT && other == ACTION_FIRE) ||
            (binding->action == ACTION_FIRE && other == ACTION_INTERACT));
}

static bool find_clash_of(const amb_actions *actions, const amb_bound *binding, Clash *clash)
{
    amb_conflict conflicts[ACTION_COUNT];
    int count =
        amb_actions_conflicts(actions, binding->action, &binding->gesture, conflicts, ACTION_COUNT);
    for (int i = 0; i < count && i < ACTION_COUNT; i++) {
        if (controls_contexts_meet(binding->context, conflicts[i].context) &&
            !is_shared_on_purpose(binding, conflicts[i].action)) {
            *clash = (Clash){&binding->gesture, (Action)conflicts[i].action};
            return true;
        }
    }
    return false;
}

bool rebinder_find_clash(const Controls *controls, Action action, Clash *clash)
{
    const amb_actions *actions = &controls->actions;
    for (int i = 0; i < actions->binding_count; i++)
        if (actions->bindings[i].action == action &&
            find_clash_of(actions, &actions->bindings[i], clash))
            return true;
    return false;
}
