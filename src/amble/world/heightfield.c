/* Finds the triangles of a grid of heights. */
#include "amble/heightfield.h"

#include <stddef.h>

static double grid_coordinate(double metres, double cell, int samples)
{
    double last = samples - 1;
    double coordinate = metres * (1 / cell) + last / 2;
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
    /* Chosen by index, since a branch on the triangle would be a coin toss. */
    int lower = u <= v;
    const float *across = first + (ptrdiff_t)lower * field->columns;
    double rise_x = (double)across[1] - across[0];
    double rise_z = (double)second[1 - lower] - first[1 - lower];
    return (amb_ground){
        .height = first[0] + rise_x * u + rise_z * v,
        .normal = amb_normalize((amb_vec3){(float)-rise_x, (float)field->cell, (float)-rise_z}),
    };
}

/* The greater squared rise across a cell's two triangles. */
static float steepness(const float *first, int columns)
{
    const float *second = first + columns;
    float top = first[1] - first[0], right = second[1] - first[1];
    float bottom = second[1] - second[0], left = second[0] - first[0];
    return amb_max(top * top + right * right, bottom * bottom + left * left);
}

bool amb_heightfield_is_gentle(const amb_heightfield *field, amb_point origin,
                               const amb_bounds *box, float grade)
{
    const double scale = 1 / field->cell, columns = field->columns - 1, rows = field->rows - 1;
    double u = origin.x * scale + columns / 2, v = origin.z * scale + rows / 2;
    double left = u + box->low.x * scale, right = u + box->high.x * scale;
    double top = v + box->low.z * scale, bottom = v + box->high.z * scale;
    if (!(left >= 0 && top >= 0 && right < columns && bottom < rows))
        return false;

    /* From both ends at once, so that one cell and two take the same, well predicted, path. */
    float most = 0;
    for (int near = (int)top, far = (int)bottom; near <= far; near++, far--) {
        const float *a = field->heights + (ptrdiff_t)near * field->columns;
        const float *b = field->heights + (ptrdiff_t)far * field->columns;
        for (int i = (int)left, j = (int)right; i <= j; i++, j--) {
            float in_a =
                amb_max(steepness(a + i, field->columns), steepness(a + j, field->columns));
            float in_b =
                amb_max(steepness(b + i, field->columns), steepness(b + j, field->columns));
            most = amb_max(most, amb_max(in_a, in_b));
        }
    }
    float limit = grade * (float)field->cell;
    return most < limit * limit;
}

/* The cells that a search covers along x or z, in the order in which its sweep meets them. */
typedef struct {
    int first, count, step;
    double edge; /* m from the search's origin to sample 0 */
} Strip;

static inline Strip strip_over(double origin, float low, float high, float sweep, double cell,
                               int samples)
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

static void search_row(const amb_heightfield *field, amb_search *search, int row, const float z[2],
                       Span span)
{
    const amb_bounds *box = &search->box;
    span.to = amb_min(span.to, search->share);
    span = span_over(span, z, box->low.z, box->high.z, search->sweep.z);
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

static Strip rows_under(const amb_heightfield *field, const amb_search *search, Span span)
{
    float sweep = search->sweep.z, from = sweep * span.from, to = sweep * span.to;
    return strip_over(search->origin.z, search->box.low.z + amb_min(from, to),
                      search->box.high.z + amb_max(from, to), sweep, field->cell, field->rows);
}

static float highest_in(const amb_heightfield *field, Strip columns, Strip rows)
{
    float highest = -INFINITY;
    for (int column = columns.first; column <= columns.first + columns.count; column++)
        for (int row = rows.first; row <= rows.first + rows.count; row++)
            highest = amb_max(highest, field->heights[(ptrdiff_t)row * field->columns + column]);
    return highest;
}

/* Leaves out the part of a short sweep that is above all the ground near it. Reading that ground in
 * one pass also fetches its rows together, where the search would wait for each in turn. */
static Span low_enough(const amb_heightfield *field, const amb_search *search)
{
    const int most_cells = 64;
    const amb_point origin = search->origin;
    Span span = {0, search->share};
    if (fabsf(search->sweep.y) < 1e-20f)
        return span;
    amb_bounds all = amb_search_bounds(search);
    Strip columns = strip_over(origin.x, all.low.x, all.high.x, 0, field->cell, field->columns);
    Strip rows = strip_over(origin.z, all.low.z, all.high.z, 0, field->cell, field->rows);
    if ((long long)columns.count * rows.count > most_cells)
        return span;
    float sides[] = {-INFINITY, (float)(highest_in(field, columns, rows) - origin.y)};
    return span_over(span, sides, search->box.low.y, search->box.high.y, search->sweep.y);
}

void amb_heightfield_search(const amb_heightfield *field, amb_search *search)
{
    Span span = low_enough(field, search);
    if (span.from > span.to)
        return;
    Strip rows = rows_under(field, search, span);
    for (int i = 0, row = rows.first; i < rows.count; i++, row += rows.step) {
        float z[2];
        find_sides(&rows, row, field->cell, z);
        search_row(field, search, row, z, span);
    }
}
