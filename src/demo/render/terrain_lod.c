/* Chooses the terrain's triangles for one frame. */
#include "demo/render/terrain_lod.h"

#include <assert.h>

enum { PATCH_SIDE = PATCH_CELLS + 1 };

/* The share of a level's reach at which it starts to slide onto the next. A finer neighbour can lie
 * up to sqrt(2) of this level's patches past half that reach, and must meet it before then. */
static const float morph_start = 0.8f;

/* m over the ground within which the focus counts as on it. Otherwise the finest level of a map
 * with tiny cells would end before it reached the feet. */
static const float standing_altitude = 3;

TerrainLod terrain_lod_create(const amb_heightfield *field, double hidden_below)
{
    return (TerrainLod){.pyramid = pyramid_create(field),
                        .hidden_below = hidden_below,
                        .horizon = allocate(1, sizeof(Horizon))};
}

void terrain_lod_free(TerrainLod *lod)
{
    pyramid_free(&lod->pyramid);
    free(lod->vertices);
    free(lod->indices);
    free(lod->patches);
    free(lod->horizon);
    *lod = (TerrainLod){0};
}

static float reach_of(const TerrainLod *lod, int level)
{
    return lod->reach * (float)(1 << level);
}

static float with_altitude(const TerrainLod *lod, float level_distance_squared)
{
    return sqrtf(level_distance_squared + lod->altitude * lod->altitude);
}

static float distance_from_focus(const TerrainLod *lod, double x, double z)
{
    float dx = (float)(x - lod->focus.x), dz = (float)(z - lod->focus.z);
    return with_altitude(lod, dx * dx + dz * dz);
}

/* From 0 for a level's own heights to 1 for those of the next. */
static float morph_at(const TerrainLod *lod, int level, float distance)
{
    if (level == lod->pyramid.level_count - 1)
        return 0;
    return amb_clamp((distance / reach_of(lod, level) - morph_start) / (1 - morph_start), 0, 1);
}

/* Ends exactly on the next level's height. */
static float slide(const TerrainLod *lod, int level, float height, float morph, double column,
                   double row)
{
    if (morph == 0)
        return height;
    return height * (1 - morph) + pyramid_height(&lod->pyramid, level + 1, column, row) * morph;
}

double terrain_lod_height(const TerrainLod *lod, double x, double z)
{
    float distance = distance_from_focus(lod, x, z);
    int level = 0;
    while (morph_at(lod, level, distance) == 1)
        level++;
    double column = amb_heightfield_column(lod->pyramid.field, x);
    double row = amb_heightfield_row(lod->pyramid.field, z);
    return slide(lod, level, pyramid_height(&lod->pyramid, level, column, row),
                 morph_at(lod, level, distance), column, row);
}

/* The sample at vertex (i, j) of a patch. Past the terrain's edge, patches fold up against it. */
static void find_sample(const amb_heightfield *field, Square square, int i, int j, int *column,
                        int *row)
{
    *column = clamp_index((square.column * PATCH_CELLS + i) << square.level, field->columns);
    *row = clamp_index((square.row * PATCH_CELLS + j) << square.level, field->rows);
}

/* Adds a patch's vertices, and notes the index of each. One that has slid all the way merges with
 * a neighbour that the next level shares, which leaves no T-junction for the sky to show through.
 */
static void add_vertices(TerrainLod *lod, Square square, amb_point eye,
                         uint32_t grid[PATCH_SIDE][PATCH_SIDE])
{
    const amb_heightfield *field = lod->pyramid.field;
    for (int j = 0; j < PATCH_SIDE; j++) {
        for (int i = 0; i < PATCH_SIDE; i++) {
            int column = 0, row = 0;
            find_sample(field, square, i, j, &column, &row);
            amb_point point = amb_heightfield_point(field, column, row);
            int shared_i = column == field->columns - 1 ? i : i & ~1;
            int shared_j = row == field->rows - 1 ? j : j & ~1;
            float morph = morph_at(lod, square.level, distance_from_focus(lod, point.x, point.z));
            if (morph == 1 && (shared_i != i || shared_j != j)) {
                grid[j][i] = grid[shared_j][shared_i];
                continue;
            }
            float own = level_sample(&lod->pyramid.levels[square.level],
                                     square.column * PATCH_CELLS + i, square.row * PATCH_CELLS + j);
            point.y = slide(lod, square.level, own, morph, column, row);
            grid[j][i] = lod->vertex_count;
            lod->vertices[lod->vertex_count++] = amb_between(eye, point);
        }
    }
}

/* Leaves out one whose corners have merged. */
static void add_triangle(TerrainLod *lod, uint32_t a, uint32_t b, uint32_t c)
{
    if (a == b || b == c || c == a)
        return;
    lod->indices[lod->index_count++] = a;
    lod->indices[lod->index_count++] = b;
    lod->indices[lod->index_count++] = c;
}

