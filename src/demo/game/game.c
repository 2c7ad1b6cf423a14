/* The game's states, and one frame of it. */
#include "demo/game/game.h"

void game_init(Game *game, const Settings *settings, const amb_world *world,
               const Character *character, amb_player start)
{
    *game = (Game){
        .settings = settings,
        .world = world,
        .avatar = avatar_create(settings, world, character, start),
    };
    controls_init(&game->controls, settings->input);
}

GameState game_state(const Game *game)
{
    if (game->paused)
        return STATE_PAUSE;
    return game->flying ? STATE_FREE_CAMERA : STATE_PLAY;
}

const amb_view *game_view(const Game *game)
{
    return game->flying ? &game->free_camera.view : &game->avatar.camera.view;
}

double game_clock(const Game *game)
{
    return ((double)game->ticker.count + game->ticker.owed) / game->settings->tick_rate;
}

void game_begin_frame(Game *game)
{
    controls_begin_frame(&game->controls, game_state(game));
    avatar_begin_frame(&game->avatar);
}

void game_handle(Game *game, amb_event event)
{
    controls_handle(&game->controls, event);
}

static void change_state(Game *game)
{
    game->quitting |= controls_presses(&game->controls, ACTION_QUIT) > 0;
    game->hint_hidden ^= controls_toggled(&game->controls, ACTION_HELP);
    game->paused ^= controls_toggled(&game->controls, ACTION_PAUSE);
    if (controls_toggled(&game->controls, ACTION_FREE_CAMERA)) {
        game->free_camera = amb_free_camera_start(*game_view(game));
        game->flying = !game->flying;
    }
    if (controls_presses(&game->controls, ACTION_RESPAWN) > 0)
        avatar_respawn(&game->avatar, game->settings, game->world);
}

static void play(Game *game, double seconds)
{
    const Settings *settings = game->settings;
    float tick = (float)(1 / settings->tick_rate);
    for (int due = ticker_advance(&game->ticker, seconds, settings->tick_rate); due > 0; due--)
        avatar_tick(&game->avatar, settings, game->world, controls_command(&game->controls, tick),
                    tick);

    float dt = (float)seconds;
    amb_look look = controls_look(&game->controls, &settings->look, dt);
    avatar_present(&game->avatar, settings, game->world, ticker_blend(&game->ticker),
                   game->flying ? (amb_look){0} : look, dt);
    if (game->flying)
        amb_free_camera_step(&game->free_camera, &settings->camera, game->world,
                             controls_flight(&game->controls), look, dt);
}

void game_update(Game *game, double seconds)
{
    /* The frame that ends a pause was spent in it, and so was that frame's mouse motion. */
    bool was_paused = game->paused;
    change_state(game);
    if (!was_paused && !game->paused)
        play(game, fmin(seconds, game->settings->max_frame));
}
