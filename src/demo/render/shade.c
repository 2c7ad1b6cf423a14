/* Casts rays at the sun. */
#include "demo/render/shade.h"

#include "demo/base/geometry.h"
#include "demo/render/frame.h"

enum { FIGURE_RAYS = 12 };

static const float ray_length = 500; /* m */

float shade_floor(const Scene *scene)
{
    return scene->is_island ? 0 : 0.3f;
}

static float sunlight_in(const Scene *scene, const amb_world *world, amb_point point)
{
    bool hidden = world->solids &&
                  amb_world_cast_ray(world, point, amb_scale(scene->sun, ray_length)).share < 1;
    return hidden ? shade_floor(scene) : 1;
}

float shade_sunlight(const Scene *scene, amb_point point)
{
    return sunlight_in(scene, &scene->buildings, point);
}

/* The rays start on a spiral, so that the light changes by degrees whichever way an edge is met. */
float shade_figure_sunlight(const Scene *scene, amb_point feet, float height)
{
    amb_world world = scene->buildings;
    world.movers = scene->playground.drawn;
    world.mover_count = scene->world.mover_count;
    float total = 0;
    for (int ray = 0; ray < FIGURE_RAYS; ray++) {
        amb_vec3 start = amb_scale(amb_heading_vector(golden_angle * (float)ray), 0.15f * height);
        start.y = height * (0.2f + 0.5f * (float)ray / FIGURE_RAYS);
        total += sunlight_in(scene, &world, amb_offset(feet, start));
    }
    return total / FIGURE_RAYS;
}
