/* audition.h: casts clips whose names are no help, by watching what they do. */
#pragma once

#include "demo/animation/roles.h"
#include "demo/animation/tracker.h"

/* Fills idle, walk and run, where they are empty and the user has not settled them. */
void audition(Cast *cast, const Model *model, Tracker *tracker);
