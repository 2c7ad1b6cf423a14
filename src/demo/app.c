/* Wires the game to its files, its script and its window. */
#include "demo/app.h"

#include "demo/base/utf8.h"
#include "demo/ui/list_panel.h"

static bool load_script(App *app, Problem *problem)
{
    if (!app->options->script)
        return true;
    if (!script_load(&app->script, app->options->script, problem))
        return false;
    app->script_has_input = script_find(&app->script, CUE_INPUT);
    const Cue *shot = script_find(&app->script, CUE_SCREENSHOT);
    if (shot && app->options->headless)
        return FAIL(problem, "%s:%d: a screenshot needs a window; leave out --headless",
                    app->script.name, shot->line);
    return true;
}

/* Returns false if the window is closed first. */
static bool wait_for_load(App *app)
{
    const double nap = 0.002, meter_period = 0.05; /* s */
    Window *window = app->screen.window;
    while (loader_is_busy(&app->loader)) {
        if (window_is_closing(window))
            return false;
        Meter meter = loader_meter(&app->loader, window_clock());
        if (*meter.text)
            screen_show_meter(&app->screen, &meter);
        window_sleep_until(window, window_clock() + (*meter.text ? meter_period : nap));
    }
    return true;
}

static bool open_screen(App *app, const Preferences *preferences, Problem *problem)
{
    const Options *options = app->options;
    const Settings *settings = &preferences->settings;
    /* In simulated time no frame waits, not even for the display. */
    WindowRequest request = {options->width, options->height, settings->vsync && options->fps == 0,
                             preferences->path};
    Hud hud = {&app->game,  &app->menu,           &app->monitor,
               &app->toast, &app->arrivals.meter, {window_key_label, PAD_XBOX}};
    return screen_open(&app->screen, request, settings->quality, hud, problem);
}

static bool begin_game(App *app, const Settings *settings, Problem *problem)
{
    Load *load = loader_collect(&app->loader);
    bool loaded = load->succeeded;
    if (loaded)
        loader_swap(&app->loader, load);
    else
        *problem = load->problem;
    toast_repeat_warning(&app->toast, load->warning.text);
    load_free(load);
    if (loaded)
        game_init(&app->game, settings, &app->loader.place->scene, &app->loader.actor->character,
                  app->loader.place->start);
    return loaded;
}

/* Drivers finish building shaders on first use, which should not be on the game's time. */
static bool show_first_frame(App *app, Problem *problem)
{
    screen_set_scene(&app->screen, &app->loader.place->scene, &app->loader.place->groundwork);
    screen_set_character(&app->screen, &app->loader.actor->character);
    return app_draw(app, problem);
}

bool app_open(App *app, const Options *options, Preferences *preferences, Problem *problem)
{
    const Settings *settings = &preferences->settings;
    *app = (App){
        .options = options,
        .loader = {.options = options, .settings = settings},
        .arrivals = {&app->loader, &app->game, &app->menu, &app->screen, .toast = &app->toast},
        .tuner = {preferences, &app->game, &app->loader, .toast = &app->toast},
    };
    if (!load_script(app, problem))
        return false;
    /* The window opens while the files load. If both fail, the files' fault is the one to tell. */
    loader_start(&app->loader);
    bool opened = options->headless || open_screen(app, preferences, problem);
    app->window_closed = app->screen.renderer && !wait_for_load(app);
    if (app->window_closed)
        return true;
    if (!begin_game(app, settings, problem) || !opened || !show_first_frame(app, problem))
        return false;
    /* Last, so that a run which cannot start leaves an older trace as it was. */
    if (options->trace && !trace_open(&app->trace, options->trace, problem))
        return false;
    app->pacer = pacer_start(app->screen.window, options->fps, settings->fps_limit);
    return trace_write(&app->trace, &app->game, 0, problem);
}

static void drop(App *app, const char *path)
{
    Problem problem = {0};
    if (!loader_drop(&app->loader, path, &problem))
        toast_warn(&app->toast, "Not loaded", problem.text);
}

static void deliver(App *app, amb_event event, double time)
{
    event.time = time;
    /* Whatever quit is bound to. The frame is finished first, so that bindings see the event. */
    app->window_closed |= event.kind == AMB_EVENT_WINDOW && event.control == AMB_WINDOW_CLOSE;
    game_handle(&app->game, event);
}

static void type_text(App *app, const char *text, double time)
{
    while (*text)
        deliver(app, (amb_event){.kind = AMB_EVENT_TEXT, .number = utf8_next(&text)}, time);
}

/* A window does not say when its events happened. Presses in neighbouring frames may have been
 * together, so they are counted as that however slow the frames are. */
