/* Follows a player through rebinding an action. */
#include "demo/game/rebinder.h"

static const double listening_time = 5;                         /* s */
static const double repeat_delay = 0.4, repeat_interval = 0.07; /* s */

static int steps_asked(Rebinder *rebinder, const Controls *controls)
{
    double up = amb_actions_time_held(&controls->actions, ACTION_MENU_UP);
    double down = amb_actions_time_held(&controls->actions, ACTION_MENU_DOWN);
    int repeats = (int)(fmax(fmax(up, down) - repeat_delay, 0) / repeat_interval);
    int repeated = repeats > rebinder->repeats;
    rebinder->repeats = repeats;
    return controls_presses(controls, ACTION_MENU_DOWN) -
           controls_presses(controls, ACTION_MENU_UP) + (down > up ? repeated : -repeated);
}

static RebinderWish choose(Rebinder *rebinder, Controls *controls)
{
    const int count = BINDABLE_ACTION_COUNT;
    int steps = steps_asked(rebinder, controls) % count;
    rebinder->action = (Action)(((int)rebinder->action + steps + count) % count);
    if (controls_presses(controls, ACTION_MENU_BACK) > 0) {
        rebinder->stage = REBINDER_CLOSED;
    } else if (controls_presses(controls, ACTION_MENU_ACCEPT) > 0) {
        rebinder->stage = REBINDER_LISTENING;
        rebinder->deadline = controls->actions.time + listening_time;
        amb_actions_listen(&controls->actions, listening_time);
    }
    return controls_presses(controls, ACTION_MENU_RESET) > 0 ? REBINDER_RESTORE
                                                             : REBINDER_NO_CHANGE;
}

static RebinderWish finish_listening(Rebinder *rebinder, Controls *controls, amb_gesture *gesture)
{
    rebinder->stage = REBINDER_CHOOSING;
    if (!amb_actions_take_heard(&controls->actions, gesture))
        return REBINDER_NO_CHANGE;
    /* Escape backs out here as everywhere, except for the one action that it is for. */
    bool backs_out = gesture->controls[0] == AMB_KEY_ESCAPE && rebinder->action != ACTION_PAUSE;
    return backs_out ? REBINDER_NO_CHANGE : REBINDER_BIND;
}

void rebinder_close(Rebinder *rebinder, Controls *controls)
{
    /* A window event can come even while every key is being listened for. */
    if (rebinder->stage == REBINDER_LISTENING)
        amb_actions_listen(&controls->actions, 0);
    rebinder->stage = REBINDER_CLOSED;
}

RebinderWish rebinder_update(Rebinder *rebinder, Controls *controls, amb_gesture *gesture)
{
    RebinderWish wish = REBINDER_NO_CHANGE;
    if (controls->state != STATE_PAUSE) {
        rebinder_close(rebinder, controls);
    } else if (rebinder->stage == REBINDER_CLOSED) {
        if (controls_presses(controls, ACTION_REBIND) > 0)
            rebinder->stage = REBINDER_CHOOSING;
    } else if (rebinder->stage == REBINDER_CHOOSING) {
        wish = choose(rebinder, controls);
    } else if (!amb_actions_is_listening(&controls->actions)) {
        wish = finish_listening(rebinder, controls, gesture);
    }
    controls_set_prompt(controls, rebinder->stage != REBINDER_CLOSED);
    return wish;
}

static bool find_clash_of(const amb_actions *actions, const amb_bound *binding, Clash *clash)
{
    amb_conflict conflicts[ACTION_COUNT];
    int count =
        amb_actions_conflicts(actions, binding->action, &binding->gesture, conflicts, ACTION_COUNT);
    for (int i = 0; i < count && i < ACTION_COUNT; i++) {
        if (controls_contexts_meet(binding->context, conflicts[i].context)) {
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
