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

static GLuint *upload_textures(const Model *model, const Tier *tier)
{
    GLuint *textures = allocate(model->texture_count, sizeof *textures);
    for (int i = 0; i < model->texture_count; i++) {
        const Texture *image = &model->textures[i];
        if (image->pixels)
            textures[i] =
                gl_texture((TextureRequest){UNIT_SKIN, image->width, image->height, image->pixels,
                                            .repeats = true, .shrink_filter = tier->figure_filter});
    }
    return textures;
}

/* A buffer texture holds far more joints than uniforms can. */
static GLuint create_joint_buffer(void)
{
    GLuint buffer = 0, texture = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(GL_TEXTURE_BUFFER, buffer);
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + UNIT_JOINTS);
    glBindTexture(GL_TEXTURE_BUFFER, texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer);
    return buffer;
}

static GLuint create_shadow_mask(void)
{
    GLuint framebuffer = 0;
    GLuint texture =
        gl_texture((TextureRequest){UNIT_SHADOW, SHADOW_SIDE, SHADOW_SIDE, .one_channel = true});
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    return framebuffer;
}

Figure figure_create(const Model *model, const Tier *tier)
{
    Figure figure = {.model = model, .mesh = upload_mesh(model)};
    figure.plain = gl_program("figure.glsl", "");
    figure.textured = model->texture_count ? gl_program("figure.glsl", "#define TEXTURED\n") : 0;
    figure.silhouette = gl_program("figure.glsl", "#define SILHOUETTE\n");
    figure.textures = upload_textures(model, tier);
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
    vec3s middle = to_cglm(amb_add(feet, (amb_vec3){0, height / 2, 0}));
    mat4s view = glms_look(middle, to_cglm(amb_scale(sun_direction(), -1)), GLMS_YUP);
    return glms_mat4_mul(glms_ortho(-reach, reach, -reach, reach, -reach, reach), view);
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

void figure_draw(const Figure *figure)
{
    glBindVertexArray(figure->mesh.array);
    glActiveTexture(GL_TEXTURE0 + UNIT_SKIN);
    for (int i = 0; i < figure->model->part_count; i++) {
        const Part *part = &figure->model->parts[i];
        glUseProgram(part->texture < 0 ? figure->plain : figure->textured);
        if (part->texture >= 0)
            glBindTexture(GL_TEXTURE_2D, figure->textures[part->texture]);
        glDrawElements(GL_TRIANGLES, part->index_count, GL_UNSIGNED_INT,
                       gl_offset(part->first_index * sizeof(uint32_t)));
    }
}
