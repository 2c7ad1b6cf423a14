/* Builds the playground's stock parts. */
#include "demo/game/joinery.h"

#include "demo/base/memory.h"

static const amb_vec3 upwards = {0, 1, 0};

static amb_vec3 part_way(amb_vec3 from, amb_vec3 to, float share)
{
    return amb_add_scaled(from, amb_sub(to, from), share);
}

static Plot inset(Plot plot, float by)
{
    return (Plot){plot.low_x + by, plot.high_x - by, plot.low_z + by, plot.high_z - by};
}

uint32_t joinery_colour(int number)
{
    static const uint32_t colours[] = {RED, YELLOW, TEAL, CREAM, ORANGE, GREEN};
    return colours[number % COUNT_OF(colours)];
}

void joinery_slab(Assembly *assembly, Plot plot, float bottom, float top, Material material)
{
    assembly_add_block(assembly, (amb_vec3){plot.low_x, bottom, plot.low_z},
                       (amb_vec3){plot.high_x, top, plot.high_z}, material);
}

float joinery_deck(Assembly *assembly, Plot plot, float top, uint32_t trim)
{
    const float planks = 0.1f, band = 0.2f;
    joinery_slab(assembly, plot, top - planks, top, timber);
    joinery_slab(assembly, plot, top - planks - band, top - planks, painted(trim));
    return top - planks - band;
}

void joinery_trestle(Assembly *assembly, Plot plot, float top, uint32_t trim)
{
    float underside = joinery_deck(assembly, plot, top, trim);
    Plot legs = inset(plot, 0.25f);
    const amb_vec3 feet[4] = {{legs.low_x, 0, legs.low_z},
                              {legs.high_x, 0, legs.low_z},
                              {legs.high_x, 0, legs.high_z},
                              {legs.low_x, 0, legs.high_z}};
    for (int i = 0; i < 4; i++) {
        amb_vec3 foot = feet[i], next = feet[(i + 1) % 4];
        joinery_slab(assembly, inset((Plot){foot.x, foot.x, foot.z, foot.z}, -0.13f), 0, underside,
                     dark_timber);
        /* The braces leave room to run underneath. */
        assembly_add_beam(assembly, amb_add_scaled(foot, upwards, 2.05f),
                          amb_add_scaled(next, upwards, underside - 0.15f), 0.08f, 0.16f,
                          dark_timber);
    }
}

void joinery_pillar(Assembly *assembly, amb_vec3 top, float radius, uint32_t trim)
{
    const float cap = 0.24f;
    assembly_add_column(assembly, amb_level(top), radius - 0.07f, top.y - cap, stonework);
    assembly_add_column(assembly, amb_add_scaled(top, upwards, -cap), radius, cap,
                        painted_planks(trim));
}

void joinery_patch(Assembly *assembly, amb_vec3 centre, amb_vec3 right, amb_vec3 up,
                   uint32_t colour)
{
    amb_vec3 low = amb_sub(centre, up), high = amb_add(centre, up);
    amb_vec3 first = amb_sub(low, right), third = amb_add(high, right);
    assembly_add_paint(assembly, (amb_triangle){{first, amb_add(low, right), third}}, colour);
    assembly_add_paint(assembly, (amb_triangle){{first, third, amb_sub(high, right)}}, colour);
}

/* A stencilled digit, of seven strokes, which is twice as tall as `up` is long. */
static void paint_digit(Assembly *assembly, int digit, amb_vec3 centre, amb_vec3 right, amb_vec3 up)
{
    static const uint8_t lit[10] = {0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f};
    static const amb_vec2 strokes[7] = {{0, 1},         {0.5f, 0.5f},  {0.5f, -0.5f}, {0, -1},
                                        {-0.5f, -0.5f}, {-0.5f, 0.5f}, {0, 0}};
    const float half_length = 0.66f, half_width = 0.16f;
    for (int i = 0; i < COUNT_OF(strokes); i++) {
        bool lying = strokes[i].x == 0;
        if (lit[digit] >> i & 1)
            joinery_patch(
                assembly,
                amb_add_scaled(amb_add_scaled(centre, right, strokes[i].x), up, strokes[i].y),
                amb_scale(right, lying ? half_length : half_width),
                amb_scale(up, lying ? half_width : half_length), CREAM);
    }
}

void joinery_ramp(Assembly *assembly, amb_vec3 top, float width, int degrees, uint32_t colour)
{
    amb_vec3 angle = amb_heading_vector(amb_radians((float)degrees));
    amb_vec3 uphill = {0, angle.x, angle.z}, front = {0, angle.z, -angle.x};
    float length = top.y / uphill.y, depth = top.y * front.y;
    amb_vec3 middle = amb_add_scaled(top, uphill, -length / 2);
    amb_box box = {amb_add_scaled(middle, front, -depth / 2),
                   {width / 2, depth / 2, length / 2},
                   {{1, 0, 0}, front, uphill}};
    assembly_add_box(assembly, box, painted_planks(colour));

    amb_vec3 right = {-0.32f, 0, 0}, up = amb_scale(uphill, 0.32f),
             sign = amb_add_scaled(top, uphill, -0.95f);
    paint_digit(assembly, degrees / 10, amb_add_scaled(sign, right, -0.9f), right, up);
    paint_digit(assembly, degrees % 10, amb_add_scaled(sign, right, 0.9f), right, up);
}

