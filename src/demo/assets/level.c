/* Imports a level, and checks that it can be played in. */
#include "demo/assets/level.h"

#include "demo/assets/import/import.h"
#include "demo/base/geometry.h"

#include <string.h>

static const float farthest = 1e6f; /* m from the origin */

static bool is_bare(const StaticMesh *mesh)
{
    uint8_t first = mesh->triangles[0].corners[0].colour[0];
    const uint8_t grey[3] = {first, first, first};
    for (int i = 0; i < 3 * mesh->count; i++) {
        const StaticTriangle *triangle = &mesh->triangles[i / 3];
        if (triangle->texture >= 0 ||
            memcmp(triangle->corners[i % 3].colour, grey, sizeof grey) != 0)
            return false;
    }
    /* No exporter's default is darker than this, so such a grey was chosen. */
    return first > UINT8_MAX * 3 / 4;
}

static bool check_reach(amb_bounds bounds, Problem *problem)
{
    amb_vec3 low = bounds.low, high = bounds.high, centre = bounds_centre(bounds);
    if (amb_min(low.x, amb_min(low.y, low.z)) >= -farthest &&
        amb_max(high.x, amb_max(high.y, high.z)) <= farthest)
        return true;
    if (amb_length(bounds_size(bounds)) < farthest / 10)
        return FAIL(problem,
                    "lies at %.0f,%.0f,%.0f, which is over %.0f km out; move it to the origin and "
                    "export it again",
                    centre.x, centre.y, centre.z, farthest / 1000);
    return FAIL(
        problem,
        "reaches over %.0f km from the origin; export the level in metres, or lower level.scale",
        farthest / 1000);
}

static bool finish(Level *level, Problem *problem)
{
    static_mesh_drop_doubles(&level->mesh);
    level->is_bare = is_bare(&level->mesh);
    level->bounds = static_triangles_bounds(level->mesh.triangles, level->mesh.count);
    return check_reach(level->bounds, problem);
}

bool level_load(Level *level, const char *path, const LevelSettings *settings, Problem *problem)
{
    *level = (Level){.path = path};
    mat4s lift = glms_translate_make((vec3s){{0, settings->lift, 0}});
    const Baking baking = {&level->mesh, glms_scale_uni(lift, settings->scale)};
    return import_file(&level->materials, path, &baking, problem) &&
           (finish(level, problem) || FAIL_AT(problem, "%s", path));
}

void level_free(Level *level)
{
    static_mesh_free(&level->mesh);
    model_free(&level->materials);
}
