/* Lays out the playground, either side of the view from the start, which looks along +Z.
 *
 * On the left, ledges, ramps and stairs lead to a terrace with a tunnel under it, and on over three
 * gaps. On the right, a lift rises to a lookout, from which a sliding platform crosses to pillars
 * that step down to a turntable. All of it, and its shadows, must keep to the lawns in island.c. */
#include "demo/game/playground.h"

#include "demo/base/memory.h"
#include "demo/game/joinery.h"

static const Plot terrace = {11.6f, 23.4f, 20, 24.4f}, tunnel = {12.2f, 13.8f, 20, 24.4f};
static const Plot tower = {-17, -13, 21, 25};
static const amb_vec3 nest = {-25.6f, 4.8f, 23}; /* the top of the tallest pillar */
static const amb_vec3 turntable = {-9.8f, 0, 12};

enum { TERRACE_STEPS = 13, UPPER_STEPS = 10 };

/* m */
static const float tunnel_height = 1.35f, lane_width = 1.8f, nest_radius = 1.3f;
static const float platform_reach = 1.2f, platform_gap = 0.03f, lift_rest = 0.3f;
static const float turntable_radius = 2.6f, turntable_height = 0.3f, plinth_height = 0.06f;

static const double travel_time = 3, waiting_time = 3; /* s, for the lift and the slider */
static const double turntable_period = 10;             /* s */

static float terrace_height(void)
{
    return TERRACE_STEPS * stair_rise;
}

static float lane_middle(int lane)
{
    return tunnel.high_x + 0.4f + ((float)lane + 0.5f) * lane_width;
}

static void add_ledges(Assembly *course)
{
    static const struct {
        float height;
        uint32_t colour;
    } ledges[] = {{0.2f, GREEN}, {0.39f, YELLOW}, {0.6f, ORANGE}, {1, RED}};
    for (int i = 0; i < COUNT_OF(ledges); i++) {
        float x = 7.6f + 1.7f * (float)i, top = ledges[i].height;
        Plot plot = {x, x + 1.7f, 9.6f, 11.6f};
        joinery_slab(course, plot, 0, top - 0.12f, stonework);
        joinery_slab(course, plot, top - 0.12f, top, painted_planks(ledges[i].colour));
    }
}

static void add_tunnel_mouth(Assembly *course, float z)
{
    const float frame = 0.22f;
    Plot across = {tunnel.low_x - frame, tunnel.high_x + frame, z - 0.08f, z + 0.08f};
    joinery_slab(course, across, tunnel_height, tunnel_height + frame, painted(YELLOW));
    joinery_slab(course, (Plot){across.low_x, tunnel.low_x, across.low_z, across.high_z}, 0,
                 tunnel_height, painted(YELLOW));
    joinery_slab(course, (Plot){tunnel.high_x, across.high_x, across.low_z, across.high_z}, 0,
                 tunnel_height, painted(YELLOW));
}

static void add_terrace(Assembly *course)
{
    float underside = joinery_deck(course, terrace, terrace_height(), TEAL);
    joinery_slab(course, (Plot){terrace.low_x, tunnel.low_x, tunnel.low_z, tunnel.high_z}, 0,
                 underside, stonework);
    joinery_slab(course, (Plot){tunnel.high_x, terrace.high_x, tunnel.low_z, tunnel.high_z}, 0,
                 underside, stonework);
    joinery_slab(course, tunnel, tunnel_height, underside, stonework);
    add_tunnel_mouth(course, tunnel.low_z - 0.08f);
    add_tunnel_mouth(course, tunnel.high_z + 0.08f);
}

static void add_slopes(Assembly *course)
{
    static const struct {
        int degrees;
        uint32_t colour;
    } ramps[] = {{60, RED}, {55, ORANGE}, {45, TEAL}, {30, GREEN}};
    for (int i = 0; i < COUNT_OF(ramps); i++)
        joinery_ramp(course, (amb_vec3){lane_middle(i), terrace_height(), terrace.low_z},
                     lane_width, ramps[i].degrees, ramps[i].colour);
    amb_vec3 foot = {lane_middle(COUNT_OF(ramps)), 0, terrace.low_z - TERRACE_STEPS * stair_run};
    joinery_stairs(course, foot, lane_width, TERRACE_STEPS);
}

