/* Tries a place, turns whatever is in the way there into a plane, and tries again at the nearest
 * place that is clear of all the planes so far. Only a place that passes every test is taken. */
#include "amble/player/attempt.h"

/* m. It doubles with each try, so that rounding in huge triangles cannot hold up an answer. */
static const float first_tolerance = 1e-5f, last_tolerance = 6e-4f;

static const float ceiling_normal = -0.5f; /* its y */

/* Of the radius: the furthest that a move may be pushed, which keeps it on this side of a wall. */
static const float longest_push = 0.45f;

typedef struct {
    const amb_walker *walker;
    amb_slide *slide;
    amb_support start;
    amb_vec3 goal;
    amb_vec3 aim;     /* what the planes are solved for: the goal, as a rule */
    float travel;     /* m on the level */
    amb_sheet base;   /* where the feet go if nothing holds them up */
    amb_support held; /* by the base itself, once that is the floor of a ditch */
    amb_vec3 from_ledge;
    float press;     /* m; see attempt.h */
    bool keeps_down; /* it follows the ground downwards */
    bool jammed;     /* the planes cut its rise or fall short */
    float tolerance;
} Attempt;

static amb_reach reach_of(const Attempt *attempt, amb_vec3 at)
{
    const amb_body *body = &attempt->walker->body;
    float slope = 1.05f * body->max_grade * attempt->travel;
    /* In the air the feet catch only a ledge that is no higher than a slope under them could be. */
    float step = attempt->start.stance == AMB_STANCE_AIR
                     ? amb_min(body->step, body->max_grade * body->foot_radius + 0.01f)
                     : body->step;
    return (amb_reach){at, amb_min(at.y, 0) - amb_max(body->step + 0.01f, slope),
                       amb_max(at.y, 0) + amb_max(step, slope) + 1e-3f, attempt->keeps_down};
}

static void stand_on(Attempt *attempt, const amb_footing *footing, amb_vec3 normal)
{
    amb_slide *slide = attempt->slide;
    float rise = footing->top.height - slide->at.y;
    slide->at.y = footing->top.height;
    slide->sheet = amb_sheet_through(slide->at, normal);
    amb_stance stance = footing->kind == AMB_FOOTING_WATER ? AMB_STANCE_WATER : AMB_STANCE_FLOOR;
    slide->support = (amb_support){stance, normal, footing->mover};
    attempt->from_ledge = footing->top.away;

    amb_vec3 bend = amb_sub(slide->sheet.rise, attempt->base.rise);
    bool is_step = fabsf(rise) > (fabsf(bend.x) + fabsf(bend.z)) * attempt->travel + 0.01f;
    slide->stepped = is_step ? rise : 0;
}

static bool crosses_strip(const Attempt *attempt, amb_reach reach, amb_top steep)
{
    if (attempt->start.stance == AMB_STANCE_AIR)
        return false;
    float rise = steep.height - (reach.at.y + attempt->press);
    return (rise > -first_tolerance && amb_is_low_strip(attempt->walker, reach, steep, true)) ||
           (rise < first_tolerance && attempt->keeps_down &&
            amb_is_low_strip(attempt->walker, reach, steep, false));
}

/* Each of these three tests returns true, with the plane, if something is in the way. This one also
 * settles the height of the feet. */
static bool test_feet(Attempt *attempt, amb_plane *plane)
{
    amb_slide *slide = attempt->slide;
    slide->at.y = amb_sheet_height(attempt->base, slide->at);
    slide->sheet = attempt->base;
    slide->support = attempt->held;
    slide->stepped = 0;

    amb_reach reach = reach_of(attempt, slide->at);
    amb_footing footing = amb_find_footing(attempt->walker, reach);
    bool meets = footing.top.height >= slide->at.y;
    *plane = footing.wall;
    switch (footing.kind) {
    case AMB_FOOTING_STEEP:
        if (crosses_strip(attempt, reach, footing.top)) {
            stand_on(attempt, &footing, attempt->start.normal);
            return false;
        }
        plane->offset += 2 * attempt->tolerance; /* right off it, and on the floor at its foot */
        return meets;
    case AMB_FOOTING_FLOOR:
    case AMB_FOOTING_WATER:
        if (meets || attempt->keeps_down)
            stand_on(attempt, &footing, footing.top.normal);
        return false;
    default:
        return footing.kind == AMB_FOOTING_TOO_HIGH;
    }
}

