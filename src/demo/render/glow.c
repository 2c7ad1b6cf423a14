/* Turns streaks into quads, and draws them. */
#include "demo/render/glow.h"

#include "demo/base/facets.h"

enum { QUAD_CORNERS = 6 };

typedef struct {
    amb_vec3 position;
    float along, across, length; /* in radii, from the streak's start */
    float core;
    uint8_t colour[4];
} GlowVertex;

void streaks_add(Streaks *streaks, Streak streak)
{
    if (streaks->count < MAX_STREAKS && streak.radius > 0 && streak.opacity > 0)
        streaks->list[streaks->count++] = streak;
}

Glow glow_create(void)
{
    Glow glow = {gl_mesh(), gl_program("glow.glsl", "")};
    gl_attribute(0, 3, GL_FLOAT, sizeof(GlowVertex), offsetof(GlowVertex, position));
    gl_attribute(1, 4, GL_FLOAT, sizeof(GlowVertex), offsetof(GlowVertex, along));
    gl_attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(GlowVertex), offsetof(GlowVertex, colour));
    return glow;
}

/* Sliding a point along its line of sight changes its depth, and not its place in the picture. */
static amb_vec3 lifted(amb_vec3 position, float lift)
{
    return amb_scale(position, 1 - lift / amb_max(amb_length(position), 2 * lift + 1e-3f));
}

static void write_quad(GlowVertex *vertices, const Streak *streak)
{
    static const amb_vec2 corners[QUAD_CORNERS] = {{-1, -1}, {1, -1}, {1, 1},
                                                   {-1, -1}, {1, 1},  {-1, 1}};
    amb_vec3 span = amb_sub(streak->to, streak->from);
    float length = amb_length(span) / streak->radius;
    amb_vec3 along = amb_normalize(length > 0 ? span : amb_cross(streak->to, (amb_vec3){0, 1, 0}));
    amb_vec3 across = amb_normalize(amb_cross(along, streak->to));
    for (int i = 0; i < QUAD_CORNERS; i++) {
        bool at_end = corners[i].x > 0;
        amb_vec3 outwards = amb_add_scaled(amb_scale(along, corners[i].x), across, corners[i].y);
        amb_vec3 at = amb_add_scaled(at_end ? streak->to : streak->from, outwards, streak->radius);
        vertices[i] = (GlowVertex){
            .position = lifted(at, streak->lift),
            .along = at_end ? length + 1 : -1,
            .across = corners[i].y,
            .length = length,
            .core = streak->core,
            .colour[3] = (uint8_t)(255 * amb_min(streak->opacity, 1)),
        };
        unpack_colour(streak->colour, vertices[i].colour);
    }
}

void glow_draw(const Glow *glow, const Streaks *streaks)
{
    if (streaks->count == 0)
        return;
    GlowVertex vertices[MAX_STREAKS][QUAD_CORNERS];
    for (int i = 0; i < streaks->count; i++)
        write_quad(vertices[i], &streaks->list[i]);
    glUseProgram(glow->program);
    glBindVertexArray(glow->mesh.array);
    gl_upload(GL_ARRAY_BUFFER, glow->mesh.vertices, vertices, streaks->count * sizeof vertices[0],
              GL_STREAM_DRAW);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(GL_FALSE);
    glDrawArrays(GL_TRIANGLES, 0, streaks->count * QUAD_CORNERS);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}
