/* polygon.h: cuts a face into triangles. Assimp's own step for that takes longer than its import.
 */
#pragma once

#include <assimp/mesh.h>
#include <stdint.h>

/* Writes three indices for each corner but two, and returns where they end. The face may be
 * concave. */
uint32_t *polygon_cut(const struct aiFace *face, const struct aiVector3D *positions, uint32_t *out);
