/* Plain geometry on boxes and cylinders, which shares no code with the library. */
#include "pieces.h"

static double dot(amb_point a, amb_point b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

double radians(double degrees)
{
    return degrees * 3.14159265358979323846 / 180;
}

amb_point moved(amb_point from, amb_point along, double times)
{
    return (amb_point){from.x + along.x * times, from.y + along.y * times,
                       from.z + along.z * times};
}

amb_point turned(amb_point point, double degrees)
{
    double sine = sin(radians(degrees)), cosine = cos(radians(degrees));
    return (amb_point){point.x * cosine + point.z * sine, point.y,
                       point.z * cosine - point.x * sine};
}

double distance_between(amb_point a, amb_point b)
{
    amb_point offset = moved(a, b, -1);
    return sqrt(dot(offset, offset));
}

amb_point piece_corner(const Piece *piece, int bits)
{
    amb_point corner = piece->centre;
    for (int i = 0; i < 3; i++)
        corner = moved(corner, piece->axes[i], piece->half_size[i] * (bits >> i & 1 ? 1 : -1));
    return corner;
}

double piece_distance(const Piece *piece, amb_point point)
{
    amb_point offset = moved(point, piece->centre, -1);
    double beyond[3];
    for (int i = 0; i < 3; i++)
        beyond[i] = fabs(dot(offset, piece->axes[i])) - piece->half_size[i];
    if (piece->round) {
        beyond[0] = hypot(offset.x, offset.z) - piece->half_size[0];
        beyond[2] = -INFINITY;
    }
    double squared = 0, most = -INFINITY;
    for (int i = 0; i < 3; i++) {
        squared += beyond[i] > 0 ? beyond[i] * beyond[i] : 0;
        most = beyond[i] > most ? beyond[i] : most;
    }
    return most > 0 ? sqrt(squared) : most;
}

double piece_top(const Piece *piece, double x, double z)
{
    amb_point offset = moved((amb_point){x, 0, z}, piece->centre, -1);
    double low = -INFINITY, high = INFINITY;
    for (int i = 0; i < 3; i++) {
        /* A hair wider, so that a line down a crease cannot miss both of its sides. */
        double half = piece->half_size[i] + 1e-9;
        double along = dot(offset, piece->axes[i]), rate = piece->axes[i].y;
        if (fabs(rate) < 1e-12) {
            if (fabs(along) > half)
                return -INFINITY;
            continue;
        }
        low = fmax(low, -along / rate - half / fabs(rate));
        high = fmin(high, -along / rate + half / fabs(rate));
    }
    return low <= high ? high : -INFINITY;
}
