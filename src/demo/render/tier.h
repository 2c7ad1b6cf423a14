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
    int figure_shadow_side; /* pixels */
    bool bevels;       /* on the playground, whose slivers a software renderer pays dearly for */
    bool soft_shadows; /* cast afresh each frame by props and rides, and filtered */
    bool thick_cover;
} Tier;

/* The name is the driver's own, for QUALITY_AUTO to go by. */
const Tier *tier_for(int quality, const char *renderer_name);
