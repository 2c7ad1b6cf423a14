/* playground.h: the course on the island's meadow, and the three rides that move on it. */
#pragma once

#include "amble/world.h"
#include "demo/game/assembly.h"

typedef enum Ride { RIDE_LIFT, RIDE_SLIDER, RIDE_TURNTABLE, RIDE_COUNT } Ride;

enum { LAMP_COUNT = 4 };

/* A point of light, which casts no shadow. */
typedef struct Lamp {
    amb_point position;
    float reach; /* m */
} Lamp;

/* All zeroes is no playground. */
typedef struct Playground {
    float ground; /* m; the height of the lawns */
    Lamp lamps[LAMP_COUNT];
    Assembly still;
    Assembly rides[RIDE_COUNT];   /* each around its mover's pose */
    amb_mover movers[RIDE_COUNT]; /* over the last tick, for the step */
    amb_mover drawn[RIDE_COUNT];  /* held part of the way through it, for drawing and the camera */
} Playground;

/* With its rides as they are before the first tick. */
Playground playground_create(float ground);

void playground_free(Playground *playground);

/* Sets the movers for the step of a tick, counted from 1. They depend on nothing else. */
void playground_set_tick(Playground *playground, long long tick, double ticks_per_second);

/* Sets `drawn` to `share` of the way through the tick last set. The movers stay as they are. */
void playground_blend(Playground *playground, float share);
