/* The table of actions. */
#include "demo/assets/action_list.h"

static const struct {
    const char *name;
    Reach reach;
    const char *bindings;
} table[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", REACH_UNPAUSED, "W, Up, Pad.LeftStickUp, Pad.DpadUp"},
    [ACTION_BACK] = {"back", REACH_UNPAUSED, "S, Down, Pad.LeftStickDown, Pad.DpadDown"},
    [ACTION_LEFT] = {"left", REACH_UNPAUSED, "A, Left, Pad.LeftStickLeft, Pad.DpadLeft"},
    [ACTION_RIGHT] = {"right", REACH_UNPAUSED, "D, Right, Pad.LeftStickRight, Pad.DpadRight"},
    [ACTION_JUMP] = {"jump", REACH_ON_FOOT, "Space, Pad.A"},
    [ACTION_SPRINT] = {"sprint", REACH_ON_FOOT, "LeftShift, Pad.LeftThumb"},
    [ACTION_CROUCH] = {"crouch", REACH_ON_FOOT, "C, Pad.B"},
    [ACTION_WALK] = {"walk", REACH_ON_FOOT, "X"},
    [ACTION_RESPAWN] = {"respawn", REACH_ON_FOOT, "Home"},
    [ACTION_INTERACT] = {"interact", REACH_ON_FOOT, "E, Pad.X"},
    [ACTION_FIRE] = {"fire", REACH_ON_FOOT, "Mouse.Left"},
    [ACTION_SCHEME] = {"scheme", REACH_ON_FOOT, "Tab, Pad.Y"},
    [ACTION_LOOK_LEFT] = {"look_left", REACH_UNPAUSED, "Pad.RightStickLeft"},
    [ACTION_LOOK_RIGHT] = {"look_right", REACH_UNPAUSED, "Pad.RightStickRight"},
    [ACTION_LOOK_UP] = {"look_up", REACH_UNPAUSED, "Pad.RightStickUp"},
    [ACTION_LOOK_DOWN] = {"look_down", REACH_UNPAUSED, "Pad.RightStickDown"},
    [ACTION_ZOOM_IN] = {"zoom_in", REACH_UNPAUSED, "Pad.RightBumper"},
    [ACTION_ZOOM_OUT] = {"zoom_out", REACH_UNPAUSED, "Pad.LeftBumper"},
    [ACTION_RECENTRE] = {"recentre", REACH_ON_FOOT, "R, Pad.RightThumb"},
    [ACTION_FREE_CAMERA] = {"free_camera", REACH_UNPAUSED, "F, Pad.Back"},
    [ACTION_RISE] = {"rise", REACH_IN_FLIGHT, "E, Pad.A"},
    [ACTION_SINK] = {"sink", REACH_IN_FLIGHT, "Q, Pad.B"},
    [ACTION_PAUSE] = {"pause", REACH_ALWAYS, "Escape, Pad.Start"},
    [ACTION_QUIT] = {"quit", REACH_ALWAYS, "Ctrl+Q, Window.Close"},
    [ACTION_HELP] = {"help", REACH_ALWAYS, "F1"},
    [ACTION_OVERLAY] = {"overlay", REACH_ALWAYS, "F3"},
    [ACTION_FULLSCREEN] = {"fullscreen", REACH_ALWAYS, "F5"},
    [ACTION_SCREENSHOT] = {"screenshot", REACH_ALWAYS, "F12"},
    [ACTION_REBIND] = {"rebind", REACH_MENU, "F2, Pad.Y"},
    [ACTION_MENU_UP] = {"menu_up", REACH_MENU, "Up, Wheel.Up, Pad.DpadUp, Pad.LeftStickUp"},
    [ACTION_MENU_DOWN] = {"menu_down", REACH_MENU,
                          "Down, Wheel.Down, Pad.DpadDown, Pad.LeftStickDown"},
    [ACTION_MENU_LEFT] = {"menu_left", REACH_MENU, "Left, Pad.DpadLeft, Pad.LeftStickLeft"},
    [ACTION_MENU_RIGHT] = {"menu_right", REACH_MENU, "Right, Pad.DpadRight, Pad.LeftStickRight"},
    [ACTION_MENU_ACCEPT] = {"menu_accept", REACH_MENU, "Enter, KpEnter, Pad.A"},
    [ACTION_MENU_RESET] = {"menu_reset", REACH_MENU, "Backspace, Pad.X"},
    [ACTION_MENU_BACK] = {"menu_back", REACH_INNER_PAGE, "Escape, Pad.B"},
    [ACTION_MENU_LEAVE] = {"menu_leave", REACH_MENU, "Pad.B"},
    [ACTION_MENU_RESUME] = {"menu_resume", REACH_OUTER_PAGE, "Escape"},
    [ACTION_MENU_CLICK] = {"menu_click", REACH_MENU, "Mouse.Left, Mouse.Right"},
};

static const char *const scheme_bindings[SECTION_COUNT][ACTION_COUNT] = {
    [SECTION_TANK] = {[ACTION_FORWARD] = "Pad.RightTrigger", [ACTION_BACK] = "Pad.LeftTrigger"},
    [SECTION_TWIN_STICK] = {[ACTION_FIRE] = "Pad.RightTrigger, Pad.X"},
};

const char *action_name(Action action)
{
    return table[action].name;
}

Reach action_reach(Action action)
{
    return table[action].reach;
}

Section action_home(Action action)
{
    return action_reach(action) == REACH_IN_FLIGHT ? SECTION_FREE_CAMERA : SECTION_PLAY;
}

bool action_belongs_in(Action action, Section section)
{
    Reach reach = action_reach(action);
    if (reach == REACH_ON_FOOT)
        return section != SECTION_FREE_CAMERA;
    return reach == REACH_UNPAUSED || section == action_home(action);
}

const char *action_default(Action action, Section section)
{
    if (section == action_home(action))
        return table[action].bindings;
    return scheme_bindings[section][action] ? scheme_bindings[section][action] : "";
}

const char *section_name(Section section)
{
    static const char *const names[SECTION_COUNT] = {"bindings.play", "bindings.free_camera",
                                                     "bindings.tank", "bindings.twin_stick"};
    return names[section];
}
