/* arrivals.h: brings what the loader has read into the running game, and tells the player how that
 * went. */
#pragma once

#include "demo/loading/loader.h"
#include "demo/screen.h"

/* Set the first five, which it borrows, and leave the rest zero. */
typedef struct Arrivals {
    Loader *loader;
    Game *game;
    Menu *menu;
    Screen *screen;
    Toast *toast;
    Request waiting; /* for the answer to a question */
    Meter meter;
} Arrivals;

/* Call once a frame, with what the menu has asked for in it. In simulated time a load takes none,
 * so that runs repeat. */
void arrivals_update(Arrivals *arrivals, const Wish *wish, double time, bool is_simulated);
