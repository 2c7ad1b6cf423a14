/* A stage on which one scene is played many times: built from each kind of shape, moved and turned
 * to several places in the world, and at several tick rates.
 *
 *     while (next_staging(SOLID, height)) {
 *         add_floor();
 *         add_step(height, 0);
 *         stand(0, 0, -1, 0);
 *         assert_int_equal(play_to(ahead, 1).airborne, 0);
 *     }
 *
 * Points are in the scene's own axes unless they say otherwise, and angles are in degrees. Every
 * tick fails the test if it leaves the body 5 mm inside anything. */
#pragma once

#include "amble/player.h"
#include "pieces.h"
#include "support.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* Lists a test in `main`, so that a failure says which staging it was in. */
#define staged_test(name) cmocka_unit_test_teardown(name, strike_stage)

enum { REACH = 50 }; /* m from the middle to the edges of floors, slopes and walls */

typedef enum Build {
    BOXES = 1 << 0,
    TRIANGLES = 1 << 1,
    FLIPPED = 1 << 2, /* triangles that face inwards */
    HOSTED = 1 << 3,  /* boxes from a host's own search, 100 km from the origin */
    TERRAIN = 1 << 4, /* a heightfield, which is true to scenes that bend only at whole metres */
    SOLID = BOXES | TRIANGLES | FLIPPED | HOSTED,
    ANY = SOLID | TERRAIN,
} Build;

typedef struct Stage {
    Build build;
    float tick; /* s */
    amb_player_settings settings;
    amb_world world;
    amb_player player;
    struct {
        amb_point position, velocity; /* m, m/s */
        double heading, spin;         /* degrees, degrees/s */
        bool may_crush;               /* the body is allowed inside it */
    } mover;
} Stage;

/* What happened over some ticks. */
typedef struct Tally {
    int ticks, airborne, jumps, landings, footfalls;
    unsigned events;
    double lowest, highest;  /* m, of the feet */
    double slowest, fastest; /* m/s over a tick, from the distance moved */
    double slowest_level;    /* the same, leaving out rise and fall */
} Tally;

extern Stage stage;
extern const amb_command rest, ahead, sprint, held_jump;

/* Empties the stage for the next way to play a scene, or returns false after the last. A failure
 * prints `label`, to tell apart the rounds of a loop around this one. */
bool next_staging(unsigned builds, double label);
int strike_stage(void **state);

void add_block(double x0, double x1, double y0, double y1, double z0, double z1);
void add_floor(void);                   /* at y = 0 */
void add_step(double height, double z); /* from z onwards; a tall one is a wall */

/* A slab whose face runs between two points, with the open air on its left as +Z is to +Y. */
void add_slope(double z0, double y0, double z1, double y1);

/* A floor, and from z = 0 a slope that is `run` metres long when seen from above. */
void add_ramp(double degrees, double run);

/* A floor, and from z = 0 stairs of 0.18 m by 0.28 m up to a landing. */
void add_stairs(int count);

void add_cylinder(double x, double z, double radius, double y0, double y1);

/* Given to the library as it is, and unknown to the functions that judge distances. */
void add_triangle(amb_point a, amb_point b, amb_point c);

/* Tips the pieces added from now on so that +X rises, then turns them about Y. */
void angle_pieces(double heading, double tip);

/* The pieces added from now on make up the mover, which is the second in the world's list. */
void begin_mover(void);

/* Makes stage.world from the pieces, once, and poses the mover where stage.mover says. */
void build_world(void);

amb_point to_world(amb_point point);
amb_point from_world(amb_point point);
float heading_to_world(double degrees); /* rad */

double ground_height(double x, double z); /* of the highest still box */
double clearance(amb_point point);        /* from the nearest piece; negative inside */

/* These build the world first. `stand` also lets the feet settle, and expects ground there. */
void spawn(double x, double y, double z, double heading);
void stand(double x, double y, double z, double heading);

amb_point feet(void);
double facing(void);

amb_command with(amb_command command, unsigned buttons);
void step(amb_command command);
bool press_jump(amb_command command); /* one tick; whether it jumped */
Tally play(amb_command command, double seconds);
Tally play_to(amb_command command, double z); /* until the feet cross z; fails if they never do */
Tally play_to_ground(amb_command command);
