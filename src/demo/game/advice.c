/* Looks for the usual mistakes in bringing a level, and names the way out of each. */
#include "demo/game/advice.h"

#include "demo/base/geometry.h"

static const float least_width = 1; /* m */

/* A level is buried when this share of its floors is deeper than a step. It is over a half, since a
 * sound building has its underside in the ground. */
static const double buried_share = 2.0 / 3;

static void advise_on_size(const Scene *scene, const Settings *settings)
{
    const Level *level = &scene->level;
    amb_vec3 size = bounds_size(level->bounds);
    float width = amb_max(size.x, size.z);
    if (width < least_width)
        tell_user(
            "%s: is only %.3g m across; enlarge it with --set level.scale=%g, or as its unit needs",
            level->path, width, amb_min(100 * settings->level.scale, 1000));
    else if (scene->home_room == ROOM_CRAMPED)
        tell_user("%s: has no room for a player %g m tall to stand; raise level.scale", level->path,
                  settings->player.height);
}

/* Seen from above, and negative if it faces down. */
static float plan_area(const StaticTriangle *triangle)
{
    const StaticVertex *corners = triangle->corners;
    return triangle_cross(corners[0].position, corners[1].position, corners[2].position).y / 2;
}

static double terrain_height(const Scene *scene, amb_vec3 at)
{
    return scene_on_terrain(scene, at.x, at.z)
               ? amb_heightfield_ground(&scene->field, at.x, at.z).height
               : -INFINITY;
}

/* The highest that the terrain comes within some bounds, near enough. */
static double terrain_top(const Scene *scene, amb_bounds bounds)
{
    enum { STEPS = 64 };
    double top = -INFINITY;
    for (int row = 0; row <= STEPS; row++) {
        for (int column = 0; column <= STEPS; column++) {
            float x = amb_lerp(bounds.low.x, bounds.high.x, (float)column / STEPS);
            float z = amb_lerp(bounds.low.z, bounds.high.z, (float)row / STEPS);
            top = fmax(top, terrain_height(scene, (amb_vec3){x, 0, z}));
        }
    }
    return top;
}

static void advise_on_height(const Scene *scene, const Settings *settings)
{
    const Level *level = &scene->level;
    double total = 0, buried = 0;
    float largest = -INFINITY;
    amb_vec3 main_floor = {0};
    for (int i = 0; i < level->mesh.count; i++) {
        amb_vec3 centre = static_triangle_centre(&level->mesh.triangles[i]);
        float area = plan_area(&level->mesh.triangles[i]);
        total += fabsf(area);
        if (area == 0 || terrain_height(scene, centre) <= centre.y + settings->player.step_height)
            continue;
        buried += fabsf(area);
        if (area > largest) {
            largest = area;
            main_floor = centre;
        }
    }
    if (buried <= buried_share * total)
        return;
    double top = fmax(terrain_top(scene, level->bounds), terrain_height(scene, main_floor));
    tell_user("%s: is buried: its floor is at %.1f m, and the terrain over it reaches %.1f m; "
              "raise it with --set level.lift=%.1f, or lower terrain.height",
              level->path, main_floor.y, top,
              settings->level.lift + ceil(10 * (top - main_floor.y)) / 10);
}

static void advise_on_start(const Scene *scene, const Settings *settings, amb_point start)
{
    const amb_world *world = &scene->world;
    amb_point knee = amb_offset(start, (amb_vec3){0, settings->player.step_height + 0.01f, 0});
    if (isfinite(world->water_level) || isfinite(amb_world_ground(world, knee).height))
        return;
    amb_bounds level = scene->level.bounds;
    tell_user("--spawn: there is nothing below %.10g,%.10g,%.10g, so you will fall; start over the "
              "level, which lies between X %g and %g, and Z %g and %g",
              start.x, start.y, start.z, level.low.x, level.high.x, level.low.z, level.high.z);
}

void advice_give(const Scene *scene, const Settings *settings, amb_point start)
{
    if (!scene->level_solids)
        return;
    advise_on_size(scene, settings);
    if (scene->world.terrain)
        advise_on_height(scene, settings);
    else
        advise_on_start(scene, settings, start);
}
