/* Gathers triangles, and weeds out those that would not draw well. */
#include "demo/assets/static_mesh.h"

#include "demo/base/geometry.h"
#include "demo/base/memory.h"
#include "demo/base/order.h"

/* The cosine of the most that a smoothed normal may lean from its triangle's. */
static const float least_agreement = 0.5f;

amb_vec3 static_triangle_normal(const StaticTriangle *triangle)
{
    const StaticVertex *corners = triangle->corners;
    return amb_normalize(
        triangle_cross(corners[0].position, corners[1].position, corners[2].position));
}

amb_vec3 static_triangle_centre(const StaticTriangle *triangle)
{
    const StaticVertex *corners = triangle->corners;
    return amb_scale(
        amb_add(corners[0].position, amb_add(corners[1].position, corners[2].position)), 1.0f / 3);
}

amb_bounds static_triangles_bounds(const StaticTriangle *triangles, int count)
{
    amb_vec3 low = {INFINITY, INFINITY, INFINITY}, high = amb_scale(low, -1);
    for (int i = 0; i < 3 * count; i++) {
        amb_vec3 at = triangles[i / 3].corners[i % 3].position;
        low = (amb_vec3){amb_min(low.x, at.x), amb_min(low.y, at.y), amb_min(low.z, at.z)};
        high = (amb_vec3){amb_max(high.x, at.x), amb_max(high.y, at.y), amb_max(high.z, at.z)};
    }
    return (amb_bounds){low, high};
}

void static_mesh_add(StaticMesh *mesh, StaticTriangle triangle)
{
    amb_vec3 front = static_triangle_normal(&triangle);
    if (!(amb_length(front) > 0.5f))
        return;
    for (StaticVertex *corner = triangle.corners; corner < triangle.corners + 3; corner++) {
        amb_vec3 given = amb_normalize(corner->normal);
        float agreement = amb_dot(given, front);
        corner->normal =
            fabsf(agreement) > least_agreement ? amb_scale(given, copysignf(1, agreement)) : front;
    }
    APPEND(mesh->triangles, mesh->count, mesh->capacity) = triangle;
}

typedef struct {
    amb_vec3 corners[3]; /* in order of place, so that winding makes no difference */
    float upness;
    int index;
} Outline;

static int compare_places(const void *first, const void *second)
{
    const amb_vec3 *a = first, *b = second;
    if (a->x != b->x)
        return compare_numbers(a->x, b->x);
    return a->y != b->y ? compare_numbers(a->y, b->y) : compare_numbers(a->z, b->z);
}

static int compare_corners(const Outline *a, const Outline *b)
{
    int order = 0;
    for (int i = 0; i < 3 && order == 0; i++)
        order = compare_places(&a->corners[i], &b->corners[i]);
    return order;
}

/* Doubles end up side by side, with the one to keep first. */
static int compare_outlines(const void *first, const void *second)
{
    const Outline *a = first, *b = second;
    int order = compare_corners(a, b);
    if (order == 0)
        order = compare_numbers(b->upness, a->upness);
    return order != 0 ? order : a->index - b->index;
}

static Outline outline_of(const StaticMesh *mesh, int index)
{
    const StaticTriangle *triangle = &mesh->triangles[index];
    Outline outline = {.upness = static_triangle_normal(triangle).y, .index = index};
    for (int i = 0; i < 3; i++)
        outline.corners[i] = triangle->corners[i].position;
    qsort(outline.corners, 3, sizeof(amb_vec3), compare_places);
    return outline;
}

void static_mesh_drop_doubles(StaticMesh *mesh)
{
    Outline *outlines = allocate(mesh->count, sizeof *outlines);
    bool *doubled = allocate(mesh->count, sizeof *doubled);
    for (int i = 0; i < mesh->count; i++)
        outlines[i] = outline_of(mesh, i);
    qsort(outlines, mesh->count, sizeof *outlines, compare_outlines);
    for (int i = 1; i < mesh->count; i++)
        doubled[outlines[i].index] = compare_corners(&outlines[i - 1], &outlines[i]) == 0;

    int kept = 0;
    for (int i = 0; i < mesh->count; i++)
        if (!doubled[i])
            mesh->triangles[kept++] = mesh->triangles[i];
    mesh->count = kept;
    free(outlines);
    free(doubled);
}

void static_mesh_free(StaticMesh *mesh)
{
    free(mesh->triangles);
    *mesh = (StaticMesh){0};
}
