/* math.h: the vectors and angles that every module shares.
 *
 * Units are metres, seconds and radians. Y is up and the axes are right-handed. Nothing here calls
 * libm's trigonometry, whose last bits differ from one platform to the next. */
#pragma once

#include <math.h>

/* Builds a function a second time for processors with AVX2, and has the loader choose. Both do the
 * same arithmetic, and give the same bits. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define AMB_WIDE __attribute__((target_clones("avx2", "default"), flatten))
#else
#define AMB_WIDE
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define AMB_PI 3.14159265358979323846f

typedef struct amb_vec2 {
    float x, y;
} amb_vec2;

/* A direction, velocity or short offset. */
typedef struct amb_vec3 {
    float x, y, z;
} amb_vec3;

/* A place in the world. Doubles keep it exact far from the origin. */
typedef struct amb_point {
    double x, y, z;
} amb_point;

/* Returns the same direction as an angle in (-pi, pi]. */
float amb_wrap_angle(float angle);

/* The level unit vector that a heading faces: 0 is +Z, and a quarter turn left is +X. */
amb_vec3 amb_heading_vector(float heading);

/* The heading that faces along a direction, whose y is ignored. It is 0 for no direction. */
float amb_heading_of(amb_vec3 direction);

static inline float amb_radians(float degrees)
{
    return degrees * (AMB_PI / 180);
}

static inline float amb_degrees(float radians)
{
    return radians / AMB_PI * 180;
}

static inline float amb_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float amb_max(float a, float b)
{
    return a > b ? a : b;
}

static inline float amb_clamp(float value, float low, float high)
{
    return amb_min(amb_max(value, low), high);
}

static inline float amb_lerp(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* The share of a gap that easing with this time constant closes in dt. It takes the same time at
 * any frame rate, and never overshoots. It calls libm, so it is for frames and not for ticks. */
static inline float amb_ease(float time_constant, float dt)
{
    return 1 - expf(-dt / time_constant);
}

/* Goes the short way round. */
static inline float amb_lerp_angle(float from, float to, float share)
{
    return amb_wrap_angle(from + amb_wrap_angle(to - from) * share);
}

static inline amb_vec3 amb_add(amb_vec3 a, amb_vec3 b)
{
    amb_vec3 sum = {a.x + b.x, a.y + b.y, a.z + b.z};
    return sum;
}

static inline amb_vec3 amb_sub(amb_vec3 a, amb_vec3 b)
{
    amb_vec3 difference = {a.x - b.x, a.y - b.y, a.z - b.z};
    return difference;
}

static inline amb_vec3 amb_scale(amb_vec3 v, float factor)
{
    amb_vec3 scaled = {v.x * factor, v.y * factor, v.z * factor};
    return scaled;
}

static inline float amb_dot(amb_vec3 a, amb_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline amb_vec3 amb_cross(amb_vec3 a, amb_vec3 b)
{
    amb_vec3 cross = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    return cross;
}

static inline float amb_length(amb_vec3 v)
{
    return sqrtf(amb_dot(v, v));
}

static inline float amb_length2(amb_vec2 v)
{
    return sqrtf(v.x * v.x + v.y * v.y);
}

/* The zero vector stays zero. */
static inline amb_vec3 amb_normalize(amb_vec3 v)
{
    float length = amb_length(v);
    return length > 0 ? amb_scale(v, 1 / length) : v;
}

/* a + b * factor. */
static inline amb_vec3 amb_add_scaled(amb_vec3 a, amb_vec3 b, float factor)
{
    return amb_add(a, amb_scale(b, factor));
}

/* Turns a vector about Y, as far as it takes to bring +Z to the level unit vector `facing`. */
static inline amb_vec3 amb_turn(amb_vec3 v, amb_vec3 facing)
{
    amb_vec3 turned = {v.x * facing.z + v.z * facing.x, v.y, v.z * facing.z - v.x * facing.x};
    return turned;
}

/* Drops the vertical part. */
static inline amb_vec3 amb_level(amb_vec3 v)
{
    v.y = 0;
    return v;
}

static inline amb_point amb_offset(amb_point point, amb_vec3 by)
{
    amb_point moved = {point.x + by.x, point.y + by.y, point.z + by.z};
    return moved;
}

static inline amb_vec3 amb_between(amb_point from, amb_point to)
{
    amb_vec3 offset = {(float)(to.x - from.x), (float)(to.y - from.y), (float)(to.z - from.z)};
    return offset;
}

#ifdef __cplusplus
}
#endif
