/* Reads the files of a request, and makes them ready to play. */
#include "demo/loading/load.h"

#include "demo/base/memory.h"
#include "demo/game/advice.h"
#include "demo/game/spawn.h"

Load *load_create(const Request *request, const Lineup *playing, const Settings *settings,
                  const Options *options)
{
    Load *load = allocate(1, sizeof *load);
    load->request = *request;
    load->playing = *playing;
    load->settings = *settings;
    load->options = options;
    load->progress.verb = "Reading";
    load->progress.total = request->loose.count + 1;
    return load;
}

/* A new heightmap or level is a new world, and a new character leaves the old one's clips behind.
 * Clips alone join the character that is playing. */
static bool join_what_is_playing(Request *request, const Lineup *playing, Problem *problem)
{
    Lineup *lineup = &request->lineup;
    request->wants_scene = lineup->scene.terrain || lineup->scene.level;
    request->wants_character = lineup->model || lineup->clips.count > 0;
    if (!request->wants_scene)
        lineup->scene = playing->scene;
    if (lineup->model)
        return true;
    const FileList added = lineup->clips;
    lineup->model = playing->model;
    lineup->clips = playing->clips;
    for (int i = 0; i < added.count; i++)
        if (!file_list_add(&lineup->clips, added.list[i], problem))
            return false;
    return true;
}

static bool sort(Load *load, Shelf *shelf)
{
    Request *request = &load->request;
    if (!lineup_sort(&request->lineup, &request->loose, shelf, &load->progress, &load->problem))
        return false;
    load->needs_answer = request->loose.count > 0;
    if (load->needs_answer)
        return FAIL(&load->problem,
                    "%s: has no skin or animation, so it could be a character or a level; give it "
                    "with --model or --level",
                    request->loose.list[0]);
    return request->cause != LOAD_DROPPED ||
           join_what_is_playing(request, &load->playing, &load->problem);
}

static void watch_side_files(Watch *watch, const Model *model)
{
    for (int i = 0; i < model->file_count; i++)
        watch_add(watch, model->files[i]);
}

static bool read_model(Load *load, Shelf *shelf, const char *path, Model *model)
{
    progress_step(&load->progress, "Reading", path);
    watch_add(&load->actor->watch, path);
    bool read = shelf_take(shelf, path, model, &load->problem);
    watch_side_files(&load->actor->watch, model);
    return read;
}

static bool add_clips(Load *load, Shelf *shelf, const char *path, Model *model)
{
    Model source;
    bool added = read_model(load, shelf, path, &source) &&
                 model_add_clips(model, &source, path, &load->problem);
    model_free(&source);
    return added;
}

static bool load_actor(Load *load, Shelf *shelf)
{
    const Lineup *lineup = &load->request.lineup;
    const Settings *settings = &load->settings;
    Problem *problem = &load->problem;
    load->actor = allocate(1, sizeof *load->actor);
    Model model;
    bool ok = read_model(load, shelf, lineup->model, &model);
    if (ok && model_kind(&model) == MODEL_CLIPS && load->options->task == TASK_PLAY)
        ok = FAIL(problem,
                  "%s: holds clips but no triangles; give it with --clips, beside a --model",
                  lineup->model);
    /* One of a set, as Mixamo gives them, is named after its clip like the rest. */
    if (ok && lineup->model && lineup->clips.count > 0)
        roles_credit_file(&model, lineup->model);
    for (int i = 0; ok && i < lineup->clips.count; i++)
        ok = add_clips(load, shelf, lineup->clips.list[i], &model);
    ok = ok && (character_create(&load->actor->character, &model, &settings->model,
                                 settings->player.height, problem) ||
                FAIL_AT(problem, "%s", lineup->model ? lineup->model : "the hiker"));
    model_free(&model);
    return ok;
}

/* --spawn and --heading were meant for the scene that came with them. */
static bool choose_start(Load *load)
{
    const Options *options = load->options;
    Place *place = load->place;
    amb_point *feet = &place->start.position;
    place->start.heading = options->heading;
    if (load->request.cause == LOAD_AT_START)
        return spawn_choose(&place->scene, options->spawn, options->spawn_count, feet,
                            &load->problem);
    place->start.heading = 0;
    return spawn_choose(&place->scene, NULL, 0, feet, &load->problem) ||
           load->request.cause == LOAD_AGAIN;
}

static bool load_place(Load *load)
{
    SceneFiles files = load->request.lineup.scene;
    Place *place = load->place = allocate(1, sizeof *place);
    const char *main_file = files.terrain ? files.terrain : files.level;
    progress_step(&load->progress, main_file ? "Reading" : "Raising the island", main_file);
    watch_add(&place->watch, files.terrain);
    watch_add(&place->watch, files.level);
    watch_add(&place->watch, files.texture);
    bool opened = scene_open(&place->scene, files, &load->settings, &load->problem);
    watch_side_files(&place->watch, &place->scene.level.materials);
    if (!opened || !choose_start(load))
        return false;
    advice_give(&place->scene, &load->settings, place->start.position);
    if (!load->options->headless) {
        progress_step(&load->progress, main_file ? "Lighting" : "Lighting the island", main_file);
        place->groundwork = groundwork_create(&place->scene);
    }
    return true;
}

static bool load_all(Load *load, Shelf *shelf)
{
    const Request *request = &load->request;
    if (!sort(load, shelf))
        return false;
    load->progress.total = load->progress.begun + (request->wants_scene ? 2 : 0) +
                           (request->wants_character ? 1 + request->lineup.clips.count : 0);
    return (!request->wants_character || load_actor(load, shelf)) &&
           (!request->wants_scene || load_place(load));
}

void load_run(Load *load)
{
    Shelf *shelf = allocate(1, sizeof *shelf);
    overhear_user(&load->warning);
    load->succeeded = load_all(load, shelf);
    overhear_user(NULL);
    shelf_free(shelf);
    free(shelf);
}

void place_free(Place *place)
{
    if (!place)
        return;
    groundwork_free(place->groundwork);
    scene_close(&place->scene);
    watch_free(&place->watch);
    free(place);
}

void actor_free(Actor *actor)
{
    if (!actor)
        return;
    character_free(&actor->character);
    watch_free(&actor->watch);
    free(actor);
}

void load_free(Load *load)
{
    if (!load)
        return;
    place_free(load->place);
    actor_free(load->actor);
    free(load);
}
