/* What the unit tests share: cmocka, seeded random numbers, and ground of any shape. */
#pragma once

#include "amble/world.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

/* cmocka's own compares floats, and passes a NaN. */
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance) \
    assert_between(value, (expected) - (tolerance), (expected) + (tolerance))

void check_between(double value, double low, double high, const char *text, const char *file,
                   int line);

float random_between(uint32_t *seed, float low, float high);

typedef double Shape(double x, double z);

/* These return the same storage each time, so each one lasts until the next is made. */
const amb_heightfield *shaped_field(Shape *shape, int columns, int rows, double cell);
amb_world shaped_world(Shape *shape);

double flat(double x, double z);

/* Hills, with cliffs and ditches among them. */
double rough(double x, double z);
