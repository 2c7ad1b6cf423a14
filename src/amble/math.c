/* Angles, from arithmetic that gives the same bits on every platform. */
#include "amble/math.h"

#include <stdbool.h>

float amb_wrap_angle(float angle)
{
    if (fabsf(angle) < AMB_PI)
        return angle;
    float wrapped = remainderf(angle, 2 * AMB_PI); /* exact, by IEEE 754 */
    return wrapped > -AMB_PI ? wrapped : AMB_PI;
}

amb_vec3 amb_heading_vector(float heading)
{
    const float quarter_turn = AMB_PI / 2;
    float wrapped = amb_wrap_angle(heading);
    int quarters = (int)(wrapped * (1 / quarter_turn) + 4.5f) - 4;

    /* Within an eighth of a turn, these few terms of the Taylor series fill a float. */
    float x = wrapped - (float)quarters * quarter_turn;
    float xx = x * x;
    float sine = x - x * xx * (1.0f / 6 - xx * (1.0f / 120 - xx * (1.0f / 5040 - xx / 362880)));
    float cosine = 1 - xx * (0.5f - xx * (1.0f / 24 - xx * (1.0f / 720 - xx / 40320)));

    switch ((quarters + 4) % 4) {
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

/* For a tangent from 0 to 1. Turning by an eighth brings the upper part within the series' reach.
 */
static float arctangent(float tangent)
{
    bool upper = tangent > 0.4142f;
    float x = upper ? (tangent - 1) / (tangent + 1) : tangent;
    float xx = x * x;
    float tail = 1.0f / 9 - xx * (1.0f / 11 - xx * (1.0f / 13 - xx / 15));
    float angle = x - x * xx * (1.0f / 3 - xx * (1.0f / 5 - xx * (1.0f / 7 - xx * tail)));
    return upper ? angle + AMB_PI / 4 : angle;
}

float amb_heading_of(amb_vec3 direction)
{
    float across = fabsf(direction.x), along = fabsf(direction.z);
    if (across == 0 && along == 0)
        return 0;
    float angle = arctangent(amb_min(across, along) / amb_max(across, along));
    if (across > along)
        angle = AMB_PI / 2 - angle;
    if (direction.z < 0)
        angle = AMB_PI - angle;
    return amb_wrap_angle(direction.x < 0 ? -angle : angle);
}
