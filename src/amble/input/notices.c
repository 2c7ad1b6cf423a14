/* Calls subscribers back.
 *
 * Nobody is called in the middle of a change. An action counts what it has yet to tell, so a
 * callback may cause any number of further notices, and they come after it in order. */
#include "amble/input/flow.h"

#include <assert.h>

int amb_actions_subscribe(amb_actions *actions, int action, amb_callback *callback, void *user)
{
    assert(action >= AMB_EVERY_ACTION && action < actions->count && callback);
    int place = 0;
    while (place < actions->subscriber_end && actions->subscribers[place].callback)
        place++;
    if (place == AMB_MAX_SUBSCRIBERS || actions->last_handle == INT32_MAX)
        return 0;
    actions->subscriber_end += place == actions->subscriber_end;
    actions->subscribers[place] = (amb_subscriber){callback, user, action, ++actions->last_handle};
    return actions->last_handle;
}

void amb_actions_unsubscribe(amb_actions *actions, int handle)
{
    for (int i = 0; i < actions->subscriber_end; i++)
        if (actions->subscribers[i].handle == handle)
            actions->subscribers[i].callback = NULL;
    while (actions->subscriber_end > 0 &&
           !actions->subscribers[actions->subscriber_end - 1].callback)
        actions->subscriber_end--;
}

void amb_queue_notice(amb_actions *actions, int action)
{
    if (actions->list[action].queued)
        return;
    actions->list[action].queued = true;
    actions->untold[(actions->untold_start + actions->untold_count++) % AMB_MAX_ACTIONS] =
        (uint8_t)action;
}

static void tell(amb_actions *actions, int number, amb_notice_kind kind)
{
    const amb_action *action = &actions->list[number];
    const bool is_idle = kind == AMB_CHANGED && !amb_button_down(action->button);
    const amb_vec2 level = kind == AMB_STARTED ? action->first_value : action->shaped;
    const amb_notice notice = {
        .kind = kind,
        .action = number,
        .value = {level.x + action->delta.x, level.y + action->delta.y},
        .time = actions->time,
        .held = is_idle ? 0 : actions->time - action->beat.times[0],
        .control = action->cause,
        .event = actions->event,
    };
    const int newest = actions->last_handle;
    for (int i = 0; i < actions->subscriber_end; i++) {
        amb_subscriber to = actions->subscribers[i];
        if (to.callback && to.handle <= newest &&
            (to.action == number || to.action == AMB_EVERY_ACTION))
            to.callback(actions, &notice, to.user);
    }
}

static void tell_about(amb_actions *actions, int number)
{
    amb_action *action = &actions->list[number];
    while (action->edges_told != action->button.edges) {
        uint32_t later_ends = (action->button.edges - ++action->edges_told) / 2;
        amb_notice_kind end =
            later_ends < 64 && action->cancellations >> later_ends & 1 ? AMB_CANCELLED : AMB_ENDED;
        tell(actions, number, action->edges_told % 2 == 1 ? AMB_STARTED : end);
    }
    if (action->change_untold) {
        action->change_untold = false;
        tell(actions, number, AMB_CHANGED);
    }
}

void amb_tell_subscribers(amb_actions *actions)
{
    if (actions->telling)
        return;
    actions->telling = true;
    while (actions->untold_count > 0) {
        int number = actions->untold[actions->untold_start];
        actions->untold_start = (actions->untold_start + 1) % AMB_MAX_ACTIONS;
        actions->untold_count--;
        actions->list[number].queued = false;
        tell_about(actions, number);
    }
    actions->telling = false;
}
