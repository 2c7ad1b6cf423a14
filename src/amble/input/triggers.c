/* Follows each binding through its gesture, and gives it the level that its action reads. */
#include "amble/input/flow.h"

static const float least_swing = 0.5f; /* of a stick that is being turned round */

static void set_level(amb_actions *actions, amb_bound *binding, float level)
{
    if (level == binding->ways[AMB_WAY_RIGHT])
        return;
    binding->ways[AMB_WAY_RIGHT] = level;
    amb_refresh_action(actions, binding->action);
}

static void fire(amb_actions *actions, amb_bound *binding)
{
    set_level(actions, binding, 1);
    set_level(actions, binding, 0);
}

static void set_timer(amb_actions *actions, amb_bound *binding, double deadline)
{
    binding->timed = true;
    binding->deadline = deadline;
    amb_wake_by(actions, deadline);
}

static bool is_within(const amb_actions *actions, double since, double seconds)
{
    return actions->time - since <= seconds + AMB_TIME_SLACK;
}

/* The last three presses set the rate, so one slow press does not end it. */
static void mash(amb_actions *actions, amb_bound *binding)
{
    const double two_presses = 2.0 / binding->gesture.amount;
    if (binding->beat.count < 3 || !is_within(actions, binding->beat.times[2], two_presses))
        return;
    set_level(actions, binding, 1);
    set_timer(actions, binding, binding->beat.times[1] + two_presses + 2 * AMB_TIME_SLACK);
}

/* When the last of its controls went down, which a wait for a chord does not change. */
static double time_of_press(const amb_actions *actions, const amb_gesture *gesture)
{
    double latest = -INFINITY;
    for (int i = 0; i < gesture->count; i++)
        latest = fmax(latest, actions->channels[gesture->controls[i]].since);
    return latest;
}

static void on_press(amb_actions *actions, amb_bound *binding)
{
    const amb_gesture *gesture = &binding->gesture;
    amb_beat *beat = &binding->beat;
    amb_add_beat(beat, time_of_press(actions, gesture));
    if (gesture->kind == AMB_GESTURE_PRESS) {
        set_level(actions, binding, 1);
    } else if (gesture->kind == AMB_GESTURE_HOLD) {
        set_timer(actions, binding, beat->times[0] + gesture->seconds - AMB_TIME_SLACK);
    } else if (gesture->kind == AMB_GESTURE_MASH) {
        mash(actions, binding);
    } else if (gesture->kind == AMB_GESTURE_DOUBLE && beat->count > 1 &&
               beat->times[0] - beat->times[1] <= gesture->seconds + AMB_TIME_SLACK) {
        beat->count = 0;
        set_level(actions, binding, 1);
    }
}

static void on_release(amb_actions *actions, amb_bound *binding)
{
    const amb_gesture *gesture = &binding->gesture;
    if (gesture->kind == AMB_GESTURE_MASH && !actions->cancelling)
        return;
    binding->timed = false;
    set_level(actions, binding, 0);
    if (actions->cancelling)
        binding->beat.count = 0;
    else if (gesture->kind == AMB_GESTURE_TAP &&
             is_within(actions, binding->beat.times[0], gesture->seconds))
        fire(actions, binding);
}

void amb_engage_binding(amb_actions *actions, amb_bound *binding, bool engaged)
{
    if (engaged == binding->engaged)
        return;
    binding->engaged = engaged;
    (engaged ? on_press : on_release)(actions, binding);
}

/* Bit n of the progress says that the last n + 1 presses were the first n + 1 steps. So a false
 * start, as in J J K L, costs nothing. Controls that are not in it do not break it. */
void amb_follow_sequence(amb_actions *actions, amb_bound *binding, amb_control pressed)
{
    const amb_gesture *gesture = &binding->gesture;
    unsigned fits = 0;
    for (int i = 0; i < gesture->count; i++)
        fits |= (unsigned)(gesture->controls[i] == pressed) << i;
    unsigned before =
        is_within(actions, binding->beat.times[0], gesture->seconds) ? binding->progress : 0;
    binding->progress = (uint8_t)((before << 1 | 1) & fits);
    amb_add_beat(&binding->beat, actions->time);
    if (binding->progress >> (gesture->count - 1)) {
        binding->progress = 0;
        binding->engaged = true;
        set_level(actions, binding, 1);
    }
}

