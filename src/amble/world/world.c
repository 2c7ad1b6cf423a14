/* Puts a world's parts together. */
#include "amble/world.h"

#include "amble/world/mover.h"

amb_world amb_empty_world(void)
{
    return (amb_world){
        .min_x = -INFINITY,
        .max_x = INFINITY,
        .min_z = -INFINITY,
        .max_z = INFINITY,
        .min_y = -INFINITY,
        .water_level = -INFINITY,
    };
}

amb_world amb_heightfield_world(const amb_heightfield *field)
{
    amb_point corner = amb_heightfield_point(field, 0, 0);
    amb_world world = amb_empty_world();
    world.terrain = field;
    world.min_x = corner.x;
    world.max_x = -corner.x;
    world.min_z = corner.z;
    world.max_z = -corner.z;
    return world;
}

void amb_world_search(const amb_world *world, amb_search *search)
{
    search->mover = 0;
    if (world->terrain)
        amb_heightfield_search(world->terrain, search);
    if (world->solids)
        amb_solids_search(world->solids, search);
    if (world->search)
        world->search(world->geometry, search);
    for (int i = 0; i < world->mover_count; i++) {
        search->mover = i + 1;
        amb_mover_search(&world->movers[i], search);
    }
}
