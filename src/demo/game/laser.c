/* Lights the laser, and finds where it ends. */
#include "demo/game/laser.h"

static const float range = 40;        /* m */
static const float fade_time = 0.14f; /* s */

void laser_step(Laser *laser, Trigger trigger, const amb_world *world, amb_pose muzzle, float dt)
{
    laser->burning = trigger.held && (laser->burning || trigger.pulls > 0);
    bool lit = laser->burning || trigger.pulls > 0;
    laser->strength = lit ? 1 : amb_max(laser->strength - dt / fade_time, 0);
    if (laser->strength == 0)
        return;

    amb_vec3 ray = amb_scale(amb_heading_vector(muzzle.heading), range);
    amb_hit hit = amb_world_cast_ray(world, muzzle.position, ray);
    laser->from = muzzle.position;
    laser->to = amb_offset(muzzle.position, amb_scale(ray, hit.share));
    laser->normal = hit.normal;
    laser->hit = hit.share < 1;
}
