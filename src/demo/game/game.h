/* game.h: everything that runs without a window. A frame goes:
 *
 *     game_begin_frame(&game);
 *     for (each event) game_handle(&game, event);
 *     game_update(&game, seconds);
 */
#pragma once

#include "demo/game/avatar.h"
#include "demo/game/cutaway.h"
#include "demo/game/dust.h"
#include "demo/game/jump_log.h"
#include "demo/game/scene.h"
#include "demo/game/steering.h"
#include "demo/game/ticker.h"

typedef struct Game {
    const Settings *settings;
    Scene *scene;
    Controls controls;
    Sprint sprint;

    float banner_left; /* s for which to go on naming the scheme */
    Ticker ticker;
    Avatar avatar;
    amb_free_camera free_camera;
    amb_camera_blend blend; /* from the last camera to the avatar's present one */
    bool blend_is_open;     /* it may pass through anything but the ground and the water */
    amb_view view;          /* what is being looked through */
    Cutaway cutaway;
    Dust dust;
    JumpLog jump_log;
    bool flying, paused, help_shown, overlay_shown, quitting;
} Game;

/* Borrows the settings, the character, and the scene, whose rides it moves. */
void game_init(Game *game, const Settings *settings, Scene *scene, const Character *character,
               amb_pose start);

/* These swap what it borrows. A refreshed scene is the same place read again, so the player and the
 * camera stay where they are if they can. */
void game_enter_scene(Game *game, Scene *scene, amb_pose start);
void game_refresh_scene(Game *game, Scene *scene, amb_pose start);
void game_set_character(Game *game, const Character *character);

/* Between frames, as if by the player. */
void game_set_paused(Game *game, bool paused);
void game_respawn(Game *game);

/* Call when the settings have changed from these. */
void game_follow_settings(Game *game, const Settings *before);

void game_begin_frame(Game *game);
void game_handle(Game *game, amb_event event);
void game_update(Game *game, double seconds);

GameState game_state(const Game *game);
amb_scheme game_scheme(const Game *game);

/* How solid to draw the character, from 0 to 1. */
float game_opacity(const Game *game);

/* Seconds of play, which stand still during a pause. */
double game_clock(const Game *game);
