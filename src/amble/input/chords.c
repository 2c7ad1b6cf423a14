/* Decides whether a press belongs to a chord or stands alone.
 *
 * A key waits only while a longer chord could still be finished in time. One whose modifier is not
 * down cannot, so Ctrl+Q never holds up Q. */
#include "amble/input/flow.h"

typedef struct {
    int missing;     /* controls that are not down yet */
    double deadline; /* for them */
} Prospect;

static double tolerance_of(const amb_gesture *gesture)
{
    bool has_own = gesture->kind == AMB_GESTURE_PRESS;
    return (has_own ? gesture->seconds : amb_form_of(AMB_GESTURE_PRESS)->seconds) + AMB_TIME_SLACK;
}

/* Returns false if the chord is out of the question. */
static bool find_prospect(const amb_actions *actions, const amb_bound *binding, Prospect *prospect)
{
    const amb_gesture *chord = &binding->gesture;
    *prospect = (Prospect){0, INFINITY};
    for (int i = 0; i < chord->count; i++) {
        const amb_channel *channel = &actions->channels[chord->controls[i]];
        if (channel->down ? !amb_hears(binding, channel) : may_be_held(chord, i))
            return false;
        prospect->missing += !channel->down;
        /* One that is held on from a chord counts again, as a modifier would. */
        if (channel->down && !may_be_held(chord, i) && channel->claim != AMB_CLAIM_CHORD)
            prospect->deadline = fmin(prospect->deadline, channel->since + tolerance_of(chord));
    }
    return true;
}

/* How long a control should wait for a longer chord, or -INFINITY for not at all. */
static double wait_for(amb_actions *actions, amb_control control)
{
    const amb_channel *channel = &actions->channels[control];
    double until = -INFINITY;
    for (int i = 0; i < channel->user_count; i++) {
        const amb_bound *binding = amb_user_of(actions, channel, i);
        const amb_gesture *chord = &binding->gesture;
        Prospect prospect;
        if (is_chord(chord) && !may_be_held(chord, place_in(chord, control)) &&
            find_prospect(actions, binding, &prospect) && prospect.missing > 0 &&
            prospect.deadline > actions->time)
            until = fmax(until, prospect.deadline);
    }
    return until;
}

/* It is the presses that must have come in time. The decision may be later. */
static bool is_complete(const amb_actions *actions, const amb_bound *binding)
{
    Prospect prospect;
    if (!is_chord(&binding->gesture) || !find_prospect(actions, binding, &prospect) ||
        prospect.missing > 0)
        return false;
    for (int i = 0; i < binding->gesture.count; i++)
        if (actions->channels[binding->gesture.controls[i]].since > prospect.deadline)
            return false;
    return true;
}

static bool lies_within(const amb_gesture *inner, const amb_gesture *outer)
{
    for (int i = 0; i < inner->count; i++) {
        bool found = false;
        for (int j = 0; j < outer->count; j++)
            found |= either_side(inner->controls[i]) == either_side(outer->controls[j]);
        if (!found)
            return false;
    }
    return inner->count < outer->count;
}

static bool is_hidden(amb_actions *actions, const amb_bound *binding, const amb_channel *channel)
{
    for (int i = 0; i < channel->user_count; i++) {
        const amb_bound *other = amb_user_of(actions, channel, i);
        if (lies_within(&binding->gesture, &other->gesture) && is_complete(actions, other))
            return true;
    }
    return false;
}

static bool has_acted_alone(amb_actions *actions, const amb_channel *channel)
{
    for (int i = 0; i < channel->user_count && channel->claim == AMB_CLAIM_NONE; i++) {
        const amb_bound *binding = amb_user_of(actions, channel, i);
        if (takes_one_at_a_time(&binding->gesture) && amb_hears(binding, channel))
            return true;
    }
    return false;
}