/* A running jump clears the widest by about a metre. */
static void add_gaps(Assembly *course)
{
    static const float gaps[] = {1.4f, 2.2f, 3};
    const float side = 2.4f, z = terrace.high_z;
    float x = lane_middle(1) - 0.4f, top = terrace_height() + UPPER_STEPS * stair_rise;
    joinery_stairs(course, (amb_vec3){x + side / 2, terrace_height(), z - UPPER_STEPS * stair_run},
                   side, UPPER_STEPS);
    amb_vec3 tie = {0};
    for (int i = 0; i <= COUNT_OF(gaps); i++) {
        x += i > 0 ? side + gaps[i - 1] : 0;
        joinery_trestle(course, (Plot){x, x + side, z, z + side}, top, joinery_colour(i));
        amb_vec3 last_tie = tie, foot = {x + side - 0.15f, top, z + 0.15f};
        tie = joinery_flagpole(course, foot, 2.9f, joinery_colour(i));
        if (i > 0)
            joinery_bunting(course, last_tie, tie);
    }
}

/* Thin posts, for the camera to look past on the way from the tunnel. */
static void add_slalom(Assembly *course)
{
    for (int i = 0; i < 4; i++) {
        amb_vec3 foot = {17.5f + 2.6f * (float)i, 0, 29.2f};
        joinery_flagpole(course, foot, 2.2f, i % 2 ? TEAL : RED);
    }
}

static void add_roof(Assembly *course, float eaves)
{
    const float overhang = 0.55f, pitch = 0.45f;
    float x = (tower.low_x + tower.high_x) / 2, z = (tower.low_z + tower.high_z) / 2;
    float reach = tower.high_x - x + overhang, low = eaves - pitch * overhang;
    amb_vec3 ridge = {x, low + pitch * reach, z}, along = {0, 0, reach - 0.1f};
    for (int side = -1; side <= 1; side += 2)
        assembly_add_beam(course, (amb_vec3){x + (float)side * reach, low, z}, ridge,
                          2 * reach - 0.4f, 0.16f, painted_planks(RED));
    assembly_add_beam(course, amb_sub(ridge, along), amb_add(ridge, along), 0.3f, 0.3f,
                      painted(CREAM));
    joinery_flagpole(course, (amb_vec3){x, ridge.y, tower.high_z}, 1.4f, YELLOW);
}

/* Its wall is flush with the lift all the way up, so there is nothing for a rider to be caught
 * under. */
static void add_lookout(Assembly *course)
{
    const float headroom = 3, post = 0.11f;
    joinery_slab(course, tower, 0, joinery_deck(course, tower, nest.y, TEAL), stonework);
    const amb_vec3 corners[4] = {{tower.high_x - 0.15f, nest.y, tower.low_z + 0.15f},
                                 {tower.high_x - 0.15f, nest.y, tower.high_z - 0.15f},
                                 {tower.low_x + 0.15f, nest.y, tower.high_z - 0.15f},
                                 {tower.low_x + 0.15f, nest.y, tower.low_z + 0.15f}};
    for (const amb_vec3 *at = corners; at < corners + 4; at++)
        joinery_slab(course, (Plot){at->x - post, at->x + post, at->z - post, at->z + post}, nest.y,
                     nest.y + headroom + 0.08f, dark_timber);
    joinery_railing(course, corners[0], corners[1]);
    joinery_railing(course, corners[1], corners[2]);
    add_roof(course, nest.y + headroom);

    for (int side = -1; side <= 1; side += 2)
        joinery_patch(course, (amb_vec3){tower.high_x, 3.1f, nest.z + 0.7f * (float)side},
                      (amb_vec3){0, 0, -0.2f}, (amb_vec3){0, 0.5f, 0}, SOOT);
    amb_vec3 mast = joinery_flagpole(course, amb_add(nest, (amb_vec3){-0.6f, 0, 0.9f}), 3.6f, RED);
    joinery_bunting(course, amb_add(corners[2], (amb_vec3){0, headroom - 0.4f, 0}), mast);
}

