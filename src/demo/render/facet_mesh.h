/* facet_mesh.h: hands low-poly shapes to GL. */
#pragma once

#include "demo/base/facets.h"
#include "demo/render/gl.h"

/* Inputs 0 to 3 are the position, the normal and the two colours. Leaves the mesh bound. */
Mesh facet_mesh_create(const Facets *facets);
