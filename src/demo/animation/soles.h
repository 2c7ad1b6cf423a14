/* soles.h: picks the few vertices that stand for the shape of each foot. */
#pragma once

#include "demo/animation/body.h"

/* Fills in the body's soles, and returns the height of the lowest point of any foot. The body needs
 * its segments and facing, and `pose` is of it standing. */
float soles_find(Body *body, const Pose *pose);