/* Each is a jump above the next, so they can be climbed as well. */
static void add_pillars(Assembly *course)
{
    static const amb_vec3 tops[] = {{-23.6f, 4, 20},
                                    {-21.2f, 3.2f, 18},
                                    {-19.4f, 2.4f, 15.6f},
                                    {-17, 1.6f, 13.8f},
                                    {-14.3f, 0.8f, 12.6f}};
    joinery_pillar(course, nest, nest_radius, TEAL);
    for (int i = 0; i < COUNT_OF(tops); i++)
        joinery_pillar(course, tops[i], 1, i % 2 ? RED : YELLOW);
}

static amb_vec3 lift_foot(void)
{
    return (amb_vec3){(tower.low_x + tower.high_x) / 2, 0,
                      tower.low_z - platform_gap - platform_reach};
}

/* What the rides run on, which also keeps the grass from growing through them. */
static void add_ride_footings(Assembly *course)
{
    amb_vec3 lift = lift_foot();
    float reach = platform_reach + 0.3f, rail = nest.y - 0.42f;
    joinery_slab(course, (Plot){lift.x - reach, lift.x + reach, lift.z - reach, tower.low_z}, 0,
                 plinth_height, stonework);
    assembly_add_column(course, turntable, turntable_radius + 0.3f, plinth_height, stonework);
    for (int side = -1; side <= 1; side += 2) {
        float z = nest.z + 0.6f * (float)side;
        assembly_add_beam(course, (amb_vec3){nest.x, rail, z}, (amb_vec3){tower.low_x, rail, z},
                          0.16f, 0.2f, dark_timber);
    }
}

/* One in each place that the sun leaves dark, and one by each way in. */
static void add_lamps(Playground *playground)
{
    const float middle = (tunnel.low_x + tunnel.high_x) / 2,
                tower_x = (tower.low_x + tower.high_x) / 2;
    const struct {
        amb_vec3 place, hook;
        float reach;
    } lamps[LAMP_COUNT] = {
        {{tunnel.low_x + 0.14f, 1.05f, 22.2f}, {tunnel.low_x, 1.33f, 22.2f}, 2.6f},
        {{middle - 1.12f, 1.75f, terrace.low_z - 0.45f},
         {middle - 1.12f, 2.1f, terrace.low_z},
         4.6f},
        {{tower_x, nest.y + 2.6f, nest.z}, {tower_x, nest.y + 3.8f, nest.z}, 4.6f},
        {{tower.high_x + 0.45f, 1.9f, tower.low_z + 0.3f},
         {tower.high_x, 2.3f, tower.low_z + 0.3f},
         5.2f},
    };
    for (int i = 0; i < LAMP_COUNT; i++) {
        joinery_lantern(&playground->still, lamps[i].place, lamps[i].hook);
        playground->lamps[i] = (Lamp){
            amb_offset((amb_point){0, playground->ground, 0}, lamps[i].place), lamps[i].reach};
    }
}

static void build_platform(Assembly *ride, float depth)
{
    const Plot plot = {-platform_reach, platform_reach, -platform_reach, platform_reach};
    float underside = joinery_deck(ride, plot, 0, YELLOW);
    if (depth > 0)
        joinery_slab(ride, plot, -depth, underside, painted_planks(TEAL));
    joinery_patch(ride, (amb_vec3){0, 0, 0}, (amb_vec3){0.4f, 0, 0.4f}, (amb_vec3){0.4f, 0, -0.4f},
                  YELLOW);
}

