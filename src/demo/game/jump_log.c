/* Watches a player's jumps from outside. */
#include "demo/game/jump_log.h"

#include <stdio.h>

static const float near_miss = 0.4f; /* s */

#define SAY(log, ...) snprintf((log)->verdict, sizeof(log)->verdict, __VA_ARGS__)

static void explain_jump(JumpLog *log, const amb_player *before)
{
    if (log->since_press > 0)
        SAY(log, "Jumped on landing: the buffer kept the press for %.2f s", log->since_press);
    else if (!before->grounded)
        SAY(log, "Jumped in coyote time, %.2f s after leaving the ground", log->since_ground);
    else
        SAY(log, "Jumped from the %s", before->floating ? "water" : "ground");
}

static void explain_refusal(JumpLog *log, const amb_player *player,
                            const amb_player_settings *settings)
{
    if (player->sliding)
        SAY(log, "No jump: sliding on ground steeper than %.0f°", amb_degrees(settings->max_slope));
    else if (log->has_jumped)
        SAY(log, "No jump: still in the air from the last one");
    else
        SAY(log, "No jump: pressed %.2f s after leaving the ground, and coyote time is %.2f s",
            log->late_by, settings->coyote_time);
    log->was_too_early = !player->sliding && (log->has_jumped || log->late_by > near_miss);
}

static void follow_press(JumpLog *log, const amb_player *before, const amb_player *after,
                         const amb_player_settings *settings)
{
    log->fired = after->events & AMB_PLAYER_JUMPED;
    log->is_waiting = !log->fired && after->buffer_left > 0;
    if (log->fired)
        explain_jump(log, before);
    else if (log->is_waiting)
        SAY(log, "In the air: waiting for the ground");
    else
        explain_refusal(log, after, settings);
}

void jump_log_tick(JumpLog *log, const amb_player *before, const amb_player *after,
                   const amb_player_settings *settings, amb_command command, float dt)
{
    log->since_ground = before->grounded ? 0 : log->since_ground + dt;
    log->has_jumped &= !before->grounded;
    log->since_press += dt;
    if (command.buttons & AMB_COMMAND_JUMP) {
        log->since_press = 0;
        log->late_by = log->since_ground;
        log->is_waiting = true;
        log->was_too_early = false;
    }
    if (log->is_waiting) {
        follow_press(log, before, after, settings);
    } else if (log->was_too_early && before->grounded && log->since_press < near_miss) {
        SAY(log, "No jump: pressed %.2f s before landing, and the buffer is %.2f s",
            log->since_press, settings->jump_buffer);
        log->was_too_early = false;
    }
    log->has_jumped |= (after->events & AMB_PLAYER_JUMPED) != 0;
}
