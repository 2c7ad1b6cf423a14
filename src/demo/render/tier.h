/* tier.h: what each level of quality spends. */
#pragma once

#include <stdbool.h>

typedef struct Tier {
    float terrain_detail; /* see terrain_lod_select */
    float scenery_range;  /* m within which trees and rocks are drawn */
    float cover_range;    /* m, for grass and flowers */
    float fine_range;     /* m within which props have all their triangles */
    int samples;          /* a pixel; 0 for no multisampling */
    int ground_filter;    /* GL filters for shrinking textures; 0 for no mipmaps */
    int skin_filter;
    bool bevels; /* on the playground, whose slivers a software renderer pays dearly for */
} Tier;
