/* The stage's pieces, and the world that is built from them. */
#include "stage_internal.h"

enum { MAX_PIECES = 256, MAX_TRIANGLES = MAX_PIECES * 12, SAMPLES = 2 * REACH - 3 };

static Piece pieces[MAX_PIECES];
static amb_point loose_corners[MAX_PIECES][3];
static struct Scenery {
    amb_point origin;
    double heading, piece_heading, piece_tip;
    int piece_count, loose_count;
    bool adding_mover, built;
    amb_solids *still, *moving;
    amb_mover movers[2];
} scenery;

void clear_scenery(amb_point origin, double heading)
{
    if (scenery.built) {
        amb_solids_destroy(scenery.still);
        amb_solids_destroy(scenery.moving);
    }
    scenery = (struct Scenery){.origin = origin, .heading = heading};
}

amb_point to_world(amb_point point)
{
    return moved(scenery.origin, turned(point, scenery.heading), 1);
}

amb_point from_world(amb_point point)
{
    return turned(moved(point, scenery.origin, -1), -scenery.heading);
}

float heading_to_world(double degrees)
{
    return (float)radians(remainder(scenery.heading + degrees, 360));
}

void angle_pieces(double heading, double tip)
{
    scenery.piece_heading = heading;
    scenery.piece_tip = tip;
}

void begin_mover(void)
{
    scenery.adding_mover = true;
}

static amb_point angled(amb_point point)
{
    double sine = sin(radians(scenery.piece_tip)), cosine = cos(radians(scenery.piece_tip));
    amb_point tipped = {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine,
                        point.z};
    return turned(tipped, scenery.piece_heading);
}

static void add_piece(Piece piece)
{
    assert_in_range(scenery.piece_count, 0, MAX_PIECES - 1);
    piece.centre = angled(piece.centre);
    for (int i = 0; i < 3; i++)
        piece.axes[i] = angled(piece.axes[i]);
    piece.moving = scenery.adding_mover;
    pieces[scenery.piece_count++] = piece;
}

