/* list.h: chooses among the rows of a menu, by keys, pad or mouse. It knows nothing of what the
 * rows are, or where. */
#pragma once

#include "demo/game/controls.h"

enum { NO_ROW = -1, BACK_BUTTON = -2 };

/* What is under the cursor. */
typedef struct Pointing {
    int row;     /* or one of those two */
    float along; /* 0 to 1 across the rows' values, and beyond that outside them */
    int visible; /* how many rows there is room for */
} Pointing;

typedef struct List {
    int row, first; /* that is chosen, and that is at the top */
    int repeats;    /* steps that a direction has made by being held */
    amb_vec2 cursor;
    bool dragging;
} List;

/* What a frame's input asks of the chosen row. */
typedef struct ListInput {
    int steps; /* to the right */
    bool accept, reset, back;
    bool clicked;  /* which is one way to accept */
    bool dragging; /* the button is still down from a click on the row's value */
    bool at_rest;  /* nothing that changes a value is being held */
} ListInput;

List list_start(int row, const Controls *controls);

ListInput list_update(List *list, int count, const Controls *controls, Pointing pointing);
