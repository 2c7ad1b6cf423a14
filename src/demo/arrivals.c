/* Acts on finished loads. */
#include "demo/arrivals.h"

#include "demo/assets/file.h"

#include <string.h>

static void ask(Arrivals *arrivals, const Request *request)
{
    arrivals->waiting = *request;
    menu_ask(arrivals->menu, arrivals->game, request->loose.list[0]);
}

/* The last of the files that were brought. */
static const char *name_of(const Request *request)
{
    const Lineup *lineup = &request->lineup;
    const char *path = lineup->scene.level ? lineup->scene.level : lineup->scene.terrain;
    if (!request->wants_scene)
        path = lineup->clips.count > 0 && request->cause == LOAD_DROPPED
                   ? lineup->clips.list[lineup->clips.count - 1]
                   : lineup->model;
    if (path)
        return file_base_name(path);
    return request->wants_scene ? "the island" : "the hiker";
}

static void bring_in(Arrivals *arrivals, Load *load)
{
    Loader *loader = arrivals->loader;
    const Request *request = &load->request;
    loader_swap(loader, load);
    if (request->wants_character) {
        game_set_character(arrivals->game, &loader->actor->character);
        screen_set_character(arrivals->screen, &loader->actor->character);
    }
    if (request->wants_scene) {
        Place *place = loader->place;
        if (request->cause == LOAD_AGAIN)
            game_refresh_scene(arrivals->game, &place->scene, place->start);
        else
            game_enter_scene(arrivals->game, &place->scene, place->start);
        screen_set_scene(arrivals->screen, &place->scene, &place->groundwork);
    }
    if (*load->warning.text)
        toast_repeat_warning(arrivals->toast, load->warning.text);
    else
        toast_announce(arrivals->toast, "%s %s",
                       request->cause == LOAD_AGAIN ? "Reloaded" : "Loaded", name_of(request));
}

static void explain_failure(Toast *toast, const Load *load)
{
    Problem cause = load->problem;
    if (strstr(cause.text, "--set"))
        problem_set(&cause, "%s, or put that in the settings file, which needs no restart",
                    load->problem.text);
    toast_warn(toast, load->request.cause == LOAD_AGAIN ? "Not reloaded" : "Not loaded",
               cause.text);
}

static void receive(Arrivals *arrivals, Load *load)
{
    if (load->succeeded)
        bring_in(arrivals, load);
    else if (load->needs_answer)
        ask(arrivals, &load->request);
    else
        explain_failure(arrivals->toast, load);
    load_free(load);
}

void arrivals_update(Arrivals *arrivals, const Wish *wish, double time, bool is_simulated)
{
    Loader *loader = arrivals->loader;
    if (wish->kind == WISH_ANSWER && wish->answer != ANSWER_NEITHER)
        loader_answer(loader, arrivals->waiting, wish->answer, time);
    if (arrivals->menu->page != PAGE_QUESTION)
        loader_update(loader, time);
    if (loader->load && (is_simulated || !loader_is_busy(loader)))
        receive(arrivals, loader_collect(loader));
    arrivals->meter = loader_meter(loader, time);
}
