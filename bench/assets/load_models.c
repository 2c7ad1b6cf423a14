/* Times the loading of each model that it is given, against Assimp's bare import of it plus the
 * decoding of its textures. */
#include "clock.h"
#include "demo/animation/character.h"
#include "demo/assets/file.h"

#include <assimp/cimport.h>
#include <assimp/scene.h>
#include <stb_image.h>
#include <stdlib.h>

static const double most_ratio = 1.3, microseconds_a_model = 1e6;
enum { LEAST_ROUNDS = 3, MOST_ROUNDS = 200 };

/* The least of several rounds, in microseconds. */
typedef struct {
    double assimp, images, load, character;
} Times;

static void keep_least(double *least, double start)
{
    *least = fmin(*least, thread_microseconds() - start);
}

static bool is_used(const Model *model, int width, int height)
{
    for (int i = 0; i < model->texture_count; i++)
        if (model->textures[i].width == width && model->textures[i].height == height)
            return true;
    return false;
}

/* Only as many as the model uses, since normal maps and the like would flatter the ratio. */
static void decode_images(const Model *model, const struct aiScene *scene)
{
    int width = 0, height = 0, left = model->texture_count;
    for (int i = 0; i < model->file_count && left > 0; i++) {
        if (!stbi_info(model->files[i], &width, &height, NULL) || !is_used(model, width, height))
            continue;
        stbi_image_free(stbi_load(model->files[i], &width, &height, NULL, 4));
        left--;
    }
    for (unsigned i = 0; i < scene->mNumTextures && left > 0; i++) {
        const stbi_uc *bytes = (const stbi_uc *)scene->mTextures[i]->pcData;
        int size = (int)scene->mTextures[i]->mWidth;
        if (!stbi_info_from_memory(bytes, size, &width, &height, NULL) ||
            !is_used(model, width, height))
            continue;
        stbi_image_free(stbi_load_from_memory(bytes, size, &width, &height, NULL, 4));
        left--;
    }
}

static bool time_assimp(const char *path, const Model *model, Times *times, Problem *problem)
{
    double start = thread_microseconds();
    const struct aiScene *scene = aiImportFile(path, 0);
    double importing = thread_microseconds() - start;
    if (!scene)
        return FAIL(problem, "%s: Assimp cannot read it, so there is nothing to compare", path);
    start = thread_microseconds();
    decode_images(model, scene);
    keep_least(&times->images, start);
    start = thread_microseconds();
    aiReleaseImport(scene);
    keep_least(&times->assimp, start - importing);
    return true;
}

static bool time_character(Model *model, Times *times, Problem *problem)
{
    const Settings settings = settings_defaults();
    Character character = {0};
    double start = thread_microseconds();
    bool made = model_kind(model) == MODEL_CLIPS ||
                character_create(&character, model, &settings.model, 1.8f, problem);
    keep_least(&times->character, start);
    character_free(&character);
    return made;
}

static bool time_round(const char *path, Times *times, Problem *problem)
{
    Model model;
    double start = thread_microseconds();
    bool timed = model_load(&model, path, problem);
    keep_least(&times->load, start);
    timed = timed && time_assimp(path, &model, times, problem) &&
            time_character(&model, times, problem);
    model_free(&model);
    return timed;
}

static bool report(const char *path, Problem *problem)
{
    Times times = {INFINITY, INFINITY, INFINITY, INFINITY};
    double stop = thread_microseconds() + microseconds_a_model;
    for (int i = 0; i < LEAST_ROUNDS || (i < MOST_ROUNDS && thread_microseconds() < stop); i++)
        if (!time_round(path, &times, problem))
            return false;
    double bare = times.assimp + times.images, ratio = (times.load + times.character) / bare;
    printf("%9.2f %9.2f %9.2f %9.2f %6.2f %6.2f%s %s\n", times.assimp / 1e3, times.images / 1e3,
           times.load / 1e3, times.character / 1e3, times.load / bare, ratio,
           ratio > most_ratio ? "!" : " ", file_base_name(path));
    return true;
}

int main(int count, char **paths)
{
    if (count < 2) {
        fprintf(stderr, "usage: load_models MODEL...\n");
        return EXIT_FAILURE;
    }
    printf("Milliseconds of CPU, then ratios to Assimp plus images. A ! marks one over %.1f.\n",
           most_ratio);
    printf("%9s %9s %9s %9s %6s %6s  %s\n", "Assimp", "images", "load", "character", "load", "both",
           "model");
    int status = EXIT_SUCCESS;
    for (int i = 1; i < count; i++) {
        Problem problem;
        if (!report(paths[i], &problem)) {
            tell_user("%s", problem.text);
            status = EXIT_FAILURE;
        }
    }
    return status;
}
