/* Draws a posed character, and the mask of its shadow. */
#include "demo/render/figure.h"

#include "demo/base/memory.h"

enum { SHADOW_SIDE = 256 };

static Mesh upload_mesh(const Model *model)
{
    const size_t stride = sizeof(ModelVertex);
    Mesh mesh = gl_mesh();
    gl_upload(GL_ARRAY_BUFFER, mesh.vertices, model->vertices, model->vertex_count * stride,
              GL_STATIC_DRAW);
    gl_upload(GL_ELEMENT_ARRAY_BUFFER, mesh.indices, model->indices,
              model->index_count * sizeof(uint32_t), GL_STATIC_DRAW);
    gl_attribute(0, 3, GL_FLOAT, stride, offsetof(ModelVertex, position));
    gl_attribute(1, 3, GL_FLOAT, stride, offsetof(ModelVertex, normal));
    gl_attribute(2, 2, GL_FLOAT, stride, offsetof(ModelVertex, uv));
    gl_attribute(3, 4, GL_UNSIGNED_BYTE, stride, offsetof(ModelVertex, colour));
    gl_attribute(4, VERTEX_JOINTS, GL_UNSIGNED_SHORT, stride, offsetof(ModelVertex, joints));
    gl_attribute(5, VERTEX_JOINTS, GL_FLOAT, stride, offsetof(ModelVertex, weights));
    return mesh;
}

/* A buffer texture holds far more joints than uniforms can. */
static GLuint create_joint_buffer(void)
{
    GLuint buffer = gl_buffer(GL_TEXTURE_BUFFER);
    gl_blank_texture(UNIT_JOINTS, GL_TEXTURE_BUFFER);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer);
    return buffer;
}

static GLuint create_shadow_mask(void)
{
    GLuint texture =
        gl_texture((TextureRequest){UNIT_SHADOW, SHADOW_SIDE, SHADOW_SIDE, .one_channel = true});
    GLuint framebuffer = gl_framebuffer();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    return framebuffer;
}

Figure figure_create(const Model *model, const Tier *tier)
{
    Figure figure = {.model = model, .mesh = upload_mesh(model)};
    figure.programs[0][0] = gl_program("figure.glsl", "");
    figure.programs[0][1] = gl_program("figure.glsl", "#define FADED\n");
    if (model->texture_count > 0) {
        figure.programs[1][0] = gl_program("figure.glsl", "#define TEXTURED\n");
        figure.programs[1][1] = gl_program("figure.glsl", "#define TEXTURED\n#define FADED\n");
    }
    figure.silhouette = gl_program("figure.glsl", "#define SILHOUETTE\n");
    figure.textures = gl_skins(model->textures, model->texture_count, tier->skin_filter);
    figure.joints = create_joint_buffer();
    figure.shadow_mask = create_shadow_mask();
    return figure;
}

void figure_free(Figure *figure)
{
    free(figure->textures);
    *figure = (Figure){0};
}

mat4s figure_shadow_matrix(amb_vec3 feet, float height)
{
    float reach = 1.1f * height;
    return sun_view(amb_add(feet, (amb_vec3){0, height / 2, 0}), reach, reach);
}

void figure_prepare(const Figure *figure, const Pose *pose)
{
    gl_upload(GL_TEXTURE_BUFFER, figure->joints, pose->joints,
              figure->model->joint_count * sizeof(mat4s), GL_STREAM_DRAW);
    glBindFramebuffer(GL_FRAMEBUFFER, figure->shadow_mask);
    glClear(GL_COLOR_BUFFER_BIT);
    /* The ground outside the mask repeats its border, which must therefore stay clear. */
    glViewport(1, 1, SHADOW_SIDE - 2, SHADOW_SIDE - 2);
    glUseProgram(figure->silhouette);
    glBindVertexArray(figure->mesh.array);
    glDrawElements(GL_TRIANGLES, figure->model->index_count, GL_UNSIGNED_INT, NULL);
}

void figure_draw(const Figure *figure, float opacity)
{
    glBindVertexArray(figure->mesh.array);
    glActiveTexture(GL_TEXTURE0 + UNIT_SKIN);
    for (int i = 0; i < figure->model->part_count && opacity > 0; i++) {
        const Part *part = &figure->model->parts[i];
        glUseProgram(figure->programs[part->texture >= 0][opacity < 1]);
        if (part->texture >= 0)
            glBindTexture(GL_TEXTURE_2D, figure->textures[part->texture]);
        glDrawElements(GL_TRIANGLES, part->index_count, GL_UNSIGNED_INT,
                       gl_offset(part->first_index * sizeof(uint32_t)));
    }
}
