/* rig.h: the two cameras that go with a character, and how each scheme uses them.
 *
 * The high camera of twin_stick is a separate one, so the player's own keeps its pitch and zoom. */
#pragma once

#include "amble/camera.h"
#include "amble/player.h"

typedef struct Rig {
    amb_scheme scheme;
    amb_camera follow, high;
} Rig;

Rig rig_start(amb_scheme scheme, const amb_camera_settings *settings, const amb_world *world,
              const amb_player *player);

/* Cuts to a player who has been put elsewhere, with the same angles and zoom. */
Rig rig_moved(const Rig *rig, const amb_camera_settings *settings, const amb_world *world,
              const amb_player *player);

/* Keeps the bearing. `player` is as drawn, here and below. */
void rig_set_scheme(Rig *rig, amb_scheme scheme, const amb_camera_settings *settings,
                    const amb_world *world, const amb_player *player);

void rig_step(Rig *rig, const amb_camera_settings *settings, const amb_world *world,
              const amb_player *player, amb_look look, float dt);

/* The one that its scheme uses. */
const amb_camera *rig_camera(const Rig *rig);
const amb_view *rig_view(const Rig *rig);

/* The heading that the view will have once it has taken this look. */
float rig_bearing(const Rig *rig, amb_look look);

/* All that the high camera keeps out of: the ground and the water. Whatever else comes between it
 * and the character is cut away in the picture. */
amb_world rig_open_world(const amb_world *world);
