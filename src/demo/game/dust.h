/* dust.h: the puffs that a landing or a sprint kicks up. */
#pragma once

#include "amble/player.h"

enum { DUST_BURSTS = 8, BURST_PUFFS = 16, MAX_PUFFS = DUST_BURSTS * BURST_PUFFS };

typedef struct Burst {
    amb_point place;
    amb_vec3 normal; /* of the ground */
    double time;     /* s */
    float size;      /* m that it spreads; 0 for none */
    int puff_count;
    bool is_spray; /* of water */
} Burst;

/* All zeroes is none. */
typedef struct Dust {
    Burst bursts[DUST_BURSTS];
    unsigned next;
} Dust;

typedef struct Puff {
    amb_point place;
    float radius; /* m */
    bool is_spray;
} Puff;

/* Call after each tick. */
void dust_notice(Dust *dust, const amb_player *player, const amb_player_settings *settings,
                 double water_level, double time);

/* Returns how many there are at a time. */
int dust_puffs(const Dust *dust, double time, Puff puffs[MAX_PUFFS]);
