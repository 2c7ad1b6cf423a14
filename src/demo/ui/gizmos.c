/* Projects lines from the world on to the canvas. */
#include "demo/ui/gizmos.h"

#include "demo/ui/palette.h"

static const float nearest = 0.3f; /* m in front of the eye that a line may come */
static const amb_vec3 along_x = {1, 0, 0}, along_y = {0, 1, 0}, along_z = {0, 0, 1};

/* Takes places relative to `origin`, which is itself relative to the eye. */
typedef struct {
    Canvas *canvas;
    amb_vec3 origin, right, up, forward;
    float focal_length; /* pixels */
    uint32_t colour;
} Pen;

static amb_vec3 in_view(const Pen *pen, amb_vec3 place)
{
    place = amb_add(place, pen->origin);
    return (amb_vec3){amb_dot(place, pen->right), amb_dot(place, pen->up),
                      amb_dot(place, pen->forward)};
}

static amb_vec2 on_canvas(const Pen *pen, amb_vec3 seen)
{
    float scale = pen->focal_length / seen.z;
    return (amb_vec2){pen->canvas->width / 2 + seen.x * scale,
                      pen->canvas->height / 2 - seen.y * scale};
}

static void draw_line(const Pen *pen, amb_vec3 from, amb_vec3 to)
{
    amb_vec3 a = in_view(pen, from), b = in_view(pen, to);
    amb_vec3 closer = a.z < b.z ? a : b, further = a.z < b.z ? b : a;
    if (further.z <= nearest)
        return;
    if (closer.z < nearest)
        closer = amb_add(closer, amb_scale(amb_sub(further, closer),
                                           (nearest - closer.z) / (further.z - closer.z)));
    canvas_line(pen->canvas, on_canvas(pen, closer), on_canvas(pen, further), pen->colour);
}

/* From the direction `start` round through `quarter`, for a number of half turns. */
static void draw_arc(const Pen *pen, amb_vec3 centre, float radius, amb_vec3 start,
                     amb_vec3 quarter, int halves)
{
    enum { STEPS = 12 };
    amb_vec3 last = amb_add(centre, amb_scale(start, radius));
    for (int i = 1; i <= halves * STEPS; i++) {
        float angle = AMB_PI * (float)i / STEPS;
        amb_vec3 next = amb_add(centre, amb_add(amb_scale(start, radius * cosf(angle)),
                                                amb_scale(quarter, radius * sinf(angle))));
        draw_line(pen, last, next);
        last = next;
    }
}

static void draw_capsule(const Pen *pen, const amb_player_survey *body)
{
    const amb_vec3 low = {0, body->low, 0}, high = {0, body->high, 0};
    const amb_vec3 across = pen->right, ahead = amb_cross(along_y, across);
    draw_arc(pen, low, body->radius, along_x, along_z, 2);
    draw_arc(pen, high, body->radius, along_x, along_z, 2);
    for (int i = 0; i < 2; i++) {
        amb_vec3 side = i ? ahead : across, out = amb_scale(side, body->radius);
        draw_arc(pen, high, body->radius, side, along_y, 1);
        draw_arc(pen, low, body->radius, side, amb_scale(along_y, -1), 1);
        draw_line(pen, amb_add(low, out), amb_add(high, out));
        draw_line(pen, amb_sub(low, out), amb_sub(high, out));
    }
    draw_line(pen, (amb_vec3){0, 0, 0}, (amb_vec3){0, body->low - body->radius, 0});
}

static void draw_contact(const Pen *pen, amb_player_contact contact)
{
    amb_vec3 normal = contact.normal;
    amb_vec3 across = amb_normalize(amb_cross(normal, fabsf(normal.y) < 0.9f ? along_y : along_x));
    draw_arc(pen, contact.place, 0.14f, across, amb_cross(normal, across), 2);
    draw_line(pen, contact.place, amb_add(contact.place, amb_scale(normal, 0.35f)));
}

/* Seen through that camera it is end on, so only the pivot and what was cut off show. */
static void draw_probe(Pen *pen, const amb_camera *camera, float radius)
{
    const amb_vec3 pivot = {0, 0, 0}, back = amb_scale(amb_view_forward(&camera->view), -1);
    const amb_vec3 ball = amb_scale(back, camera->view.distance);
    pen->colour = COLOUR_SKY;
    draw_arc(pen, pivot, 0.05f, pen->right, pen->up, 2);
    draw_line(pen, pivot, ball);
    draw_arc(pen, ball, radius, pen->right, pen->up, 2);
    pen->colour = COLOUR_ACCENT;
    if (camera->pulled_in > 0.01f)
        draw_line(pen, ball, amb_scale(back, camera->zoom));
}

void gizmos_draw(Canvas *canvas, const Game *game)
{
    const Settings *settings = game->settings;
    const amb_player *player = &game->avatar.drawn;
    const amb_vec3 forward = amb_view_forward(&game->view);
    const amb_vec3 right = amb_cross(amb_heading_vector(game->view.heading), along_y);
    Pen pen = {canvas,      amb_between(game->view.position, player->position),
               right,       amb_cross(right, forward),
               forward,     canvas->height / 2 / tanf(settings->field_of_view / 2),
               COLOUR_PAPER};

    const amb_world world = scene_drawn_world(game->scene);
    const amb_player_survey body = amb_player_look_around(player, &settings->player, &world);
    draw_capsule(&pen, &body);
    pen.colour = COLOUR_NOTICE;
    for (int i = 0; i < body.contact_count; i++)
        draw_contact(&pen, body.contacts[i]);

    const amb_camera *camera = rig_camera(&game->avatar.rig);
    pen.origin = amb_between(game->view.position, camera->view.pivot);
    draw_probe(&pen, camera, settings->camera.radius);
}