static void take_window_events(App *app)
{
    const double together = 0.04; /* s */
    const double time =
        app->just_pressed ? fmin(app->pacer.time, app->polled + together) : app->pacer.time;
    app->polled = app->pacer.time;
    app->just_pressed = false;
    EventQueue arrived = window_poll(app->screen.window);
    for (int i = 0; i < arrived.count; i++) {
        app->just_pressed |= arrived.events[i].kind == AMB_EVENT_BUTTON && arrived.events[i].on;
        /* A script that plays the game carries on while its owner is in another window. */
        if (arrived.events[i].kind != AMB_EVENT_FOCUS || !app->script_has_input)
            deliver(app, arrived.events[i], time);
    }
    for (const char *path = NULL; (path = window_take_drop(app->screen.window));)
        drop(app, path);
}

static void follow_cue(App *app, const Cue *cue)
{
    amb_event release = cue->event;
    release.on = false;
    switch (cue->kind) {
    case CUE_INPUT:
        deliver(app, cue->event, cue->time);
        if (cue->tap)
            deliver(app, release, cue->time);
        break;
    case CUE_TEXT:
        type_text(app, cue->text, cue->time);
        break;
    case CUE_STALL:
        app->stall += cue->seconds;
        break;
    case CUE_SCREENSHOT:
        screen_want_shot(&app->screen, cue->text);
        break;
    case CUE_DROP:
        drop(app, cue->text);
        break;
    case CUE_END:
        app->script_ended = true;
        break;
    }
}

/* With nobody at the controls, a script that has run out has ended. */
static bool has_run_out(const App *app)
{
    const Options *options = app->options;
    bool unattended = options->headless || (options->script && options->fps > 0);
    return unattended && app->script.next == app->script.count;
}

bool app_input(App *app)
{
    Window *window = app->screen.window;
    if (app->game.quitting || app->window_closed || has_run_out(app))
        return false;
    pacer_wait(&app->pacer);
    game_begin_frame(&app->game);
    if (window)
        take_window_events(app);

    app->stall = 0;
    for (const Cue *cue = NULL; (cue = script_next(&app->script, app->pacer.time));)
        follow_cue(app, cue);
    /* No further than the events have got, or a chord would be given up with its last key still to
     * come. The hair is for a wait that ends just now. */
    controls_advance(&app->game.controls, app->pacer.time + 1e-5);
    return !app->script_ended && !(window && window_interrupted());
}

/* With no window, the menus are laid out as they would be in one. */
static Pointing find_cursor(const App *app)
{
    const Options *options = app->options;
    Viewport viewport = canvas_viewport(&app->screen.canvas);
    if (options->headless)
        viewport = options->width > 0 ? viewport_of(options->width, options->height, 1)
                                      : viewport_of(USUAL_WIDTH, USUAL_HEIGHT, 1);
    ListPanel panel = list_panel_of(viewport, app->menu.page, app->menu.list.first);
    return list_panel_point(&panel, app->game.controls.input.cursor);
}

static void follow_menu(App *app, double time)
{
    Wish wish =
        menu_update(&app->menu, &app->game, app->game.paused ? find_cursor(app) : (Pointing){0});
    /* The screen shows the scheme in use, which may have been switched during play. */
    if (app->menu.page == PAGE_SETTINGS)
        app->tuner.preferences->settings.scheme = (int)game_scheme(&app->game);
    wish.is_adjusting &= !app->game.quitting && !app->window_closed;
    tuner_update(&app->tuner, &wish, time);
    arrivals_update(&app->arrivals, &wish, time, app->options->fps > 0);
}

bool app_update(App *app, Problem *problem)
{
    double seconds = pacer_advance(&app->pacer, app->stall);
    game_update(&app->game, seconds);
    toast_update(&app->toast, app->pacer.time);
    follow_menu(app, app->pacer.time);
    if (app->screen.window)
        monitor_record(&app->monitor, &app->game.controls, app->pacer.time);
    return trace_write(&app->trace, &app->game, app->pacer.time, problem);
}

bool app_draw(App *app, Problem *problem)
{
    return !app->screen.window || screen_show(&app->screen, &app->game, problem);
}

bool app_finish(App *app, Problem *problem)
{
    if (app->options->screenshot && app->game.scene)
        screen_want_shot(&app->screen, app->options->screenshot);
    return screen_finish(&app->screen, &app->game, problem);
}

bool app_close(App *app)
{
    trace_close(&app->trace);
    if (loader_is_busy(&app->loader))
        return false;
    screen_close(&app->screen);
    loader_free(&app->loader);
    script_free(&app->script);
    return true;
}
