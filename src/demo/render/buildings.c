/* Draws the level or the playground. */
#include "demo/render/buildings.h"

#include "demo/base/geometry.h"
#include "demo/base/memory.h"
#include "demo/render/assembly_mesh.h"
#include "demo/render/finishes.h"

static const amb_pose at_origin = {{0, 0, 0}, 0};

static Building create_part(const Assembly *assembly, const amb_pose *pose, const Tier *tier)
{
    StaticMesh mesh = assembly_mesh(assembly, tier->bevels), outline = assembly_outline(assembly);
    Building part = {structure_sort(&mesh), structure_sort(&outline), pose};
    structure_upload(&part.structure);
    structure_upload(&part.outline);
    static_mesh_free(&mesh);
    static_mesh_free(&outline);
    return part;
}

static void add_playground(Buildings *buildings, const Playground *playground, const Tier *tier)
{
    buildings->parts[buildings->part_count++] = create_part(&playground->still, &at_origin, tier);
    for (Ride ride = 0; ride < RIDE_COUNT; ride++)
        buildings->parts[buildings->part_count++] =
            create_part(&playground->rides[ride], &playground->drawn[ride].now, tier);

    Texture finishes[FINISH_COUNT];
    for (Finish finish = 0; finish < FINISH_COUNT; finish++)
        finishes[finish] = finish_paint(finish);
    buildings->textures = gl_skins(finishes, FINISH_COUNT, tier->skin_filter);
    for (Finish finish = 0; finish < FINISH_COUNT; finish++)
        free(finishes[finish].pixels);
}

static void add_level(Buildings *buildings, const Level *level, Structure sorted, const Tier *tier)
{
    structure_upload(&sorted);
    buildings->parts[buildings->part_count++] = (Building){.structure = sorted, .pose = &at_origin};
    buildings->textures =
        gl_skins(level->materials.textures, level->materials.texture_count, tier->skin_filter);
}

static void create_programs(Buildings *buildings, const Tier *tier)
{
    static const char *const flags[] = {"TEXTURED", "SHADOWED", "CUT",  "LAMPLIT",
                                        "LEVEL",    "BARE",     "SOFT", NULL};
    enum { LEVEL = BUILDING_VARIANTS, BARE = LEVEL << 1, SOFT = BARE << 1 };
    const Scene *scene = buildings->scene;
    const unsigned shared = (scene->is_island ? 0 : LEVEL) | (scene->level.is_bare ? BARE : 0) |
                            (tier->soft_shadows ? SOFT : 0);
    for (unsigned variant = 0; variant < (scene->is_island ? BUILDING_VARIANTS : BUILDING_LAMPLIT);
         variant++)
        buildings->programs[variant] = gl_variant("structure.glsl", flags, variant | shared);
    buildings->still_caster = gl_program("caster.glsl", "");
    if (tier->soft_shadows)
        buildings->moving_caster = gl_program("caster.glsl", "#define MOVING\n");
}

Buildings buildings_create(const Scene *scene, Structure level, const Tier *tier)
{
    Buildings buildings = {.scene = scene};
    if (!scene->buildings.solids)
        return buildings;
    if (scene->is_island)
        add_playground(&buildings, &scene->playground, tier);
    else
        add_level(&buildings, &scene->level, level, tier);
    create_programs(&buildings, tier);
    const amb_bounds bounds = amb_solids_bounds(scene->buildings.solids);
    buildings.sun_map = sun_map_create(UNIT_SUN_MAP, &bounds);
    return buildings;
}

void buildings_free(Buildings *buildings)
{
    for (int i = 0; i < buildings->part_count; i++) {
        structure_free(&buildings->parts[i].structure);
        structure_free(&buildings->parts[i].outline);
    }
    free(buildings->textures);
    *buildings = (Buildings){0};
}

static void draw_whole(const Building *part, const Frame *frame)
{
    structure_bind(&part->structure, frame->eye, *part->pose);
    structure_draw_chunk(&(Chunk){.count = part->structure.triangle_count});
}