static bool test_edges(const Attempt *attempt, amb_plane *plane)
{
    const amb_world *world = attempt->walker->world;
    const amb_point origin = attempt->walker->origin;
    const amb_plane edges[] = {{{1, 0, 0}, (float)(world->min_x - origin.x), true},
                               {{-1, 0, 0}, (float)(origin.x - world->max_x), true},
                               {{0, 0, 1}, (float)(world->min_z - origin.z), true},
                               {{0, 0, -1}, (float)(origin.z - world->max_z), true}};
    for (int i = 0; i < 4; i++) {
        *plane = edges[i];
        if (plane->offset > -attempt->walker->body.radius &&
            amb_dot(plane->normal, attempt->slide->at) < plane->offset - attempt->tolerance)
            return true;
    }
    return false;
}

/* Shapes are convex, so a plane that touches one anywhere keeps the body out of all of it. The one
 * at the goal ignores the seams of a flat wall. But round a curve it would push the feet back, so
 * there the one at the start is used. */
static bool test_body(const Attempt *attempt, amb_plane *plane, int *mover)
{
    const amb_body *body = &attempt->walker->body;
    amb_vec3 at = attempt->slide->at;
    amb_contact contact;
    if (!amb_walker_contact(attempt->walker, at, attempt->tolerance, &contact))
        return false;
    *mover = contact.piece.mover;
    *plane = (amb_plane){contact.normal, amb_dot(contact.normal, at) + contact.depth, false};
    if (plane->offset > 4 * attempt->tolerance && !contact.on_wall) {
        amb_pole start = amb_body_pole(body, (amb_vec3){0, 0, 0});
        amb_touch touch = amb_piece_touch(&contact.piece, start, INFINITY);
        *plane = (amb_plane){touch.normal, body->radius - touch.distance, false};
    }
    return true;
}

/* Raises the base to the floor of any ditch that the new plane makes. On firm ground the body's
 * planes make none, or it would ride up between the edges of ledges that are too high. */
static void look_for_ditch(Attempt *attempt, amb_plane plane, int mover)
{
    amb_slide *slide = attempt->slide;
    bool on_ground = attempt->keeps_down || slide->support.stance == AMB_STANCE_FLOOR;
    for (int i = 0; i < slide->planes.count; i++) {
        amb_plane other = slide->planes.list[i];
        amb_sheet floor;
        if ((on_ground && !(plane.at_feet && other.at_feet)) ||
            !amb_ditch_floor(plane, other, attempt->walker->body.min_up, &floor) ||
            amb_sheet_height(floor, slide->at) <= amb_sheet_height(slide->sheet, slide->at))
            continue;
        floor.height += first_tolerance;
        slide->sheet = attempt->base = floor;
        amb_vec3 normal = amb_normalize((amb_vec3){-floor.rise.x, 1, -floor.rise.z});
        attempt->held = (amb_support){AMB_STANCE_WEDGED, normal, mover};
    }
}

/* A fall is turned aside no faster than it was going, however gentle the face that it meets. */
static float push_limit(const Attempt *attempt)
{
    float longest = longest_push * attempt->walker->body.radius;
    if (attempt->start.stance != AMB_STANCE_AIR)
        return longest;
    return amb_min(longest, attempt->travel + fabsf(attempt->goal.y) + longest / 16);
}

static bool solve_on(const Attempt *attempt, amb_sheet sheet)
{
    amb_vec3 at = attempt->aim;
    if (!amb_planes_solve(&attempt->slide->planes, sheet, attempt->tolerance, &at) ||
        amb_length(amb_level(at)) > push_limit(attempt))
        return false;
    attempt->slide->at = at;
    return true;
}

static amb_sheet flattened(amb_sheet sheet, float share)
{
    return (amb_sheet){sheet.height * share, amb_scale(sheet.rise, share)};
}

