/* Adds the triangles that a reader has found to the model, or bakes them into a level. */
#include "demo/assets/import/import.h"
#include "demo/base/memory.h"
#include "demo/base/vectors.h"

static uint8_t to_byte(float share)
{
    return (uint8_t)lrintf(share > 0 ? 255 * glm_min(share, 1) : 0);
}

void colour_to_bytes(vec4s linear, uint8_t srgb[4])
{
    for (int i = 0; i < 3; i++) {
        float value = linear.raw[i];
        srgb[i] =
            to_byte(value < 0.0031308f ? 12.92f * value : 1.055f * powf(value, 1 / 2.4f) - 0.055f);
    }
    srgb[3] = to_byte(linear.w);
}

vec4s colour_from_srgb(vec4s srgb)
{
    for (float *value = srgb.raw; value < srgb.raw + 3; value++)
        *value = *value < 0.04045f ? *value / 12.92f : powf((*value + 0.055f) / 1.055f, 2.4f);
    return srgb;
}

void surface_add_weight(uint16_t joints[VERTEX_JOINTS], float weights[VERTEX_JOINTS],
                        uint16_t joint, float weight)
{
    int weakest = 0;
    for (int i = 1; i < VERTEX_JOINTS; i++)
        if (weights[i] < weights[weakest])
            weakest = i;
    if (weight > weights[weakest] && weight < 1e30f) {
        joints[weakest] = joint;
        weights[weakest] = weight;
    }
}

void surface_begin(Import *import, Surface *surface)
{
    Model *model = import->model;
    model->vertices =
        reserve(model->vertices, sizeof(ModelVertex), model->vertex_count + surface->vertex_count,
                &import->capacity.vertices);
    model->indices = reserve(model->indices, sizeof(uint32_t),
                             model->index_count + surface->index_count, &import->capacity.indices);
    surface->vertices = model->vertices + model->vertex_count;
    surface->indices = model->indices + model->index_count;
}

static StaticVertex place_vertex(const ModelVertex *source, mat4s to_world, mat3s for_normals)
{
    return (StaticVertex){
        .position = from_cglm(glms_mat4_mulv3(to_world, source->position, 1)),
        .normal = from_cglm(glms_mat3_mulv(for_normals, source->normal)),
        .uv = {source->uv.x, source->uv.y},
        .colour = {source->colour[0], source->colour[1], source->colour[2], UINT8_MAX},
    };
}

static void bake(const Import *import, const Surface *surface)
{
    mat4s to_world =
        glms_mat4_mul(import->baking->to_world, import->placings[surface->node].to_world);
    mat3s linear = glms_mat4_pick3(to_world),
          for_normals = glms_mat3_transpose(glms_mat3_inv(linear));
    /* A mirror turns triangles inside out, unless their corners are taken the other way round. */
    bool is_mirrored = glms_mat3_det(linear) < 0;

    StaticTriangle triangle = {.texture = surface->paint->texture};
    for (int first = 0; first < surface->index_count; first += 3) {
        for (int i = 0; i < 3; i++)
            triangle.corners[is_mirrored ? 2 - i : i] = place_vertex(
                &surface->vertices[surface->indices[first + i]], to_world, for_normals);
        static_mesh_add(import->baking->mesh, triangle);
    }
}

/* Returns false if the vertex has no weights. */
static bool balance_weights(ModelVertex *vertex)
{
    float total = 0;
    for (int i = 0; i < VERTEX_JOINTS; i++)
        total += vertex->weights[i];
    if (total == 0)
        return false;
    for (int i = 0; i < VERTEX_JOINTS; i++)
        vertex->weights[i] /= total;
    return true;
}

static bool is_finite(vec3s v)
{
    return isfinite(v.x + v.y + v.z);
}

static bool tidy_vertices(Import *import, const Surface *surface)
{
    bool has_own_joint = false;
    uint16_t own_joint = 0;
    for (int i = 0; i < surface->vertex_count; i++) {
        ModelVertex *vertex = &surface->vertices[i];
        if (!is_finite(vertex->position))
            return DAMAGED(import, "it has positions that are not numbers");
        if (!is_finite(vertex->normal))
            vertex->normal = glms_vec3_zero();
        if (balance_weights(vertex))
            continue;
        if (!has_own_joint &&
            !import_joint(import, (Joint){surface->node, glms_mat4_identity()}, &own_joint))
            return false;
        has_own_joint = true;
        vertex->joints[0] = own_joint;
        vertex->weights[0] = 1;
    }
    return true;
}

/* Colours are in the vertices, so surfaces that differ only in colour are drawn as one part. */
static Part *part_for(Import *import, const Paint *paint)
{
    Model *model = import->model;
    const Part *last = model->part_count > 0 ? &model->parts[model->part_count - 1] : NULL;
    if (!last || last->texture != paint->texture ||
        last->transparency.cutoff != paint->transparency.cutoff ||
        last->transparency.is_blended != paint->transparency.is_blended)
        APPEND(model->parts, model->part_count, import->capacity.parts) =
            (Part){model->index_count, 0, paint->texture, paint->transparency};
    return &model->parts[model->part_count - 1];
}

bool surface_finish(Import *import, const Surface *surface)
{
    if (import->baking) {
        bake(import, surface);
        return true;
    }
    Model *model = import->model;
    if (!tidy_vertices(import, surface))
        return false;
    for (int i = 0; i < surface->index_count; i++)
        surface->indices[i] += model->vertex_count;
    part_for(import, surface->paint)->index_count += surface->index_count;
    model->vertex_count += surface->vertex_count;
    model->index_count += surface->index_count;
    return true;
}
