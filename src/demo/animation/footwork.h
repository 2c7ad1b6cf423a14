/* footwork.h: fits a posed character's legs to the ground.
 *
 *     animator_pose(&animator, &pose);
 *     footwork_apply(&footwork, &animator, &drawn_player, &drawn_world, &pose);
 *
 * It belongs to drawing, so a character that is not drawn pays nothing for it. */
#pragma once

#include "demo/animation/animator.h"
#include "demo/animation/foot.h"

/* Start with zeroes. It starts afresh after a respawn, or a while without being applied. */
typedef struct Footwork {
    Foot feet[MOST_LEGS];
    double clock;     /* s, the animator's */
    amb_point place;  /* at which the player was drawn */
    float carried;    /* rad, the animator's */
    float hips;       /* m that the ground has raised them */
    float shortening; /* the share of the stride that is left out */
    bool started;
} Footwork;

/* The pose is one to draw at the player's position plus its stair_lag. */
void footwork_apply(Footwork *footwork, const Animator *animator, const amb_player *player,
                    const amb_world *world, Pose *pose);
