/* arrivals.h: brings what the loader has read into the running game, and tells the player how that
 * went. */
#pragma once

#include "demo/loading/loader.h"
#include "demo/screen.h"

/* Set the first four, which it borrows, and leave the rest zero. */
typedef struct Arrivals {
    Loader *loader;
    Game *game;
    Screen *screen;
    Toast *toast;
    Question question;
    Request waiting; /* for the question's answer */
    bool was_paused; /* before the question */
    Meter meter;
} Arrivals;

/* Call once a frame, after the game. In simulated time a load takes none, so that runs repeat. */
void arrivals_update(Arrivals *arrivals, double time, bool is_simulated);
