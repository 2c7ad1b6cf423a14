/* Sweeps a sphere against several triangles at once. Private to the library. */
#pragma once

#include "amble/world/piece.h"

enum { AMB_LANES = 8 };

/* Laid out so that one vector instruction does the same for each triangle. */
typedef struct amb_lanes {
    float x[3][AMB_LANES], y[3][AMB_LANES], z[3][AMB_LANES];
} amb_lanes;

/* In the sweep's frame. */
typedef struct amb_meetings {
    float travel[AMB_LANES];                        /* m to the first contact, or INFINITY */
    float x[AMB_LANES], y[AMB_LANES], z[AMB_LANES]; /* the normal there, of any length */
    float above[AMB_LANES];                         /* negative if the sphere starts behind */
} amb_meetings;

static inline void amb_lanes_set(amb_lanes *lanes, int lane, const amb_triangle *triangle)
{
    for (int i = 0; i < 3; i++) {
        lanes->x[i][lane] = triangle->corners[i].x;
        lanes->y[i][lane] = triangle->corners[i].y;
        lanes->z[i][lane] = triangle->corners[i].z;
    }
}

void amb_triangles_cast(const amb_lanes *restrict lanes, const amb_sweep *restrict sweep,
                        amb_meetings *restrict meetings);

amb_hit amb_meeting_hit(const amb_meetings *meetings, int lane, const amb_sweep *sweep);
