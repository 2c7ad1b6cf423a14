/* Shrinks a texture until it can be uploaded. */
#include "demo/render/fitted_texture.h"

#include "demo/base/memory.h"
#include "demo/base/order.h"

/* Drivers that allow more on paper run out of memory at a gigabyte a texture. */
enum { LARGEST_SIDE = 8193 };

static uint8_t *halved_pixels(TextureRequest whole, int width, int height)
{
    const size_t channels = whole.one_channel ? 1 : 4, stride = whole.width * channels;
    uint8_t *pixels = allocate((size_t)width * height, channels), *next = pixels;
    for (int y = 0; y < whole.height; y += 2) {
        const uint8_t *top = (const uint8_t *)whole.pixels + y * stride;
        const uint8_t *bottom = y + 1 < whole.height ? top + stride : top;
        for (int x = 0; x < whole.width; x += 2) {
            size_t left = x * channels, right = least(x + 1, whole.width - 1) * channels;
            for (size_t i = 0; i < channels; i++, left++, right++)
                *next++ =
                    (uint8_t)((top[left] + top[right] + bottom[left] + bottom[right] + 2) / 4);
        }
    }
    return pixels;
}

GLuint fitted_texture(TextureRequest request)
{
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    uint8_t *shrunk = NULL;
    while (greatest(request.width, request.height) > least(limit, LARGEST_SIDE)) {
        int width = (request.width + 1) / 2, height = (request.height + 1) / 2;
        uint8_t *halved = halved_pixels(request, width, height);
        free(shrunk);
        request.pixels = shrunk = halved;
        request.width = width;
        request.height = height;
    }
    GLuint texture = gl_texture(request);
    free(shrunk);
    return texture;
}
