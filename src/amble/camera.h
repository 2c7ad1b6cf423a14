/* camera.h: a camera that orbits a character, and one that flies free.
 *
 * Step them once a frame, not once a tick, so that the mouse never waits. Each is a plain struct
 * that leaves its result in `view`. Neither enters the world's geometry or its water. */
#pragma once

#include "amble/world.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct amb_view {
    amb_point position; /* m */
    amb_point pivot;    /* m; the point that it turns about */
    float heading;      /* rad; the way it faces, measured as a player's heading is */
    float pitch;        /* rad; positive looks up */
    float distance;     /* m from the pivot */
} amb_view;

/* What the player asks of a camera in one frame. */
typedef struct amb_look {
    float right, up; /* rad to turn */
    float zoom;      /* wheel notches: closer for the follow camera, faster for the free one */
    bool recentre;   /* swing round behind the character */
    bool low;        /* the character is crouching, so bring the pivot down to its core */
    bool stays;      /* the character's turning changes the orbit, and does not carry it round */
    float trail; /* 0 to 1: how keenly to drift behind it, once turning has stopped for a while */
} amb_look;

typedef struct amb_camera_settings {
    float distance, min_distance, max_distance; /* m: at the start, and the limits of zoom */
    float pitch, min_pitch, max_pitch;          /* rad, likewise */
    float pivot_height;                         /* m above the feet */
    float shoulder;                             /* m that the pivot sits to the right */
    float core_height; /* m above the feet that is always clear: see amb_player_core_height */
    float
        post_width; /* m; nothing wider may pass in front of the character; 2/3 of it always may */
    float radius;   /* m kept clear around the camera; more than the near plane's reach */
} amb_camera_settings;

typedef struct amb_camera {
    amb_view view;
    float orbit;     /* rad from straight behind the character */
    float zoom;      /* m; the distance with nothing in the way, easing to zoom_goal */
    float zoom_goal; /* m */
    float pulled_in; /* the share of that distance which the world takes off */
    float tucked_in; /* the same, for the pivot's distance from the character's core */
    double height;   /* m; the pivot's, smoothed, with nothing in the way */
    float climb;     /* m/s at which that is changing */
    float centre;    /* rad; the heading that it is recentring behind */
    float idle;      /* s since the last turn */
    bool recentring, low;
} amb_camera;

typedef struct amb_free_camera {
    amb_view view;
    amb_vec3 velocity; /* m/s */
    float speed;       /* m/s at full stick */
} amb_free_camera;

/* A glide from a view that has been left to another camera's. All zero is one that is over. */
typedef struct amb_camera_blend {
    amb_view from;
    float seconds, elapsed;
} amb_camera_blend;

amb_camera_settings amb_camera_defaults(void);

/* A camera at rest behind a character whose feet are at `feet`. */
amb_camera amb_camera_start(const amb_camera_settings *settings, const amb_world *world,
                            amb_point feet, float heading);

/* Follows the character as it is drawn. dt is in seconds, and may be 0. */
void amb_camera_step(amb_camera *camera, const amb_camera_settings *settings,
                     const amb_world *world, amb_point feet, float heading, amb_look look,
                     float dt);

/* A free camera that takes over from another view without moving. */
amb_free_camera amb_free_camera_start(amb_view from);

/* `move` is right, up and forward, each from -1 to 1; forward is the way the camera looks. */
void amb_free_camera_step(amb_free_camera *camera, const amb_camera_settings *settings,
                          const amb_world *world, amb_vec3 move, amb_look look, float dt);

/* Advances a blend by dt seconds, and returns the view to draw: `to` itself, once it is over. It
 * skips whatever part of the way the world blocks. */
amb_view amb_camera_blend_step(amb_camera_blend *blend, const amb_camera_settings *settings,
                               const amb_world *world, const amb_view *to, float dt);

/* How solid to draw a character this tall: 1, falling to 0 as the view comes very close to it. */
float amb_view_opacity(const amb_view *view, amb_point feet, float height);

/* The unit vector along which a view looks. */
amb_vec3 amb_view_forward(const amb_view *view);

#ifdef __cplusplus
}
#endif
