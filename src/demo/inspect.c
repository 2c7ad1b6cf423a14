/* Describes a file. */
#include "demo/inspect.h"

#include "demo/animation/pose.h"
#include "demo/assets/heightmap.h"
#include "demo/base/json.h"
#include "demo/loading/load.h"

static json_t *stored_value(double value)
{
    return value == round(value) && fabs(value) < 1e15 ? json_integer((json_int_t)value)
                                                       : json_rounded(value, 1e6);
}

static json_t *describe_heightmap(const char *path, const Settings *settings, Problem *problem)
{
    HeightmapFacts facts;
    if (!heightmap_inspect(path, &settings->terrain, &facts, problem))
        return NULL;
    return json_pack("{ss si si so so}", "kind", "heightmap", "columns", facts.columns, "rows",
                     facts.rows, "min", stored_value(facts.min), "max", stored_value(facts.max));
}

static json_t *describe_size(const Model *model)
{
    vec3s size = model->index_count > 0 ? pose_rest_size(model) : glms_vec3_zero();
    return json_pack("[ooo]", json_rounded(size.x, 1e6), json_rounded(size.y, 1e6),
                     json_rounded(size.z, 1e6));
}

static json_t *describe_clips(const Model *model)
{
    json_t *list = json_array();
    for (int i = 0; i < model->clip_count; i++)
        json_array_append_new(list,
                              json_pack("{so so}", "name", json_name(model->clips[i].name),
                                        "seconds", json_rounded(model->clips[i].seconds, 1e6)));
    return list;
}

static json_t *describe_roles(const Character *character)
{
    json_t *roles = json_object();
    for (Role role = ROLE_IDLE; role <= ROLE_FALL; role++) {
        int clip = character->clips[role];
        json_object_set_new(roles, role_name(role),
                            json_name(clip < 0 ? NULL : character->model.clips[clip].name));
    }
    return roles;
}

static json_t *describe_character(const Character *character)
{
    const Model *model = &character->model;
    return json_pack("{ss si si so so so}", "kind", "model", "triangles", model->index_count / 3,
                     "joints", model_skin_joint_count(model), "size", describe_size(model), "clips",
                     describe_clips(model), "roles", describe_roles(character));
}

static json_t *describe_model(const Options *options, const Settings *settings, Problem *problem)
{
    Request request = {.lineup = {.model = options->inspect, .clips = options->clips},
                       .wants_character = true};
    Load *load = load_create(&request, &request.lineup, settings, options);
    load_run(load);
    json_t *description = load->succeeded ? describe_character(&load->actor->character) : NULL;
    *problem = load->problem;
    load_free(load);
    return description;
}

bool inspect_print(const Options *options, const Settings *settings, FILE *out, Problem *problem)
{
    json_t *description = heightmap_recognise(options->inspect)
                              ? describe_heightmap(options->inspect, settings, problem)
                              : describe_model(options, settings, problem);
    return description && (json_write_line(description, out) ||
                           FAIL(problem, "standard output cannot be written"));
}
