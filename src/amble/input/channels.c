/* Keeps each control's channel, and spreads its changes to the bindings that use it. */
#include "amble/input/flow.h"

/* An action is refreshed only once a run of its bindings has changed, so a stick's two axes move as
 * one. Takes the action that is still owed that, or -1, and returns the same. */
static inline int spread_to_users(amb_actions *actions, amb_control control, int owed)
{
    const amb_channel *channel = &actions->channels[control];
    const float value = channel->claim == AMB_CLAIM_NONE ? channel->value : 0;
    for (int i = 0; i < channel->user_count; i++) {
        amb_bound *binding = amb_user_of(actions, channel, i);
        const amb_gesture *gesture = &binding->gesture;
        const bool directional = is_directional(gesture);
        if (directional && is_wheel(control)) /* which gives it an amount, and has no level */
            continue;
        if (!directional && (gesture->kind != AMB_GESTURE_PRESS || gesture->count > 1)) {
            actions->cause = control;
            amb_update_binding(actions, binding);
            continue;
        }
        if (owed >= 0 && owed != binding->action)
            amb_refresh_action(actions, owed);
        int way = directional ? amb_place_in_user(actions, channel, i) : AMB_WAY_RIGHT;
        binding->ways[way] = amb_hears(binding, channel) ? value : 0;
        actions->cause = control;
        owed = binding->action;
    }
    return owed;
}

void amb_spread(amb_actions *actions, amb_control control)
{
    int owed = spread_to_users(actions, control, -1);
    if (owed >= 0)
        amb_refresh_action(actions, owed);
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
    actions->channels[control].claim = AMB_CLAIM_NONE;
    if (actions->listening && !actions->cancelling)
        amb_overhear(actions, control, false);
}

static void take_value(amb_actions *actions, amb_control control, float value)
{
    amb_channel *channel = &actions->channels[control];
    /* A key that is let go while it waits for a chord was a press all the same. */
    if (channel->claim == AMB_CLAIM_WAITING && value < release_at && !actions->cancelling)
        amb_settle_claim(actions, control);
    if (channel->value == 0) {
        channel->audience = amb_audience_of(actions, control);
        channel->shut_out = 0;
    }
    channel->value = value;
}

void amb_set_channels(amb_actions *actions, amb_control first, const float *values, int count)
{
    amb_control changed[4];
    bool rose[4];
    int changes = 0, owed = -1;
    for (int i = 0; i < count; i++) {
        if (values[i] != actions->channels[first + i].value) {
            rose[changes] = values[i] > actions->channels[first + i].value;
            take_value(actions, first + i, values[i]);
            changed[changes++] = first + i;
        }
    }
    for (int i = 0; i < changes; i++) {
        const amb_channel *channel = &actions->channels[changed[i]];
        if (channel->down != (channel->value >= (channel->down ? release_at : press_at)))
            (channel->down ? release : press)(actions, changed[i]);
    }
    /* Rises go first, so that a stick that swings round never passes through rest. */
    for (int i = 0; i < changes; i++)
        if (rose[i])
            owed = spread_to_users(actions, changed[i], owed);
    for (int i = 0; i < changes; i++)
        if (!rose[i])
            owed = spread_to_users(actions, changed[i], owed);
    if (owed >= 0)
        amb_refresh_action(actions, owed);
}
