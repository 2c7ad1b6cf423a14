/* Amble as a subject, through the same public calls as the demo. */
#include "driver.h"
#include "scene_world.h"
#include "util.h"

struct SubjectWorld {
    SceneWorld *scene;
    Driver driver;
    amb_player *players;
    int player_count;
};

static SubjectWorld *create(const SubjectScene *scene, const SubjectSettings *settings)
{
    SceneWorld *made = scene_world_create(scene);
    if (!made)
        return NULL;
    SubjectWorld *world = allocate(1, sizeof *world);
    world->scene = made;
    world->driver = driver_make(&made->world, settings);
    return world;
}

static void add_characters(SubjectWorld *world, const SubjectVec3 *feet, int count)
{
    world->players = allocate((size_t)count, sizeof *world->players);
    world->player_count = count;
    for (int i = 0; i < count; i++)
        world->players[i] = driver_spawn(&world->driver, feet[i]);
}

static void step(SubjectWorld *world, const SubjectCommand *commands)
{
    driver_step(&world->driver, world->players, commands, world->player_count);
}

static void read_states(const SubjectWorld *world, SubjectState *states)
{
    for (int i = 0; i < world->player_count; i++) {
        amb_point feet = world->players[i].position;
        states[i].feet = (SubjectVec3){(float)feet.x, (float)feet.y, (float)feet.z};
        states[i].grounded = world->players[i].grounded;
    }
}

static float cast_sphere(SubjectWorld *world, SubjectVec3 origin, SubjectVec3 offset, float radius)
{
    amb_point from = {origin.x, origin.y, origin.z};
    amb_vec3 by = {offset.x, offset.y, offset.z};
    return amb_world_cast_sphere(&world->scene->world, from, by, radius).share;
}

static void destroy(SubjectWorld *world)
{
    scene_world_destroy(world->scene);
    free(world->players);
    free(world);
}

const Subject *subject_get(void)
{
    static const Subject subject = {
        .name = "amble",
        .create = create,
        .add_characters = add_characters,
        .step = step,
        .read = read_states,
        .cast_sphere = cast_sphere,
        .destroy = destroy,
    };
    return &subject;
}
