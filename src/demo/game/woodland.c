/* Lays out woods with noise, and on a wide land gathers them into forests. */
#include "demo/game/woodland.h"

#include "demo/base/memory.h"
#include "demo/base/noise.h"

#include <string.h>

typedef struct {
    double size; /* m across a wood or a clearing */
    uint32_t seed;
} Pattern;

static const Pattern woods = {74, 21}, forests = {1100, 24};

static amb_vec2 place_in(Pattern pattern, double x, double z)
{
    return (amb_vec2){(float)(x / pattern.size + 0.4), (float)(z / pattern.size + 0.7)};
}

static float pattern_at(Pattern pattern, double x, double z)
{
    amb_vec2 at = place_in(pattern, x, z);
    return noise_at(at.x, at.y, pattern.seed);
}

static void add_pattern(Pattern pattern, amb_point first, double step, float *row, int count)
{
    float *noise = allocate(count, sizeof *noise), stride = (float)(step / pattern.size);
    float strength = amb_min(0.25f / stride, 1);
    amb_vec2 at = place_in(pattern, first.x, first.z);
    noise_row(noise, count, at.x, stride, at.y, pattern.seed);
    for (int i = 0; i < count; i++)
        row[i] += strength * noise[i];
    free(noise);
}

/* A small map might fall wholly inside a forest, or between two. */
static bool has_forests(const Scene *scene)
{
    return scene->half_width + scene->half_length > 3 * forests.size;
}

static float from_noise(const Scene *scene, double x, double z, float noise)
{
    const float ring = 60; /* m within which woods surround home; the lawns are inside it too */
    float woodland = smooth_step(-0.4f, 0.35f, noise);
    if (fabs(z - scene->home.z) > ring || fabs(x - scene->home.x) > ring)
        return woodland;
    float distance = amb_length(amb_level(amb_between(scene->home, (amb_point){x, 0, z})));
    float glade = smooth_step(6, 22, distance), surround = smooth_step(ring, 35, distance);
    glade *= smooth_step(-8, 6, scene_lawn_distance(scene, x, z));
    return glade * amb_max(woodland, 0.92f * surround);
}

float woodland_at(const Scene *scene, double x, double z)
{
    float noise = pattern_at(woods, x, z) + (has_forests(scene) ? pattern_at(forests, x, z) : 0);
    return from_noise(scene, x, z, noise);
}

void woodland_row(const Scene *scene, amb_point first, double step, float *row, int count)
{
    memset(row, 0, count * sizeof *row);
    add_pattern(woods, first, step, row, count);
    if (has_forests(scene))
        add_pattern(forests, first, step, row, count);
    for (int i = 0; i < count; i++)
        row[i] = from_noise(scene, first.x + i * step, first.z, row[i]);
}
