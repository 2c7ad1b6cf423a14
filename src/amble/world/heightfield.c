/* Finds the triangles of a grid of heights. */
#include "amble/heightfield.h"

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

/* The cells that a search covers along x or z, in the order in which its sweep meets them. */
typedef struct {
    int first, count, step;
    double edge; /* m from the search's origin to sample 0 */
} Strip;

static Strip strip_over(double origin, float low, float high, float sweep, double cell, int samples)
{
    int first = cell_at(grid_coordinate(origin + low, cell, samples), samples);
    int last = cell_at(grid_coordinate(origin + high, cell, samples), samples);
    double edge = -(samples - 1) / 2.0 * cell - origin;
    return (Strip){sweep < 0 ? last : first, last - first + 1, sweep < 0 ? -1 : 1, edge};
}

/* Shares of a sweep. */
typedef struct {
    float from, to;
} Span;

/* The part of a span during which a box from `low` to `high` is over a cell. */
static Span span_over(Span span, const float cell[2], float low, float high, float sweep)
{
    if (fabsf(sweep) < 1e-20f)
        return span;
    float a = (cell[0] - high) / sweep, b = (cell[1] - low) / sweep;
    return (Span){amb_max(span.from, amb_min(a, b)), amb_min(span.to, amb_max(a, b))};
}

static void find_sides(const Strip *strip, int index, double cell, float sides[2])
{
    sides[0] = (float)(strip->edge + index * cell);
    sides[1] = (float)(strip->edge + (index + 1) * cell);
}

static void report_cell(amb_search *search, const float *heights, int columns, const float x[2],
                        const float z[2], Span span)
{
    double base = search->origin.y;
    amb_vec3 a = {x[0], (float)(heights[0] - base), z[0]};
    amb_vec3 b = {x[1], (float)(heights[1] - base), z[0]};
    amb_vec3 c = {x[1], (float)(heights[columns + 1] - base), z[1]};
    amb_vec3 d = {x[0], (float)(heights[columns] - base), z[1]};
    float sunk = amb_min(search->sweep.y * span.from, search->sweep.y * span.to);
    if (amb_max(amb_max(a.y, b.y), amb_max(c.y, d.y)) < search->box.low.y + sunk)
        return;
    amb_shape shape;
    shape.kind = AMB_SHAPE_TRIANGLE;
    shape.see_past = false;
    shape.triangle = (amb_triangle){{a, c, b}};
    search->found(search, &shape);
    shape.triangle = (amb_triangle){{a, d, c}};
    search->found(search, &shape);
}

static void search_row(const amb_heightfield *field, amb_search *search, int row, const float z[2])
{
    const amb_bounds *box = &search->box;
    Span span = span_over((Span){0, search->share}, z, box->low.z, box->high.z, search->sweep.z);
    if (span.from > span.to)
        return;
    float sweep = search->sweep.x, from = sweep * span.from, to = sweep * span.to;
    Strip columns = strip_over(search->origin.x, box->low.x + amb_min(from, to),
                               box->high.x + amb_max(from, to), sweep, field->cell, field->columns);
    for (int i = 0, column = columns.first; i < columns.count; i++, column += columns.step) {
        float x[2];
        find_sides(&columns, column, field->cell, x);
        Span over = span_over(span, x, box->low.x, box->high.x, sweep);
        if (over.from > search->share)
            return;
        report_cell(search, field->heights + (ptrdiff_t)row * field->columns + column,
                    field->columns, x, z, over);
    }
}

void amb_heightfield_search(const amb_heightfield *field, amb_search *search)
{
    amb_bounds all = amb_search_bounds(search);
    Strip rows = strip_over(search->origin.z, all.low.z, all.high.z, search->sweep.z, field->cell,
                            field->rows);
    for (int i = 0, row = rows.first; i < rows.count; i++, row += rows.step) {
        float z[2];
        find_sides(&rows, row, field->cell, z);
        search_row(field, search, row, z);
    }
}
