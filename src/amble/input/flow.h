/* How a change flows through a set of actions. Private to the library.
 *
 *     event -> channel -> context and chord -> binding -> action -> notice
 *     events.c  channels.c  contexts.c, chords.c  triggers.c  actions.c  notices.c
 *
 * Each step visits only what the change can reach, so other bindings cost nothing. */
#pragma once

#include "amble/actions.h"
#include "amble/input/gesture.h"

/* Who has a control that is down. */
enum {
    AMB_CLAIM_NONE,    /* any binding of its own */
    AMB_CLAIM_WAITING, /* nobody yet, as it may turn out to be part of a chord */
    AMB_CLAIM_CHORD,
};

enum { AMB_WAY_LEFT, AMB_WAY_RIGHT, AMB_WAY_UP, AMB_WAY_DOWN };

/* s; times that are meant to be equal may differ by their rounding. */
#define AMB_TIME_SLACK 1e-6

/* bindings.c: brings each channel's and action's list of bindings up to date. */
void amb_index_bindings(amb_actions *actions);

/* channels.c: up to four controls take their values at one moment. */
void amb_set_channels(amb_actions *actions, amb_control first, const float *values, int count);

/* Tells a channel's bindings of a change in its value, audience or claim. */
void amb_spread(amb_actions *actions, amb_control control);

/* contexts.c: a bit for each context that a new press of a control would reach. */
uint16_t amb_audience_of(const amb_actions *actions, amb_control control);

/* After the stack has changed. `fresh` has a bit for a context that has just joined it. */
void amb_restack(amb_actions *actions, unsigned fresh);

/* chords.c */
void amb_claim_press(amb_actions *actions, amb_control control);
void amb_settle_claim(amb_actions *actions, amb_control control);
bool amb_would_finish_chord(amb_actions *actions, amb_control control, unsigned audience);
void amb_expire_claims(amb_actions *actions);

/* triggers.c: a binding that takes time, or several controls, looks at them again. */
void amb_update_binding(amb_actions *actions, amb_bound *binding);
void amb_engage_binding(amb_actions *actions, amb_bound *binding, bool engaged);
void amb_follow_sequence(amb_actions *actions, amb_bound *binding, amb_control pressed);
void amb_abandon_gesture(amb_actions *actions,
                         amb_bound *binding); /* one that is between presses */
void amb_expire_bindings(amb_actions *actions);

/* actions.c: an action looks at its bindings again. */
void amb_refresh_action(amb_actions *actions, int action);
void amb_add_delta(amb_actions *actions, int action, amb_vec2 delta);
void amb_step_filters(amb_actions *actions);

/* notices.c */
void amb_queue_notice(amb_actions *actions, int action);
void amb_tell_subscribers(amb_actions *actions);

/* listen.c */
void amb_set_listening(amb_actions *actions, bool listening);
void amb_overhear(amb_actions *actions, amb_control control, bool down);

static inline void amb_ensure_index(amb_actions *actions)
{
    if (!actions->indexed)
        amb_index_bindings(actions);
}

static inline bool amb_is_filtered(const amb_action *action)
{
    return action->response.low_pass > 0 || action->response.average > 0;
}

static inline amb_bound *amb_user_of(amb_actions *actions, const amb_channel *channel, int index)
{
    return &actions
                ->bindings[actions->users[channel->first_user + index] / AMB_MAX_GESTURE_CONTROLS];
}

/* Where the control comes in that user's gesture. */
static inline int amb_place_in_user(const amb_actions *actions, const amb_channel *channel,
                                    int index)
{
    return actions->users[channel->first_user + index] % AMB_MAX_GESTURE_CONTROLS;
}

static inline bool amb_hears(const amb_bound *binding, const amb_channel *channel)
{
    return channel->audience >> binding->context & 1;
}

/* A control's value, as it reaches a binding that is not a chord. */
static inline float amb_heard(const amb_actions *actions, const amb_bound *binding, int index)
{
    const amb_channel *channel = &actions->channels[binding->gesture.controls[index]];
    return amb_hears(binding, channel) && channel->claim == AMB_CLAIM_NONE ? channel->value : 0;
}

static inline void amb_wake_by(amb_actions *actions, double deadline)
{
    if (!actions->has_deadline || deadline < actions->next_deadline)
        actions->next_deadline = deadline;
    actions->has_deadline = true;
}

static inline void amb_add_beat(amb_beat *beat, double time)
{
    *beat = (amb_beat){{time, beat->times[0], beat->times[1]}, beat->count + (beat->count < 3)};
}
