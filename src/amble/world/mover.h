/* Solids that move. Private to the library. */
#pragma once

#include "amble/world.h"

/* Searches a mover where it is now. */
void amb_mover_search(const amb_mover *mover, amb_search *search);

/* Where its last move took a point that was fixed to it. */
amb_point amb_mover_carry(const amb_mover *mover, amb_point point);
