/* Follows the choice in a list. */
#include "demo/game/list.h"

#include "demo/base/memory.h"

static const double repeat_delay = 0.4, repeat_interval = 0.07; /* s */

List list_start(int row, const Controls *controls)
{
    return (List){.row = row, .cursor = controls->input.cursor};
}

static double time_held(const Controls *controls, Action action)
{
    return amb_actions_time_held(&controls->actions, (int)action);
}

/* Of the directions that are held, the last one to be pressed. */
static Action held_direction(const Controls *controls)
{
    Action latest = ACTION_COUNT;
    for (Action action = ACTION_MENU_UP; action <= ACTION_MENU_RIGHT; action++)
        if (amb_actions_down(&controls->actions, (int)action) &&
            (latest == ACTION_COUNT || time_held(controls, action) < time_held(controls, latest)))
            latest = action;
    return latest;
}

/* Returns the direction that takes a step now by being held, or ACTION_COUNT. */
static Action repeat(List *list, const Controls *controls, Action held)
{
    double time = held == ACTION_COUNT ? 0 : time_held(controls, held);
    int repeats = (int)(fmax(time - repeat_delay, 0) / repeat_interval);
    bool is_due = repeats > list->repeats;
    list->repeats = repeats;
    return is_due ? held : ACTION_COUNT;
}

static int steps(const Controls *controls, Action less, Action more, Action repeated)
{
    return controls_presses(controls, more) + (repeated == more) -
           controls_presses(controls, less) - (repeated == less);
}

/* The wheel stops at the ends, where keys go round. */
static void move_choice(List *list, int count, int by, const Controls *controls)
{
    if (controls->input.wheel.y != 0)
        list->row = clamp_index(list->row + by, count);
    else
        list->row = (list->row + by % count + count) % count;
}

static void keep_in_view(List *list, int count, int visible)
{
    int margin = visible > 2 ? 1 : 0;
    if (list->first > list->row - margin)
        list->first = list->row - margin;
    if (list->first < list->row + margin + 1 - visible)
        list->first = list->row + margin + 1 - visible;
    list->first = visible < count ? clamp_index(list->first, count - visible + 1) : 0;
}

/* A cursor at rest chooses nothing, or it would fight the keys. */
static void follow_mouse(List *list, const amb_input *input, Pointing pointing, ListInput *asked)
{
    const amb_button left = input->keys[AMB_MOUSE_LEFT];
    bool clicked = amb_button_presses(left) > 0;
    bool right_clicked = amb_button_presses(input->keys[AMB_MOUSE_RIGHT]) > 0;
    bool moved = input->cursor.x != list->cursor.x || input->cursor.y != list->cursor.y;
    list->cursor = input->cursor;
    list->dragging &= amb_button_down(left) && !clicked;
    asked->back |= clicked && pointing.row == BACK_BUTTON;
    if (pointing.row >= 0 && !list->dragging && (moved || clicked || right_clicked)) {
        list->row = pointing.row;
        list->dragging = clicked && pointing.along > -0.05f && pointing.along < 1.05f;
        asked->clicked = clicked;
        asked->accept |= clicked;
        asked->reset |= right_clicked;
    }
    asked->dragging = list->dragging;
}

ListInput list_update(List *list, int count, const Controls *controls, Pointing pointing)
{
    Action held = held_direction(controls), repeated = repeat(list, controls, held);
    int down = steps(controls, ACTION_MENU_UP, ACTION_MENU_DOWN, repeated);
    ListInput asked = {
        .steps = steps(controls, ACTION_MENU_LEFT, ACTION_MENU_RIGHT, repeated),
        .accept = controls_presses(controls, ACTION_MENU_ACCEPT) > 0,
        .reset = controls_presses(controls, ACTION_MENU_RESET) > 0,
        .back = controls_presses(controls, ACTION_MENU_BACK) > 0 ||
                controls_presses(controls, ACTION_MENU_LEAVE) > 0,
    };
    if (!list->dragging)
        move_choice(list, count, down, controls);
    /* Not after the mouse, which would scroll the list from under itself. */
    if (down != 0 || list->row < list->first || list->row >= list->first + pointing.visible)
        keep_in_view(list, count, pointing.visible);
    follow_mouse(list, &controls->input, pointing, &asked);
    asked.at_rest = held != ACTION_MENU_LEFT && held != ACTION_MENU_RIGHT && !list->dragging;
    return asked;
}
