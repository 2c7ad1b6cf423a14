/* Finds somewhere to start. */
#include "demo/game/spawn.h"

#include "demo/base/geometry.h"
#include "demo/base/memory.h"

/* m below a surface at which to look for the next one down. */
static const float floor_spacing = 0.02f;

/* The most floors to try, one over another, and the most triangles to try beyond the spiral. */
enum { MAX_STOREYS = 256, MAX_TRIANGLES_TRIED = 4096 };

/* Covers a disc evenly, from the middle out. */
typedef struct {
    double radius, least_step, growth; /* each step adds m, and a share of the radius */
    float bearing;
} Spiral;

static amb_vec3 spiral_next(Spiral *spiral)
{
    amb_vec3 offset = amb_scale(amb_heading_vector(spiral->bearing), (float)spiral->radius);
    spiral->bearing = amb_wrap_angle(spiral->bearing + golden_angle);
    spiral->radius += spiral->growth * spiral->radius + spiral->least_step;
    return offset;
}

/* The share of a straight walk that can be made before a cliff, the map's edge or the shore. */
static float share_walked(const Scene *scene, float least_flatness, amb_point from, amb_vec3 way)
{
    enum { STEPS = 48 };
    for (int step = 0; step < STEPS; step++) {
        amb_point at = amb_offset(from, amb_scale(way, (float)(step + 1) / STEPS));
        amb_ground ground = amb_heightfield_ground(&scene->field, at.x, at.z);
        bool wades = ground.height < scene->world.water_level && from.y >= scene->world.water_level;
        if (ground.normal.y < least_flatness || wades || !scene_on_terrain(scene, at.x, at.z))
            return (float)step / STEPS;
    }
    return 1;
}

/* From 0 to 1: a way ahead, which is +Z, room for the camera, and most other ways open too. */
static float room_to_walk(const Scene *scene, float least_flatness, amb_point feet)
{
    enum { WAYS = 8, AHEAD = 0, BEHIND = WAYS / 2 };
    const double walk = 12, margin = 0.99;        /* m, or as near the edge as a small map allows */
    const float enough = 0.6f, elbow_room = 0.1f; /* shares of that walk */
    float shares[WAYS], total = 0, shortest = 1;
    for (int i = 0; i < WAYS; i++) {
        amb_vec3 way = amb_heading_vector(2 * AMB_PI * (float)i / WAYS);
        way.x *= (float)fmin(walk, margin * scene->half_width);
        way.z *= (float)fmin(walk, margin * scene->half_length);
        shares[i] = share_walked(scene, least_flatness, feet, way);
        total += shares[i];
        shortest = amb_min(shortest, shares[i]);
    }
    float behind = amb_min(shares[BEHIND] / enough, 1), around = amb_min(total / WAYS / enough, 1);
    return (2 * shares[AHEAD] + behind + around) / 4 * amb_min(shortest / elbow_room, 1);
}

/* 1 for dry, gentle ground with room to walk. Below 0 it is too steep to stand on. */
static float rate_ground(const Scene *scene, float max_slope, amb_point feet, float flatness)
{
    /* With something to spare, since the body touches more than the ground under its middle. */
    const float walkable = cosf(0.9f * max_slope), gentle = cosf(0.7f * max_slope);
    if (flatness < walkable)
        return flatness - 1;
    float merit = (flatness < gentle ? 0.8f : 1) * (feet.y < scene->world.water_level ? 0.1f : 1);
    return merit * room_to_walk(scene, walkable, feet);
}

amb_point spawn_on_terrain(const Scene *scene, const amb_player_settings *player)
{
    /* A place farther from the middle must be better by this share, unless it is perfect. */
    const float improvement = 0.05f;
    amb_point best = {0};
    float best_score = -2;
    Spiral spiral = {.least_step = 0.02 * scene->field.cell, .growth = 0.001};
    while (spiral.radius < scene_extent(scene) && best_score < 1) {
        amb_vec3 offset = spiral_next(&spiral);
        /* On a long, narrow map most of the spiral is off the side, so it is folded back on. */
        amb_point feet = {fmod(offset.x, scene->half_width), 0, fmod(offset.z, scene->half_length)};
        amb_ground ground = amb_heightfield_ground(&scene->field, feet.x, feet.z);
        feet.y = ground.height;
        float score = rate_ground(scene, player->max_slope, feet, ground.normal.y);
        if (score == 1 || score > best_score + improvement * fabsf(best_score)) {
            best = feet;
            best_score = score;
        }
    }
    return best;
}

