/* Angles, from arithmetic that gives the same bits on every platform. */
#include "amble/math.h"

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

    const float turns[] = {sine, cosine, -sine, -cosine};
    return (amb_vec3){turns[(quarters + 4) % 4], 0, turns[(quarters + 5) % 4]};
}

/* For x from -1 to 1: the polynomial through nine Chebyshev nodes, which fills a float. */
static float arctangent(float x)
{
    static const float c[] = {0.999999982f,  -0.333330367f, 0.199918720f,
                              -0.141977978f, 0.106183706f,  -0.074568548f,
                              0.042137624f,  -0.015731249f, 0.002766284f};
    float x2 = x * x, x4 = x2 * x2, x8 = x4 * x4;
    float low = c[0] + c[1] * x2 + (c[2] + c[3] * x2) * x4;
    float high = c[4] + c[5] * x2 + (c[6] + c[7] * x2) * x4;
    return x * (low + (high + c[8] * x8) * x8);
}

float amb_heading_of(amb_vec3 direction)
{
    float across = fabsf(direction.x), along = fabsf(direction.z);
    if (across == 0)
        return direction.z < 0 ? AMB_PI : 0;
    /* Measured from the diagonal of one quarter, and then mirrored into the others. */
    float from_side = AMB_PI / 4 - arctangent((across - along) / (across + along));
    return amb_wrap_angle(copysignf(AMB_PI / 2 - copysignf(from_side, direction.z), direction.x));
}
