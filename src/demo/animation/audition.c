/* Tells standing from walking from running. */
#include "demo/animation/audition.h"

#include "demo/animation/take.h"

enum { MOST_AUDITIONS = 16 };

static const float fastest_walk = 1.4f; /* body heights a second */
static const float least_walking_duty = 0.34f;

static bool is_open(const Cast *cast, Role role)
{
    return cast->clips[role] < 0 && !cast->settled[role];
}

static bool is_cast(const Cast *cast, int clip)
{
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (cast->clips[role] == clip)
            return true;
    return false;
}

/* ROLE_COUNT for none. */
static Role judge(Tracker *tracker, const Clip *clip)
{
    Take take = take_measure(tracker, clip, ROLE_WALK);
    Gait gait = take.gait;
    if (gait.stands)
        return ROLE_IDLE;
    if (!gait.is_plain || gait.speed <= 0 || fabsf(take.loop.travel.x) > fabsf(take.loop.travel.z))
        return ROLE_COUNT;
    bool flies = gait.duty > 0 && gait.duty < least_walking_duty;
    return flies || gait.speed > fastest_walk * body_height(tracker->body) ? ROLE_RUN : ROLE_WALK;
}

void audition(Cast *cast, const Model *model, Tracker *tracker)
{
    /* Where some names are understood, one that is not is for something else, such as a dance. */
    bool understood =
        cast->clips[ROLE_IDLE] >= 0 || cast->clips[ROLE_WALK] >= 0 || cast->clips[ROLE_RUN] >= 0;
    int seen = 0, spare = -1;
    for (int clip = 0; clip < model->clip_count && seen < MOST_AUDITIONS; clip++) {
        if (!is_open(cast, ROLE_IDLE) && !is_open(cast, ROLE_WALK) && !is_open(cast, ROLE_RUN))
            return;
        if (is_cast(cast, clip) ||
            roles_naming(model, clip) < (understood ? NAMED_NOTHING : NAMED_OTHER))
            continue;
        seen++;
        Role role = judge(tracker, &model->clips[clip]);
        if (role < ROLE_COUNT && is_open(cast, role))
            cast->clips[role] = clip;
        spare = spare < 0 ? clip : spare;
    }
    /* Any motion is better than none. */
    if (is_open(cast, ROLE_IDLE) && cast->clips[ROLE_WALK] < 0 && cast->clips[ROLE_RUN] < 0)
        cast->clips[ROLE_IDLE] = spare;
}