static void fill_patch(TerrainLod *lod, Patch *patch, amb_point eye)
{
    const Square square = patch->square;
    lod->vertices = reserve(lod->vertices, sizeof(amb_vec3),
                            lod->vertex_count + PATCH_SIDE * PATCH_SIDE, &lod->vertex_capacity);
    lod->indices = reserve(lod->indices, sizeof(uint32_t),
                           lod->index_count + 6 * PATCH_CELLS * PATCH_CELLS, &lod->index_capacity);
    uint32_t grid[PATCH_SIDE][PATCH_SIDE] = {{0}};
    const int first_vertex = lod->vertex_count;
    add_vertices(lod, square, eye, grid);

    patch->first_index = lod->index_count;
    for (int j = 0; j < PATCH_CELLS; j++) {
        for (int i = 0; i < PATCH_CELLS; i++) {
            add_triangle(lod, grid[j][i], grid[j + 1][i + 1], grid[j][i + 1]);
            add_triangle(lod, grid[j][i], grid[j + 1][i], grid[j + 1][i + 1]);
        }
    }
    patch->index_count = lod->index_count - patch->first_index;
    patch->has_every_sample =
        square.level == 0 && lod->vertex_count - first_vertex == PATCH_SIDE * PATCH_SIDE;
    find_sample(lod->pyramid.field, square, 0, 0, &patch->column, &patch->row);
}

/* From beyond the edge of the map, one can see under the hills. */
static bool is_over_land(const amb_heightfield *field, amb_point eye)
{
    const double column = amb_heightfield_column(field, eye.x),
                 row = amb_heightfield_row(field, eye.z);
    return column > 0 && column < field->columns - 1 && row > 0 && row < field->rows - 1 &&
           eye.y > amb_heightfield_ground(field, eye.x, eye.z).height;
}

static void fill_visible_patches(TerrainLod *lod, const Frame *frame)
{
    const amb_point eye = frame->eye;
    const int count = lod->patch_count,
              hiders = frame->hills_hide && is_over_land(lod->pyramid.field, eye) ? count : 0;
    horizon_clear(lod->horizon);
    for (int i = 0; i < hiders; i++)
        horizon_add(lod->horizon, lod->patches[i].box);
    horizon_finish(lod->horizon);
    lod->patch_count = 0;
    for (int i = 0; i < count; i++) {
        if (horizon_hides(lod->horizon, lod->patches[i].box))
            continue;
        lod->patches[lod->patch_count] = lod->patches[i];
        fill_patch(lod, &lod->patches[lod->patch_count++], eye);
    }
}

static amb_vec3 corner_of(const TerrainLod *lod, Square square, int vertex, float height,
                          amb_point eye)
{
    int column = 0, row = 0;
    find_sample(lod->pyramid.field, square, vertex, vertex, &column, &row);
    amb_point point = amb_heightfield_point(lod->pyramid.field, column, row);
    point.y = height;
    return amb_between(eye, point);
}

static bool wants_splitting(const TerrainLod *lod, Square square, Box box, amb_point eye)
{
    float distance = box_level_distance(box, amb_between(eye, lod->focus));
    return square.level > 0 &&
           with_altitude(lod, distance * distance) < reach_of(lod, square.level - 1);
}

/* The quarter of a square that the eye is in, or nearest to. */
static int nearest_quarter(const TerrainLod *lod, Square square, amb_point eye)
{
    amb_vec3 middle = corner_of(lod, square, PATCH_CELLS / 2, 0, eye);
    return (middle.x < 0) + 2 * (middle.z < 0);
}

void terrain_lod_select(TerrainLod *lod, const Frame *frame, float detail)
{
    assert(detail >= 5);
    amb_point focus = frame->focus, eye = frame->eye;
    double altitude = focus.y - amb_heightfield_ground(lod->pyramid.field, focus.x, focus.z).height;
    lod->focus = focus;
    lod->reach = detail * PATCH_CELLS * (float)lod->pyramid.field->cell;
    lod->altitude = amb_max((float)altitude - standing_altitude, 0);
    lod->vertex_count = lod->index_count = lod->patch_count = 0;

    Square waiting[4 * MAX_LEVELS] = {{.level = lod->pyramid.level_count - 1}};
    for (int count = 1; count > 0;) {
        Square square = waiting[--count];
        const HeightRange *range = pyramid_range(&lod->pyramid, square);
        if (!range || range->high < lod->hidden_below)
            continue;
        Box box = {corner_of(lod, square, 0, range->low, eye),
                   corner_of(lod, square, PATCH_CELLS, range->high, eye)};
        if (!frame_sees(frame, box))
            continue;
        if (!wants_splitting(lod, square, box, eye)) {
            APPEND(lod->patches, lod->patch_count, lod->patch_capacity) =
                (Patch){box, *range, .square = square};
            continue;
        }
        int nearest = nearest_quarter(lod, square, eye);
        for (int remoteness = 3; remoteness >= 0; remoteness--)
            waiting[count++] = square_quarter(square, nearest ^ remoteness);
    }
    fill_visible_patches(lod, frame);
}
