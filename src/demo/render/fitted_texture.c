/* Shrinks a texture until it can be uploaded. */
#include "demo/render/fitted_texture.h"

#include "demo/base/memory.h"
#include "demo/base/order.h"

/* Drivers that allow more on paper run out of memory at a gigabyte a texture. */
enum { LARGEST_SIDE = 8193 };

/* Each step is 2 to halve that side, or 1 to keep it. The caller frees the new pixels. */
static TextureRequest shrunk_by(TextureRequest whole, int step_x, int step_y)
{
    const size_t channels = whole.one_channel ? 1 : 4, stride = whole.width * channels;
    TextureRequest shrunk = whole;
    shrunk.width = (whole.width - 1) / step_x + 1;
    shrunk.height = (whole.height - 1) / step_y + 1;
    uint8_t *next = allocate((size_t)shrunk.width * shrunk.height, channels);
    shrunk.pixels = next;
    for (int y = 0; y < whole.height; y += step_y) {
        const uint8_t *top = (const uint8_t *)whole.pixels + y * stride;
        const uint8_t *bottom = y + step_y <= whole.height ? top + (step_y - 1) * stride : top;
        for (int x = 0; x < whole.width; x += step_x) {
            size_t left = x * channels, right = (least(x + step_x, whole.width) - 1) * channels;
            for (size_t i = 0; i < channels; i++, left++, right++)
                *next++ =
                    (uint8_t)((top[left] + top[right] + bottom[left] + bottom[right] + 2) / 4);
        }
    }
    return shrunk;
}

GLuint fitted_texture(TextureRequest request)
{
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    limit = least(limit, LARGEST_SIDE);
    void *copy = NULL;
    while (request.width > limit || request.height > limit) {
        request = shrunk_by(request, request.width > limit ? 2 : 1, request.height > limit ? 2 : 1);
        free(copy);
        copy = (void *)request.pixels;
    }
    GLuint texture = gl_texture(request);
    free(copy);
    return texture;
}
