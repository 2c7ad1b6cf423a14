/* Drives Amble's player by the harness's settings and commands. */
#ifndef DRIVER_H
#define DRIVER_H

#include "amble/player.h"
#include "subject.h"

typedef struct {
    const amb_world *world; /* borrowed */
    amb_player_settings settings;
    float tick; /* s */
} Driver;

/* Amble's defaults, but for what the harness sets and for reaching full speed at once. */
Driver driver_make(const amb_world *world, const SubjectSettings *settings);

amb_player driver_spawn(const Driver *driver, SubjectVec3 feet);

/* Advances `count` players by one tick, given one command for each. */
void driver_step(const Driver *driver, amb_player *players, const SubjectCommand *commands,
                 int count);

#endif
