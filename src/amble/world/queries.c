/* Overlaps and probes: each is a search that tests the shapes as they are found. */
#include "amble/world/queries.h"

typedef struct {
    amb_search search;
    float radius;
    bool found;
} Overlap;

static void test_overlap(amb_search *search, const amb_shape *shape)
{
    Overlap *overlap = (Overlap *)search;
    amb_piece piece;
    if (!overlap->found && amb_piece_init(&piece, shape, 0))
        overlap->found =
            amb_piece_touch(&piece, (amb_pole){0}, overlap->radius).distance < overlap->radius;
}

bool amb_world_overlaps_sphere(const amb_world *world, amb_point centre, float radius)
{
    Overlap overlap = {
        {centre, amb_cube(radius), .share = 1, .found = test_overlap}, radius, false};
    amb_world_search(world, &overlap.search);
    return overlap.found;
}

typedef struct {
    amb_search search;
    amb_top best;
} Plumb;

static void test_plumb(amb_search *search, const amb_shape *shape)
{
    Plumb *plumb = (Plumb *)search;
    const amb_probe probe = {.min_up = 1e-3f};
    amb_piece piece;
    amb_top top;
    if (amb_piece_init(&piece, shape, 0) && amb_piece_top(&piece, &probe, &top) &&
        top.height <= search->box.high.y && top.height > plumb->best.height)
        plumb->best = top;
}

amb_ground amb_world_ground(const amb_world *world, amb_point point)
{
    /* Measuring from y = 0 keeps the answer exact, however high the question starts. */
    const float furthest = 1e6f, rounding = 1e-4f;
    amb_bounds line = {{0, -furthest, 0}, {0, amb_min((float)point.y + rounding, furthest), 0}};
    Plumb plumb = {{{point.x, 0, point.z}, line, .share = 1, .found = test_plumb},
                   {.height = -INFINITY, .normal = {0, 1, 0}}};
    amb_world_search(world, &plumb.search);
    return (amb_ground){plumb.best.height, plumb.best.normal};
}

double amb_world_terrain_height(const amb_world *world, amb_point point)
{
    if (!world->terrain)
        return -INFINITY;
    amb_point corner = amb_heightfield_point(world->terrain, 0, 0);
    if (fabs(point.x) > -corner.x || fabs(point.z) > -corner.z)
        return -INFINITY;
    return amb_heightfield_ground(world->terrain, point.x, point.z).height;
}
