/* Draws a posed character, and the mask of its shadow. */
#include "demo/render/figure.h"

#include "demo/base/memory.h"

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

static GLuint create_shadow_mask(int side)
{
    GLuint texture = gl_texture((TextureRequest){UNIT_SHADOW, side, side, .one_channel = true});
    GLuint framebuffer = gl_framebuffer();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
    return framebuffer;
}

/* Adds what a part needs to the variant that a pass asks for. */
static int variant_for(const Part *part, int pass)
{
    bool is_solid = part->transparency.cutoff <= 0 && !part->transparency.is_blended;
    if (is_solid && (pass & FIGURE_SILHOUETTE))
        return pass;
    return pass | (part->texture >= 0 ? FIGURE_TEXTURED : 0) | (is_solid ? 0 : FIGURE_SEE_THROUGH);
}

static void create_programs(Figure *figure)
{
    static const char *const flags[] = {"TEXTURED", "SEE_THROUGH", "SILHOUETTE", "DEPTH", NULL};
    static const int passes[] = {0, FIGURE_SILHOUETTE, FIGURE_SILHOUETTE | FIGURE_DEPTH};
    for (int i = 0; i < figure->model->part_count; i++) {
        for (int pass = 0; pass < COUNT_OF(passes); pass++) {
            int variant = variant_for(&figure->model->parts[i], passes[pass]);
            if (!figure->programs[variant])
                figure->programs[variant] = gl_variant("figure.glsl", flags, variant);
        }
    }
}

Figure figure_create(const Model *model, const Tier *tier)
{
    Figure figure = {
        .model = model, .mesh = upload_mesh(model), .shadow_side = tier->figure_shadow_side};
    create_programs(&figure);
    figure.textures = gl_skins(model->textures, model->texture_count, tier->skin_filter);
    figure.joints = create_joint_buffer();
    figure.shadow_mask = create_shadow_mask(figure.shadow_side);
    figure.balls = silhouette_balls(model);
    return figure;
}

void figure_free(Figure *figure)
{
    free(figure->textures);
    free(figure->balls);
    *figure = (Figure){0};
}

static void draw_parts(const Figure *figure, int pass)
{
    glBindVertexArray(figure->mesh.array);
    glActiveTexture(GL_TEXTURE0 + UNIT_SKIN);
    for (int i = 0; i < figure->model->part_count; i++) {
        const Part *part = &figure->model->parts[i];
        int variant = variant_for(part, pass);
        GLuint program = figure->programs[variant];
        glUseProgram(program);
        if (variant & FIGURE_TEXTURED)
            glBindTexture(GL_TEXTURE_2D, figure->textures[part->texture]);
        if (variant & FIGURE_SEE_THROUGH) {
            glUniform1f(glGetUniformLocation(program, "cutoff"), part->transparency.cutoff);
            glUniform1i(glGetUniformLocation(program, "is_blended"), part->transparency.is_blended);
        }
        glDrawElements(GL_TRIANGLES, part->index_count, GL_UNSIGNED_INT,
                       gl_offset(part->first_index * sizeof(uint32_t)));
    }
}

void figure_prepare(const Figure *figure, const Pose *pose)
{
    gl_upload(GL_TEXTURE_BUFFER, figure->joints, pose->joints,
              figure->model->joint_count * sizeof(mat4s), GL_STREAM_DRAW);
    glBindFramebuffer(GL_FRAMEBUFFER, figure->shadow_mask);
    glClear(GL_COLOR_BUFFER_BIT);
    /* The ground outside the mask repeats its border, which must therefore stay clear. */
    glViewport(1, 1, figure->shadow_side - 2, figure->shadow_side - 2);
    draw_parts(figure, FIGURE_SILHOUETTE);
}

void figure_draw_depth(const Figure *figure)
{
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_parts(figure, FIGURE_SILHOUETTE | FIGURE_DEPTH);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void figure_draw(const Figure *figure, float opacity)
{
    if (opacity < 1) {
        glEnable(GL_BLEND);
        glBlendColor(0, 0, 0, opacity);
        glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    }
    draw_parts(figure, 0);
    glDisable(GL_BLEND);
}
