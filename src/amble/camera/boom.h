/* How far from its pivot the world lets a camera go. Private to the library. */
#pragma once

#include "amble/camera.h"

typedef struct amb_boom {
    const amb_camera_settings *settings;
    const amb_world *world;
    amb_point pivot;
    amb_vec3 back; /* of unit length */
} amb_boom;

/* The distance, up to `length`, to the first thing that is more than a post. */
float amb_boom_reach(const amb_boom *boom, float length);

/* The same distance or, if that is in a post, the one just in front of it. */
float amb_boom_clear_of_posts(const amb_boom *boom, float distance);

/* The least height for a camera at this place: over the water, and over the terrain or, past its
 * edge, over that edge. Casts meet neither, and it would see the world from below. */
double amb_lowest_view(const amb_world *world, amb_point position, float radius);
