/* Draws the interface. */
#include "demo/render/overlay.h"

Overlay overlay_create(void)
{
    Overlay overlay = {.mesh = gl_mesh(), .program = gl_program("overlay.glsl", "")};
    overlay.screen_size = glGetUniformLocation(overlay.program, "screen_size");
    gl_attribute(0, 2, GL_FLOAT, sizeof(CanvasVertex), offsetof(CanvasVertex, x));
    gl_attribute(1, 2, GL_FLOAT, sizeof(CanvasVertex), offsetof(CanvasVertex, u));
    gl_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(CanvasVertex), offsetof(CanvasVertex, colour));
    return overlay;
}

static void refresh_atlas(Overlay *overlay, const Font *font)
{
    if (overlay->atlas_size == font->size)
        return;
    glDeleteTextures(1, &overlay->atlas);
    overlay->atlas = gl_texture(
        (TextureRequest){UNIT_FONT, font->side, font->side, font->pixels, .one_channel = true});
    overlay->atlas_size = font->size;
}

void overlay_draw(Overlay *overlay, const Canvas *canvas)
{
    if (canvas->count == 0)
        return;
    refresh_atlas(overlay, &canvas->font);
    glUseProgram(overlay->program);
    glUniform2f(overlay->screen_size, canvas->width, canvas->height);
    glBindVertexArray(overlay->mesh.array);
    gl_upload(GL_ARRAY_BUFFER, overlay->mesh.vertices, canvas->vertices,
              canvas->count * sizeof(CanvasVertex), GL_STREAM_DRAW);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDrawArrays(GL_TRIANGLES, 0, canvas->count);
    glDisable(GL_BLEND);
}
