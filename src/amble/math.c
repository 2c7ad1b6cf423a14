/* Angles, from arithmetic that gives the same bits on every platform. */
#include "amble/math.h"

float amb_wrap_angle(float angle)
{
    float wrapped = remainderf(angle, 2 * AMB_PI); /* exact, by IEEE 754 */
    return wrapped > -AMB_PI ? wrapped : AMB_PI;
}

amb_vec3 amb_heading_vector(float heading)
{
    const float quarter_turn = AMB_PI / 2;
    float wrapped = amb_wrap_angle(heading);
    float quarters = floorf(wrapped / quarter_turn + 0.5f);

    /* Within an eighth of a turn, these few terms of the Taylor series fill a float. */
    float x = wrapped - quarters * quarter_turn;
    float xx = x * x;
    float sine = x * (1 - xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72))));
    float cosine = 1 - xx / 2 * (1 - xx / 12 * (1 - xx / 30 * (1 - xx / 56)));

    switch (((int)quarters + 4) % 4) {
    case 0:
        return (amb_vec3){sine, 0, cosine};
    case 1:
        return (amb_vec3){cosine, 0, -sine};
    case 2:
        return (amb_vec3){-sine, 0, -cosine};
    default:
        return (amb_vec3){-cosine, 0, sine};
    }
}
