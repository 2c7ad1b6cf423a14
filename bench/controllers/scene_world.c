#include "scene_world.h"

#include <stdlib.h>

static amb_vec3 to_vec3(SubjectVec3 v)
{
    return (amb_vec3){v.x, v.y, v.z};
}

/* These three ask for one item too many, so that NULL can only mean that memory ran out. */
static amb_box *copy_boxes(const SubjectBox *from, int count)
{
    amb_box *boxes = calloc((size_t)count + 1, sizeof *boxes);
    for (int i = 0; boxes && i < count; i++)
        boxes[i] = amb_box_turned(to_vec3(from[i].centre), to_vec3(from[i].half_extents),
                                  from[i].rotation);
    return boxes;
}

static amb_cylinder *copy_cylinders(const SubjectCylinder *from, int count)
{
    amb_cylinder *cylinders = calloc((size_t)count + 1, sizeof *cylinders);
    for (int i = 0; cylinders && i < count; i++)
        cylinders[i] = (amb_cylinder){to_vec3(from[i].centre), from[i].radius, from[i].half_height};
    return cylinders;
}

static amb_vec3 *copy_vertices(const SubjectVec3 *from, int count)
{
    amb_vec3 *vertices = calloc((size_t)count + 1, sizeof *vertices);
    for (int i = 0; vertices && i < count; i++)
        vertices[i] = to_vec3(from[i]);
    return vertices;
}

static amb_solids *create_solids(const SubjectScene *scene)
{
    amb_box *boxes = copy_boxes(scene->boxes, scene->box_count);
    amb_cylinder *cylinders = copy_cylinders(scene->cylinders, scene->cylinder_count);
    amb_vec3 *vertices = copy_vertices(scene->mesh.vertices, scene->mesh.vertex_count);
    amb_solids_def def = {
        .boxes = boxes,
        .cylinders = cylinders,
        .vertices = vertices,
        .indices = scene->mesh.indices,
        .box_count = scene->box_count,
        .cylinder_count = scene->cylinder_count,
        .triangle_count = scene->mesh.triangle_count,
    };
    amb_solids *solids = boxes && cylinders && vertices ? amb_solids_create(&def) : NULL;
    free(boxes);
    free(cylinders);
    free(vertices);
    return solids;
}

SceneWorld *scene_world_create(const SubjectScene *scene)
{
    SceneWorld *made = calloc(1, sizeof *made);
    if (!made)
        return NULL;
    const SubjectHeightfield *field = &scene->heightfield;
    made->terrain =
        (amb_heightfield){field->heights, field->samples, field->samples, field->cell_size};
    made->world = field->heights ? amb_heightfield_world(&made->terrain) : amb_empty_world();
    if (scene->box_count + scene->cylinder_count + scene->mesh.triangle_count == 0)
        return made;
    made->world.solids = made->solids = create_solids(scene);
    if (made->solids)
        return made;
    free(made);
    return NULL;
}

void scene_world_destroy(SceneWorld *made)
{
    if (made)
        amb_solids_destroy(made->solids);
    free(made);
}
