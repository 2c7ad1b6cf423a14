/* Shows a game in a window. */
#include "demo/screen.h"

#include "demo/platform/paths.h"

static void draw(Screen *screen, const Game *game, WindowStatus status)
{
    const amb_world world = scene_drawn_world(game->scene);
    animator_pose(&game->avatar.animator, &screen->pose);
    footwork_apply(&screen->footwork, &game->avatar.animator, &game->avatar.drawn, &world,
                   &screen->pose);
    canvas_begin(&screen->canvas, status.width, status.height, status.scale);
    screen->hud.labeller.pad = pad_family_of(window_pad_vendor(game->controls.last_pad));
    hud_draw(&screen->canvas, &screen->hud);
    const amb_player *drawn = &game->avatar.drawn;
    Picture picture = {
        .width = status.width,
        .height = status.height,
        .view = game->view,
        .field_of_view = game->settings->field_of_view,
        .feet = amb_offset(drawn->position, (amb_vec3){0, drawn->stair_lag, 0}),
        .opacity = game_opacity(game),
        .pose = &screen->pose,
        .clock = game_clock(game),
        .quality = game->settings->quality,
        .dust = &game->dust,
        .cutaway = game->cutaway,
        .laser = game->avatar.laser,
        .aim = game->avatar.aim.heading,
        .canvas = &screen->canvas,
    };
    renderer_draw(screen->renderer, &picture);
}

bool screen_open(Screen *screen, WindowRequest request, int quality, Hud hud, Problem *problem)
{
    *screen = (Screen){.window = window_open(request, problem), .hud = hud};
    if (screen->window)
        screen->renderer = renderer_create(quality, problem);
    return screen->renderer != NULL;
}

void screen_set_scene(Screen *screen, const Scene *scene, Groundwork **groundwork)
{
    if (screen->renderer)
        renderer_set_scene(screen->renderer, scene, *groundwork);
    *groundwork = NULL;
}

void screen_set_character(Screen *screen, const Character *character)
{
    if (!screen->renderer)
        return;
    renderer_set_character(screen->renderer, character);
    pose_free(&screen->pose);
    screen->pose = pose_create(&character->model);
    screen->footwork = (Footwork){0};
}

void screen_show_meter(Screen *screen, const Meter *meter)
{
    window_show(screen->window);
    WindowStatus status = window_status(screen->window);
    canvas_begin(&screen->canvas, status.width, status.height, status.scale);
    notices_draw_meter(&screen->canvas, meter, screen->canvas.height / 2);
    renderer_draw_canvas(screen->renderer, &screen->canvas);
    window_present(screen->window);
}

void screen_close(Screen *screen)
{
    free(screen->wanted);
    pose_free(&screen->pose);
    canvas_free(&screen->canvas);
    renderer_free(screen->renderer);
    window_close(screen->window);
    *screen = (Screen){0};
}

void screen_want_shot(Screen *screen, const char *path)
{
    APPEND(screen->wanted, screen->wanted_count, screen->wanted_capacity) = path;
}

static bool save_wanted(Screen *screen, Problem *problem)
{
    bool saved = true;
    for (int i = 0; i < screen->wanted_count && saved; i++)
        saved = renderer_save(screen->renderer, screen->wanted[i], problem);
    screen->wanted_count = 0;
    return saved;
}

/* A failure here is no reason to end someone's play. */
static void save_players_shot(const Screen *screen)
{
    char path[FILENAME_MAX];
    Problem problem = {0};
    paths_name_screenshot(path);
    if (renderer_save(screen->renderer, path, &problem))
        tell_user("saved %s", path);
    else
        tell_user("%s", problem.text);
}

bool screen_show(Screen *screen, const Game *game, Problem *problem)
{
    window_show(screen->window);
    if (controls_toggled(&game->controls, ACTION_FULLSCREEN))
        window_toggle_fullscreen(screen->window);
    window_capture_cursor(screen->window, !game->paused);
    WindowStatus status = window_status(screen->window);
    if (status.minimised && screen->wanted_count == 0)
        return true;

    draw(screen, game, status);
    if (controls_presses(&game->controls, ACTION_SCREENSHOT) > 0)
        save_players_shot(screen);
    bool saved = save_wanted(screen, problem);
    window_present(screen->window);
    return saved;
}

bool screen_finish(Screen *screen, const Game *game, Problem *problem)
{
    if (screen->wanted_count > 0)
        draw(screen, game, window_status(screen->window));
    return save_wanted(screen, problem);
}
