/* Turns boxes, cylinders and cloth into triangles. */
#include "demo/render/assembly_mesh.h"

#include "demo/base/facets.h"
#include "demo/render/finishes.h"

/* m. Anything thinner than the second has no bevel, which could hardly be seen. */
static const float bevel_width = 0.025f, thinnest_bevelled = 0.175f;

typedef struct {
    StaticMesh mesh;
    bool is_outline, bevels;
    Material material; /* of the piece in hand */
    amb_vec3 inside;   /* a point that its faces turn away from */
} Carver;

static StaticVertex vertex_at(amb_vec3 position, float u, float v)
{
    return (StaticVertex){.position = position, .uv = {u / finish_period, v / finish_period}};
}

static void add_triangle(Carver *carver, StaticVertex a, StaticVertex b, StaticVertex c)
{
    StaticTriangle triangle = {{a, b, c},
                               carver->is_outline ? FINISH_SMOOTH : carver->material.finish};
    if (amb_dot(static_triangle_normal(&triangle), amb_sub(a.position, carver->inside)) < 0) {
        triangle.corners[1] = c;
        triangle.corners[2] = b;
    }
    for (int i = 0; i < 3; i++)
        unpack_colour(carver->material.colour, triangle.corners[i].colour);
    static_mesh_add(&carver->mesh, triangle);
}

static void add_quad(Carver *carver, StaticVertex a, StaticVertex b, StaticVertex c, StaticVertex d)
{
    add_triangle(carver, a, b, c);
    add_triangle(carver, a, c, d);
}

static float bevel_for(const Carver *carver, float thickness)
{
    return carver->bevels && thickness >= thinnest_bevelled ? bevel_width : 0;
}

/* Where one of a box's three faces at a corner ends. The corner's bits give its side on each axis.
 * Textures follow the world, so that courses of stone run on from one piece to the next. */
static StaticVertex box_vertex(const amb_box *box, float bevel, int corner, int face)
{
    const float half[3] = {box->half_size.x, box->half_size.y, box->half_size.z};
    amb_vec3 at = box->centre;
    for (int axis = 0; axis < 3; axis++) {
        float reach = half[axis] - (axis == face ? 0 : bevel);
        at = amb_add(at, amb_scale(box->axes[axis], corner >> axis & 1 ? reach : -reach));
    }
    return vertex_at(at, amb_dot(at, box->axes[face == 0 ? 2 : 0]),
                     amb_dot(at, box->axes[face == 1 ? 2 : 1]));
}

/* A bevel is too narrow to show a pattern, so all of it takes the middle of one plank or stone. */
static StaticVertex plain(StaticVertex vertex)
{
    vertex.uv = (amb_vec2){0.15f, 0.07f};
    return vertex;
}

static void add_box(Carver *carver, const amb_box *box)
{
    amb_vec3 half = box->half_size;
    float bevel = bevel_for(carver, 2 * amb_min(half.x, amb_min(half.y, half.z)));
    StaticVertex at[8][3];
    for (int i = 0; i < 8 * 3; i++)
        at[i / 3][i % 3] = box_vertex(box, bevel, i / 3, i % 3);

    carver->inside = box->centre;
    for (int corner = 0; corner < 8; corner++) {
        add_triangle(carver, plain(at[corner][0]), plain(at[corner][1]), plain(at[corner][2]));
        for (int axis = 0; axis < 3; axis++) {
            int second = (axis + 1) % 3, third = (axis + 2) % 3;
            int along = 1 << axis, across = 1 << second, over = 1 << third;
            if (!(corner & (across | over)))
                add_quad(carver, at[corner][axis], at[corner | across][axis],
                         at[corner | across | over][axis], at[corner | over][axis]);
            if (!(corner & along))
                add_quad(carver, plain(at[corner][second]), plain(at[corner | along][second]),
                         plain(at[corner | along][third]), plain(at[corner][third]));
        }
    }
}

static int sides_for(float radius)
{
    if (radius < 0.15f)
        return 5;
    return radius < 2 ? 16 : 36;
}

/* On the wall, whose texture goes round a whole number of times. */
static StaticVertex wall_vertex(const amb_cylinder *cylinder, float turn, float rise)
{
    amb_vec3 out = amb_heading_vector(2 * AMB_PI * turn);
    amb_vec3 at = amb_add(cylinder->centre, amb_scale(out, cylinder->radius));
    at.y += rise;
    float repeats = ceilf(2 * AMB_PI * cylinder->radius / finish_period);
    StaticVertex vertex = vertex_at(at, turn * repeats * finish_period, at.y);
    vertex.normal = out;
    return vertex;
}

static StaticVertex end_vertex(const amb_cylinder *cylinder, float turn, float radius, float rise)
{
    amb_vec3 at =
        amb_add(cylinder->centre, amb_scale(amb_heading_vector(2 * AMB_PI * turn), radius));
    at.y += rise;
    return vertex_at(at, at.x, at.z);
}

static void add_cylinder(Carver *carver, const amb_cylinder *cylinder)
{
    float half = cylinder->half_height, radius = cylinder->radius;
    float bevel = bevel_for(carver, 2 * amb_min(radius, half));
    int sides = sides_for(radius);
    carver->inside = cylinder->centre;
    for (int side = 0; side < sides; side++) {
        float from = (float)side / (float)sides, to = (float)(side + 1) / (float)sides;
        StaticVertex wall[2] = {wall_vertex(cylinder, from, half - bevel),
                                wall_vertex(cylinder, to, half - bevel)};
        StaticVertex rim[2] = {end_vertex(cylinder, from, radius - bevel, half),
                               end_vertex(cylinder, to, radius - bevel, half)};
        add_quad(carver, wall_vertex(cylinder, from, -half), wall_vertex(cylinder, to, -half),
                 wall[1], wall[0]);
        if (bevel > 0)
            add_quad(carver, plain(wall[0]), plain(wall[1]), plain(rim[1]), plain(rim[0]));
        add_triangle(carver, rim[0], rim[1], end_vertex(cylinder, 0, 0, half));
        add_triangle(carver, end_vertex(cylinder, from, radius, -half),
                     end_vertex(cylinder, to, radius, -half), end_vertex(cylinder, 0, 0, -half));
    }
}

static void add_sheet(Carver *carver, const Piece *piece)
{
    StaticVertex corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = vertex_at(piece->shape.triangle.corners[i], 0, 0);
    carver->inside = corners[0].position; /* which leaves the winding as it is given */
    if (piece->is_cloth || !carver->is_outline)
        add_triangle(carver, corners[0], corners[1], corners[2]);
    if (piece->is_cloth)
        add_triangle(carver, corners[0], corners[2], corners[1]);
}

static StaticMesh carve(const Assembly *assembly, Carver carver)
{
    for (const Piece *piece = assembly->pieces; piece < assembly->pieces + assembly->count;
         piece++) {
        carver.material = piece->material;
        if (piece->shape.kind == AMB_SHAPE_BOX)
            add_box(&carver, &piece->shape.box);
        else if (piece->shape.kind == AMB_SHAPE_CYLINDER)
            add_cylinder(&carver, &piece->shape.cylinder);
        else
            add_sheet(&carver, piece);
    }
    return carver.mesh;
}

StaticMesh assembly_mesh(const Assembly *assembly, bool bevelled)
{
    return carve(assembly, (Carver){.bevels = bevelled});
}

StaticMesh assembly_outline(const Assembly *assembly)
{
    return carve(assembly, (Carver){.is_outline = true});
}