/* How good a floor is to start on, from worst to best. */
typedef enum { UNWALKABLE, CRAMPED, SHUT_IN, UNDER_WATER, BACK_FACING, PERFECT } Merit;

typedef struct {
    const amb_world *world;
    const amb_player_settings *player;
    amb_bounds bounds;
    amb_point best;
    Merit merit;
} Hunt;

/* Inside a closed mesh, such as a crate, there are only the backs of triangles to be seen. */
static bool is_shut_in(const Hunt *hunt, amb_point feet)
{
    static const amb_vec3 ways[] = {{0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}};
    amb_point middle = amb_offset(feet, (amb_vec3){0, hunt->player->height / 2, 0});
    float range = amb_length(bounds_size(hunt->bounds));
    for (int i = 0; i < COUNT_OF(ways); i++)
        if (!amb_world_cast_ray(hunt->world, middle, amb_scale(ways[i], range)).from_behind)
            return false;
    return true;
}

static Merit judge(const Hunt *hunt, amb_point feet)
{
    amb_hit floor =
        amb_world_cast_ray(hunt->world, amb_offset(feet, (amb_vec3){0, floor_spacing / 2, 0}),
                           (amb_vec3){0, -floor_spacing, 0});
    if (floor.normal.y < cosf(hunt->player->max_slope))
        return UNWALKABLE;
    amb_world drained = *hunt->world; /* or floating off the floor would count as having no room */
    drained.water_level = -INFINITY;
    amb_player player = amb_player_spawn(hunt->player, &drained, feet, 0);
    if (amb_length(amb_between(feet, player.position)) > floor_spacing || player.crouching)
        return CRAMPED;
    if (is_shut_in(hunt, feet))
        return SHUT_IN;
    if (feet.y < hunt->world->water_level)
        return UNDER_WATER;
    return floor.from_behind ? BACK_FACING : PERFECT;
}

/* Of equally good floors it takes the lowest, since the highest is most often a roof. */
static void try_column(Hunt *hunt, amb_vec3 place)
{
    Merit elsewhere = hunt->merit;
    amb_point at = {place.x, INFINITY, place.z};
    for (int storey = 0; storey < MAX_STOREYS; storey++) {
        at.y = amb_world_ground(hunt->world, at).height;
        if (!isfinite(at.y))
            return;
        Merit merit = judge(hunt, at);
        if (merit > elsewhere && merit >= hunt->merit) {
            hunt->best = at;
            hunt->merit = merit;
        }
        at.y -= floor_spacing;
    }
}

/* The share of the places round about where there is a floor that one could walk to. */
static float floor_all_round(const Hunt *hunt, amb_point feet)
{
    enum { WAYS = 8, RINGS = 2 };
    const float height = hunt->player->height, reach = 0.8f * height;
    amb_point head = amb_offset(feet, (amb_vec3){0, height, 0});
    int found = 0;
    for (int way = 0; way < WAYS; way++) {
        amb_vec3 out = amb_scale(amb_heading_vector(2 * AMB_PI * (float)way / WAYS), reach);
        float clear = amb_world_cast_ray(hunt->world, head, out).share;
        for (int ring = 1; ring <= RINGS; ring++) {
            float share = (float)ring / RINGS;
            amb_point over = amb_offset(head, amb_scale(out, share));
            found += share <= clear &&
                     fabs(amb_world_ground(hunt->world, over).height - feet.y) < share * reach / 2;
        }
    }
    return (float)found / (WAYS * RINGS);
}

/* From 0 to 1, for someone facing +Z: floor all round, room for the camera, and a way ahead. */
static float openness(const Hunt *hunt, const amb_camera_settings *camera, amb_point feet)
{
    const float height = hunt->player->height, radius = hunt->player->radius;
    amb_point pivot = amb_offset(feet, (amb_vec3){0, camera->pivot_height, 0});
    amb_point middle = amb_offset(feet, (amb_vec3){0, 0.6f * height, 0});
    amb_vec3 boom =
        amb_scale((amb_vec3){0, sinf(camera->pitch), cosf(camera->pitch)}, -camera->distance);
    float behind = amb_world_cast_sphere(hunt->world, pivot, boom, camera->radius).share;
    float ahead =
        amb_world_cast_sphere(hunt->world, middle, (amb_vec3){0, 0, 3 * height}, radius).share;
    return floor_all_round(hunt, feet) * (1 + behind) * (1 + ahead) / 4;
}

