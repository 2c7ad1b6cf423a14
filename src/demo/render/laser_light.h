/* laser_light.h: the laser, its sparks and the aim's marker, as streaks of light. */
#pragma once

#include "demo/game/laser.h"
#include "demo/render/glow.h"

/* `clock` is in seconds, and is all that moves the sparks. */
void laser_light_add_beam(Streaks *streaks, const Laser *laser, amb_point eye, double clock);

/* An arrowhead on a ring around the feet, which are at `aim`. */
void laser_light_add_marker(Streaks *streaks, amb_pose aim, float opacity, amb_point eye);
