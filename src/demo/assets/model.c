/* Loads and frees a model. The work is in import/. */
#include "demo/assets/import/import.h"

#include <stb_image.h>
#include <stdlib.h>

bool model_load(Model *model, const char *path, Problem *problem)
{
    *model = (Model){0};
    return import_file(model, path, NULL, problem);
}

void model_free(Model *model)
{
    for (int i = 0; i < model->node_count; i++)
        free(model->nodes[i].name);
    for (int i = 0; i < model->texture_count; i++) {
        free(model->textures[i].name);
        stbi_image_free(model->textures[i].pixels);
    }
    for (int i = 0; i < model->clip_count; i++) {
        for (int track = 0; track < model->clips[i].track_count; track++)
            free(model->clips[i].tracks[track].keys);
        free(model->clips[i].tracks);
        free(model->clips[i].name);
        free(model->clips[i].file);
    }
    for (int i = 0; i < model->file_count; i++)
        free(model->files[i]);
    free(model->files);
    free(model->nodes);
    free(model->joints);
    free(model->vertices);
    free(model->indices);
    free(model->parts);
    free(model->textures);
    free(model->clips);
    *model = (Model){0};
}

int model_skin_joint_count(const Model *model)
{
    int count = 0;
    for (int i = 0; i < model->node_count; i++)
        count += model->nodes[i].is_skin_joint;
    return count;
}

ModelKind model_kind(const Model *model)
{
    if (model->index_count == 0)
        return MODEL_CLIPS;
    bool moves = model->clip_count > 0 || model_skin_joint_count(model) > 0;
    return moves ? MODEL_CHARACTER : MODEL_STATIC;
}