/* The most open place near the one found. None much higher counts, as a roof would always win. */
static amb_point most_open_nearby(const Hunt *found, const amb_camera_settings *camera)
{
    const double range = 20; /* m, which the spiral covers in about 300 steps */
    const amb_point head = amb_offset(found->best, (amb_vec3){0, found->player->height, 0});
    amb_point best = found->best;
    float most = openness(found, camera, best);
    Spiral spiral = {.radius = 0.5, .least_step = 0.03, .growth = 0.004};
    while (spiral.radius < range && most < 1) {
        amb_point at = amb_offset(head, spiral_next(&spiral));
        at.y = amb_world_ground(found->world, at).height;
        float open = isfinite(at.y) ? openness(found, camera, at) : 0;
        /* Judging comes last, since it costs far more where there is no room. */
        if (open > most && judge(found, at) >= found->merit) {
            most = open;
            best = at;
        }
    }
    return best;
}

Room spawn_in_level(const Scene *scene, const Settings *settings, amb_point *feet)
{
    Hunt hunt = {&scene->world, &settings->player, scene->level.bounds, .merit = UNWALKABLE};
    double reach = amb_length(amb_level(bounds_size(hunt.bounds))) / 2;
    Spiral spiral = {.least_step = 0.05, .growth = 0.01};
    while (spiral.radius <= reach && hunt.merit < PERFECT)
        try_column(&hunt, amb_add(bounds_centre(hunt.bounds), spiral_next(&spiral)));

    /* The spiral can miss small platforms that are far apart. */
    const StaticMesh *mesh = &scene->level.mesh;
    int stride = 1 + mesh->count / MAX_TRIANGLES_TRIED;
    for (int i = 0; i < mesh->count && hunt.merit <= SHUT_IN; i += stride)
        try_column(&hunt, static_triangle_centre(&mesh->triangles[i]));
    *feet = hunt.merit > SHUT_IN ? most_open_nearby(&hunt, &settings->camera) : hunt.best;
    if (hunt.merit == UNWALKABLE)
        return ROOM_NO_FLOOR;
    return hunt.merit == CRAMPED ? ROOM_CRAMPED : ROOM_TO_STAND;
}

static bool check_within_edges(const amb_world *world, amb_point feet, Problem *problem)
{
    const double rounding = 1e-6;
    if (feet.x >= world->min_x - rounding && feet.x <= world->max_x + rounding &&
        feet.z >= world->min_z - rounding && feet.z <= world->max_z + rounding)
        return true;
    return FAIL(
        problem,
        "--spawn: %.10g,%.10g is off the terrain; keep X within %.10g of %.10g, and Z within "
        "%.10g of %.10g",
        feet.x, feet.z, (world->max_x - world->min_x) / 2, (world->max_x + world->min_x) / 2,
        (world->max_z - world->min_z) / 2, (world->max_z + world->min_z) / 2);
}

static bool drop_to_ground(const Scene *scene, amb_point *feet, Problem *problem)
{
    const amb_world *world = &scene->world;
    feet->y = amb_world_ground(world, (amb_point){feet->x, INFINITY, feet->z}).height;
    amb_bounds level = scene->level.bounds;
    return isfinite(feet->y) ||
           FAIL(problem,
                "--spawn: there is no ground at %.10g,%.10g; the level lies between X %g and %g, "
                "and Z %g and %g",
                feet->x, feet->z, level.low.x, level.high.x, level.low.z, level.high.z);
}

bool spawn_choose(const Scene *scene, const double *numbers, int count, amb_point *feet,
                  Problem *problem)
{
    *feet = scene->home;
    if (count == 0)
        return scene->home_room != ROOM_NO_FLOOR ||
               FAIL(problem,
                    "%s: has no floor gentle enough to stand on; export it with "
                    "Y up, add ground with --terrain, or give --spawn X,Y,Z",
                    scene->level.path);
    *feet = (amb_point){numbers[0], numbers[1], numbers[count - 1]};
    if (!check_within_edges(&scene->world, *feet, problem))
        return false;
    if (count == 2)
        return drop_to_ground(scene, feet, problem);
    return scene->world.terrain || feet->y > scene->world.min_y ||
           FAIL(problem, "--spawn: a height of %.10g is far below the level; keep Y above %g",
                feet->y, scene->level.bounds.low.y);
}