/* A turn that falls a quarter behind its pace starts afresh, so a slow lead-in uses up no time. */
static bool keeps_pace(const amb_actions *actions, const amb_bound *binding)
{
    const amb_gesture *gesture = &binding->gesture;
    const double done = binding->turned / amb_radians(fabsf(gesture->amount));
    return is_within(actions, binding->set_off, fmin(done + 0.25, 1) * gesture->seconds) &&
           is_within(actions, binding->moved, gesture->seconds / 2);
}

static amb_vec3 stick_of(const amb_actions *actions, const amb_bound *binding)
{
    return (amb_vec3){
        amb_heard(actions, binding, AMB_WAY_RIGHT) - amb_heard(actions, binding, AMB_WAY_LEFT), 0,
        amb_heard(actions, binding, AMB_WAY_UP) - amb_heard(actions, binding, AMB_WAY_DOWN)};
}

static void follow_rotation(amb_actions *actions, amb_bound *binding)
{
    const float wanted = amb_radians(binding->gesture.amount);
    const amb_vec3 stick = stick_of(actions, binding);
    const float angle = amb_heading_of(stick), turn = amb_wrap_angle(angle - binding->angle);
    const bool was_out = binding->engaged;
    binding->engaged = amb_length(stick) >= least_swing;
    if (!was_out || !keeps_pace(actions, binding)) {
        binding->turned = 0;
        binding->set_off = actions->time;
    }
    /* Going straight across the middle is no turn, either way. */
    if (was_out && binding->engaged && fabsf(turn) < 0.9f * AMB_PI)
        binding->turned = amb_max(binding->turned + (wanted < 0 ? -turn : turn), 0);
    binding->angle = angle;
    binding->moved = actions->time;
    if (binding->turned >= fabsf(wanted) - 1e-3f) {
        binding->turned = 0;
        fire(actions, binding);
    }
    if (binding->turned == 0)
        binding->set_off = actions->time;
}

static bool is_down_for(const amb_actions *actions, const amb_bound *binding, int first)
{
    for (int i = first; i < binding->gesture.count; i++) {
        const amb_channel *channel = &actions->channels[binding->gesture.controls[i]];
        if (!channel->down || !amb_hears(binding, channel))
            return false;
    }
    return true;
}

void amb_update_binding(amb_actions *actions, amb_bound *binding)
{
    const amb_gesture *gesture = &binding->gesture;
    if (gesture->kind == AMB_GESTURE_ROTATE) {
        follow_rotation(actions, binding);
    } else if (gesture->count == 1) {
        amb_engage_binding(actions, binding,
                           is_down_for(actions, binding, 0) && amb_heard(actions, binding, 0) > 0);
    } else if (binding->engaged) {
        /* Chords and sequences are begun elsewhere. */
        int first = gesture->kind == AMB_GESTURE_SEQUENCE ? gesture->count - 1 : 0;
        amb_engage_binding(actions, binding, is_down_for(actions, binding, first));
    }
}

void amb_abandon_gesture(amb_actions *actions, amb_bound *binding)
{
    binding->progress = 0;
    if (!binding->engaged && has_trigger(&binding->gesture) && binding->beat.count > 0)
        on_release(actions, binding);
}

void amb_expire_bindings(amb_actions *actions)
{
    for (int i = 0; i < actions->binding_count; i++) {
        amb_bound *binding = &actions->bindings[i];
        if (binding->timed && binding->deadline > actions->time) {
            amb_wake_by(actions, binding->deadline);
        } else if (binding->timed) {
            binding->timed = false;
            set_level(actions, binding, binding->gesture.kind == AMB_GESTURE_HOLD ? 1 : 0);
        }
    }
}
