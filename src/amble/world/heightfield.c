/* Answers the world's queries from a grid of heights. */
#include "amble/world.h"

#include "amble/world/triangle.h"

#include <stddef.h>

static double grid_coordinate(double metres, double cell, int samples)
{
    double last = samples - 1;
    double coordinate = metres / cell + last / 2;
    if (coordinate > last)
        return last;
    return coordinate > 0 ? coordinate : 0;
}

double amb_heightfield_column(const amb_heightfield *field, double x)
{
    return grid_coordinate(x, field->cell, field->columns);
}

double amb_heightfield_row(const amb_heightfield *field, double z)
{
    return grid_coordinate(z, field->cell, field->rows);
}

/* The last sample belongs to the cell before it. */
static int cell_at(double coordinate, int samples)
{
    int cell = (int)coordinate;
    return cell < samples - 1 ? cell : samples - 2;
}

amb_ground amb_heightfield_ground(const amb_heightfield *field, double x, double z)
{
    double u = amb_heightfield_column(field, x), v = amb_heightfield_row(field, z);
    int column = cell_at(u, field->columns), row = cell_at(v, field->rows);
    u -= column;
    v -= row;

    const float *first = field->heights + (ptrdiff_t)row * field->columns + column;
    const float *second = first + field->columns;
    double rise_x = u > v ? (double)first[1] - first[0] : (double)second[1] - second[0];
    double rise_z = u > v ? (double)second[1] - first[1] : (double)second[0] - first[0];
    return (amb_ground){
        .height = first[0] + rise_x * u + rise_z * v,
        .normal = amb_normalize((amb_vec3){(float)-rise_x, (float)field->cell, (float)-rise_z}),
    };
}

typedef struct {
    amb_point origin;
    amb_vec3 offset;
    float radius;
} Sweep;

/* `lowest` is the least height that the sphere reaches over this cell. */
static float cast_at_cell(const amb_heightfield *field, int column, int row, const Sweep *sweep,
                          double lowest)
{
    amb_point a = amb_heightfield_point(field, column, row);
    amb_point b = amb_heightfield_point(field, column + 1, row);
    amb_point c = amb_heightfield_point(field, column + 1, row + 1);
    amb_point d = amb_heightfield_point(field, column, row + 1);
    if (a.y < lowest && b.y < lowest && c.y < lowest && d.y < lowest)
        return 1;
    /* The two triangles overlap in this list. */
    amb_vec3 corners[] = {amb_between(sweep->origin, b), amb_between(sweep->origin, a),
                          amb_between(sweep->origin, c), amb_between(sweep->origin, d)};
    return amb_min(amb_triangle_cast_sphere(corners, sweep->offset, sweep->radius),
                   amb_triangle_cast_sphere(corners + 1, sweep->offset, sweep->radius));
}

/* Tests the cells under the part of the sweep between two shares of it. */
static float cast_at_stretch(const amb_heightfield *field, const Sweep *sweep, float from, float to)
{
    amb_point a = amb_offset(sweep->origin, amb_scale(sweep->offset, from));
    amb_point b = amb_offset(sweep->origin, amb_scale(sweep->offset, to));
    double reach = sweep->radius;
    int left = cell_at(amb_heightfield_column(field, fmin(a.x, b.x) - reach), field->columns);
    int right = cell_at(amb_heightfield_column(field, fmax(a.x, b.x) + reach), field->columns);
    int top = cell_at(amb_heightfield_row(field, fmin(a.z, b.z) - reach), field->rows);
    int bottom = cell_at(amb_heightfield_row(field, fmax(a.z, b.z) + reach), field->rows);
    double lowest = fmin(a.y, b.y) - reach;

    float first = 1;
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            first = amb_min(first, cast_at_cell(field, column, row, sweep, lowest));
    return first;
}

float amb_heightfield_cast_sphere(const amb_heightfield *field, amb_point origin, amb_vec3 offset,
                                  float radius)
{
    /* Short stretches keep to the cells along the way, and stop at the first hit. */
    const Sweep sweep = {origin, offset, radius};
    float stretch = 2 * amb_max((float)field->cell, radius);
    float most = (float)(field->columns + field->rows);
    int count = 1 + (int)amb_min(amb_length(amb_level(offset)) / stretch, most);

    float first = 1;
    for (int i = 0; i < count; i++) {
        float from = (float)i / (float)count, to = (float)(i + 1) / (float)count;
        first = amb_min(first, cast_at_stretch(field, &sweep, from, to));
        if (first <= to)
            break;
    }
    return first;
}

static amb_ground query_ground(const void *field, amb_point point)
{
    return amb_heightfield_ground(field, point.x, point.z);
}

static float query_cast(const void *field, amb_point origin, amb_vec3 offset, float radius)
{
    return amb_heightfield_cast_sphere(field, origin, offset, radius);
}

amb_world amb_heightfield_world(const amb_heightfield *field)
{
    amb_point corner = amb_heightfield_point(field, 0, 0);
    return (amb_world){
        .geometry = field,
        .ground = query_ground,
        .cast_sphere = query_cast,
        .min_x = corner.x,
        .max_x = -corner.x,
        .min_z = corner.z,
        .max_z = -corner.z,
        .water_level = -INFINITY,
    };
}
