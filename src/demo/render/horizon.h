/* horizon.h: how high the land stands in each direction from the eye, and so what it hides. Boxes
 * are relative to the eye, which must be above the land. It makes no GL calls. */
#pragma once

#include "demo/render/frame.h"

enum { HORIZON_RINGS = 24, HORIZON_BEARINGS = 256 };

/* Rise over run. Each ring has the land within its distance, and is 1.4 times as far as the last.
 */
typedef struct Horizon {
    float slopes[HORIZON_RINGS][HORIZON_BEARINGS];
} Horizon;

/* Clear it, add the land, and finish it. Then ask what it hides. */
void horizon_clear(Horizon *horizon);

/* The ground must be nowhere lower than the bottom of the box. */
void horizon_add(Horizon *horizon, Box land);

void horizon_finish(Horizon *horizon);

bool horizon_hides(const Horizon *horizon, Box box);
