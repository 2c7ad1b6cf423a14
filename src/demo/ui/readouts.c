/* Draws frame times, sticks, actions, and the state of the player and the camera. */
#include "demo/ui/readouts.h"

#include "demo/ui/labels.h"
#include "demo/ui/lettering.h"
#include "demo/ui/palette.h"

#include <stdarg.h>

enum { TIMELINE_LANES = 6 };
static const double timeline_span = 4; /* s */

/* In font sizes. */
static const float width = 20, margin = 1, padding = 0.6f, line_height = 1.15f;

/* Writes from the top down. */
typedef struct {
    Canvas *canvas;
    float x, y, width, em;
} Column;

PRINTF_LIKE(3) static void write_line(Column *column, uint32_t colour, const char *format, ...)
{
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    canvas_text(column->canvas, TEXT_SMALL, text, column->x,
                column->y + line_height * column->em / 2, colour);
    column->y += line_height * column->em;
}

static Rect take_area(Column *column, float height)
{
    Rect area = {column->x, column->y, column->width, height * column->em};
    column->y += area.height + padding * column->em;
    return area;
}

static void draw_frame_times(Column *column, const Monitor *monitor)
{
    const float smooth = 1.0f / 60;
    float total = 0, slowest = 0, count = 0;
    for (int age = 0; age < MONITOR_FRAMES; age++) {
        total += monitor_frame(monitor, age);
        count += monitor_frame(monitor, age) > 0 ? 1.0f : 0;
        slowest = amb_max(slowest, monitor_frame(monitor, age));
    }
    write_line(column, COLOUR_PAPER, "Frame %.1f ms, %.0f fps; slowest %.1f ms",
               1000 * total / amb_max(count, 1), total > 0 ? count / total : 0, 1000 * slowest);
    Rect area = take_area(column, 3);
    float top = amb_clamp(slowest, 2 * smooth, 0.1f), bar = area.width / MONITOR_FRAMES;
    canvas_fill(column->canvas, area, COLOUR_STRIPE);
    for (int age = 0; age < MONITOR_FRAMES; age++) {
        float seconds = monitor_frame(monitor, age);
        float height = area.height * amb_min(seconds / top, 1);
        canvas_fill(column->canvas,
                    (Rect){area.x + area.width - (float)(age + 1) * bar,
                           area.y + area.height - height, bar, height},
                    seconds * count > 1.5f * total ? COLOUR_ACCENT : COLOUR_GOOD);
    }
    canvas_fill(column->canvas,
                (Rect){area.x, area.y + area.height * (1 - smooth / top), area.width, 1},
                COLOUR_FADED);
}

static void draw_stick(Canvas *canvas, amb_vec2 centre, float radius, const Controls *controls,
                       amb_pad_axis axis)
{
    const amb_input *input = &controls->input;
    const float *raw = &input->pads[controls->last_pad].axes[axis];
    amb_vec2 filtered = controls_curve(controls, amb_input_stick(input, controls->last_pad, axis));
    amb_vec2 after = {centre.x + radius * filtered.x, centre.y + radius * filtered.y};
    canvas_ring(canvas, centre, radius, COLOUR_FADED);
    canvas_ring(canvas, centre, radius * input->settings.dead_zone, COLOUR_FADED);
    canvas_line(canvas, centre, after, COLOUR_GOOD);
    canvas_dot(canvas, after, 0.15f * radius, COLOUR_GOOD);
    canvas_dot(canvas, (amb_vec2){centre.x + radius * raw[0], centre.y + radius * raw[1]},
               0.1f * radius, COLOUR_ACCENT);
}

static void draw_sticks(Column *column, const Controls *controls)
{
    Rect area = take_area(column, 4.6f);
    float radius = area.height / 2, y = area.y + radius, em = column->em;
    draw_stick(column->canvas, (amb_vec2){area.x + radius, y}, radius, controls, AMB_AXIS_LEFT_X);
    draw_stick(column->canvas, (amb_vec2){area.x + 3.3f * radius, y}, radius, controls,
               AMB_AXIS_RIGHT_X);
    Column key = {column->canvas, area.x + 4.7f * radius, area.y + em / 2, 0, em};
    write_line(&key, COLOUR_PAPER, controls->input.connected ? "Sticks" : "Sticks (no pad)");
    write_line(&key, COLOUR_ACCENT, "as reported");
    write_line(&key, COLOUR_GOOD, "after filtering");
}

