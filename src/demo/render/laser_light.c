/* Lays out the streaks that show the laser and the aim. */
#include "demo/render/laser_light.h"

#include "demo/base/noise.h"

enum { SPARKS = 14, RING_DOTS = 4 };

static const uint32_t beam_colour = 0xff2848, flare_colour = 0xff7038, spark_colour = 0xffb830;
static const uint32_t marker_colour = 0xfff6e3;

static const float muzzle_gap = 0.4f;  /* m from the middle of the chest to where the beam shows */
static const float ring_radius = 2.3f; /* m */
static const float spark_life = 0.36f, spark_trail = 0.045f; /* s */
static const float spark_gravity = 12;                       /* m/s^2 */

static Streak spot(amb_vec3 at, float radius, uint32_t colour, float opacity)
{
    return (Streak){at, at, radius, .core = 0.3f, .colour = colour, .opacity = opacity};
}

static amb_vec3 spark_at(amb_vec3 start, amb_vec3 velocity, float age)
{
    amb_vec3 at = amb_add_scaled(start, velocity, age);
    at.y -= spark_gravity * age * age / 2;
    return at;
}

/* Each spark is thrown again and again, a new way each time, so none needs remembering. */
static void add_spark(Streaks *streaks, const Laser *laser, amb_vec3 end, int number, double clock)
{
    double lives = clock / spark_life + (double)number / SPARKS;
    float spent = (float)(lives - floor(lives)), age = spent * spark_life;
    uint32_t random = noise_hash(number, (int32_t)fmod(lives, 1e6), 7);
    amb_vec3 scatter = amb_heading_vector(2 * AMB_PI * noise_next(&random));
    scatter.y = noise_next(&random);
    amb_vec3 velocity = amb_scale(amb_normalize(amb_add_scaled(scatter, laser->normal, 0.9f)),
                                  4 + 4.5f * noise_next(&random));
    streaks_add(streaks, (Streak){.from = spark_at(end, velocity, amb_max(age - spark_trail, 0)),
                                  .to = spark_at(end, velocity, age),
                                  .radius = 0.1f,
                                  .core = 0.3f,
                                  .colour = spark_colour,
                                  .opacity = laser->strength * (1 - spent * spent),
                                  .lift = 0.2f});
}

void laser_light_add_beam(Streaks *streaks, const Laser *laser, amb_point eye, double clock)
{
    if (laser->strength == 0)
        return;
    amb_vec3 span = amb_between(laser->from, laser->to), end = amb_between(eye, laser->to);
    amb_vec3 start =
        amb_add_scaled(end, amb_normalize(span), -amb_max(amb_length(span) - muzzle_gap, 0));
    float flicker = noise_at((float)fmod(clock, 3600) * 24, 0.5f, 3);
    float size = (0.5f + 0.5f * laser->strength) * (1 + 0.14f * flicker);
    streaks_add(streaks, (Streak){start, end, 0.27f * size, .core = 0.17f, .colour = beam_colour,
                                  .opacity = laser->strength});
    streaks_add(streaks, spot(start, 0.4f * size, beam_colour, laser->strength));
    if (!laser->hit)
        return;
    Streak flare = spot(end, 1.05f * size, flare_colour, laser->strength);
    flare.lift = flare.radius;
    streaks_add(streaks, flare);
    for (int i = 0; i < SPARKS; i++)
        add_spark(streaks, laser, end, i, clock);
}

static void add_mark(Streaks *streaks, amb_vec3 from, amb_vec3 to, float opacity)
{
    const float over_slopes = 2.5f; /* m */
    streaks_add(streaks, (Streak){from, to, 0.07f, .core = 0.6f, .colour = marker_colour,
                                  .opacity = opacity, .lift = over_slopes});
}

void laser_light_add_marker(Streaks *streaks, amb_pose aim, float opacity, amb_point eye)
{
    amb_vec3 feet = amb_between(eye, aim.position), ahead = amb_heading_vector(aim.heading);
    amb_vec3 tip = amb_add_scaled(feet, ahead, ring_radius + 0.2f);
    for (int side = -1; side <= 1; side += 2) {
        amb_vec3 barb = amb_turn((amb_vec3){0.24f * (float)side, 0, -0.28f}, ahead);
        add_mark(streaks, tip, amb_add(tip, barb), 0.75f * opacity);
        for (int i = 0; i < RING_DOTS; i++) {
            float heading = aim.heading + (float)side * (0.24f + 0.14f * (float)i);
            amb_vec3 dot = amb_add_scaled(feet, amb_heading_vector(heading), ring_radius);
            add_mark(streaks, dot, dot, 0.6f * opacity * (1 - (float)i / RING_DOTS));
        }
    }
}
