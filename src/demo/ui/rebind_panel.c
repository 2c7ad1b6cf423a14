/* Lays out the rebinding prompt. */
#include "demo/ui/rebind_panel.h"

#include "demo/base/memory.h"
#include "demo/ui/lettering.h"
#include "demo/ui/palette.h"

/* Spacing, in font sizes. */
static const float panel_width = 38, padding = 0.6f, row_height = 1.6f, room_outside = 9;
static const float column_edges[] = {1.2f, 9.5f, 23, 37.5f};

enum { COLUMNS = 3, MOST_ROWS = 13 };

typedef struct {
    Canvas *canvas;
    const Rebinder *rebinder;
    const Controls *controls;
    KeyLabeller *labeller;
    float em, left; /* pixels */
} Panel;

static void write_cell(const Panel *panel, int column, const char *text, float y, uint32_t colour)
{
    float width = column_edges[column + 1] - column_edges[column] - padding;
    lettering_cut(panel->canvas, text, panel->left + column_edges[column] * panel->em, y,
                  width * panel->em, colour);
}

/* The name, then the bindings for the keyboard and for pads, from every section. */
static void fill_cells(const Panel *panel, Action action, Label cells[COLUMNS])
{
    cells[0] = label_of_name(action_name(action));
    for (Section section = 0; section < SECTION_COUNT; section++) {
        const amb_bound *binding = NULL;
        while ((binding = controls_next_binding(panel->controls, section, action, binding))) {
            Device device = gesture_device(&binding->gesture);
            if (device == DEVICE_WINDOW)
                continue;
            Label *cell = &cells[device == DEVICE_KEYBOARD ? 1 : 2];
            Label label = label_of_gesture(&binding->gesture, panel->labeller);
            label_append(cell, *cell->text ? ", " : "");
            label_append(cell, label.text);
        }
    }
}

static void draw_row(const Panel *panel, Action action, float y)
{
    float em = panel->em;
    Clash clash;
    bool clashes = rebinder_find_clash(panel->controls, action, &clash);
    uint32_t colour = clashes ? COLOUR_NOTICE : COLOUR_PAPER;
    if (action == panel->rebinder->action) {
        canvas_panel(panel->canvas,
                     (Rect){panel->left + padding * em, y - row_height * em / 2,
                            (panel_width - 2 * padding) * em, row_height * em},
                     colour);
        colour = COLOUR_INK;
    }
    Label cells[COLUMNS] = {0};
    fill_cells(panel, action, cells);
    for (int column = 0; column < COLUMNS; column++)
        write_cell(panel, column, cells[column].text, y, colour);
}

static void draw_status(const Panel *panel, float y)
{
    const Rebinder *rebinder = panel->rebinder;
    char text[3 * sizeof(Label)];
    uint32_t colour = COLOUR_NOTICE;
    Clash clash;
    if (rebinder->stage == REBINDER_LISTENING) {
        Label name = label_of_name(action_name(rebinder->action));
        snprintf(text, sizeof text, "Press a key or button, or push a stick, for %s (%.0f s)",
                 name.text, ceil(rebinder->deadline - panel->controls->actions.time));
    } else if (rebinder_find_clash(panel->controls, rebinder->action, &clash)) {
        Label control = label_of_gesture(clash.gesture, panel->labeller);
        Label other = label_of_name(action_name(clash.other));
        snprintf(text, sizeof text, "%s is also bound to %s", control.text, other.text);
    } else {
        snprintf(text, sizeof text, "%d of %d", (int)rebinder->action + 1, BINDABLE_ACTION_COUNT);
        colour = COLOUR_FADED;
    }
    lettering_centre(panel->canvas, TEXT_BODY, text, panel->canvas->width / 2, y, colour);
}

void rebind_panel_draw(Canvas *canvas, const Rebinder *rebinder, const Controls *controls,
                       KeyLabeller *labeller)
{
    static const char *const headings[COLUMNS] = {"Action", "Keyboard and mouse", "Gamepad"};
    float em = canvas->font.size, pitch = row_height * em;
    const Panel panel = {canvas,   rebinder, controls,
                         labeller, em,       (canvas->width - panel_width * em) / 2};

    /* Two more rows hold the headings and the status. */
    int rows = (int)amb_clamp((canvas->height - room_outside * em) / pitch - 2, 1, MOST_ROWS);
    int first = clamp_index((int)rebinder->action - rows / 2, BINDABLE_ACTION_COUNT - rows + 1);
    float height = (float)(rows + 2) * pitch + 2 * padding * em;
    float top = (canvas->height - height) / 2, y = top + padding * em + pitch / 2;

    canvas_panel(canvas, (Rect){panel.left, top, panel_width * em, height}, COLOUR_SOLID_PANEL);
    for (int column = 0; column < COLUMNS; column++)
        write_cell(&panel, column, headings[column], y, COLOUR_FADED);
    for (int row = 0; row < rows; row++)
        draw_row(&panel, (Action)(first + row), y + (float)(row + 1) * pitch);
    draw_status(&panel, y + (float)(rows + 1) * pitch + padding * em / 2);
}