/* In a pit or under a peaked roof there is room only for some of the fall or rise. */
static bool solve_part_way(Attempt *attempt)
{
    float good = 0, bad = 1;
    if (!solve_on(attempt, flattened(attempt->base, 0)))
        return false;
    for (int halvings = 0; halvings < 10; halvings++) {
        float share = (good + bad) / 2;
        if (solve_on(attempt, flattened(attempt->base, share)))
            good = share;
        else
            bad = share;
    }
    attempt->base = flattened(attempt->base, good);
    attempt->jammed = true;
    return true;
}

static bool has_plane_like(const amb_planes *planes, amb_plane plane)
{
    for (int i = 0; i < planes->count; i++)
        if (amb_dot(planes->list[i].normal, plane.normal) > 0.99999f)
            return true;
    return false;
}

static bool keep_clear_of(Attempt *attempt, amb_plane plane, int mover)
{
    amb_slide *slide = attempt->slide;
    bool unsupported = slide->support.stance == AMB_STANCE_AIR;
    if (unsupported && plane.normal.y < ceiling_normal) {
        attempt->base.height += (plane.offset - amb_dot(plane.normal, slide->at)) / plane.normal.y;
        slide->bumped = true;
        return true;
    }
    /* With no room for the body on top of a step, it is the step that is in the way. */
    if (slide->stepped > 0 && slide->at.y > 0 && plane.normal.y < 0 &&
        plane.offset > plane.normal.y * slide->sheet.height) {
        bool over_it = attempt->from_ledge.x == 0 && attempt->from_ledge.z == 0;
        amb_vec3 back = amb_normalize(amb_scale(amb_level(attempt->goal), -1));
        plane = (amb_plane){over_it ? back : attempt->from_ledge, 0, true};
        slide->sheet = attempt->base;
    }
    /* Meeting a wall twice means that the ground bends here. Going back to the goal would only
     * swing from one side of the bend to the other. */
    if (has_plane_like(&slide->planes, plane))
        attempt->aim = slide->at;
    look_for_ditch(attempt, plane, mover);
    slide->planes.list[slide->planes.count++] = plane;
    return solve_on(attempt, slide->sheet) ||
           (slide->support.stance != AMB_STANCE_FLOOR && solve_part_way(attempt));
}

static bool find_place(Attempt *attempt)
{
    for (int tries = 0; tries < AMB_MAX_PLANES; tries++) {
        amb_plane plane;
        int mover = 0;
        if (!test_feet(attempt, &plane) && !test_body(attempt, &plane, &mover) &&
            !test_edges(attempt, &plane))
            return true;
        if (!keep_clear_of(attempt, plane, mover))
            return false;
        attempt->tolerance = amb_min(2 * attempt->tolerance, last_tolerance);
    }
    return false;
}

void amb_end_jam(amb_slide *slide, bool rising)
{
    if (rising)
        slide->bumped = true;
    else if (slide->support.stance == AMB_STANCE_AIR)
        slide->support = (amb_support){AMB_STANCE_WEDGED, {0, 1, 0}, 0};
}

bool amb_attempt_move(amb_slide *slide, const amb_walker *walker, amb_support start, amb_vec3 goal,
                      float press)
{
    const bool afoot = start.stance != AMB_STANCE_AIR;
    Attempt attempt = {
        .walker = walker,
        .slide = slide,
        .start = start,
        .goal = goal,
        .aim = goal,
        .travel = amb_length(amb_level(goal)),
        .base = afoot ? amb_sheet_through((amb_vec3){0, -press, 0}, start.normal)
                      : (amb_sheet){.height = goal.y},
        .press = press,
        .keeps_down = afoot && press == 0,
        .tolerance = first_tolerance,
    };
    slide->at = goal;
    slide->bumped = slide->stopped = false;
    slide->planes.count = 0;
    if (!find_place(&attempt))
        return false;
    if (attempt.jammed && amb_length(amb_level(slide->at)) < 0.9f * push_limit(&attempt))
        amb_end_jam(slide, !afoot && goal.y > 0);
    return true;
}
