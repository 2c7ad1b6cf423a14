/* Chooses between the surface straight under the feet and the ledges beside them. */
#include "amble/player/footing.h"

static const float upright = 0.01f; /* a normal's y, below which a face has no top */

/* The same, below which the body cannot come close enough to put the feet on a tall face. */
static const float sheer = 0.45f;

static const float bevel = 0.025f;       /* m; a walkable face that rises less counts as level */
static const float least_ledge = 0.005f; /* m */
static const float rounding = 1e-4f;     /* m */

typedef struct {
    const amb_walker *walker;
    amb_reach reach;
    amb_probe probe;
    float high; /* nothing above this is looked at */
    amb_footing under;

    float grade; /* at which the ground underfoot may rise without making a ledge */
    amb_footing ledge, obstacle;
    float ledge_lift;
} Survey;

/* How the feet stood to the same face before they moved. */
static amb_top top_from_start(const amb_piece *piece, amb_top top, float min_up)
{
    const amb_probe start = {.reach = INFINITY, .min_up = amb_min(top.normal.y - rounding, min_up)};
    amb_piece_top(piece, &start, &top);
    return top;
}

/* Feet that come at a face from the side stop at its rim, where its plane would throw them back. In
 * the air, some of that is just a slide passing from one face to the next. */
static amb_plane steep_wall(const amb_piece *piece, amb_top top, const amb_reach *reach)
{
    const amb_vec3 at = reach->at;
    amb_plane face = {top.normal, amb_dot(top.normal, (amb_vec3){at.x, top.height, at.z}), true};
    if (face.offset <= rounding + (reach->walking ? 0 : amb_length(at)))
        return face;
    amb_top before = top_from_start(piece, top, 1);
    return before.distance > 0 ? (amb_plane){before.away, -before.distance, true} : face;
}

static bool find_top(const Survey *survey, const amb_piece *piece, amb_top *top)
{
    if (!amb_piece_top(piece, &survey->probe, top))
        return false;
    if (piece->bounds.high.y - piece->bounds.low.y < bevel &&
        top->normal.y >= survey->walker->body.min_up)
        top->normal = (amb_vec3){0, 1, 0};
    return top->height >= survey->reach.low && top->height <= survey->high;
}

static void try_under(void *context, const amb_piece *piece)
{
    Survey *survey = context;
    amb_top top;
    if (!find_top(survey, piece, &top) || top.height <= survey->under.top.height)
        return;
    survey->under.kind = AMB_FOOTING_FLOOR;
    survey->under.top = top;
    survey->under.mover = piece->mover;
    if (top.normal.y < survey->walker->body.min_up) {
        survey->under.kind = AMB_FOOTING_STEEP;
        survey->under.wall = steep_wall(piece, top, &survey->reach);
    }
}

static void try_terrain(Survey *survey)
{
    const amb_walker *walker = survey->walker;
    amb_point feet = amb_offset(walker->origin, survey->reach.at);
    amb_ground ground = amb_heightfield_ground(walker->world->terrain, feet.x, feet.z);
    float height = (float)(ground.height - walker->origin.y);
    if (height >= survey->reach.low && height <= survey->high &&
        ground.normal.y >= walker->body.min_up)
        survey->under = (amb_footing){AMB_FOOTING_FLOOR, .top = {height, .normal = ground.normal}};
}

static amb_bounds column_at(amb_vec3 at, float radius, float low, float high)
{
    return (amb_bounds){{at.x - radius, low, at.z - radius}, {at.x + radius, high, at.z + radius}};
}

static void look_under(Survey *survey, const amb_walker *walker, amb_reach reach, float high)
{
    survey->walker = walker;
    survey->reach = reach;
    survey->probe = (amb_probe){.at = reach.at, .min_up = upright};
    survey->high = high;
    survey->under = (amb_footing){.top = {.height = -INFINITY, .normal = {0, 1, 0}}};
    if (walker->on_gentle_terrain)
        try_terrain(survey);
    amb_walker_visit(walker, column_at(reach.at, 0, reach.low, high), try_under, survey);
}

/* Keeps the foot's disc off a ledge or, if it began over it, from going further. */
static void note_obstacle(Survey *survey, const amb_piece *piece, amb_top top)
{
    amb_top before = top_from_start(piece, top, survey->probe.min_up);
    float room = amb_min(survey->probe.reach, before.distance);
    if (top.distance > room - rounding / 4 || top.distance >= survey->obstacle.top.distance)
        return;
    amb_plane wall = {top.away, amb_dot(top.away, survey->probe.at) + room - top.distance, true};
    if (top.distance == 0 || wall.offset > rounding)
        wall = (amb_plane){before.away, room - before.distance, true};
    survey->obstacle = (amb_footing){AMB_FOOTING_TOO_HIGH, top, piece->mover, wall};
}

