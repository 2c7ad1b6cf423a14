/* analog.h: shapes and smooths a value of one or two dimensions.
 *
 * Each action has a response and a filter of its own. These work just as well on anything else. */
#pragma once

#include "amble/math.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct amb_response {
    float curve;          /* the power that the length is raised to; above 1 is finer near rest */
    amb_vec2 sensitivity; /* multiplies x and y; a negative one inverts */
    float low_pass;       /* s, a time constant; 0 for none */
    float average;        /* s that a moving average spans; 0 for none */
    float press, release; /* the lengths at which it goes down as a button, and up again */
} amb_response;

enum { AMB_AVERAGE_SLICES = 16 };

/* All zeroes is one at rest. */
typedef struct amb_filter {
    amb_vec2 value; /* its output */
    amb_vec2 averaged;
    amb_vec2 slices[AMB_AVERAGE_SLICES + 1]; /* the mean input in each; the newest is part full */
    float filled;                            /* that share of it */
    int newest;
} amb_filter;

/* Changes nothing, and presses at 0.5 and releases at 0.4. */
amb_response amb_response_defaults(void);

/* Applies the curve and the sensitivity. The curve keeps the direction. */
amb_vec2 amb_response_shape(const amb_response *response, amb_vec2 value);

/* Feeds in a value that held for dt seconds, through the average and then the low pass. The output
 * depends on how the input went in time, and not on how that was cut into steps. */
amb_vec2 amb_filter_step(amb_filter *filter, const amb_response *response, amb_vec2 value,
                         float dt);

#ifdef __cplusplus
}
#endif
