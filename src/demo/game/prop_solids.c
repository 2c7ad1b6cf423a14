/* Finds the trunks and rocks in a search, working each out afresh from its site. */
#include "demo/game/prop_solids.h"

#include "demo/base/geometry.h"

/* m from its foot, seen from above, that the largest rock reaches. */
static const float solid_reach = 1.8f;

/* m that a trunk goes into the ground, so that it meets a slope on every side. */
static const float root_depth = 0.5f;

Trunk prop_trunk(PropKind kind)
{
    static const Trunk trunks[PROP_KIND_COUNT] = {
        [PROP_PINE] = {0.24f, 2.2f, 6},
        [PROP_OAK] = {0.33f, 3, 5.5f},
        [PROP_ASPEN] = {0.17f, 2.8f, 5.5f},
    };
    return trunks[kind];
}

void prop_add_rock(Facets *facets, PropKind kind, Paint paint)
{
    static const Lathe stones[ROCK_KINDS][2] = {
        {{.sides = 5,
          .roughness = 0.2f,
          .ring_count = 4,
          .rings = {{-0.7f, 0.9f}, {0.25f, 1.1f}, {0.85f, 0.65f}, {1, 0}}}},
        {{.sides = 6,
          .roughness = 0.07f,
          .ring_count = 4,
          .rings = {{-0.9f, 1.1f}, {0.2f, 1.25f}, {0.42f, 0.95f}, {0.46f, 0}}}},
        {{{-0.25f, 0, 0},
          .sides = 5,
          .roughness = 0.17f,
          .ring_count = 4,
          .rings = {{-0.8f, 0.85f}, {0.8f, 0.74f}, {1.9f, 0.42f}, {2.1f, 0}}},
         {{0.6f, 0.01f, 0.2f},
          .sides = 4,
          .roughness = 0.15f,
          .ring_count = 3,
          .rings = {{-0.9f, 0.6f}, {0.55f, 0.5f}, {0.8f, 0}}}},
    };
    for (int i = 0; i < 2; i++) {
        Lathe stone = stones[kind - PROP_BOULDER][i];
        stone.paint = paint;
        facets_spin(facets, stone);
    }
}

static void report_trunk(const Prop *prop, amb_vec3 foot, amb_search *search)
{
    Trunk trunk = prop_trunk(prop->kind);
    float half_height = prop->scale * (trunk.height + root_depth) / 2;
    foot.y += half_height - prop->scale * root_depth;
    amb_shape shape = {.kind = AMB_SHAPE_CYLINDER,
                       .see_past = true,
                       .cylinder = {foot, prop->scale * trunk.radius, half_height}};
    search->found(search, &shape);
}

static void report_rock(const Facets *rock, const Prop *prop, amb_vec3 foot, amb_search *search)
{
    amb_bounds wanted = amb_search_bounds(search);
    amb_vec3 ahead = amb_heading_vector(prop->heading);
    for (int first = 0; first < rock->count; first += 3) {
        amb_shape shape = {.kind = AMB_SHAPE_TRIANGLE};
        for (int i = 0; i < 3; i++) {
            amb_vec3 at = amb_scale(rock->vertices[first + i].position, prop->scale);
            shape.triangle.corners[i] = amb_add(foot, amb_turn(at, ahead));
        }
        amb_bounds bounds = amb_shape_bounds(&shape);
        if (amb_bounds_overlap(&bounds, &wanted))
            search->found(search, &shape);
    }
}

/* Whether the search, seen from above, passes near enough to a place for anything there to count.
 */
static bool passes_near(const amb_search *search, amb_vec3 place)
{
    amb_vec3 half = amb_level(amb_scale(bounds_size(search->box), 0.5f));
    amb_vec3 offset = amb_level(amb_sub(place, bounds_centre(search->box)));
    amb_vec3 sweep = amb_level(amb_scale(search->sweep, search->share));
    return segment_distance(offset, sweep) < amb_length(half) + solid_reach;
}

static void search_site(const Scene *scene, int column, int row, amb_search *search)
{
    PropSite site = props_site(LAYER_SCENERY, column, row);
    Prop prop;
    if (!passes_near(search, amb_between(search->origin, site.position)) ||
        !props_grow(scene, site, &prop))
        return;
    amb_vec3 foot = amb_between(search->origin, prop.position);
    if (prop_is_rock(prop.kind))
        report_rock(&scene->rocks[prop.kind - PROP_BOULDER], &prop, foot, search);
    else if (prop_trunk(prop.kind).radius > 0)
        report_trunk(&prop, foot, search);
}

/* The column or row of sites at a coordinate, which is held within the terrain. */
static int site_at(double coordinate, double edge)
{
    return props_site_at(LAYER_SCENERY, fmin(fmax(coordinate, -edge), edge));
}

void prop_solids_search(const void *geometry, amb_search *search)
{
    const Scene *scene = geometry;
    amb_bounds bounds = amb_search_bounds(search);
    amb_point low = amb_offset(search->origin, bounds.low);
    amb_point high = amb_offset(search->origin, bounds.high);
    int first_column = site_at(low.x - solid_reach, scene->half_width);
    int last_column = site_at(high.x + solid_reach, scene->half_width);
    int last_row = site_at(high.z + solid_reach, scene->half_length);
    for (int row = site_at(low.z - solid_reach, scene->half_length); row <= last_row; row++)
        for (int column = first_column; column <= last_column; column++)
            search_site(scene, column, row, search);
}
