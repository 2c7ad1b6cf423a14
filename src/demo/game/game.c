/* The game's states, and one frame of it. */
#include "demo/game/game.h"

enum { SCHEME_COUNT = AMB_SCHEME_TWIN_STICK + 1 };

static const float camera_return_time = 0.35f, camera_rise_time = 0.6f, banner_time = 1.8f; /* s */

static bool is_view_high(const Game *game)
{
    return game_scheme(game) == AMB_SCHEME_TWIN_STICK && !game->flying;
}

static void open_cutaway(Game *game, float dt)
{
    const amb_world world = scene_drawn_world(game->scene);
    cutaway_step(&game->cutaway, is_view_high(game), &world, game->view.position,
                 avatar_chest(&game->avatar, game->settings), dt);
}

static void set_rides(Game *game, long long tick)
{
    if (game->scene->is_island)
        playground_set_tick(&game->scene->playground, tick, game->settings->tick_rate);
}

static void place_avatar(Game *game, Scene *scene, const Character *character, amb_pose start)
{
    game->scene = scene;
    game->dust = (Dust){0};
    scene_set_sun(scene, game->settings->sun);
    set_rides(game, game->ticker.count);
    playground_blend(&scene->playground, 1);
    game->avatar =
        avatar_create(game->settings, &scene->world, character, start, game_scheme(game));
}

static void cut_to_avatar(Game *game)
{
    game->blend = (amb_camera_blend){0};
    game->view = game->flying ? game->free_camera.view : *rig_view(&game->avatar.rig);
    open_cutaway(game, INFINITY);
}

void game_init(Game *game, const Settings *settings, Scene *scene, const Character *character,
               amb_pose start)
{
    *game = (Game){
        .settings = settings,
        .avatar.rig.scheme = (amb_scheme)settings->scheme,
    };
    place_avatar(game, scene, character, start);
    cut_to_avatar(game);
    controls_init(&game->controls, settings);
}

void game_enter_scene(Game *game, Scene *scene, amb_pose start)
{
    place_avatar(game, scene, game->avatar.animator.character, start);
    game->flying = false;
    cut_to_avatar(game);
}

/* The same place on ground that may have risen or sunk, unless there is now none there. */
static amb_pose on_new_ground(const Game *game, const Scene *scene, amb_pose pose,
                              amb_pose otherwise)
{
    amb_point *feet = &pose.position;
    amb_point knee = {feet->x, feet->y + game->settings->player.step_height, feet->z};
    const amb_world *world = &scene->world;
    if (feet->x < world->min_x || feet->x > world->max_x || feet->z < world->min_z ||
        feet->z > world->max_z)
        return otherwise;
    feet->y = amb_world_ground(world, knee).height;
    if (!isfinite(feet->y))
        feet->y = amb_world_ground(world, (amb_point){feet->x, INFINITY, feet->z}).height;
    return isfinite(feet->y) ? pose : otherwise;
}

void game_refresh_scene(Game *game, Scene *scene, amb_pose start)
{
    const Avatar old = game->avatar;
    start = on_new_ground(game, scene, old.start, start);
    place_avatar(
        game, scene, old.animator.character,
        on_new_ground(game, scene, (amb_pose){old.body.position, old.body.heading}, start));
    Avatar *avatar = &game->avatar;
    avatar->start = start;
    avatar->aim = old.aim;
    avatar->rig = rig_moved(&old.rig, &game->settings->camera, &scene->world, &avatar->body);
    cut_to_avatar(game);
}

void game_set_character(Game *game, const Character *character)
{
    game->avatar.animator = animator_start(character, &game->avatar.drawn);
}

void game_set_paused(Game *game, bool paused)
{
    game->paused = paused;
    controls_set_mode(&game->controls, game_state(game), game_scheme(game));
}

void game_respawn(Game *game)
{
    avatar_respawn(&game->avatar, game->settings, &game->scene->world);
    game->flying = false;
    cut_to_avatar(game);
}

