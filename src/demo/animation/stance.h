/* stance.h: a way to stand, for a character that has a gait but no idle clip. */
#pragma once

#include "demo/animation/take.h"

/* A clip of one frame. The legs and hips are at rest, and the rest is the mean of the gait, which
 * brings the arms down from a T. */
Clip *stance_create(const Take *gait, const Body *body, Pose *pose);

/* Takes NULL too. */
void stance_free(Clip *stance);