static void build_turntable(Assembly *ride)
{
    enum { SLICES = 24, SLICES_A_STRIPE = 2 };
    const amb_vec3 hub = {0, turntable_height, 0};
    assembly_add_column(ride, (amb_vec3){0, 0, 0}, turntable_radius, turntable_height,
                        painted(TEAL));
    for (int slice = 0; slice < SLICES; slice++) {
        amb_triangle wedge = {{hub, hub, hub}};
        for (int side = 0; side < 2; side++) {
            amb_vec3 out = amb_heading_vector(2 * AMB_PI * (float)(slice + side) / SLICES);
            wedge.corners[1 + side] = amb_add(hub, amb_scale(out, turntable_radius - 0.2f));
        }
        assembly_add_paint(ride, wedge, slice / SLICES_A_STRIPE % 2 ? CREAM : RED);
    }
    assembly_add_column(ride, hub, 0.3f, 0.16f, painted(YELLOW));
    joinery_flagpole(ride, hub, 2.8f, YELLOW);
}

/* Eases from 0 to 1, waits, eases back, and waits again. */
static float shuttle(double time)
{
    double leg = travel_time + waiting_time, into_cycle = fmod(time, 2 * leg);
    double share = fmin(fmod(into_cycle, leg) / travel_time, 1);
    share = share * share * (3 - 2 * share);
    return (float)(into_cycle < leg ? share : 1 - share);
}

/* The lift comes down as one runs up to it, and the slider docks as one steps off the lift. */
static amb_pose ride_pose(Ride ride, float ground, double time)
{
    amb_vec3 at = turntable;
    float heading = 0, clearance = platform_reach + platform_gap;
    if (ride == RIDE_LIFT) {
        at = lift_foot();
        at.y = amb_lerp(nest.y, lift_rest, shuttle(time));
    } else if (ride == RIDE_SLIDER) {
        at = nest;
        at.x = amb_lerp(tower.low_x - clearance, nest.x + nest_radius + clearance,
                        shuttle(time + 2 * (travel_time + waiting_time) - 1));
    } else {
        heading = 2 * AMB_PI * (float)remainder(time / turntable_period, 1);
    }
    return (amb_pose){amb_offset((amb_point){0, ground, 0}, at), heading};
}

Playground playground_create(float ground)
{
    Playground playground = {.ground = ground, .still.origin.y = ground};
    Assembly *course = &playground.still;
    add_ledges(course);
    add_terrace(course);
    add_slopes(course);
    add_gaps(course);
    add_slalom(course);
    add_lookout(course);
    add_pillars(course);
    add_ride_footings(course);
    add_lamps(&playground);
    assembly_finish(course);

    build_platform(&playground.rides[RIDE_LIFT], nest.y + 0.5f);
    build_platform(&playground.rides[RIDE_SLIDER], 0);
    build_turntable(&playground.rides[RIDE_TURNTABLE]);
    for (Ride ride = 0; ride < RIDE_COUNT; ride++) {
        assembly_finish(&playground.rides[ride]);
        playground.movers[ride].solids = playground.rides[ride].solids;
    }
    playground_set_tick(&playground, 0, 1);
    playground_blend(&playground, 1);
    return playground;
}

void playground_free(Playground *playground)
{
    assembly_free(&playground->still);
    for (Ride ride = 0; ride < RIDE_COUNT; ride++)
        assembly_free(&playground->rides[ride]);
}

void playground_set_tick(Playground *playground, long long tick, double ticks_per_second)
{
    for (Ride ride = 0; ride < RIDE_COUNT; ride++) {
        amb_mover *mover = &playground->movers[ride];
        mover->before =
            ride_pose(ride, playground->ground, fmax((double)tick - 1, 0) / ticks_per_second);
        mover->now = ride_pose(ride, playground->ground, (double)tick / ticks_per_second);
    }
}

void playground_blend(Playground *playground, float share)
{
    for (Ride ride = 0; ride < RIDE_COUNT; ride++) {
        const amb_mover *mover = &playground->movers[ride];
        amb_pose from = mover->before, to = mover->now;
        amb_pose between = {
            amb_offset(from.position, amb_scale(amb_between(from.position, to.position), share)),
            amb_lerp_angle(from.heading, to.heading, share)};
        playground->drawn[ride] = (amb_mover){mover->solids, between, between};
    }
}
