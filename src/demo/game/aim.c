/* Turns a stick's position, or a mouse's motion, into a heading. */
#include "demo/game/aim.h"

/* Nearer the middle than this, a stick or the reticle has no direction worth following. */
static const float least_push = 0.15f;

/* A stick that is let go comes back crookedly and overshoots. So it counts only while it is pushed
 * nearly as far as it lately was, and that is forgotten more slowly than a spring moves. */
static const float steady_share = 0.9f, reach_lost_per_second = 1.5f;

/* The mouse drags the reticle in short steps, so that its path is the same at any frame rate. */
static const float drag_step = 0.02f, longest_drag = 20; /* radii */

static amb_vec2 scaled(amb_vec2 v, float factor)
{
    return (amb_vec2){v.x * factor, v.y * factor};
}

static void face_reticle(Aim *aim, float view)
{
    amb_vec3 way = {-aim->reticle.x, 0, aim->reticle.y};
    aim->heading = amb_wrap_angle(view + amb_heading_of(way));
}

Aim aim_start(float heading, float view)
{
    amb_vec3 way = amb_heading_vector(heading - view);
    return (Aim){.heading = heading, .reticle = {-way.x, way.z}};
}

void aim_with_stick(Aim *aim, amb_vec2 stick, float view, float dt)
{
    float push = amb_length2(stick);
    aim->reach = amb_max(push, aim->reach - reach_lost_per_second * dt);
    if (push < amb_max(least_push, steady_share * aim->reach))
        return;
    aim->reticle = scaled(stick, 1 / push);
    face_reticle(aim, view);
}

void aim_with_mouse(Aim *aim, amb_vec2 motion, float view)
{
    float distance = amb_length2(motion), drag = amb_min(distance, longest_drag);
    if (distance == 0)
        return;
    int steps = (int)ceilf(drag / drag_step);
    amb_vec2 step = scaled(motion, drag / distance / (float)steps);
    for (int i = 0; i < steps; i++) {
        amb_vec2 moved = {aim->reticle.x + step.x, aim->reticle.y + step.y};
        aim->reticle = scaled(moved, 1 / amb_max(amb_length2(moved), 1));
    }
    if (amb_length2(aim->reticle) >= least_push)
        face_reticle(aim, view);
}
