/* Fits a body to its settings. */
#include "amble/player/walker.h"

/* The capsule needs some of the height for itself. */
static const float highest_knee = 0.6f;

/* Narrow enough for the treads of stairs, and wide enough to bridge a gap between planks. */
static const float foot_share = 0.4f;

amb_body amb_body_of(const amb_player_settings *settings)
{
    amb_vec3 limit = amb_heading_vector(settings->max_slope); /* its sine and cosine */
    float secant = 1 / limit.z, knee_limit = highest_knee * settings->height;
    float step = amb_min(settings->step_height, knee_limit);

    /* The capsule must clear every slope that the feet may stand on. If it would not, it starts
     * higher up, and then grows thinner. */
    float clearance = 1.05f * (secant - 1), radius = settings->radius;
    if (radius * clearance > knee_limit)
        radius = knee_limit / clearance;
    float knee = amb_max(step, radius * clearance);
    radius = amb_min(radius, (settings->height - knee) / 2);
    return (amb_body){
        .radius = radius,
        .foot_radius = foot_share * radius,
        .step = step,
        .knee = knee,
        .height = settings->height,
        .draught = settings->height / 2,
        .min_up = limit.z - 1e-5f, /* a slope built at the limit is within it */
        .max_grade = limit.x * secant,
    };
}

void amb_walker_crouch(amb_walker *walker, const amb_player_settings *settings, bool crouching)
{
    amb_body *body = &walker->body;
    float height = crouching ? settings->crouch_share * settings->height : settings->height;
    body->height = amb_max(height, body->knee + 2 * body->radius);
}

float amb_player_core_height(const amb_player_settings *settings)
{
    amb_body body = amb_body_of(settings);
    return body.knee + body.radius;
}
