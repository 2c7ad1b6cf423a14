/* game.h: everything that runs without a window. A frame goes:
 *
 *     game_begin_frame(&game);
 *     for (each event) game_handle(&game, event);
 *     game_update(&game, seconds);
 */
#pragma once

#include "demo/game/avatar.h"
#include "demo/game/controls.h"
#include "demo/game/ticker.h"

typedef struct Game {
    const Settings *settings;
    const amb_world *world;
    Controls controls;
    Ticker ticker;
    Avatar avatar;
    amb_free_camera free_camera;
    bool flying, paused, hint_hidden, quitting;
} Game;

/* Borrows the settings, the world and the character. */
void game_init(Game *game, const Settings *settings, const amb_world *world,
               const Character *character, amb_player start);

void game_begin_frame(Game *game);
void game_handle(Game *game, amb_event event);
void game_update(Game *game, double seconds);

GameState game_state(const Game *game);

/* The camera that is being looked through. */
const amb_view *game_view(const Game *game);

/* Seconds of play, which stand still during a pause. */
double game_clock(const Game *game);
