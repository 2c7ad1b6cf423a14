/* assembly_mesh.h: turns an assembly's pieces into triangles. It makes no GL calls. */
#pragma once

#include "demo/assets/static_mesh.h"
#include "demo/game/assembly.h"

/* Each triangle's texture is its piece's Finish. */
StaticMesh assembly_mesh(const Assembly *assembly, bool bevelled);

/* Only enough to cast its shadow. */
StaticMesh assembly_outline(const Assembly *assembly);
