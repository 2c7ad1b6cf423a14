/* Lists the pieces of something built, and makes solids of them. */
#include "demo/game/assembly.h"

#include "demo/base/geometry.h"
#include "demo/base/memory.h"

/* m; enough for the depth test to tell paint from what is under it, as far as it can be made out.
 */
static const float paint_thickness = 0.008f;

static void add_piece(Assembly *assembly, Piece piece)
{
    APPEND(assembly->pieces, assembly->count, assembly->capacity) = piece;
}

void assembly_add_box(Assembly *assembly, amb_box box, Material material)
{
    box.centre = amb_add(box.centre, assembly->origin);
    add_piece(assembly, (Piece){{.kind = AMB_SHAPE_BOX, .box = box}, material, false});
}

void assembly_add_block(Assembly *assembly, amb_vec3 corner, amb_vec3 opposite, Material material)
{
    amb_vec3 half = amb_scale(amb_sub(opposite, corner), 0.5f);
    amb_box box = {amb_add(corner, half),
                   {fabsf(half.x), fabsf(half.y), fabsf(half.z)},
                   {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    assembly_add_box(assembly, box, material);
}

void assembly_add_beam(Assembly *assembly, amb_vec3 from, amb_vec3 to, float width, float depth,
                       Material material)
{
    amb_vec3 half = amb_scale(amb_sub(to, from), 0.5f), along = amb_normalize(half);
    amb_vec3 across = amb_normalize(amb_cross(along, (amb_vec3){0, 1, 0}));
    amb_box box = {amb_add(from, half),
                   {amb_length(half), depth / 2, width / 2},
                   {along, amb_cross(across, along), across}};
    assembly_add_box(assembly, box, material);
}

void assembly_add_column(Assembly *assembly, amb_vec3 foot, float radius, float height,
                         Material material)
{
    amb_cylinder cylinder = {amb_add(foot, assembly->origin), radius, height / 2};
    cylinder.centre.y += height / 2;
    add_piece(assembly,
              (Piece){{.kind = AMB_SHAPE_CYLINDER, .cylinder = cylinder}, material, false});
}

static Piece triangle_piece(amb_triangle triangle, amb_vec3 offset, uint32_t colour)
{
    for (int i = 0; i < 3; i++)
        triangle.corners[i] = amb_add(triangle.corners[i], offset);
    return (Piece){
        {.kind = AMB_SHAPE_TRIANGLE, .triangle = triangle}, {FINISH_SMOOTH, colour}, false};
}

void assembly_add_cloth(Assembly *assembly, amb_triangle triangle, uint32_t colour)
{
    Piece piece = triangle_piece(triangle, assembly->origin, colour);
    piece.is_cloth = true;
    add_piece(assembly, piece);
}

void assembly_add_paint(Assembly *assembly, amb_triangle triangle, uint32_t colour)
{
    const amb_vec3 *corners = triangle.corners;
    amb_vec3 front = amb_normalize(triangle_cross(corners[0], corners[1], corners[2]));
    amb_vec3 offset = amb_add(assembly->origin, amb_scale(front, paint_thickness));
    add_piece(assembly, triangle_piece(triangle, offset, colour));
}

void assembly_finish(Assembly *assembly)
{
    amb_box *boxes = allocate(assembly->count, sizeof *boxes);
    amb_cylinder *cylinders = allocate(assembly->count, sizeof *cylinders);
    amb_solids_def def = {.boxes = boxes, .cylinders = cylinders};
    for (int i = 0; i < assembly->count; i++) {
        const amb_shape *shape = &assembly->pieces[i].shape;
        if (shape->kind == AMB_SHAPE_BOX)
            boxes[def.box_count++] = shape->box;
        else if (shape->kind == AMB_SHAPE_CYLINDER)
            cylinders[def.cylinder_count++] = shape->cylinder;
    }
    assembly->solids = allocated(amb_solids_create(&def));
    free(boxes);
    free(cylinders);
}

void assembly_free(Assembly *assembly)
{
    free(assembly->pieces);
    amb_solids_destroy(assembly->solids);
    *assembly = (Assembly){0};
}
