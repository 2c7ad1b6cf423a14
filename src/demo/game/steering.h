/* steering.h: what the controls ask of the character, the cameras and the laser. */
#pragma once

#include "amble/camera.h"
#include "amble/player.h"
#include "demo/game/aim.h"
#include "demo/game/controls.h"
#include "demo/game/laser.h"

/* What the movement controls mean throughout one frame. */
typedef struct Bearings {
    amb_scheme scheme;
    float view, aim; /* rad; headings */
} Bearings;

/* Holding a stick down is tiring, so on a pad a quick click sprints until the player stops. */
typedef struct Sprint {
    float held; /* s */
    bool latched;
} Sprint;

/* The command for one tick. Each press reaches exactly one, however brief it was. */
amb_command steering_command(Controls *controls, Sprint *sprint, Bearings bearings, float dt);

/* What this frame's mouse, wheel and sticks ask of the camera. */
amb_look steering_look(const Controls *controls, const LookSettings *settings, float dt);

/* Moves an aim by this frame's mouse and stick. `view` is the camera's heading. */
void steering_aim(const Controls *controls, const LookSettings *settings, Aim *aim, float view,
                  float dt);

Trigger steering_trigger(const Controls *controls);

/* Where the free camera should fly: right, up and forward. */
amb_vec3 steering_flight(const Controls *controls);
