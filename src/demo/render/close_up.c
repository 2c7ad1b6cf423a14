/* Bakes the tiles of ground that come into range of the eye. */
#include "demo/render/close_up.h"

#include "demo/platform/worker.h"
#include "demo/render/frame.h"

enum { SIDE = CLOSE_UP_TILE_SIDE, ACROSS = CLOSE_UP_TILES_ACROSS };

_Static_assert(CLOSE_UP_END < (CLOSE_UP_SIDE - SIDE) / 2, "the eye may be half a tile off centre");

CloseUp *close_up_create(const Scene *scene, SurfaceSheet whole)
{
    CloseUp *close_up = allocate(1, sizeof *close_up);
    close_up->scene = scene;
    close_up->whole = whole;
    return close_up;
}

static float height_at(const Scene *scene, double x, double z)
{
    return (float)amb_heightfield_ground(&scene->field, x, z).height;
}

/* Two coordinates either side of one, within the terrain and never the same. */
typedef struct {
    double from, to;
} Span;

static Span span_around(double coordinate, double reach, double edge)
{
    double held = coordinate < edge ? coordinate : edge;
    held = held > -edge ? held : -edge;
    return (Span){held - reach > -edge ? held - reach : -edge,
                  held + reach < edge ? held + reach : edge};
}

/* It is measured over a cell each way, as the whole map's is, which rounds off large triangles. */
static void set_slope(SurfaceTexel *texel, const Scene *scene, amb_point at)
{
    double reach = scene->field.cell > 1 ? scene->field.cell : 1;
    Span x = span_around(at.x, reach, scene->half_width);
    Span z = span_around(at.z, reach, scene->half_length);
    float fall_x = height_at(scene, x.from, at.z) - height_at(scene, x.to, at.z);
    float fall_z = height_at(scene, at.x, z.from) - height_at(scene, at.x, z.to);
    texel_set_slope(texel, fall_x / (float)(x.to - x.from), fall_z / (float)(z.to - z.from),
                    scene->sun);
}

static void bake_tile(void *context, int index)
{
    CloseUp *close_up = context;
    CloseUpTile *tile = &close_up->tiles[close_up->fresh[index]];
    const Scene *scene = close_up->scene;
    float heights[SIDE * SIDE] = {0};
    const SurfaceSheet sheet = {tile->texels,
                                heights,
                                SIDE,
                                SIDE,
                                (double)tile->column * SIDE,
                                (double)tile->row * SIDE,
                                1};
    for (int i = 0; i < SIDE * SIDE; i++) {
        amb_point at = sheet_point(&sheet, i % SIDE, i / SIDE);
        heights[i] = height_at(scene, at.x, at.z);
        tile->texels[i].sunlit = share_to_byte(sheet_sunlight(&close_up->whole, at.x, at.z));
        set_slope(&tile->texels[i], scene, at);
    }
    sheet_bake_growth(&sheet, scene);
    sheet_add_object_shadows(&sheet, scene);
    if (isfinite(scene->world.water_level))
        sheet_bake_water(&sheet, scene, tile->water_depths);
}

static int wrapped(int number, int period)
{
    return (number % period + period) % period;
}

static int slot_of(int column, int row)
{
    return wrapped(row, ACROSS) * ACROSS + wrapped(column, ACROSS);
}

void close_up_follow(CloseUp *close_up, amb_point eye)
{
    int first_column = (int)round(eye.x / SIDE) - ACROSS / 2;
    int first_row = (int)round(eye.z / SIDE) - ACROSS / 2;
    close_up->eye = eye;
    close_up->fresh_count = 0;
    for (int i = 0; i < CLOSE_UP_TILES; i++) {
        int column = first_column + i % ACROSS, row = first_row + i / ACROSS;
        CloseUpTile *tile = &close_up->tiles[slot_of(column, row)];
        if (tile->filled && tile->column == column && tile->row == row)
            continue;
        *tile = (CloseUpTile){.column = column, .row = row, .filled = true};
        close_up->fresh[close_up->fresh_count++] = slot_of(column, row);
    }
    if (close_up->fresh_count > 0)
        workers_share(close_up->fresh_count, bake_tile, close_up);
}

static float sunlit_at(const CloseUp *close_up, int x, int z)
{
    int column = wrapped(x, CLOSE_UP_SIDE), row = wrapped(z, CLOSE_UP_SIDE);
    const CloseUpTile *tile = &close_up->tiles[slot_of(column / SIDE, row / SIDE)];
    return tile->texels[row % SIDE * SIDE + column % SIDE].sunlit;
}

float close_up_sunlight(const CloseUp *close_up, double x, double z)
{
    float distance = amb_length(amb_level(amb_between(close_up->eye, (amb_point){x, 0, z})));
    float far = sheet_sunlight(&close_up->whole, x, z);
    if (distance >= CLOSE_UP_END)
        return far;
    int left = (int)floor(x), top = (int)floor(z);
    float rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] = amb_lerp(sunlit_at(close_up, left, top + i),
                           sunlit_at(close_up, left + 1, top + i), (float)(x - left));
    float near = amb_lerp(rows[0], rows[1], (float)(z - top)) / UINT8_MAX;
    return amb_lerp(near, far,
                    amb_max(distance - CLOSE_UP_FADE, 0) / (CLOSE_UP_END - CLOSE_UP_FADE));
}
