/* Hands low-poly shapes to GL. */
#include "demo/render/facet_mesh.h"

Mesh facet_mesh_create(const Facets *facets)
{
    const size_t stride = sizeof(FacetVertex);
    Mesh mesh = gl_mesh();
    gl_upload(GL_ARRAY_BUFFER, mesh.vertices, facets->vertices, facets->count * stride,
              GL_STATIC_DRAW);
    gl_attribute(0, 3, GL_FLOAT, stride, offsetof(FacetVertex, position));
    gl_attribute(1, 3, GL_FLOAT, stride, offsetof(FacetVertex, normal));
    gl_attribute(2, 4, GL_UNSIGNED_BYTE, stride, offsetof(FacetVertex, colours[0]));
    gl_attribute(3, 4, GL_UNSIGNED_BYTE, stride, offsetof(FacetVertex, colours[1]));
    return mesh;
}