void joinery_stairs(Assembly *assembly, amb_vec3 foot, float width, int steps)
{
    const float stringer = 0.2f,
                lip = 0.06f; /* m; the second closes the joint with the step below */
    for (int step = 0; step < steps; step++) {
        amb_vec3 nose = amb_add(foot, amb_scale((amb_vec3){0, stair_rise, stair_run}, (float)step));
        assembly_add_block(assembly, amb_add(nose, (amb_vec3){-width / 2, -lip, 0}),
                           amb_add(nose, (amb_vec3){width / 2, stair_rise, stair_run}),
                           painted(step % 2 ? 0xc98f58 : 0xdcaa70));
    }
    amb_vec3 flight = amb_scale((amb_vec3){0, stair_rise, stair_run}, (float)steps);
    for (int side = -1; side <= 1; side += 2) {
        amb_vec3 start =
            amb_add(foot, (amb_vec3){(float)side * (width - stringer - 0.1f) / 2, -0.2f, 0.02f});
        assembly_add_beam(assembly, start, amb_add(start, flight), stringer, 0.3f, dark_timber);
    }
}

void joinery_railing(Assembly *assembly, amb_vec3 from, amb_vec3 to)
{
    const float height = 0.95f, spacing = 1.3f;
    int spans = (int)ceilf(amb_length(amb_sub(to, from)) / spacing);
    for (int post = 1; post < spans; post++)
        assembly_add_column(assembly, part_way(from, to, (float)post / (float)spans), 0.05f, height,
                            painted(CREAM));
    assembly_add_beam(assembly, amb_add_scaled(from, upwards, height),
                      amb_add_scaled(to, upwards, height), 0.13f, 0.08f, dark_timber);
    assembly_add_beam(assembly, amb_add_scaled(from, upwards, height / 2),
                      amb_add_scaled(to, upwards, height / 2), 0.05f, 0.08f, painted(CREAM));
}

amb_vec3 joinery_flagpole(Assembly *assembly, amb_vec3 foot, float height, uint32_t colour)
{
    const amb_vec3 downwind = {-0.95f, -0.3f, -0.15f};
    const float hoist = 0.55f;
    assembly_add_column(assembly, foot, 0.06f, height, painted(CREAM));
    amb_vec3 head = amb_add_scaled(foot, upwards, height - 0.06f);
    assembly_add_cloth(
        assembly,
        (amb_triangle){{head, amb_add_scaled(head, upwards, -hoist), amb_add(head, downwind)}},
        colour);
    return amb_add_scaled(head, upwards, -hoist - 0.1f);
}

static amb_vec3 along_cord(amb_vec3 from, amb_vec3 to, float share)
{
    float sag = 0.06f * amb_length(amb_sub(to, from));
    return amb_add_scaled(part_way(from, to, share), upwards, -4 * sag * share * (1 - share));
}

void joinery_bunting(Assembly *assembly, amb_vec3 from, amb_vec3 to)
{
    const float spacing = 0.5f, drop = 0.42f, cord = 0.03f;
    int flags = (int)(amb_length(amb_sub(to, from)) / spacing);
    for (int flag = 0; flag < flags; flag++) {
        amb_vec3 start = along_cord(from, to, (float)flag / (float)flags);
        amb_vec3 end = along_cord(from, to, (float)(flag + 1) / (float)flags);
        amb_vec3 over_start = amb_add_scaled(start, upwards, cord),
                 over_end = amb_add_scaled(end, upwards, cord);
        assembly_add_cloth(assembly, (amb_triangle){{start, end, over_end}}, CREAM);
        assembly_add_cloth(assembly, (amb_triangle){{start, over_end, over_start}}, CREAM);
        amb_triangle cloth = {{part_way(start, end, 0.1f), part_way(start, end, 0.9f),
                               amb_add_scaled(part_way(start, end, 0.5f), upwards, -drop)}};
        assembly_add_cloth(assembly, cloth, joinery_colour(flag));
    }
}

void joinery_lantern(Assembly *assembly, amb_vec3 centre, amb_vec3 hook)
{
    const amb_vec3 peak = amb_add(centre, (amb_vec3){0, 0.22f, 0}),
                   foot = amb_add(centre, (amb_vec3){0, -0.2f, 0});
    const amb_vec3 eaves = amb_add(centre, (amb_vec3){0, 0.08f, 0});
    for (int side = 0; side < 4; side++) {
        amb_vec3 out = amb_heading_vector(AMB_PI * ((float)side + 0.5f) / 2),
                 next = {out.z, 0, -out.x};
        assembly_add_cloth(assembly,
                           (amb_triangle){{amb_add_scaled(eaves, out, 0.19f),
                                           amb_add_scaled(eaves, next, 0.19f), peak}},
                           SOOT);
        assembly_add_cloth(assembly,
                           (amb_triangle){{amb_add_scaled(eaves, next, 0.14f),
                                           amb_add_scaled(eaves, out, 0.14f), foot}},
                           YELLOW);
        assembly_add_cloth(assembly,
                           (amb_triangle){{amb_add_scaled(hook, out, 0.035f),
                                           amb_add_scaled(hook, next, 0.035f), peak}},
                           SOOT);
    }
}
