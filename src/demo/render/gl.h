/* gl.h: the few OpenGL chores that every part of the renderer shares. */
#pragma once

#include "demo/assets/model.h"

#include <GL/glew.h>
#include <stdbool.h>
#include <stddef.h>

/* Each sampler in the shaders has its own unit, so most textures are bound only once. */
typedef enum TextureUnit {
    UNIT_SURFACE,
    UNIT_CLOSE_UP,
    UNIT_CLOSE_UP_DEPTH,
    UNIT_DRAPE,
    UNIT_GRAIN,
    UNIT_WATER_DEPTH,
    UNIT_SHADOW,
    UNIT_SUN_MAP,
    UNIT_CAST_MAP,
    UNIT_JOINTS,
    UNIT_SKIN,
    UNIT_FONT,
    UNIT_COUNT,
} TextureUnit;

typedef struct GlObject GlObject;

/* Objects that are deleted together. All zeroes is an empty pool. */
typedef struct GlPool {
    GlObject *objects;
    int count, capacity;
} GlPool;

/* Whatever the functions below create goes into this pool, until the next call. With NULL, it lives
 * as long as the context. */
void gl_pool_fill(GlPool *pool);

void gl_pool_drain(GlPool *pool);

/* Each is left bound. */
GLuint gl_buffer(GLenum target);
GLuint gl_framebuffer(void);
GLuint gl_blank_texture(TextureUnit unit, GLenum target);

/* Builds both stages from one embedded file, after common.glsl. `defines` picks a variant. */
GLuint gl_program(const char *name, const char *defines);

/* The same, defining each flag whose bit is set. The list ends in NULL. */
GLuint gl_variant(const char *name, const char *const *flags, unsigned bits);

typedef struct TextureRequest {
    TextureUnit unit;
    int width, height;
    const void *pixels; /* a byte a channel; NULL to leave it empty */
    bool one_channel;   /* rather than four */
    bool repeats;
    GLint shrink_filter; /* 0 for GL_LINEAR, with no mipmaps */
} TextureRequest;

/* Leaves it bound to its unit, and that unit active. */
GLuint gl_texture(TextureRequest request);

/* A texture on UNIT_SKIN for each image that has pixels, sampled as it asks. The caller frees the
 * list. */
GLuint *gl_skins(const Texture *images, int count, GLint shrink_filter);

typedef struct Mesh {
    GLuint array, vertices, indices;
} Mesh;

/* Leaves the mesh and its empty buffers bound, for gl_attribute. */
Mesh gl_mesh(void);

void gl_upload(GLenum target, GLuint buffer, const void *data, size_t size, GLenum usage);

/* Feeds a shader's input from the bound vertex buffer. Bytes arrive as 0 to 1. */
void gl_attribute(GLuint location, int count, GLenum type, size_t stride, size_t offset);

/* GL takes an offset into a buffer as a pointer. */
const void *gl_offset(size_t bytes);
