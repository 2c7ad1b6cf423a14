/* Models the props. Each takes a shade between its two colours. */
#include "demo/render/prop_shapes.h"

#include "demo/base/geometry.h"
#include "demo/base/memory.h"
#include "demo/base/noise.h"
#include "demo/game/prop_solids.h"

static const Paint bark = {0x7a5238, 0x684633, false}, pale_bark = {0xe6dcc4, 0xd2c6ab, false};
static const Paint needles = {0x2c6e52, 0x4a8a4a, true}, oak_leaves = {0x4e9440, 0x8ab042, true};
static const Paint aspen_leaves = {0xf0b73a, 0xe2742e, true};
static const Paint bush_leaves = {0x448a48, 0x74a542, true};
static const Paint stone = {0x9d9a98, 0xb5a896, false}, blades = {0x4c8640, 0x86ae46, true};
static const Paint dust = {0xeadfc4, 0xffffff, false};
static const Paint petals = {0xfffdf2, 0xffd84a, true}, pollen = {0xf6b52e, 0xe8802a, true};

/* It starts under the ground, so that it meets a slope on every side, and runs on up through the
 * leaves, for when they thin away. */
static void add_trunk(Facets *shapes, PropKind kind, Paint paint, bool fine)
{
    float height = prop_trunk(kind).bare_height, radius = prop_trunk(kind).radius;
    if (fine)
        facets_spin(shapes, (Lathe){{0, 0, 0},
                                    paint,
                                    5,
                                    0.1f,
                                    4,
                                    {{-0.5f, 1.7f * radius},
                                     {0.5f, radius},
                                     {height, 0.7f * radius},
                                     {prop_trunk(kind).height, 0}}});
    else
        facets_spin(shapes,
                    (Lathe){{0, 0, 0}, paint, 3, 0, 2, {{-0.5f, 1.7f * radius}, {2 * height, 0}}});
}

static void add_blob(Facets *shapes, amb_vec3 centre, float radius, float half_height, Paint paint,
                     bool fine)
{
    float r = radius, h = half_height;
    if (fine)
        facets_spin(
            shapes,
            (Lathe){
                centre,
                paint,
                7,
                0.11f,
                5,
                {{-0.85f * h, 0}, {-0.6f * h, 0.75f * r}, {0, r}, {0.65f * h, 0.72f * r}, {h, 0}}});
    else
        facets_spin(
            shapes,
            (Lathe){centre,
                    paint,
                    5,
                    0.08f,
                    4,
                    {{-0.85f * h, 0}, {-0.45f * h, 1.05f * r}, {0.5f * h, 0.92f * r}, {h, 0}}});
}

static void add_pine(Facets *shapes, bool fine)
{
    static const struct {
        float base, height, radius;
    } tiers[] = {{1.5f, 3.6f, 2.2f}, {3.3f, 3.2f, 1.7f}, {5.1f, 3.1f, 1.2f}};

    add_trunk(shapes, PROP_PINE, bark, fine);
    for (int i = 0; i < COUNT_OF(tiers); i++) {
        amb_vec3 base = {0, tiers[i].base, 0};
        float height = tiers[i].height, radius = tiers[i].radius;
        if (fine)
            facets_spin(shapes,
                        (Lathe){base, needles, 8, 0.11f, 3, {{0.4f, 0}, {0, radius}, {height, 0}}});
        else
            facets_spin(shapes,
                        (Lathe){base, needles, 5, 0.05f, 2, {{0, 1.08f * radius}, {height, 0}}});
    }
}

static void add_oak(Facets *shapes, bool fine)
{
    add_trunk(shapes, PROP_OAK, bark, fine);
    add_blob(shapes, (amb_vec3){0, 4.5f, 0}, 2.5f, 2, oak_leaves, fine);
    if (!fine)
        return;
    add_blob(shapes, (amb_vec3){1.5f, 3.5f, 0.4f}, 1.4f, 1.1f, oak_leaves, false);
    add_blob(shapes, (amb_vec3){-1.2f, 3.7f, -1}, 1.4f, 1.2f, oak_leaves, false);
}

/* Seen from both sides, and lit as the ground is, so that plants sit in it and do not glitter. */
static void add_leaf(Facets *shapes, amb_vec3 a, amb_vec3 b, amb_vec3 c, Paint paint)
{
    const amb_vec3 corners[] = {a, b, c, a, c, b};
    for (int i = 0; i < COUNT_OF(corners); i++)
        facets_add_vertex(shapes, corners[i], (amb_vec3){0, 1, 0}, paint);
}