/* A step is measured from the ground at its foot, where that is what the feet are on. In the air,
 * what could be walked up to from below is in reach as well. */
static float highest_step(const Survey *survey, amb_top ledge)
{
    const amb_reach *reach = &survey->reach;
    const amb_top *under = &survey->under.top;
    if (survey->under.kind == AMB_FOOTING_STEEP || under->height > reach->high ||
        ledge.distance == 0)
        return reach->high;
    float rise = amb_dot(under->normal, ledge.away) / under->normal.y * ledge.distance;
    float from_foot = under->height + rise + survey->walker->body.step + 1e-3f;
    if (reach->walking && fabsf(under->height - reach->at.y) < 0.01f)
        return from_foot;
    return amb_max(reach->high, from_foot - amb_max(under->height, 0));
}

/* Short of where an obstacle stops the disc, so that the underside of one is not stood on. */
static bool is_well_within_reach(const Survey *survey, amb_top ledge)
{
    return ledge.distance < survey->probe.reach - 10 * rounding;
}

static void try_ledge(void *context, const amb_piece *piece)
{
    Survey *survey = context;
    amb_top top;
    if (!find_top(survey, piece, &top))
        return;
    float lift = top.height - survey->grade * top.distance;
    bool stands_out = lift > survey->under.top.height + least_ledge;
    if (top.height > highest_step(survey, top)) {
        if (stands_out || top.distance == 0)
            note_obstacle(survey, piece, top);
    } else if (stands_out && lift > survey->ledge_lift && is_well_within_reach(survey, top)) {
        survey->ledge = (amb_footing){.kind = AMB_FOOTING_FLOOR, .top = top, .mover = piece->mover};
        survey->ledge_lift = lift;
    }
}

static float grade_of(amb_vec3 normal)
{
    return amb_length(amb_level(normal)) / normal.y;
}

static void look_around(Survey *survey)
{
    const amb_reach reach = survey->reach;
    const amb_body *body = &survey->walker->body;
    const amb_top *under = &survey->under.top;
    bool steep = survey->under.kind == AMB_FOOTING_STEEP;
    survey->probe = (amb_probe){reach.at, body->foot_radius, body->min_up};
    survey->grade = steep && under->normal.y > sheer ? grade_of(under->normal) : body->max_grade;
    survey->ledge.kind = survey->obstacle.kind = AMB_FOOTING_NONE;
    survey->ledge_lift = -INFINITY;
    survey->obstacle.top.distance = INFINITY;
    float low = amb_clamp(under->height + least_ledge, reach.low, reach.high);
    amb_walker_visit(survey->walker, column_at(reach.at, body->foot_radius, low, survey->high),
                     try_ledge, survey);
}

amb_footing amb_find_footing(const amb_walker *walker, amb_reach reach)
{
    /* Anything higher than this, so close to the axis, is inside the body. */
    const amb_body *body = &walker->body;
    float highest = amb_max(reach.high, amb_max(reach.at.y, 0) + body->knee) + body->radius / 2;

    Survey survey;
    look_under(&survey, walker, reach, highest);
    /* Water only keeps the feet from sinking. Lifting them is left to a shove, which can fail. */
    float afloat =
        amb_min((float)(walker->world->water_level - walker->origin.y) - body->draught, 0);
    if (afloat > survey.under.top.height && afloat >= reach.low)
        survey.under = (amb_footing){AMB_FOOTING_WATER, .top = {afloat, .normal = {0, 1, 0}}};
    look_around(&survey);
    if (survey.obstacle.kind != AMB_FOOTING_NONE)
        return survey.obstacle;
    return survey.ledge.kind != AMB_FOOTING_NONE ? survey.ledge : survey.under;
}

/* Looks along the fall line, as far as the face would take to rise or drop by a step. */
bool amb_is_low_strip(const amb_walker *walker, amb_reach reach, amb_top steep, bool climbing)
{
    enum { LOOKS = 3 };
    const amb_body *body = &walker->body;
    const amb_vec3 downhill = amb_normalize(amb_level(steep.normal));
    const float run = (climbing ? -body->step : body->step) / grade_of(steep.normal) / LOOKS;
    for (int i = 0; i < LOOKS; i++) {
        Survey survey;
        reach.at = amb_add_scaled(reach.at, downhill, run);
        look_under(&survey, walker, reach, body->height);
        amb_top beyond = survey.under.top;
        if (survey.under.kind == AMB_FOOTING_STEEP && amb_dot(beyond.normal, downhill) > 0)
            continue;
        return climbing ? amb_max(steep.height, beyond.height) <= reach.high
                        : survey.under.kind == AMB_FOOTING_FLOOR &&
                              beyond.height <= steep.height + rounding;
    }
    return false;
}