void add_block(double x0, double x1, double y0, double y1, double z0, double z1)
{
    add_piece((Piece){.centre = {(x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2},
                      .axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                      .half_size = {(x1 - x0) / 2, (y1 - y0) / 2, (z1 - z0) / 2}});
}

void add_cylinder(double x, double z, double radius, double y0, double y1)
{
    add_piece((Piece){.centre = {x, (y0 + y1) / 2, z},
                      .axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                      .half_size = {radius, (y1 - y0) / 2, radius},
                      .round = true});
}

void add_slope(double z0, double y0, double z1, double y1)
{
    double length = hypot(z1 - z0, y1 - y0);
    amb_point along = {0, (y1 - y0) / length, (z1 - z0) / length}, out = {0, along.z, -along.y};
    add_piece((Piece){.centre = moved((amb_point){0, (y0 + y1) / 2, (z0 + z1) / 2}, out, -0.5),
                      .axes = {{1, 0, 0}, out, along},
                      .half_size = {REACH, 0.5, length / 2}});
}

void add_floor(void)
{
    add_slope(-REACH, 0, REACH, 0);
}

void add_step(double height, double z)
{
    add_block(-REACH, REACH, 0, height, z, REACH);
}

void add_ramp(double degrees, double run)
{
    double rise = run * tan(radians(degrees));
    add_slope(-REACH, 0, 0, 0);
    add_slope(0, 0, run, rise);
    add_slope(run, rise, REACH, rise);
}

void add_stairs(int count)
{
    add_floor();
    for (int i = 1; i < count; i++)
        add_block(-REACH, REACH, 0, 0.18 * i, 0.28 * (i - 1), 0.28 * i);
    add_step(0.18 * count, 0.28 * (count - 1));
}

void add_triangle(amb_point a, amb_point b, amb_point c)
{
    assert_in_range(scenery.loose_count, 0, MAX_PIECES - 1);
    amb_point *corners = loose_corners[scenery.loose_count++];
    corners[0] = a, corners[1] = b, corners[2] = c;
}

static double distance_to(const Piece *piece, amb_point point)
{
    if (piece->moving)
        point = turned(moved(point, stage.mover.position, -1), -stage.mover.heading);
    return piece_distance(piece, point);
}

double clearance(amb_point point)
{
    double nearest = INFINITY;
    for (int i = 0; i < scenery.piece_count; i++)
        nearest = fmin(nearest, distance_to(&pieces[i], point));
    return nearest;
}

double capsule_depth(amb_point low, double length, double radius)
{
    const amb_point up = {0, length, 0};
    double depth = 0;
    for (const Piece *piece = pieces; piece < pieces + scenery.piece_count; piece++) {
        if ((piece->moving && stage.mover.may_crush) ||
            distance_to(piece, moved(low, up, 0.5)) > radius + length / 2)
            continue;
        for (int i = 0; i <= 10; i++)
            depth = fmax(depth, radius - distance_to(piece, moved(low, up, i / 10.0)));
    }
    return depth;
}

double ground_height(double x, double z)
{
    double height = -INFINITY;
    for (int i = 0; i < scenery.piece_count; i++) {
        if (!pieces[i].round && !pieces[i].moving)
            height = fmax(height, piece_top(&pieces[i], x, z));
    }
    return height;
}

static double terrain_height(double x, double z)
{
    amb_point point = from_world((amb_point){x, 0, z});
    return scenery.origin.y + fmax(ground_height(point.x, point.z), -200);
}

/* The scene's point as floats, relative to a point in the world. */
static amb_vec3 seen_from(amb_point origin, amb_point point)
{
    return amb_between(origin, to_world(point));
}

static amb_shape shape_of(const Piece *piece, amb_point origin)
{
    amb_vec3 centre = seen_from(origin, piece->centre);
    amb_vec3 half = {(float)piece->half_size[0], (float)piece->half_size[1],
                     (float)piece->half_size[2]};
    if (piece->round)
        return (amb_shape){.kind = AMB_SHAPE_CYLINDER, .cylinder = {centre, half.x, half.y}};
    amb_shape shape = {.kind = AMB_SHAPE_BOX, .box = {.centre = centre, .half_size = half}};
    for (int i = 0; i < 3; i++)
        shape.box.axes[i] = seen_from(scenery.origin, piece->axes[i]);
    return shape;
}

static void search_pieces(const void *geometry, amb_search *search)
{
    const Piece *all = geometry;
    amb_bounds wanted = amb_search_bounds(search);
    for (const Piece *piece = all; piece < all + scenery.piece_count; piece++) {
        amb_shape shape = shape_of(piece, search->origin);
        amb_bounds bounds = amb_shape_bounds(&shape);
        if (!piece->moving && amb_bounds_overlap(&bounds, &wanted))
            search->found(search, &shape);
    }
}

static amb_solids *create_solids(bool moving)
{
    static const int box_corners[36] = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                                        2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
    static amb_box boxes[MAX_PIECES];
    static amb_cylinder cylinders[MAX_PIECES];
    static amb_vec3 vertices[3 * (MAX_TRIANGLES + MAX_PIECES)];
    static uint32_t indices[COUNT(vertices)];
    amb_solids_def def = {boxes, cylinders, vertices, indices, 0, 0, 0};
    amb_point origin = moving ? scenery.origin : (amb_point){0};
    int count = 0;
    for (const Piece *piece = pieces; piece < pieces + scenery.piece_count; piece++) {
        if (piece->moving != moving)
            continue;
        if (piece->round) {
            cylinders[def.cylinder_count++] = shape_of(piece, origin).cylinder;
        } else if (stage.build & (TRIANGLES | FLIPPED)) {
            for (int i = 0; i < 36; i++)
                vertices[count++] = seen_from(origin, piece_corner(piece, box_corners[i]));
        } else {
            boxes[def.box_count++] = shape_of(piece, origin).box;
        }
    }
    for (int i = 0; !moving && i < 3 * scenery.loose_count; i++)
        vertices[count++] = seen_from(origin, loose_corners[i / 3][i % 3]);
    for (int i = 0; i < count; i++)
        indices[i] = (uint32_t)(stage.build == FLIPPED ? count - 1 - i : i);
    def.triangle_count = count / 3;
    amb_solids *solids = amb_solids_create(&def);
    assert_non_null(solids);
    return solids;
}

static void create_world(void)
{
    stage.world = amb_empty_world();
    if (stage.build == TERRAIN) {
        stage.world = amb_heightfield_world(shaped_field(terrain_height, SAMPLES, SAMPLES, 1));
    } else if (stage.build == HOSTED) {
        stage.world.search = search_pieces;
        stage.world.geometry = pieces;
    } else {
        stage.world.solids = scenery.still = create_solids(false);
    }
    if (!scenery.adding_mover)
        return;
    scenery.moving = create_solids(true);
    /* The first is out of the way, so that taking one mover for another shows. */
    amb_pose aside = {.position = to_world((amb_point){500, 0, 0})};
    scenery.movers[0] = (amb_mover){scenery.moving, aside, aside};
    scenery.movers[1].solids = scenery.moving;
    stage.world.movers = scenery.movers;
    stage.world.mover_count = 2;
}

void build_world(void)
{
    if (!scenery.built)
        create_world();
    amb_mover *mover = &scenery.movers[1];
    amb_pose pose = {to_world(stage.mover.position),
                     (float)radians(remainder(stage.mover.heading, 360))};
    mover->before = scenery.built ? mover->now : pose;
    mover->now = pose;
    scenery.built = true;
}
