/* The list of stagings, and the player who acts on each. */
#include "stage_internal.h"

enum { BUILDS = 5, PLACES = 3 };

Stage stage;
const amb_command rest = {0}, ahead = {.forward = INT16_MAX};
const amb_command sprint = {.forward = INT16_MAX, .buttons = AMB_COMMAND_SPRINT};
const amb_command held_jump = {.buttons = AMB_COMMAND_JUMP_HELD};

static int staging = -1;
static double staging_label, spawn_heading;
static amb_point spawn_point;

bool next_staging(unsigned builds, double label)
{
    static const amb_point origins[PLACES] = {{0, 0, 0}, {41.3, 7.7, -23.9}, {-210.1, -52.6, 170}};
    static const double headings[PLACES] = {0, 37, -118}, square_headings[PLACES] = {0, 90, 180};
    static const float rates[PLACES] = {120, 30, 240};
    do
        staging++;
    while (staging < BUILDS * PLACES && !(builds >> staging / PLACES & 1));
    if (staging == BUILDS * PLACES) {
        staging = -1;
        return false;
    }

    /* Each build meets each place and each rate, in a different pairing from the last build's. */
    int build = staging / PLACES, place = staging % PLACES;
    stage = (Stage){.build = 1 << build,
                    .tick = 1 / rates[(build + place) % PLACES],
                    .settings = amb_player_defaults()};
    staging_label = label;
    if (stage.build == TERRAIN)
        clear_scenery((amb_point){0, origins[place].y, 0}, square_headings[place]);
    else
        clear_scenery(moved(origins[place], (amb_point){6e4, 0, -8e4}, stage.build == HOSTED),
                      headings[place]);
    return true;
}

int strike_stage(void **state)
{
    static const char *const names[BUILDS] = {"boxes", "triangles", "flipped", "hosted", "terrain"};
    (void)state;
    if (staging >= 0) {
        amb_point at = feet();
        print_error("Staging: %s, place %d, %.0f Hz, label %g. From (%.3f, %.3f, %.3f) at %g "
                    "degrees to (%.4f, %.4f, %.4f), %s.\n",
                    names[staging / PLACES], staging % PLACES, 1 / stage.tick, staging_label,
                    spawn_point.x, spawn_point.y, spawn_point.z, spawn_heading, at.x, at.y, at.z,
                    stage.player.grounded ? "grounded" : "in the air");
    }
    staging = -1;
    clear_scenery((amb_point){0}, 0);
    return 0;
}

void spawn(double x, double y, double z, double heading)
{
    build_world();
    spawn_point = (amb_point){x, y, z};
    spawn_heading = heading;
    stage.player = amb_player_spawn(&stage.settings, &stage.world, to_world(spawn_point),
                                    heading_to_world(heading));
}

void stand(double x, double y, double z, double heading)
{
    spawn(x, y, z, heading);
    play(rest, 0.1);
    assert_true(stage.player.grounded);
}

amb_point feet(void)
{
    return from_world(stage.player.position);
}

double facing(void)
{
    return remainder((stage.player.heading - heading_to_world(0)) / radians(1), 360);
}

amb_command with(amb_command command, unsigned buttons)
{
    command.buttons |= (uint16_t)buttons;
    return command;
}

static double body_depth(void)
{
    const amb_player_settings *body = &stage.settings;
    double height = body->height * (stage.player.crouching ? body->crouch_share : 1);
    double low = body->step_height + body->radius, high = height - body->radius;
    return capsule_depth(moved(feet(), (amb_point){0, 1, 0}, low), high - low, body->radius);
}

void step(amb_command command)
{
    stage.mover.position = moved(stage.mover.position, stage.mover.velocity, stage.tick);
    stage.mover.heading += stage.mover.spin * stage.tick;
    build_world();
    amb_player_step(&stage.player, &stage.settings, &stage.world, command, stage.tick);
    assert_true(isfinite(distance_between(stage.player.position, spawn_point)));
    assert_between(body_depth(), 0, 0.005);
}

bool press_jump(amb_command command)
{
    step(with(command, AMB_COMMAND_JUMP));
    return stage.player.events & AMB_PLAYER_JUMPED;
}

static Tally start_tally(void)
{
    return (Tally){
        .lowest = feet().y, .highest = feet().y, .slowest = INFINITY, .slowest_level = INFINITY};
}

static void step_and_tally(amb_command command, Tally *tally)
{
    amb_point from = feet();
    step(command);
    amb_point to = feet();
    unsigned events = stage.player.events;
    double speed = distance_between(from, to) / stage.tick;
    tally->ticks++;
    tally->airborne += !stage.player.grounded;
    tally->jumps += (events & AMB_PLAYER_JUMPED) != 0;
    tally->landings += (events & AMB_PLAYER_LANDED) != 0;
    tally->footfalls += (events & AMB_PLAYER_STEPPED) != 0;
    tally->events |= events;
    tally->lowest = fmin(tally->lowest, to.y);
    tally->highest = fmax(tally->highest, to.y);
    tally->slowest = fmin(tally->slowest, speed);
    tally->fastest = fmax(tally->fastest, speed);
    tally->slowest_level =
        fmin(tally->slowest_level, hypot(to.x - from.x, to.z - from.z) / stage.tick);
}

Tally play(amb_command command, double seconds)
{
    Tally tally = start_tally();
    for (long i = lround(seconds / stage.tick); i > 0; i--)
        step_and_tally(command, &tally);
    return tally;
}

Tally play_to(amb_command command, double z)
{
    Tally tally = start_tally();
    for (bool short_of_it = feet().z < z; (feet().z < z) == short_of_it;) {
        if ((float)tally.ticks * stage.tick > 15)
            fail_msg("The feet never reached z = %g.", z);
        step_and_tally(command, &tally);
    }
    return tally;
}

Tally play_to_ground(amb_command command)
{
    Tally tally = start_tally();
    while (!stage.player.grounded) {
        if ((float)tally.ticks * stage.tick > 10)
            fail_msg("The feet never found the ground.");
        step_and_tally(command, &tally);
    }
    return tally;
}