amb_scheme game_scheme(const Game *game)
{
    return game->avatar.rig.scheme;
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

static void set_scheme(Game *game, amb_scheme scheme)
{
    if (scheme == game_scheme(game))
        return;
    if (scheme == AMB_SCHEME_TWIN_STICK || game_scheme(game) == AMB_SCHEME_TWIN_STICK) {
        game->blend = (amb_camera_blend){.from = game->view, .seconds = camera_rise_time};
        game->blend_is_open = true;
    }

    game->banner_left = banner_time;
    avatar_set_scheme(&game->avatar, game->settings, &game->scene->world, scheme);
}

static void change_scheme(Game *game)
{
    int presses = controls_presses(&game->controls, ACTION_SCHEME);
    set_scheme(game, (amb_scheme)(((int)game_scheme(game) + presses) % SCHEME_COUNT));
}

/* It is cut to, since no time passes in a menu for it to ease in. */
static void refit_camera(Game *game, const amb_camera_settings *before)
{
    const amb_camera_settings *now = &game->settings->camera;
    Rig *rig = &game->avatar.rig;
    if (now->distance == before->distance && now->pitch == before->pitch &&
        now->pivot_height == before->pivot_height && now->shoulder == before->shoulder)
        return;
    if (now->distance != before->distance)
        rig->follow.zoom_goal = now->distance;
    if (now->pitch != before->pitch)
        rig->follow.view.pitch = now->pitch;
    const amb_world world = scene_drawn_world(game->scene);
    *rig = rig_moved(rig, now, &world, &game->avatar.drawn);
    cut_to_avatar(game);
}

void game_follow_settings(Game *game, const Settings *before)
{
    controls_configure(&game->controls, game->settings);
    if (game->settings->scheme != before->scheme)
        set_scheme(game, (amb_scheme)game->settings->scheme);
    refit_camera(game, &before->camera);
    scene_set_sun(game->scene, game->settings->sun);
}

static void change_state(Game *game)
{
    game->quitting |= controls_presses(&game->controls, ACTION_QUIT) > 0;
    game->help_shown ^= controls_toggled(&game->controls, ACTION_HELP);
    game->overlay_shown ^= controls_toggled(&game->controls, ACTION_OVERLAY);
    game->paused ^= controls_toggled(&game->controls, ACTION_PAUSE);
    if (controls_toggled(&game->controls, ACTION_FREE_CAMERA)) {
        game->free_camera = amb_free_camera_start(game->view);
        game->blend = (amb_camera_blend){.from = game->view, .seconds = camera_return_time};
        game->blend_is_open = false;
        game->flying = !game->flying;
    }
    if (controls_presses(&game->controls, ACTION_RESPAWN) > 0)
        avatar_respawn(&game->avatar, game->settings, &game->scene->world);
}

/* Comes before the ticks, so that they move by the view and aim that this frame will show. */
static Bearings take_bearings(Game *game, amb_look look, float dt)
{
    Avatar *avatar = &game->avatar;
    float view = rig_bearing(&avatar->rig, look);
    if (is_view_high(game))
        steering_aim(&game->controls, &game->settings->look, &avatar->aim, view, dt);
    return (Bearings){game_scheme(game), view, avatar->aim.heading};
}

static void run_ticks(Game *game, Bearings bearings, double seconds)
{
    const Settings *settings = game->settings;
    float dt = (float)(1 / settings->tick_rate);
    for (int due = ticker_advance(&game->ticker, seconds, settings->tick_rate); due > 0; due--) {
        set_rides(game, game->ticker.count - due + 1);
        amb_command command = steering_command(&game->controls, &game->sprint, bearings, dt);
        avatar_tick(&game->avatar, settings, &game->scene->world, command, dt);
        jump_log_tick(&game->jump_log, &game->avatar.before, &game->avatar.body, &settings->player,
                      command, dt);
        dust_notice(&game->dust, &game->avatar.body, &settings->player,
                    game->scene->world.water_level,
                    (double)(game->ticker.count - due + 1) / settings->tick_rate);
        /* A respawn turns the view and the aim back to where they began. */
        if (game->avatar.events.respawns > 0)
            bearings.view = bearings.aim = game->avatar.aim.heading;
    }
}

static void present(Game *game, amb_look look, float dt)
{
    const Settings *settings = game->settings;
    float share = ticker_blend(&game->ticker);
    playground_blend(&game->scene->playground, share);
    const amb_world world = scene_drawn_world(game->scene);

    avatar_present(&game->avatar, settings, &world, share, game->flying ? (amb_look){0} : look, dt);
    avatar_shoot(&game->avatar, settings, &world,
                 is_view_high(game) ? steering_trigger(&game->controls) : (Trigger){0}, dt);
    if (game->flying)
        amb_free_camera_step(&game->free_camera, &settings->camera, &world,
                             steering_flight(&game->controls), look, dt);
}

static amb_view choose_view(Game *game, float dt)
{
    if (game->flying)
        return game->free_camera.view;
    if (game->avatar.events.respawns > 0)
        game->blend = (amb_camera_blend){0};
    amb_world world = scene_drawn_world(game->scene);
    /* The way to or from the high view may be through a roof, which the cutaway then opens. */
    if (is_view_high(game) || game->blend_is_open)
        world = rig_open_world(&world);
    return amb_camera_blend_step(&game->blend, &game->settings->camera, &world,
                                 rig_view(&game->avatar.rig), dt);
}

static void play(Game *game, double seconds)
{
    float dt = (float)seconds;
    amb_look look = steering_look(&game->controls, &game->settings->look, dt);
    run_ticks(game, take_bearings(game, look, dt), seconds);
    present(game, look, dt);
    game->banner_left = amb_max(game->banner_left - dt, 0);
}

void game_update(Game *game, double seconds)
{
    /* The frame that ends a pause was spent in it, and so was that frame's mouse motion. */
    bool was_paused = game->paused;
    change_state(game);
    change_scheme(game);
    controls_set_mode(&game->controls, game_state(game), game_scheme(game));
    bool playing = !was_paused && !game->paused;
    seconds = playing ? fmin(seconds, game->settings->max_frame) : 0;
    if (playing)
        play(game, seconds);
    game->view = choose_view(game, (float)seconds);
    open_cutaway(game, (float)seconds);
}
