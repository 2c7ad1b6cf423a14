/* Casts a model's clips, measures it, and fits it to the player. */
#include "demo/animation/character.h"

#include "demo/animation/audition.h"
#include "demo/animation/stance.h"

/* The most that a body may measure from nose to tail, and across, in player heights. */
static const float max_length = 1.25f, max_width = 2;

/* The body is judged in its idle pose. But it takes a body to tell which nameless clip that is. */
static bool measure_body(Character *character, Cast *cast, Pose *pose,
                         const ModelSettings *settings)
{
    Body *body = &character->body;
    int idle = cast->clips[ROLE_IDLE];
    if (!body_measure(body, pose, idle, settings))
        return false;
    Tracker tracker;
    tracker_open(&tracker, &character->model, body);
    audition(cast, &character->model, &tracker);
    tracker_close(&tracker);
    if (cast->clips[ROLE_IDLE] == idle)
        return true;
    body_free(body);
    return body_measure(body, pose, cast->clips[ROLE_IDLE], settings);
}

static void measure_takes(Character *character, const Cast *cast, const Pose *standing)
{
    Clip *clips = character->model.clips;
    Tracker tracker;
    tracker_open(&tracker, &character->model, &character->body);
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (cast->clips[role] >= 0)
            character->takes[role] = take_measure(&tracker, &clips[cast->clips[role]], role);
    /* Only now, as two roles may have one clip. */
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (cast->clips[role] >= 0)
            take_play_in_place(&character->takes[role], &clips[cast->clips[role]], &tracker,
                               standing);
    tracker_close(&tracker);
}

/* The way that it walks is better evidence than the way that its toes point. */
static void face_the_way_it_goes(Character *character)
{
    int votes = 0;
    for (Role role = ROLE_WALK; role <= ROLE_RUN; role++)
        if (character->takes[role].gait.is_plain)
            votes += character->takes[role].gait.speed > 0 ? 1 : -1;
    if (votes >= 0)
        return;
    character->body.facing += AMB_PI;
    for (Role role = 0; role < ROLE_COUNT; role++) {
        Gait *gait = &character->takes[role].gait;
        gait->speed = -gait->speed;
        gait->second_foot = 1 - gait->second_foot;
    }
}

static void lend_takes(Character *character, const Cast *cast)
{
    Role lenders[ROLE_COUNT];
    roles_find_lenders(cast, lenders);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        character->clips[role] = cast->clips[lenders[role]];
        character->has_own[role] = cast->clips[role] >= 0;
        character->takes[role] = character->takes[lenders[role]];
    }
}

/* A gait that stands in for the idle would walk on the spot. */
static void stand_still(Character *character, Pose *pose)
{
    if (character->takes[ROLE_IDLE].playing != PLAY_STEPS)
        return;
    character->stance = stance_create(&character->takes[ROLE_IDLE], &character->body, pose);
    character->takes[ROLE_IDLE] = (Take){.clip = character->stance};
    if (!character->has_own[ROLE_CROUCH])
        character->takes[ROLE_CROUCH] = character->takes[ROLE_IDLE];
}

static vec3s find_feet(const Body *body)
{
    const Lump *box = &body->bounds;
    vec3s feet = lump_middle(*box);
    /* An origin near the middle is where its author meant it to turn. */
    const vec3s size = lump_size(*box);
    bool under = fabsf(feet.x) <= size.x / 4 && fabsf(feet.z) <= size.z / 4;
    if (body_is_biped(body)) {
        feet = body->hips;
        under = glms_vec3_norm(vec3_level(feet)) < 0.06f * body_height(body);
    }
    return (vec3s){{under ? 0 : feet.x, box->low.y, under ? 0 : feet.z}};
}

static bool fit_to_player(Character *character, double own_scale)
{
    const Body *body = &character->body;
    mat4s turn = glms_rotate_y(glms_mat4_identity(), -body->facing);
    vec3s size = lump_size(lump_moved(body->bounds, turn));
    float fitted =
        character->height / fmaxf(size.y, fmaxf(size.z / max_length, size.x / max_width));
    character->scale = isnan(own_scale) ? fitted : (float)own_scale;
    mat4s placed =
        glms_translate(glms_scale_uni(turn, character->scale), glms_vec3_negate(find_feet(body)));
    character->fit = glms_mat4_mul(placed, body->upright);
    character->lies_along_ground =
        body->legs.kind == LEGS_NONE ? size.z > 1.2f * size.y : body->legs.count > PAIR;
    return isfinite(fitted) && fitted > 0;
}

static bool prepare(Character *character, Cast *cast, Pose *pose, const ModelSettings *settings)
{
    if (!measure_body(character, cast, pose, settings))
        return false;
    measure_takes(character, cast, pose);
    if (isnan(settings->facing))
        face_the_way_it_goes(character);
    lend_takes(character, cast);
    stand_still(character, pose);
    for (Role role = 0; role < ROLE_COUNT; role++)
        character->takes[role].reel = reel_create(character->takes[role].clip);
    return fit_to_player(character, settings->scale);
}

bool character_create(Character *character, Model *source, const ModelSettings *settings,
                      float height, Problem *problem)
{
    *character = (Character){.model = *source, .height = height};
    *source = (Model){0};
    Cast cast;
    if (!roles_cast(&character->model, settings->clips, &cast, problem))
        return false;
    if (character->model.vertex_count == 0) {
        lend_takes(character, &cast);
        return true;
    }
    Pose pose = pose_create(&character->model);
    bool fits = prepare(character, &cast, &pose, settings);
    pose_free(&pose);
    return fits || FAIL(problem, "has no size, or positions that are not numbers; export it again");
}

void character_free(Character *character)
{
    for (Role role = 0; role < ROLE_COUNT; role++)
        reel_free(&character->takes[role].reel);
    stance_free(character->stance);
    character->stance = NULL;
    body_free(&character->body);
    model_free(&character->model);
}
