/* jump_log.h: explains why the last press of jump did or did not fire. */
#pragma once

#include "amble/player.h"

/* All zeroes has seen no press. */
typedef struct JumpLog {
    char verdict[128];
    bool fired;
    bool is_waiting;                 /* the press is in the buffer */
    bool has_jumped;                 /* since it was last on the ground */
    bool was_too_early;              /* so the landing is worth timing */
    float since_press, since_ground; /* s */
    float late_by;                   /* s; since_ground at the press */
} JumpLog;

/* Call after each tick, with the player from before it and after. */
void jump_log_tick(JumpLog *log, const amb_player *before, const amb_player *after,
                   const amb_player_settings *settings, amb_command command, float dt);
