/* polygon.h: cuts a face into triangles. Assimp's own step for that takes longer than its import.
 */
#pragma once

#include "demo/assets/model.h"

/* Writes three indices for each corner but two, and returns where they end. The face may be
 * concave, and its list of corners is used up. */
uint32_t *polygon_cut(const ModelVertex *vertices, uint32_t *corners, unsigned count,
                      uint32_t *out);