/* A modifier may come just after its key, but not once that key has done a job of its own. */
static bool comes_too_late(amb_actions *actions, const amb_bound *binding, amb_control last)
{
    const amb_gesture *chord = &binding->gesture;
    for (int i = 0; i < chord->count && may_be_held(chord, place_in(chord, last)); i++)
        if (!may_be_held(chord, i) &&
            has_acted_alone(actions, &actions->channels[chord->controls[i]]))
            return true;
    return false;
}

static void cancel_chords_within(amb_actions *actions, const amb_gesture *outer,
                                 amb_control control)
{
    const amb_channel *channel = &actions->channels[control];
    for (int i = 0; i < channel->user_count; i++) {
        amb_bound *other = amb_user_of(actions, channel, i);
        if (is_chord(&other->gesture) && lies_within(&other->gesture, outer))
            amb_engage_binding(actions, other, false);
    }
}

static void strike(amb_actions *actions, amb_bound *binding)
{
    const bool was_cancelling = actions->cancelling;
    const amb_control cause = actions->cause;
    actions->cancelling = true;
    for (int i = 0; i < binding->gesture.count; i++) {
        amb_control control = binding->gesture.controls[i];
        if (!may_be_held(&binding->gesture, i)) {
            actions->channels[control].claim = AMB_CLAIM_CHORD;
            amb_spread(actions, control);
            cancel_chords_within(actions, &binding->gesture, control);
        }
    }
    actions->cancelling = was_cancelling;
    actions->cause = cause;
    amb_engage_binding(actions, binding, true);
}

void amb_settle_claim(amb_actions *actions, amb_control control)
{
    amb_channel *channel = &actions->channels[control];
    actions->cause = control;
    /* All are chosen before any is struck, since a chord's claim excuses late presses. */
    uint16_t chosen[AMB_MAX_BINDINGS];
    int count = 0;
    for (int i = 0; i < channel->user_count; i++) {
        const amb_bound *binding = amb_user_of(actions, channel, i);
        if (is_complete(actions, binding) && !is_hidden(actions, binding, channel) &&
            !comes_too_late(actions, binding, control))
            chosen[count++] = (uint16_t)i;
    }
    for (int i = 0; i < count; i++)
        strike(actions, amb_user_of(actions, channel, chosen[i]));
    if (channel->claim == AMB_CLAIM_WAITING) {
        channel->claim = AMB_CLAIM_NONE;
        amb_spread(actions, control);
    }
}

bool amb_would_finish_chord(amb_actions *actions, amb_control control, unsigned audience)
{
    const amb_channel *channel = &actions->channels[control];
    for (int i = 0; i < channel->user_count; i++) {
        const amb_bound *binding = amb_user_of(actions, channel, i);
        Prospect prospect;
        if (is_chord(&binding->gesture) && audience >> binding->context & 1 &&
            find_prospect(actions, binding, &prospect) && prospect.missing == 1 &&
            prospect.deadline >= actions->time)
            return true;
    }
    return false;
}

void amb_claim_press(amb_actions *actions, amb_control control)
{
    double until = wait_for(actions, control);
    if (until > actions->time) {
        amb_channel *channel = &actions->channels[control];
        if (!channel->listed)
            actions->waiting[actions->waiting_count++] = (uint16_t)control;
        channel->listed = true;
        channel->claim = AMB_CLAIM_WAITING;
        amb_wake_by(actions, until);
    } else {
        amb_settle_claim(actions, control);
    }
}

void amb_expire_claims(amb_actions *actions)
{
    /* In the order of the presses. Those that go on waiting put themselves back in the list. */
    const int count = actions->waiting_count;
    actions->waiting_count = 0;
    for (int i = 0; i < count; i++) {
        const amb_control control = actions->waiting[i];
        actions->channels[control].listed = false;
        if (actions->channels[control].claim == AMB_CLAIM_WAITING)
            amb_claim_press(actions, control);
    }
    actions->cause = AMB_NO_CONTROL;
}
