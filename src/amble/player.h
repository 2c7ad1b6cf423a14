/* player.h: walks a character through a world, one fixed tick at a time.
 *
 *     amb_player before = player;
 *     amb_player_step(&player, &settings, &world, command, 1.0f / 120);
 *     draw(amb_player_blend(&before, &player, share_of_next_tick));
 *
 * docs/movement.md explains how it moves. */
#pragma once

#include "amble/world.h"

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum amb_command_button {
    AMB_COMMAND_JUMP = 1 << 0,      /* set for one tick a press */
    AMB_COMMAND_JUMP_HELD = 1 << 1, /* letting go early cuts the jump short */
    AMB_COMMAND_SPRINT = 1 << 2,
    AMB_COMMAND_CROUCH = 1 << 3,
    AMB_COMMAND_WALK = 1 << 4,
} amb_command_button;

/* What a command's two axes mean. */
typedef enum amb_scheme {
    AMB_SCHEME_TANK,   /* forward and back along the player's heading, while left and right turn */
    AMB_SCHEME_CAMERA, /* a direction, as seen from the view; the player turns to face it */
    AMB_SCHEME_TWIN_STICK, /* the same, but the player turns to face `aim` */
} amb_scheme;

/* All that drives a player for one tick. Integers store and replay exactly. */
typedef struct amb_command {
    int16_t forward, right; /* from amb_command_axis */
    uint16_t buttons;       /* amb_command_button bits */
    uint16_t scheme;        /* an amb_scheme */
    int16_t view;           /* the camera's heading, from amb_command_angle */
    int16_t aim;            /* a heading, likewise */
} amb_command;

typedef struct amb_player_settings {
    float run_speed;    /* m/s along the ground, at full stick */
    float sprint_speed; /* m/s; never slower than running */
    float walk_speed;   /* m/s; never faster than running */
    float crouch_speed; /* m/s; never faster than running */
    float turn_speed;   /* rad/s */
    float start_time;   /* s from rest to a sprint, and back, on the ground; 0 for at once */
    float air_control;  /* the share of that acceleration left in the air */
    float jump_height;  /* m from take-off to apex, with the button held */
    float gravity;      /* m/s^2; above 0 */
    float coyote_time;  /* s after leaving a ledge in which a jump still works */
    float jump_buffer;  /* s before landing in which a press still counts */
    float radius;       /* m; of the body, a capsule that starts at step height */
    float height;       /* m; deep water holds the body with half of this above it */
    float crouch_share; /* of that height, left when crouching */
    float step_height;  /* m; the tallest ledge that is walked up or down; 60% of height at most */
    float max_slope;    /* rad; steeper ground stops a climb, and is slid down */
} amb_player_settings;

typedef enum amb_player_event {
    AMB_PLAYER_JUMPED = 1 << 0,
    AMB_PLAYER_LANDED = 1 << 1,   /* at landing_speed */
    AMB_PLAYER_STEPPED = 1 << 2,  /* a footfall */
    AMB_PLAYER_SQUEEZED = 1 << 3, /* a mover has left it no room, and is passing through it */
    AMB_PLAYER_LOST = 1 << 4,     /* it is below the world's min_y, and wants spawning again */
} amb_player_event;

/* Caller-owned, with no pointers: assignment takes a snapshot. */
typedef struct amb_player {
    amb_point position;     /* m, at the feet */
    amb_vec3 velocity;      /* m/s of its own; along the slope while grounded */
    amb_vec3 carried;       /* m/s more, from the mover that it rides or last left */
    amb_vec3 ground_normal; /* of the ground last stood on */
    float heading;          /* rad in (-pi, pi]; 0 faces +Z, and turning left increases it */
    float coyote_left;      /* s */
    float buffer_left;      /* s */
    float landing_speed;    /* m/s towards the ground, at the last landing */
    float stair_lag; /* m to add to y when drawing the model, so that it glides over stairs */
    float climb;     /* m/s; the rise of the slope underfoot, over about the last stride */
    float stride;    /* 0 to 1, from one footfall to the next */
    int mover;       /* that it stands on, as in amb_hit */
    uint16_t events; /* amb_player_event bits, for the last tick */
    bool grounded;   /* held up by anything, and able to jump */
    bool wedged;     /* held up by the steep sides of a ditch or gap */
    bool sliding;    /* falling down a steep face */
    bool floating;   /* held up by deep water */
    bool crouching;
    bool jump_cut; /* this jump's button has been let go */
} amb_player;

amb_player_settings amb_player_defaults(void);

/* Packs a value from -1 to 1, clamping any other. */
int16_t amb_command_axis(float value);

/* Packs an angle in radians. */
int16_t amb_command_angle(float angle);

/* A player at rest within the world's edges: on the terrain if `feet` is below it, at the nearest
 * place with room if it is inside anything, and about to fall if it is in the air. */
amb_player amb_player_spawn(const amb_player_settings *settings, const amb_world *world,
                            amb_point feet, float heading);

/* Advances by dt seconds (dt > 0). Writes only *player, never allocates, and gives the same bits on
 * every build. Pointers are borrowed for this call alone, and none may be NULL. */
void amb_player_step(amb_player *player, const amb_player_settings *settings,
                     const amb_world *world, amb_command command, float dt);

/* How far above the feet the middle of the body's lower end is, in metres. It is always clear. */
float amb_player_core_height(const amb_player_settings *settings);

enum { AMB_MAX_SURVEYED_CONTACTS = 8 };

typedef struct amb_player_contact {
    amb_vec3 place;  /* m from the feet */
    amb_vec3 normal; /* of unit length, out of the surface */
} amb_player_contact;

typedef struct amb_player_survey {
    float radius;    /* m; the capsule's */
    float low, high; /* m above the feet: the ends of its axis */
    amb_player_contact
        contacts[AMB_MAX_SURVEYED_CONTACTS]; /* the ground first, if it stands on any */
    int contact_count;
} amb_player_survey;

/* The body's shape, and each differently facing surface within a centimetre of it, to show while
 * debugging. It costs about as much as a step. */
amb_player_survey amb_player_look_around(const amb_player *player,
                                         const amb_player_settings *settings,
                                         const amb_world *world);

/* The player to draw, `share` (0 to 1) of the way from one tick to the next. */
amb_player amb_player_blend(const amb_player *before, const amb_player *after, float share);

#ifdef __cplusplus
}
#endif
