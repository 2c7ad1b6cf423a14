/* character.h: a model made ready to play: fitted to the player, with a clip for each role. */
#pragma once

#include "demo/animation/roles.h"
#include "demo/assets/settings.h"

static const float chest_share = 0.65f; /* of the body's height */

typedef struct Character {
    Model model;
    mat4s fit;              /* from the file's space to metres, standing on the origin */
    float height;           /* m; the player's, which a long animal does not fill */
    bool lies_along_ground; /* it is longer than it is tall, so it tilts with a slope */
    int clips[ROLE_COUNT];
    float leap_start, leap_end;      /* s: the part of the jump clip to play */
    float ground_speeds[ROLE_COUNT]; /* m/s at which a gait's feet do not slide; 0 if unknown */
} Character;

/* Takes the model over, and leaves it empty. Free the character even after a failure. */
bool character_create(Character *character, Model *source, const ModelSettings *settings,
                      float height, Problem *problem);

void character_free(Character *character);
