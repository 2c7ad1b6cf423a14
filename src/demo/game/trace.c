/* Writes the game's state as JSON. */
#include "demo/game/trace.h"

#include "demo/base/json.h"

#include <errno.h>
#include <string.h>

static const char *const state_names[] = {
    [STATE_PLAY] = "play", [STATE_FREE_CAMERA] = "free_camera", [STATE_PAUSE] = "pause"};

static json_t *length(double metres)
{
    return json_rounded(metres, 1e7);
}

/* Wraps to (-180, 180], and drops the digits that a float of radians never held. */
static json_t *angle(float radians)
{
    double degrees = round(amb_wrap_angle(radians) / (double)AMB_PI * 180e4) / 1e4;
    return json_rounded(degrees > -180 ? degrees : 180, 1e4);
}

static json_t *point(amb_point p)
{
    return json_pack("[ooo]", length(p.x), length(p.y), length(p.z));
}

static void append_times(json_t *list, const char *name, int times)
{
    for (int i = 0; i < times; i++)
        json_array_append_new(list, json_string(name));
}

static json_t *events(const Avatar *avatar)
{
    json_t *list = json_array();
    append_times(list, "respawn", avatar->events.respawns);
    append_times(list, "jump", avatar->events.jumps);
    append_times(list, "land", avatar->events.landings);
    append_times(list, "step", avatar->events.steps);
    append_times(list, "fire", avatar->events.shots);
    return list;
}

static json_t *started_actions(const Controls *controls)
{
    json_t *list = json_array();
    for (Action action = 0; action < ACTION_COUNT; action++)
        append_times(list, controls->actions.list[action].name, controls_presses(controls, action));
    return list;
}

/* Where turning does not carry the camera, this and the trace's heading add up to its bearing. */
static float orbit(const Game *game)
{
    const Avatar *avatar = &game->avatar;
    if (game_scheme(game) != AMB_SCHEME_TANK)
        return game->view.heading - avatar->body.heading;
    bool follows = !game->flying && game->blend.elapsed >= game->blend.seconds;
    return follows ? avatar->rig.follow.orbit : game->view.heading - avatar->drawn.heading;
}

static json_t *laser(const Laser *beam)
{
    if (beam->strength == 0)
        return json_null();
    return json_pack("{so so sb}", "from", point(beam->from), "to", point(beam->to), "hit",
                     beam->hit);
}

static json_t *camera(const Game *game)
{
    const amb_view *view = &game->view;
    return json_pack("{so so so so so so so}", "pos", point(view->position), "pivot",
                     point(view->pivot), "yaw", angle(AMB_PI / 2 - view->heading), "pitch",
                     angle(view->pitch), "orbit", angle(orbit(game)), "distance",
                     length(view->distance), "opacity", json_rounded(game_opacity(game), 1e4));
}

static json_t *frame(const Game *game, double time)
{
    const Avatar *avatar = &game->avatar;
    const amb_player *body = &avatar->body;
    json_t *line = json_object();
    json_object_set_new(line, "t", json_rounded(time, 1e9));
    json_object_set_new(line, "tick", json_integer(game->ticker.count));
    json_object_set_new(line, "state", json_string(state_names[game_state(game)]));
    json_object_set_new(line, "scheme", json_string(scheme_names[game_scheme(game)]));
    json_object_set_new(line, "pos", point(body->position));
    json_object_set_new(line, "vel",
                        point(amb_offset((amb_point){0}, amb_add(body->velocity, body->carried))));
    json_object_set_new(line, "heading", angle(body->heading));
    json_object_set_new(line, "grounded", json_boolean(body->grounded));
    json_object_set_new(line, "landing_speed", length(body->landing_speed));
    json_object_set_new(line, "drawn", point(avatar->drawn.position));
    json_object_set_new(line, "events", events(avatar));
    json_object_set_new(line, "actions", started_actions(&game->controls));
    json_object_set_new(line, "camera", camera(game));
    json_object_set_new(line, "clip", json_name(animator_clip_name(&avatar->animator)));
    json_object_set_new(line, "laser", laser(&avatar->laser));
    return line;
}

static bool explain_failure(const Trace *trace, Problem *problem)
{
    return FAIL(problem, "%s: cannot write the trace: %s; choose another place", trace->path,
                strerror(errno));
}

bool trace_open(Trace *trace, const char *path, Problem *problem)
{
    *trace = (Trace){path, strcmp(path, "-") == 0 ? stdout : fopen(path, "w")};
    return trace->file || explain_failure(trace, problem);
}

bool trace_write(const Trace *trace, const Game *game, double time, Problem *problem)
{
    return !trace->file || json_write_line(frame(game, time), trace->file) ||
           explain_failure(trace, problem);
}

void trace_close(Trace *trace)
{
    if (trace->file && trace->file != stdout)
        fclose(trace->file);
    trace->file = NULL;
}
