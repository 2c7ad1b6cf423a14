/* menu.h: the pages of the pause menu, and what the player asks for through them. It neither draws
 * nor saves. */
#pragma once

#include "demo/game/dials.h"
#include "demo/game/game.h"
#include "demo/game/list.h"
#include "demo/game/rebinder.h"

typedef enum Page {
    PAGE_CLOSED,
    PAGE_MAIN,
    PAGE_SETTINGS,
    PAGE_BINDINGS,
    PAGE_HELP,
    PAGE_TUNING,   /* the overlay's sliders, and then a row that saves them */
    PAGE_QUESTION, /* about a dropped model */
    PAGE_COUNT,
} Page;

typedef enum MainRow {
    MAIN_RESUME,
    MAIN_SETTINGS,
    MAIN_BINDINGS,
    MAIN_HELP,
    MAIN_OVERLAY,
    MAIN_RESPAWN,
    MAIN_QUIT,
    MAIN_ROW_COUNT,
} MainRow;

/* The first two are the question's rows. */
typedef enum Answer { ANSWER_CHARACTER, ANSWER_LEVEL, ANSWER_NEITHER } Answer;

/* All zeroes is closed. */
typedef struct Menu {
    Page page;
    List list;
    int rows_left_at[PAGE_COUNT];
    Rebinder rebinder;
    const char *asked_about; /* a borrowed path */
    Page interrupted;        /* by the question */
} Menu;

typedef enum WishKind {
    WISH_NOTHING,
    WISH_SET,     /* a dial to a value */
    WISH_SAVE,    /* the overlay's dials */
    WISH_BIND,    /* an action to a gesture */
    WISH_RESTORE, /* an action's bindings */
    WISH_ANSWER,
} WishKind;

typedef struct Wish {
    WishKind kind;
    const Dial *dial;
    SettingText value;
    Action action;
    amb_gesture gesture;
    Answer answer;
    bool is_adjusting; /* a value is being dragged or held, so more changes are on their way */
} Wish;

int menu_row_count(Page page);

/* NULL for a row that has none. */
const Dial *menu_dial(Page page, int row);

/* Call once a frame, after the game. It does by itself whatever concerns only the game. */
Wish menu_update(Menu *menu, Game *game, Pointing pointing);

/* Pauses, and asks whether a model is a character or a level. */
void menu_ask(Menu *menu, Game *game, const char *path);
