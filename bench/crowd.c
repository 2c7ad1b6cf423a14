/* Times the step in a small crowd and in a large one, whose surroundings overflow the caches.
 *
 * The same players do the same work both ways: all together, and one small crowd after another. So
 * the ratio shows the cost of numbers alone, and not the luck of where a few happened to walk. */
#include "clock.h"
#include "driver.h"
#include "scene_world.h"
#include "workload.h"

#include <string.h>

enum {
    FEW = 100,
    MANY = 10000,
    WARM_UP_TICKS = 120, /* untimed, for players who start in the open to meet things */
    TIMED_TICKS = 60,
    CROWD_TICKS = WARM_UP_TICKS + TIMED_TICKS,
    SEED = 1,
};
_Static_assert(MANY % FEW == 0, "the large crowd is a whole number of small ones");
_Static_assert((int)CROWD_TICKS <= (int)TICKS, "a route is long enough");

typedef struct {
    Driver driver;
    amb_player start[MANY], moving[MANY];
    SubjectCommand commands[CROWD_TICKS][MANY];
} Crowd;

static Crowd *gather_crowd(const Workload *work, const amb_world *world, double extent)
{
    Random random = {SEED + 1}; /* not the numbers that made the scene */
    Crowd *crowd = allocate(1, sizeof *crowd);
    crowd->driver = driver_make(world, &work->settings);
    for (int i = 0; i < MANY; i++) {
        Route route = workload_plan_route(work, &random, extent);
        crowd->start[i] = driver_spawn(&crowd->driver, route.spawn);
        for (int tick = 0; tick < CROWD_TICKS; tick++)
            crowd->commands[tick][i] = route.commands[tick];
    }
    for (int tick = 0; tick < WARM_UP_TICKS; tick++)
        driver_step(&crowd->driver, crowd->start, crowd->commands[tick], MANY);
    return crowd;
}

/* The microseconds that these players take over the timed ticks, in the best round. */
static double time_group(Crowd *crowd, int first, int count)
{
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        memcpy(crowd->moving, &crowd->start[first], (size_t)count * sizeof *crowd->moving);
        double start = thread_microseconds();
        for (int tick = WARM_UP_TICKS; tick < CROWD_TICKS; tick++)
            driver_step(&crowd->driver, crowd->moving, &crowd->commands[tick][first], count);
        best = fmin(best, thread_microseconds() - start);
    }
    return best;
}

/* Microseconds for each player and tick, when they move in groups of this size. */
static double step_cost(Crowd *crowd, int group_size)
{
    double total = 0;
    for (int first = 0; first < MANY; first += group_size)
        total += time_group(crowd, first, group_size);
    return total / (MANY * TIMED_TICKS);
}

static void measure_crowd(const SceneKind *kind)
{
    Workload *work = workload_create(kind, SEED);
    SceneWorld *scene = scene_world_create(&work->scene);
    if (!scene) {
        fputs("crowd: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    Crowd *crowd = gather_crowd(work, &scene->world, kind->walk_extent);
    double few = step_cost(crowd, FEW), many = step_cost(crowd, MANY);
    printf("%-6s %8.3f %8.3f %6.2f\n", kind->name, few, many, many / few);
    fflush(stdout);
    free(crowd);
    scene_world_destroy(scene);
    workload_destroy(work);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        fprintf(stderr, "crowd: it takes no options, so leave out %s\n", argv[1]);
        return 2;
    }
    printf("A player is %zu bytes. Microseconds for its step, by the size of the crowd:\n",
           sizeof(amb_player));
    printf("%-6s %8d %8d %6s\n", "scene", FEW, MANY, "ratio");
    for (int i = 0; i < SCENE_KIND_COUNT; i++)
        measure_crowd(&scene_kinds[i]);
    return EXIT_SUCCESS;
}
