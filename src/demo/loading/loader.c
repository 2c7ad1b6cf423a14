/* Queues loads, and keeps what they bring. */
#include "demo/loading/loader.h"

#include "demo/assets/file.h"

static const double unnoticed_time = 0.25; /* s */

/* s. Importers do not say how far they have got, so the bar eases through each step. */
static const float usual_step_time = 2;

static void run(void *load)
{
    load_run(load);
}

static void begin(Loader *loader, const Request *request, double time)
{
    loader->load = load_create(request, &loader->lineup, loader->settings, loader->options);
    loader->load_began = loader->step_began = time;
    loader->step = 0;
    loader->worker = worker_start(run, loader->load);
}

void loader_start(Loader *loader)
{
    const Options *options = loader->options;
    const Request request = {
        .cause = LOAD_AT_START,
        .lineup = {{options->terrain, options->level, options->texture},
                   options->model,
                   options->clips},
        .loose = options->files,
        .wants_scene = true,
        .wants_character = true,
    };
    begin(loader, &request, 0);
}

bool loader_drop(Loader *loader, const char *path, Problem *problem)
{

    loader->dropped.cause = LOAD_DROPPED;
    return file_list_add(&loader->dropped.loose, path, problem);
}

void loader_answer(Loader *loader, Request request, Answer answer, double time)
{
    const char *path = request.loose.list[0];
    file_list_remove(&request.loose, path);
    *(answer == ANSWER_CHARACTER ? &request.lineup.model : &request.lineup.scene.level) = path;
    begin(loader, &request, time);
}

void loader_follow_settings(Loader *loader, const Settings *before)
{
    const Settings *now = loader->settings;
    loader->scene_is_stale |= settings_differ(before, now, "terrain.") ||
                              settings_differ(before, now, "level.") ||
                              settings_differ(before, now, "world.");
    loader->actor_is_stale |=
        settings_differ(before, now, "model.") || settings_differ(before, now, "clips.");
}

void loader_update(Loader *loader, double time)
{
    if (loader->load)
        return;
    loader->scene_is_stale |= watch_changed(&loader->place->watch, time);
    loader->actor_is_stale |= watch_changed(&loader->actor->watch, time);
    /* The scene and the character reload apart, so that a fault in one does not hold up the other.
     */
    if (loader->dropped.cause == LOAD_DROPPED) {
        begin(loader, &loader->dropped, time);
        loader->dropped = (Request){0};
    } else if (loader->actor_is_stale) {
        begin(loader, &(Request){LOAD_AGAIN, loader->lineup, .wants_character = true}, time);
        loader->actor_is_stale = false;
    } else if (loader->scene_is_stale) {
        begin(loader, &(Request){LOAD_AGAIN, loader->lineup, .wants_scene = true}, time);
        loader->scene_is_stale = false;
    }
}

bool loader_is_busy(const Loader *loader)
{
    return loader->worker && !worker_is_done(loader->worker);
}

Load *loader_collect(Loader *loader)
{
    Load *load = loader->load;
    worker_finish(loader->worker);
    loader->worker = NULL;
    loader->load = NULL;
    /* A reload may have failed for want of a side file that is still to be written. */
    if (load && !load->succeeded && load->request.cause == LOAD_AGAIN)
        watch_join(load->actor ? &loader->actor->watch : &loader->place->watch,
                   load->actor ? &load->actor->watch : &load->place->watch);
    return load;
}

void loader_swap(Loader *loader, Load *load)
{
    Place *place = loader->place;
    Actor *actor = loader->actor;
    loader->lineup = load->request.lineup;
    if (load->place) {
        loader->place = load->place;
        load->place = place;
    }
    if (load->actor) {
        loader->actor = load->actor;
        load->actor = actor;
    }
}

Meter loader_meter(Loader *loader, double time)
{
    Meter meter = {0};
    if (!loader->load || time - loader->load_began < unnoticed_time)
        return meter;
    const Progress *progress = &loader->load->progress;
    const int step = progress->begun;
    const char *path = progress->path;
    if (step != loader->step)
        loader->step_began = time;
    loader->step = step;
    float within = amb_ease(usual_step_time, (float)(time - loader->step_began));
    meter.share = amb_clamp(((float)step - 1 + within) / (float)progress->total, 0, 1);
    snprintf(meter.text, sizeof meter.text, "%s %s", (const char *)progress->verb,
             path ? file_base_name(path) : "");
    return meter;
}

void loader_free(Loader *loader)
{
    load_free(loader_collect(loader));
    place_free(loader->place);
    actor_free(loader->actor);
}