static void add_blade(Facets *shapes, amb_vec3 root, amb_vec3 tip, amb_vec3 across, Paint paint)
{
    root.y = -0.04f - 0.5f * amb_length(amb_level(root)); /* to meet a slope */
    add_leaf(shapes, amb_sub(root, across), amb_add(root, across), tip, paint);
}

static void add_tuft(Facets *shapes, amb_vec3 root, int blade_count, float height)
{
    uint32_t random = 1;
    for (int i = 0; i < blade_count; i++) {
        float heading = golden_angle * (float)i;
        amb_vec3 out = amb_heading_vector(heading);
        amb_vec3 tip = amb_scale(out, 0.1f + 0.12f * noise_next(&random));
        tip.y = height * (0.2f + 0.16f * noise_next(&random));
        add_blade(shapes, amb_add_scaled(root, out, 0.05f), amb_add(root, tip),
                  amb_scale(amb_heading_vector(heading + 1.2f), 0.05f), blades);
    }
}

static void add_grass(Facets *shapes, bool fine, bool thick)
{
    add_tuft(shapes, (amb_vec3){0, 0, 0}, fine ? 5 : 3, 1);
    for (int i = 0; i < (fine ? 5 : 3) && thick; i++)
        add_tuft(shapes,
                 amb_scale(amb_heading_vector(golden_angle * (float)i), 0.2f + 0.06f * (float)i),
                 fine ? 3 : 2, (fine ? 0.8f : 0.7f) - 0.07f * (float)i);
}

static void add_flower(Facets *shapes, bool fine)
{
    const amb_vec3 head = {0.03f, 0.17f, 0};
    add_blade(shapes, (amb_vec3){0, 0, 0}, head, (amb_vec3){0.02f, 0, 0}, bush_leaves);
    add_blade(shapes, (amb_vec3){0, 0, 0}, head, (amb_vec3){0, 0, 0.02f}, bush_leaves);
    for (int i = 0; i < 5; i++) {
        float heading = 2 * AMB_PI * (float)i / 5;
        amb_vec3 left = amb_scale(amb_heading_vector(heading + 0.48f), 0.085f);
        amb_vec3 right = amb_scale(amb_heading_vector(heading - 0.48f), 0.085f);
        left.y = right.y = 0.025f;
        add_leaf(shapes, head, amb_add(head, left), amb_add(head, right), petals);
    }
    if (fine)
        facets_spin(shapes, (Lathe){head, pollen, 4, 0, 2, {{0.01f, 0.03f}, {0.035f, 0}}});
}

/* Lit nearly evenly, or it would look like a stone. */
static void add_puff(Facets *shapes)
{
    const int first = shapes->count;
    facets_spin(
        shapes,
        (Lathe){
            {0, 0, 0}, dust, 8, 0, 5, {{-1, 0}, {-0.7f, 0.72f}, {0, 1}, {0.7f, 0.72f}, {1, 0}}});
    for (FacetVertex *vertex = shapes->vertices + first; vertex < shapes->vertices + shapes->count;
         vertex++)
        vertex->normal = amb_normalize(amb_add_scaled((amb_vec3){0, 1, 0}, vertex->normal, 0.2f));
}

void prop_shapes_add(Facets *shapes, PropKind kind, bool fine, bool thick_cover)
{
    switch (kind) {
    case PROP_PINE:
        add_pine(shapes, fine);
        break;
    case PROP_OAK:
        add_oak(shapes, fine);
        break;
    case PROP_ASPEN:
        add_trunk(shapes, PROP_ASPEN, pale_bark, fine);
        add_blob(shapes, (amb_vec3){0, 4.2f, 0}, 1.65f, 2.5f, aspen_leaves, fine);
        break;
    case PROP_BUSH:
        add_blob(shapes, (amb_vec3){0, 0.35f, 0}, 0.95f, 0.8f, bush_leaves, fine);
        break;
    case PROP_BOULDER:
    case PROP_SLAB:
    case PROP_CRAG:
        prop_add_rock(shapes, kind, stone);
        break;
    case PROP_PUFF:
        add_puff(shapes);
        break;
    case PROP_GRASS:
        add_grass(shapes, fine, thick_cover);
        break;
    default:
        add_flower(shapes, fine);
        break;
    }
}
