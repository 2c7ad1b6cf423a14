/* Boxes and cylinders in doubles, with the plain geometry that judges the library's answers. */
#pragma once

#include "amble/math.h"

#include <stdbool.h>

typedef struct Piece {
    amb_point centre, axes[3];
    double half_size[3]; /* m; a cylinder is upright, and the first of these is its radius */
    bool round;
    bool moving; /* it belongs to the stage's mover */
} Piece;

double radians(double degrees);

/* from + along * times */
amb_point moved(amb_point from, amb_point along, double times);

/* About Y, as a heading turns. */
amb_point turned(amb_point point, double degrees);

double distance_between(amb_point a, amb_point b);

/* The corner whose side along each axis is given by one of three bits. */
amb_point piece_corner(const Piece *piece, int bits);

/* Negative inside. */
double piece_distance(const Piece *piece, amb_point point);

/* The height of a box's top at (x, z), or -INFINITY if it is not there. */
double piece_top(const Piece *piece, double x, double z);
