/* Shares a sideways course between the legs and the backbone. */
#include "demo/animation/strafe.h"

static const float twist_time = 0.07f;    /* s, a time constant */
static const float slowest_travel = 0.3f; /* m/s that has a direction */

void strafe_step(Strafe *strafe, const Character *character, amb_vec3 velocity, float heading,
                 float dt)
{
    bool travels = amb_length(amb_level(velocity)) > slowest_travel;
    float aside = travels ? amb_wrap_angle(amb_heading_of(velocity) - heading) : 0;
    /* The two limits differ, so that the legs do not dither between forwards and backwards. */
    strafe->backing = fabsf(aside) > amb_radians(strafe->backing ? 95 : 115);
    float legs = strafe->backing ? amb_wrap_angle(aside - AMB_PI) : aside;
    float most = amb_radians(character->body.backbone.count > 0 ? 75 : 40);
    strafe->twist =
        amb_lerp(strafe->twist, -amb_clamp(legs, -most, most), amb_ease(twist_time, dt));
}
