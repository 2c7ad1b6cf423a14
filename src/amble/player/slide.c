/* Chooses which moves to attempt, for feet on the ground and feet in the air. */
#include "amble/player/attempt.h"

static bool is_held_against_walls(const amb_slide *slide)
{
    return slide->planes.count > 0 && slide->support.stance != AMB_STANCE_AIR;
}

static bool goes_too_far(const amb_slide *slide, amb_vec3 motion)
{
    const float unseen = 0.01f; /* m; and the same sideways, past a wall's proud panel */
    const bool by_one_wall = slide->planes.count == 1 && !slide->planes.list[0].at_feet;
    const float nudge = by_one_wall ? unseen : unseen / 10;
    amb_vec3 moved = amb_level(slide->at);
    return is_held_against_walls(slide) &&
           amb_dot(moved, moved) >
               amb_max(amb_dot(motion, motion) + nudge * nudge, unseen * unseen);
}

/* A walk must gain ground, so it cannot shuffle back and forth against anything. Nor may walls
 * shove it further than it meant to go. */
static bool attempt_walk(amb_slide *slide, const amb_walker *walker, amb_support start,
                         amb_vec3 motion, float press)
{
    if (!amb_attempt_move(slide, walker, start, motion, press))
        return false;
    if (goes_too_far(slide, motion) &&
        (!amb_attempt_move(slide, walker, start, amb_scale(motion, 0.5f), press) ||
         goes_too_far(slide, motion)))
        return false;
    return !is_held_against_walls(slide) || amb_dot(amb_level(slide->at), motion) > 0;
}

static float press_for(amb_vec3 motion)
{
    return 0.003f + 0.5f * amb_length(motion);
}

static void stay(amb_slide *slide, amb_support support, bool rising)
{
    *slide = (amb_slide){.support = support, .stopped = true};
    amb_end_jam(slide, rising);
}

static void fly(amb_slide *slide, const amb_walker *walker, amb_support none, amb_vec3 motion)
{
    if (amb_attempt_move(slide, walker, none, motion, 0))
        return;
    if (!amb_attempt_move(slide, walker, none, (amb_vec3){0, motion.y, 0}, 0))
        stay(slide, none, motion.y > 0);
    slide->stopped = true;
}

static void walk(amb_slide *slide, const amb_walker *walker, amb_support support, amb_vec3 motion)
{
    bool wedged = support.stance == AMB_STANCE_WEDGED;
    bool moved = attempt_walk(slide, walker, support, motion, wedged ? press_for(motion) : 0);
    if (moved && slide->support.stance != AMB_STANCE_AIR)
        return;
    /* There was no floor, or no room for the body all the way down to it. There may be a ditch. */
    if (!(moved || slide->stepped < 0) ||
        !attempt_walk(slide, walker, support, motion, 2 * press_for(motion)))
        stay(slide, support, false);
    else if (slide->support.stance == AMB_STANCE_AIR)
        fly(slide, walker, slide->support, motion);
}

void amb_slide_from(amb_slide *slide, amb_walker *walker, amb_point feet, amb_support support,
                    amb_vec3 motion)
{
    amb_walker_gather(walker, feet, motion);
    (support.stance == AMB_STANCE_AIR ? fly : walk)(slide, walker, support, motion);
}
