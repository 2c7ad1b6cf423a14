/* woodland.h: how wooded each place is, from 0 for open meadow to 1 for forest. Home is a glade. */
#pragma once

#include "demo/game/scene.h"

float woodland_at(const Scene *scene, double x, double z);

/* The same at places `step` metres apart along +X, several times as fast. Woods too small for that
 * spacing are evened out. */
void woodland_row(const Scene *scene, amb_point first, double step, float *row, int count);
