/* Keeps each control's channel, and spreads its changes to the bindings that use it. */
#include "amble/input/flow.h"

/* Where a stick or trigger counts as a button in a gesture. */
static const float press_at = 0.5f, release_at = 0.4f;

void amb_spread(amb_actions *actions, amb_control control)
{
    const amb_channel *channel = &actions->channels[control];
    actions->cause = control;
    for (int i = 0; i < channel->user_count; i++)
        amb_update_binding(actions, amb_user_of(actions, channel, i));
}

static void press(amb_actions *actions, amb_control control)
{
    amb_channel *channel = &actions->channels[control];
    channel->down = true;
    channel->since = actions->time;
    actions->cause = control;
    if (actions->listening)
        amb_overhear(actions, control, true);
    if (channel->in_chord)
        amb_claim_press(actions, control);
    /* Sequences follow the presses themselves, so no chord holds them up. */
    for (int i = 0; i < channel->user_count; i++) {
        amb_bound *binding = amb_user_of(actions, channel, i);
        if (binding->gesture.kind == AMB_GESTURE_SEQUENCE && amb_hears(binding, channel))
            amb_follow_sequence(actions, binding, control);
    }
}

static void release(amb_actions *actions, amb_control control)
{
    actions->channels[control].down = false;
    if (actions->listening && !actions->cancelling)
        amb_overhear(actions, control, false);
}

/* Returns whether it changed. */
static bool take_value(amb_actions *actions, amb_control control, float value)
{
    amb_channel *channel = &actions->channels[control];
    if (value == channel->value)
        return false;
    /* A key that is let go while it waits for a chord was a press all the same. */
    if (channel->claim == AMB_CLAIM_WAITING && value < release_at && !actions->cancelling)
        amb_settle_claim(actions, control);
    if (channel->value == 0) {
        channel->audience = amb_audience_of(actions, control);
        channel->shut_out = 0;
    }
    channel->value = value;
    return true;
}

void amb_set_channels(amb_actions *actions, amb_control first, const float *values, int count)
{
    unsigned changed = 0;
    for (int i = 0; i < count; i++)
        changed |= (unsigned)take_value(actions, first + i, values[i]) << i;
    for (amb_control control = first; changed != 0; control++, changed >>= 1) {
        amb_channel *channel = &actions->channels[control];
        if (!(changed & 1))
            continue;
        if (!channel->down && channel->value >= press_at)
            press(actions, control);
        else if (channel->down && channel->value < release_at)
            release(actions, control);
        if (!channel->down)
            channel->claim = AMB_CLAIM_NONE;
        amb_spread(actions, control);
    }
}