static bool is_recent(const Monitor *monitor, int index, Action action)
{
    const Span *span = &monitor->spans[index];
    return index < monitor->span_count && span->action == action &&
           span->end > monitor->time - timeline_span;
}

/* Returns whether the action had anything to show. */
static bool draw_lane(Column *column, const Monitor *monitor, Action action)
{
    const float names = 5.5f * column->em, pitch = line_height * column->em;
    const float scale = (column->width - names) / (float)timeline_span,
                right = column->x + column->width;
    bool any = false;
    for (int i = 0; i < MONITOR_SPANS; i++) {
        if (!is_recent(monitor, i, action))
            continue;
        const Span *span = &monitor->spans[i];
        float start = right - scale * (float)fmin(monitor->time - span->start, timeline_span);
        float end = right - scale * (float)(monitor->time - span->end);
        canvas_fill(column->canvas,
                    (Rect){start, column->y + 0.2f * pitch, amb_max(end - start, 2), 0.6f * pitch},
                    COLOUR_GOOD);
        any = true;
    }
    if (any)
        write_line(column, COLOUR_FADED, "%s", label_of_name(action_name(action)).text);
    return any;
}

static void draw_timeline(Column *column, const Monitor *monitor)
{
    write_line(column, COLOUR_PAPER, "Actions in the last %g s", timeline_span);
    Column lanes = *column;
    canvas_fill(column->canvas, take_area(column, TIMELINE_LANES * line_height), COLOUR_STRIPE);
    int used = 0;
    for (Action action = 0; action < BINDABLE_ACTION_COUNT && used < TIMELINE_LANES; action++)
        used += draw_lane(&lanes, monitor, action);
}

static const char *footing(const amb_player *body)
{
    if (body->floating)
        return "Floating";
    if (body->wedged)
        return "Wedged";
    if (body->grounded)
        return body->mover ? "Riding" : "Grounded";
    return body->sliding ? "Sliding" : "In the air";
}

static void draw_states(Column *column, const Game *game)
{
    const amb_player *body = &game->avatar.body;
    const amb_camera *camera = rig_camera(&game->avatar.rig);
    write_line(column, COLOUR_PAPER, "%s at %.2f m/s; slope %.0f°", footing(body),
               amb_length(body->velocity),
               amb_degrees(acosf(amb_clamp(body->ground_normal.y, -1, 1))));
    write_line(column, COLOUR_FADED, "At %.2f, %.2f, %.2f; heading %.0f°", body->position.x,
               body->position.y, body->position.z, amb_degrees(body->heading));
    write_line(column, camera->pulled_in > 0.01f ? COLOUR_NOTICE : COLOUR_PAPER,
               "Camera probe: %.2f m of %.2f m", camera->view.distance, camera->zoom);

    Rect gauge = take_area(column, 0.3f);
    canvas_fill(column->canvas, gauge, COLOUR_ACCENT);
    gauge.width *= amb_min(camera->view.distance / camera->zoom, 1);
    canvas_fill(column->canvas, gauge, COLOUR_GOOD);

    const JumpLog *jump = &game->jump_log;
    uint32_t colour = jump->fired ? COLOUR_GOOD : COLOUR_NOTICE;
    lettering_wrap(column->canvas, *jump->verdict ? jump->verdict : "Jump has not been pressed",
                   column->x, column->y, column->width, *jump->verdict ? colour : COLOUR_FADED);
}

void readouts_draw(Canvas *canvas, const Game *game, const Monitor *monitor)
{
    const float em = canvas->font.size, height = 27.6f;
    canvas_panel(canvas, (Rect){margin * em, margin * em, width * em, height * em},
                 COLOUR_SOLID_PANEL);
    Column column = {canvas, (margin + padding) * em, (margin + padding) * em,
                     (width - 2 * padding) * em, em};
    draw_frame_times(&column, monitor);
    draw_sticks(&column, &game->controls);
    draw_timeline(&column, monitor);
    draw_states(&column, game);
}
