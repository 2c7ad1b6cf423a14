/* The buffer that a frame is drawn into, and saving it as a picture. */
#include "demo/render/target.h"

#include "demo/base/memory.h"

#include <errno.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <string.h>

Target target_create(int samples)
{
    GLint most = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most);
    Target target = {.samples = samples < most ? samples : most};
    if (target.samples > 0) {
        target.framebuffer = gl_framebuffer();
        glGenRenderbuffers(1, &target.colour);
        glGenRenderbuffers(1, &target.depth);
        target.resolver = gl_framebuffer();
        glGenRenderbuffers(1, &target.resolved);
    }
    return target;
}

void target_free(Target *target)
{
    glDeleteRenderbuffers(1, &target->colour);
    glDeleteRenderbuffers(1, &target->depth);
    glDeleteRenderbuffers(1, &target->resolved);
}

static void attach(const Target *target, int samples, GLuint buffer, GLenum format,
                   GLenum attachment)
{
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

void target_begin(Target *target, int width, int height)
{
    bool resized = width != target->width || height != target->height;
    target->width = width;
    target->height = height;
    if (resized && target->framebuffer) {
        glBindFramebuffer(GL_FRAMEBUFFER, target->resolver);
        attach(target, 0, target->resolved, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
        attach(target, target->samples, target->colour, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        attach(target, target->samples, target->depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, width, height);
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

static void copy(const Target *target, GLuint from, GLuint to)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, target->width, target->height, 0, 0, target->width, target->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

/* Samples can be resolved only into the same format, which the window's may not be. */
void target_finish(const Target *target)
{
    if (!target->framebuffer)
        return;
    copy(target, target->framebuffer, target->resolver);
    copy(target, target->resolver, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

static void write_bytes(void *file, void *bytes, int size)
{
    fwrite(bytes, 1, size, file);
}

/* stb's own file writer does not notice a full disk. */
static bool write_png(const Target *target, const unsigned char *pixels, const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    stbi_flip_vertically_on_write(true);
    bool written =
        stbi_write_png_to_func(write_bytes, file, target->width, target->height, 3, pixels, 0) &&
        !ferror(file);
    return fclose(file) == 0 && written;
}

bool target_save(const Target *target, const char *path, Problem *problem)
{
    unsigned char *pixels = allocate((size_t)target->width * target->height, 3);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, target->width, target->height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    bool saved = write_png(target, pixels, path) ||
                 FAIL(problem, "%s: cannot write the screenshot: %s; choose another place", path,
                      strerror(errno));
    free(pixels);
    return saved;
}
