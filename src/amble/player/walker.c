/* Gathers the shapes around a player, and finds those that cut into its body. */
#include "amble/player/walker.h"

#include <stddef.h>

typedef struct {
    amb_search search;
    amb_walker *walker;
} Gathering;

typedef struct {
    amb_search search;
    int ignored_mover;
    amb_visitor *visit;
    void *context;
} Visiting;

void amb_walker_init(amb_walker *walker, const amb_player_settings *settings,
                     const amb_world *world)
{
    walker->world = world;
    walker->body = amb_body_of(settings);
    walker->ignored_mover = 0;
    walker->origin = (amb_point){0, 0, 0};
    walker->on_gentle_terrain = walker->complete = false;
    walker->count = 0;
}

static bool is_ignored(const amb_search *search, int ignored_mover)
{
    return search->mover != 0 && search->mover == ignored_mover;
}

static void keep(amb_search *search, const amb_shape *shape)
{
    amb_walker *walker = ((Gathering *)search)->walker;
    amb_bounds bounds = amb_quick_bounds(shape);
    if (!(amb_bounds_overlap(&bounds, &walker->around_feet) ||
          amb_bounds_overlap(&bounds, &walker->around_body)) ||
        is_ignored(search, walker->ignored_mover))
        return;
    if (walker->count == AMB_MAX_NEARBY)
        walker->complete = false;
    else
        walker->count += amb_piece_init(&walker->pieces[walker->count], shape, search->mover);
}

static amb_bounds swept(amb_vec3 motion, float reach, float low, float high)
{
    const amb_vec3 still = {0, 0, 0};
    return (amb_bounds){amb_add(amb_lower(still, motion), (amb_vec3){-reach, low, -reach}),
                        amb_add(amb_upper(still, motion), (amb_vec3){reach, high, reach})};
}

void amb_walker_gather(amb_walker *walker, amb_point feet, amb_vec3 motion)
{
    const amb_body *body = &walker->body;
    const float spare = 0.1f * body->radius, top = body->height + spare;
    walker->origin = feet;
    walker->count = 0;
    walker->complete = true;
    walker->around_body = swept(motion, body->radius + spare, body->knee - spare, top);
    walker->around_feet = swept(motion, body->foot_radius + spare, -body->step - spare, top);
    amb_bounds all = walker->around_body;
    all.low.y = walker->around_feet.low.y;

    amb_world rest = *walker->world;
    walker->on_gentle_terrain =
        rest.terrain && amb_heightfield_is_gentle(rest.terrain, feet, &all, body->max_grade);
    if (walker->on_gentle_terrain)
        rest.terrain = NULL;
    Gathering gathering = {{feet, all, .share = 1, .found = keep}, walker};
    amb_world_search(&rest, &gathering.search);
}

static void pass_on(amb_search *search, const amb_shape *shape)
{
    const Visiting *visiting = (Visiting *)search;
    amb_piece piece;
    if (!is_ignored(search, visiting->ignored_mover) &&
        amb_piece_init(&piece, shape, search->mover) &&
        amb_bounds_overlap(&piece.bounds, &search->box))
        visiting->visit(visiting->context, &piece);
}

void amb_walker_search(const amb_walker *walker, amb_bounds box, amb_visitor *visit, void *context)
{
    Visiting visiting = {
        {walker->origin, box, .share = 1, .found = pass_on}, walker->ignored_mover, visit, context};
    amb_world_search(walker->world, &visiting.search);
}

typedef struct {
    amb_pole pole;
    float radius, furthest, nearest;
    amb_contact *contact;
} Deepest;

/* The rims of a wall's panels would turn the body a little at each gap or proud edge, and slow it.
 * So they count as the wall, and win a tie with the ends of the panels, which share them. */
static void try_piece(void *context, const amb_piece *piece)
{
    const float seam_angle = 0.985f, tie = 2e-6f; /* the cosine of 10 degrees; m */
    Deepest *deepest = context;
    amb_touch touch = amb_piece_touch(piece, deepest->pole, deepest->nearest + tie);
    if (touch.distance >= amb_min(deepest->nearest + tie, deepest->furthest))
        return;
    const amb_vec3 face = amb_piece_face(piece, touch.normal);
    const float cosine = amb_dot(face, touch.normal), depth = deepest->radius - touch.distance;
    const bool on_wall = cosine > seam_angle && fabsf(face.y) < 0.1f;
    if (touch.distance >= deepest->nearest - (deepest->contact->on_wall ? tie : 0) && !on_wall)
        return;
    deepest->nearest = touch.distance;
    *deepest->contact = on_wall ? (amb_contact){depth / cosine, face, true, *piece}
                                : (amb_contact){depth, touch.normal, false, *piece};
}

bool amb_walker_contact(const amb_walker *walker, amb_vec3 at, float tolerance,
                        amb_contact *contact)
{
    const amb_body *body = &walker->body;
    const float radius = body->radius, furthest = radius - tolerance;
    Deepest deepest = {amb_body_pole(body, at), radius, furthest, furthest, contact};
    contact->on_wall = false;
    amb_bounds box = {amb_add(at, (amb_vec3){-radius, body->knee, -radius}),
                      amb_add(at, (amb_vec3){radius, body->height, radius})};
    amb_walker_visit(walker, box, try_piece, &deepest);
    return deepest.nearest < furthest;
}
