/* advice.h: warns of a start that can be played, but is unlikely to be what was meant. */
#pragma once

#include "demo/game/scene.h"

/* Tells the user if the level is tiny, cramped or buried, or if there is nothing under `start`. */
void advice_give(const Scene *scene, const Settings *settings, amb_point start);
