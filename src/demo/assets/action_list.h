/* action_list.h: the game's actions, where each works, and its default bindings. */
#pragma once

#include <stdbool.h>

typedef enum Action {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_JUMP,
    ACTION_SPRINT,
    ACTION_CROUCH,
    ACTION_WALK,
    ACTION_RESPAWN,
    ACTION_INTERACT,
    ACTION_FIRE,
    ACTION_SCHEME,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_RECENTRE,
    ACTION_FREE_CAMERA,
    ACTION_RISE,
    ACTION_SINK,
    ACTION_PAUSE,
    ACTION_QUIT,
    ACTION_HELP,
    ACTION_OVERLAY,
    ACTION_FULLSCREEN,
    ACTION_SCREENSHOT,

    /* The rest keep their bindings, so that there is always a way to undo a bad one. */
    ACTION_REBIND,
    ACTION_MENU_UP,
    ACTION_MENU_DOWN,
    ACTION_MENU_LEFT,
    ACTION_MENU_RIGHT,
    ACTION_MENU_ACCEPT,
    ACTION_MENU_RESET,
    ACTION_MENU_BACK,
    ACTION_MENU_LEAVE,
    ACTION_MENU_RESUME,
    ACTION_MENU_CLICK, /* only keeps the buttons from the other actions */
    ACTION_COUNT,
    BINDABLE_ACTION_COUNT = ACTION_REBIND,
} Action;

/* Where an action works. */
typedef enum Reach {
    REACH_ALWAYS,
    REACH_UNPAUSED,
    REACH_ON_FOOT,
    REACH_IN_FLIGHT,
    REACH_MENU,
    REACH_OUTER_PAGE,
    REACH_INNER_PAGE,
    REACH_COUNT,
} Reach;

/* The [bindings.NAME] sections of the settings. The others lie over play. */
typedef enum Section {
    SECTION_PLAY,
    SECTION_FREE_CAMERA,
    SECTION_TANK,
    SECTION_TWIN_STICK,
    SECTION_COUNT,
} Section;

const char *action_name(Action action);
Reach action_reach(Action action);

/* The section that holds its usual bindings. */
Section action_home(Action action);

/* Whether it can be bound in a section. */
bool action_belongs_in(Action action, Section section);

/* As text; "" for none. */
const char *action_default(Action action, Section section);

/* Such as "bindings.play". */
const char *section_name(Section section);
