/* What the unit tests share. */
#include "support.h"

void check_between(double value, double low, double high, const char *text, const char *file,
                   int line)
{
    if (value >= low && value <= high)
        return;
    print_error("%s is %.9g, not from %.9g to %.9g\n", text, value, low, high);
    _fail(file, line);
}

float random_between(uint32_t *seed, float low, float high)
{
    *seed = *seed * 1664525u + 1013904223u;
    return amb_lerp(low, high, (float)(*seed >> 8) / (1 << 24));
}

const amb_heightfield *shaped_field(Shape *shape, int columns, int rows, double cell)
{
    static float heights[1100 * 1100];
    static amb_heightfield field;
    assert_true((size_t)columns * rows <= sizeof heights / sizeof *heights);
    field = (amb_heightfield){heights, columns, rows, cell};
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            amb_point point = amb_heightfield_point(&field, column, row);
            heights[row * columns + column] = (float)shape(point.x, point.z);
        }
    }
    return &field;
}

amb_world shaped_world(Shape *shape)
{
    return amb_heightfield_world(shaped_field(shape, 129, 129, 1));
}

double flat(double x, double z)
{
    (void)x, (void)z;
    return 0;
}

double rough(double x, double z)
{
    return 5 * sin(x / 9) * cos(z / 7) + 3 * tanh(4 * sin(x / 6 + z / 13)) + 0.4 * sin(2 * x * z) -
           4 * fmax(0, 1 - fabs(remainder(z + 0.3 * x, 24)) / 2.5);
}
