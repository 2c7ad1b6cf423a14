/* What the stage's scenery and its player share. */
#pragma once

#include "stage.h"

/* Removes every piece, and puts the scene's origin at this place in the world. */
void clear_scenery(amb_point origin, double heading);

/* How far an upright capsule is inside the pieces, or 0. `low` is the middle of its lower end. */
double capsule_depth(amb_point low, double length, double radius);
