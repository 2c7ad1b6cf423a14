/* Programs, textures and buffers. */
#include "demo/render/gl.h"

#include "demo/assets/embedded.h"
#include "demo/base/memory.h"
#include "demo/base/problem.h"

#include <stdio.h>

static const char *const sampler_names[UNIT_COUNT] = {
    [UNIT_SURFACE] = "surface",
    [UNIT_GRAIN] = "grain",
    [UNIT_WATER_DEPTH] = "water_depth",
    [UNIT_SHADOW] = "shadow",
    [UNIT_JOINTS] = "joints",
    [UNIT_SKIN] = "skin",
    [UNIT_FONT] = "font",
    [UNIT_SUN_MAP] = "sun_map",
    [UNIT_CAST_MAP] = "cast_map",
    [UNIT_CLOSE_UP] = "close_up",
    [UNIT_CLOSE_UP_DEPTH] = "close_up_depth",
    [UNIT_DRAPE] = "drape",
};

struct GlObject {
    enum { PROGRAM, TEXTURE, BUFFER, ARRAY, FRAMEBUFFER } kind;
    GLuint name;
};

/* Like GL's own bindings, this belongs to the one context. */
static GlPool *filling;

static GLuint pooled(GlObject object)
{
    if (filling)
        APPEND(filling->objects, filling->count, filling->capacity) = object;
    return object.name;
}

void gl_pool_fill(GlPool *pool)
{
    filling = pool;
}

void gl_pool_drain(GlPool *pool)
{
    void(GLAPIENTRY *const deleters[])(GLsizei, const GLuint *) = {
        [TEXTURE] = glDeleteTextures,
        [BUFFER] = glDeleteBuffers,
        [ARRAY] = glDeleteVertexArrays,
        [FRAMEBUFFER] = glDeleteFramebuffers,
    };
    for (int i = 0; i < pool->count; i++) {
        const GlObject *object = &pool->objects[i];
        if (object->kind == PROGRAM)
            glDeleteProgram(object->name);
        else
            deleters[object->kind](1, &object->name);
    }
    free(pool->objects);
    *pool = (GlPool){0};
}

GLuint gl_buffer(GLenum target)
{
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(target, buffer);
    return pooled((GlObject){BUFFER, buffer});
}

GLuint gl_framebuffer(void)
{
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return pooled((GlObject){FRAMEBUFFER, framebuffer});
}

GLuint gl_blank_texture(TextureUnit unit, GLenum target)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
    return pooled((GlObject){TEXTURE, texture});
}

/* The shaders are ours, so a driver that refuses one cannot run the program at all. */
static void check_built(GLint built, PFNGLGETSHADERINFOLOGPROC get_log, GLuint object,
                        const char *name)
{
    if (built)
        return;
    char log[1024] = "";
    get_log(object, sizeof log, NULL, log);
    tell_user("the graphics driver could not build %s; update the driver. It said: %s", name, log);
    exit(EXIT_FAILURE);
}

static void attach_stage(GLuint program, GLenum stage, const char *name, const char *defines)
{
    const char *sources[] = {
        "#version 330 core\n",
        stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "",
        defines,
        (const char *)embedded_file("common.glsl").data,
        (const char *)embedded_file(name).data,
    };
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(sources), sources, NULL);
    glCompileShader(shader);
    GLint built = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &built);
    check_built(built, glGetShaderInfoLog, shader, name);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

GLuint gl_program(const char *name, const char *defines)
{
    GLuint program = pooled((GlObject){PROGRAM, glCreateProgram()});
    attach_stage(program, GL_VERTEX_SHADER, name, defines);
    attach_stage(program, GL_FRAGMENT_SHADER, name, defines);
    glLinkProgram(program);
    GLint built = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &built);
    check_built(built, glGetProgramInfoLog, program, name);

    glUseProgram(program);
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(program, sampler_names[unit]), unit);
    return program;
}

GLuint gl_variant(const char *name, const char *const *flags, unsigned bits)
{
    char defines[512] = "";
    for (size_t i = 0, length = 0; flags[i]; i++)
        if (bits >> i & 1)
            length += (size_t)snprintf(defines + length, sizeof defines - length, "#define %s\n",
                                       flags[i]);
    return gl_program(name, defines);
}

GLuint gl_texture(TextureRequest request)
{
    GLuint texture = gl_blank_texture(request.unit, GL_TEXTURE_2D);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, request.one_channel ? GL_R8 : GL_RGBA8, request.width,
                 request.height, 0, request.one_channel ? GL_RED : GL_RGBA, GL_UNSIGNED_BYTE,
                 request.pixels);

    GLint wrap = request.repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wrap);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    request.shrink_filter ? request.shrink_filter : GL_LINEAR);
    if (request.shrink_filter)
        glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

static GLuint create_skin(const Texture *image, GLint shrink_filter)
{
    static const GLint wraps[] = {[WRAP_REPEAT] = GL_REPEAT,
                                  [WRAP_MIRROR] = GL_MIRRORED_REPEAT,
                                  [WRAP_CLAMP] = GL_CLAMP_TO_EDGE};
    GLuint texture = gl_texture((TextureRequest){UNIT_SKIN, image->width, image->height,
                                                 image->pixels, .shrink_filter = shrink_filter});
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[image->sampling.across]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[image->sampling.down]);
    if (image->sampling.is_blocky)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

GLuint *gl_skins(const Texture *images, int count, GLint shrink_filter)
{
    GLuint *textures = allocate(count, sizeof *textures);
    for (int i = 0; i < count; i++)
        if (images[i].pixels)
            textures[i] = create_skin(&images[i], shrink_filter);
    return textures;
}

Mesh gl_mesh(void)
{
    Mesh mesh = {0};
    glGenVertexArrays(1, &mesh.array);
    glBindVertexArray(pooled((GlObject){ARRAY, mesh.array}));
    mesh.vertices = gl_buffer(GL_ARRAY_BUFFER);
    mesh.indices = gl_buffer(GL_ELEMENT_ARRAY_BUFFER);
    return mesh;
}

void gl_upload(GLenum target, GLuint buffer, const void *data, size_t size, GLenum usage)
{
    glBindBuffer(target, buffer);
    glBufferData(target, (GLsizeiptr)size, data, usage);
}

void gl_attribute(GLuint location, int count, GLenum type, size_t stride, size_t offset)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, (GLsizei)stride,
                          gl_offset(offset));
}

const void *gl_offset(size_t bytes)
{
    return (const void *)bytes; /* NOLINT(performance-no-int-to-ptr) */
}
