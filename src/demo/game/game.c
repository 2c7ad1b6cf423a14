/* The game's states, and one frame of it. */
#include "demo/game/game.h"

static const float camera_return_time = 0.35f; /* s */

void game_init(Game *game, const Settings *settings, Scene *scene, const Character *character,
               amb_pose start)
{
    *game = (Game){
        .settings = settings,
        .scene = scene,
        .avatar = avatar_create(settings, &scene->world, character, start),
    };
    game->view = game->avatar.camera.view;
    controls_init(&game->controls, settings);
}

GameState game_state(const Game *game)
{
    if (game->paused)
        return STATE_PAUSE;
    return game->flying ? STATE_FREE_CAMERA : STATE_PLAY;
}

float game_opacity(const Game *game)
{
    return amb_view_opacity(&game->view, game->avatar.drawn.position,
                            game->settings->player.height);
}

double game_clock(const Game *game)
{
    return ((double)game->ticker.count + game->ticker.owed) / game->settings->tick_rate;
}

void game_begin_frame(Game *game)
{
    controls_begin_frame(&game->controls);
    avatar_begin_frame(&game->avatar);
}

void game_handle(Game *game, amb_event event)
{
    controls_handle(&game->controls, event);
}

static void set_rides(Game *game, long long tick)
{
    if (game->scene->is_island)
        playground_set_tick(&game->scene->playground, tick, game->settings->tick_rate);
}

static void change_state(Game *game)
{
    game->quitting |= controls_presses(&game->controls, ACTION_QUIT) > 0;
    game->hint_hidden ^= controls_toggled(&game->controls, ACTION_HELP);
    game->paused ^= controls_toggled(&game->controls, ACTION_PAUSE);
    if (controls_toggled(&game->controls, ACTION_FREE_CAMERA)) {
        game->free_camera = amb_free_camera_start(game->view);
        game->blend = (amb_camera_blend){.from = game->view, .seconds = camera_return_time};
        game->flying = !game->flying;
    }
    controls_set_mode(&game->controls, game_state(game), game->controls.scheme);
    if (controls_presses(&game->controls, ACTION_RESPAWN) > 0)
        avatar_respawn(&game->avatar, game->settings, &game->scene->world);
}

static void run_ticks(Game *game, double seconds)
{
    const Settings *settings = game->settings;
    float dt = (float)(1 / settings->tick_rate);
    for (int due = ticker_advance(&game->ticker, seconds, settings->tick_rate); due > 0; due--) {
        set_rides(game, game->ticker.count - due + 1);
        avatar_tick(&game->avatar, settings, &game->scene->world,
                    controls_command(&game->controls, dt), dt);
    }
}

static void present(Game *game, float dt)
{
    const Settings *settings = game->settings;
    float share = ticker_blend(&game->ticker);
    playground_blend(&game->scene->playground, share);
    const amb_world world = scene_drawn_world(game->scene);

    amb_look look = controls_look(&game->controls, &settings->look, dt);
    avatar_present(&game->avatar, settings, &world, share, game->flying ? (amb_look){0} : look, dt);
    if (game->flying)
        amb_free_camera_step(&game->free_camera, &settings->camera, &world,
                             controls_flight(&game->controls), look, dt);
}

static amb_view choose_view(Game *game, float dt)
{
    if (game->flying)
        return game->free_camera.view;
    if (game->avatar.events.respawns > 0)
        game->blend = (amb_camera_blend){0};
    const amb_world world = scene_drawn_world(game->scene);
    return amb_camera_blend_step(&game->blend, &game->settings->camera, &world,
                                 &game->avatar.camera.view, dt);
}

void game_update(Game *game, double seconds)
{
    /* The frame that ends a pause was spent in it, and so was that frame's mouse motion. */
    bool was_paused = game->paused;
    change_state(game);
    bool playing = !was_paused && !game->paused;
    seconds = playing ? fmin(seconds, game->settings->max_frame) : 0;
    if (playing) {
        run_ticks(game, seconds);
        present(game, (float)seconds);
    }
    game->view = choose_view(game, (float)seconds);
}
