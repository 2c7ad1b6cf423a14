/* shade.h: how much of the sun gets past what is built. It makes no GL calls. */
#pragma once

#include "demo/game/scene.h"

/* The share of the sun that is left in a level's shadows, which keeps its rooms readable. */
float shade_floor(const Scene *scene);

/* From shade_floor to 1, among the buildings that keep still. */
float shade_sunlight(const Scene *scene, amb_point point);

/* The same for someone of this height, averaged from head to foot, and among the rides too. */
float shade_figure_sunlight(const Scene *scene, amb_point feet, float height);
