/* Puffs spread, rise and shrink by a formula, so nothing is stepped. */
#include "demo/game/dust.h"

#include "demo/base/noise.h"

static const float lifetime = 0.55f;                             /* s */
static const float softest_landing = 2.5f, hardest_landing = 14; /* m/s */

void dust_notice(Dust *dust, const amb_player *player, const amb_player_settings *settings,
                 double water_level, double time)
{
    const float speed = amb_length(player->velocity);
    Burst burst = {player->position, player->ground_normal, time,
                   .is_spray = player->position.y < water_level};
    if ((player->events & AMB_PLAYER_LANDED) && player->landing_speed > softest_landing) {
        burst.size = settings->height *
                     amb_lerp(0.3f, 0.75f,
                              smooth_step(softest_landing, hardest_landing, player->landing_speed));
        burst.puff_count = BURST_PUFFS;
    } else if ((player->events & AMB_PLAYER_STEPPED) &&
               (burst.is_spray || speed > 1.1f * settings->run_speed)) {
        burst.size = 0.17f * settings->height;
        burst.puff_count = 4;
    } else {
        return;
    }
    if (burst.is_spray) {
        burst.place.y = water_level;
        burst.normal = (amb_vec3){0, 1, 0};
    }
    dust->bursts[dust->next++ % DUST_BURSTS] = burst;
}

static Puff puff_of(const Burst *burst, int number, float age)
{
    uint32_t random = noise_hash(number, (int)fmod(100 * burst->time, 1e6), 9);
    const float turn = ((float)number + 0.6f * noise_next(&random)) / (float)burst->puff_count;
    const float vigour = 0.5f + 0.7f * noise_next(&random), left = 1 - age;
    const amb_vec3 level = amb_heading_vector(2 * AMB_PI * turn);
    const amb_vec3 out =
        amb_normalize(amb_add_scaled(level, burst->normal, -amb_dot(level, burst->normal)));
    amb_vec3 offset = amb_scale(out, burst->size * vigour * (1 - 0.8f * left * left * left));
    offset.y += burst->size * (0.06f + 0.3f * age * noise_next(&random));
    return (Puff){amb_offset(burst->place, offset),
                  (0.05f + 0.11f * burst->size) * (1.7f - vigour) * smooth_step(-0.1f, 0.12f, age) *
                      (1 - age * age),
                  burst->is_spray};
}

int dust_puffs(const Dust *dust, double time, Puff puffs[MAX_PUFFS])
{
    int count = 0;
    for (const Burst *burst = dust->bursts; burst < dust->bursts + DUST_BURSTS; burst++) {
        const float age = (float)(time - burst->time) / lifetime;
        for (int i = 0; i < burst->puff_count && age >= 0 && age < 1; i++)
            puffs[count++] = puff_of(burst, i, age);
    }
    return count;
}
