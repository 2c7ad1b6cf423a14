/* character.h: a model made ready to play: fitted to the player, with a clip for each role. */
#pragma once

#include "demo/animation/roles.h"
#include "demo/animation/take.h"

static const float chest_share = 0.65f; /* of the body's height */

typedef struct Character {
    Model model;
    Body body;
    mat4s fit;              /* from the file's space to metres, standing on the origin */
    float scale;            /* m in one of the model's units */
    float height;           /* m; the player's, which a long animal does not fill */
    bool lies_along_ground; /* it is on all fours, or long and legless, so it tilts with a slope */
    int clips[ROLE_COUNT];  /* its own or a stand-in; -1 if none can serve */
    bool has_own[ROLE_COUNT];
    Take takes[ROLE_COUNT];
    Clip *stance; /* for want of an idle clip, or NULL */
} Character;

/* Takes the model over, and leaves it empty. Clips with no mesh are only cast, and cannot be
 * played. Free the character even after a failure. */
bool character_create(Character *character, Model *source, const ModelSettings *settings,
                      float height, Problem *problem);

void character_free(Character *character);

/* m/s at which a gait's feet do not slide, whichever way it goes; 0 if that is not known. */
static inline float character_ground_speed(const Character *character, Role role)
{
    return fabsf(character->takes[role].gait.speed) * character->scale;
}

/* m, as it is drawn. */
static inline float character_stature(const Character *character)
{
    return body_height(&character->body) * character->scale;
}