void buildings_prepare(Buildings *buildings, const Frame *frame)
{
    if (buildings->part_count == 0 || buildings->sun_map.is_drawn)
        return;
    sun_map_begin(&buildings->sun_map);
    glUseProgram(buildings->still_caster);
    draw_whole(&buildings->parts[0], frame);
    sun_map_end();
}

void buildings_cast(const Buildings *buildings, const Frame *frame)
{
    glUseProgram(buildings->moving_caster);
    for (int i = 1; i < buildings->part_count; i++)
        draw_whole(&buildings->parts[i], frame);
}

static bool reaches_gap(const Frame *frame, Box box)
{
    float radius = amb_length(bounds_size(box)) / 2;
    return frame->building_gap > 0 && box.high.y > frame->chest.y &&
           segment_distance(bounds_centre(box), frame->chest) < radius + frame->building_gap;
}

static bool reaches_lamp(const Playground *playground, const Frame *frame, Box box)
{
    for (const Lamp *lamp = playground->lamps; lamp < playground->lamps + LAMP_COUNT; lamp++) {
        amb_vec3 at = amb_between(frame->eye, lamp->position);
        float above = amb_clamp(at.y, box.low.y, box.high.y) - at.y;
        if (hypotf(box_level_distance(box, at), above) < lamp->reach)
            return true;
    }
    return false;
}

static int variant_for(const Scene *scene, const SeenChunk *seen, const Frame *frame, Box shadow)
{
    return (reaches_lamp(&scene->playground, frame, seen->box) ? BUILDING_LAMPLIT : 0) |
           (seen->chunk->texture >= 0 ? BUILDING_TEXTURED : 0) |
           (amb_bounds_overlap(&seen->box, &shadow) ? BUILDING_SHADOWED : 0) |
           (reaches_gap(frame, seen->box) ? BUILDING_CUT : 0);
}

/* Changes state only when it must, since a software renderer makes much of each change. */
static void draw_seen(const Buildings *buildings, const Structure *structure, const Frame *frame,
                      Box shadow)
{
    GLuint program = 0;
    int texture = -1;
    for (int i = 0; i < structure->seen_count; i++) {
        const Chunk *chunk = structure->seen[i].chunk;
        int variant = variant_for(buildings->scene, &structure->seen[i], frame, shadow);
        if (buildings->programs[variant] != program) {
            program = buildings->programs[variant];
            glUseProgram(program);
        }
        if (chunk->texture >= 0 && chunk->texture != texture) {
            texture = chunk->texture;
            glBindTexture(GL_TEXTURE_2D, buildings->textures[texture]);
        }
        structure_draw_chunk(chunk);
    }
}

void buildings_draw(Buildings *buildings, const Frame *frame, Box shadow)
{
    /* A level's triangles may face either way. */
    if (!buildings->scene->is_island)
        glDisable(GL_CULL_FACE);
    glActiveTexture(GL_TEXTURE0 + UNIT_SKIN);
    for (int i = buildings->part_count - 1; i >= 0; i--) {
        Building *part = &buildings->parts[i];
        structure_select(&part->structure, frame, *part->pose, (amb_vec3){0, 0, 0});
        structure_bind(&part->structure, frame->eye, *part->pose);
        draw_seen(buildings, &part->structure, frame, shadow);
    }
    glEnable(GL_CULL_FACE);
}

void buildings_draw_shadows(Buildings *buildings, const Frame *frame, GLuint ground_program)
{
    const amb_vec3 sun = buildings->scene->sun;
    const Playground *playground = &buildings->scene->playground;
    float tallest = amb_solids_bounds(playground->still.solids).high.y - playground->ground;
    amb_vec3 longest = amb_scale(sun, -tallest / sun.y);
    glUseProgram(ground_program);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
    /* Shadows overlap many deep, so each pixel is shaded only once where there is a stencil. */
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_EQUAL, 0, 1);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    for (Building *part = buildings->parts; part < buildings->parts + buildings->part_count;
         part++) {
        structure_select(&part->outline, frame, *part->pose, longest);
        structure_bind(&part->outline, frame->eye, *part->pose);
        for (int i = 0; i < part->outline.seen_count; i++)
            structure_draw_chunk(part->outline.seen[i].chunk);
    }
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_POLYGON_OFFSET_FILL);
}
