/* Long runs of random input, judged by slow geometry that shares nothing with the library.
 *
 * AMBLE_SOAK_TICKS sets the ticks for each scene, and AMBLE_SOAK_SEED the seed. */
#include "amble/player.h"
#include "demo/assets/level.h"
#include "reference.h"
#include "scene_world.h"
#include "scenes.h"
#include "support.h"

#include <string.h>

enum { LIFE_TICKS = 1500 }; /* from one spawn to the next */

static const double deepest_allowed = 0.005; /* m */

typedef struct {
    const SubjectScene *scene;
    const Reference *reference;
    const amb_world *world;
    amb_player_settings settings;
    Random random;
    float tick;
    amb_player player;
    int hanging; /* ticks in the air without getting lower */

    long ticks, grounded, lives;
    double deepest, travelled;
} Soak;

static long number_from(const char *variable, long otherwise)
{
    const char *text = getenv(variable);
    return text ? strtol(text, NULL, 10) : otherwise;
}

static Vec feet_of(const amb_player *player)
{
    return (Vec){player->position.x, player->position.y, player->position.z};
}

static double penetration(const Soak *soak, const amb_player *player)
{
    const amb_player_settings *settings = &soak->settings;
    double height = settings->height * (player->crouching ? settings->crouch_share : 1);
    Vec bottom = above(feet_of(player), settings->step_height + settings->radius);
    Vec top = above(feet_of(player), height - settings->radius);
    return settings->radius - reference_distance(soak->reference, bottom, top, settings->radius);
}

static void check_tick(Soak *soak, const amb_player *before)
{
    const amb_player *player = &soak->player;
    Vec from = feet_of(before), to = feet_of(player);
    assert_true(isfinite(length(to) + amb_length(player->velocity) + player->heading));

    const double near = 1e-3, core = amb_player_core_height(&soak->settings);
    assert_near(reference_distance(soak->reference, above(from, core), above(to, core), near), near,
                0);
    if (soak->scene->heightfield.heights)
        assert_between(to.y - ground_height(soak->scene, to.x, to.z), -1e-3, INFINITY);
    soak->deepest = fmax(soak->deepest, penetration(soak, player));
    assert_between(soak->deepest, 0, deepest_allowed);

    bool hangs = !player->grounded && player->velocity.y < 0 && to.y > from.y - 1e-4;
    soak->hanging = hangs ? soak->hanging + 1 : 0;
    assert_between(soak->hanging, 0, 3);
    soak->grounded += player->grounded;
    soak->travelled += hypot(to.x - from.x, to.z - from.z);
    soak->ticks++;
}

/* Whether running with these buttons takes it half a metre from here in some direction. */
static bool gets_away_with(const Soak *soak, uint16_t buttons)
{
    for (int way = 0; way < 16; way++) {
        amb_player player = soak->player;
        amb_command command = {.forward = INT16_MAX, .scheme = AMB_SCHEME_CAMERA};
        command.view = amb_command_angle((float)way * AMB_PI / 8);
        command.buttons = buttons;
        for (int i = 0; i < 120; i++) {
            amb_player_step(&player, &soak->settings, soak->world, command, soak->tick);
            if (length(sub(feet_of(&player), feet_of(&soak->player))) > 0.5)
                return true;
        }
    }
    return false;
}

static bool has_headroom_for_a_step(const Soak *soak)
{
    amb_player raised = {.position = soak->player.position};
    raised.position.y += soak->settings.step_height;
    return penetration(soak, &raised) <= deepest_allowed;
}

/* Crouching counts only under a low ceiling, where a dip may have the only room to stand. */
static bool can_get_away(const Soak *soak)
{
    return gets_away_with(soak, 0) ||
           gets_away_with(soak, AMB_COMMAND_JUMP | AMB_COMMAND_JUMP_HELD) ||
           (!has_headroom_for_a_step(soak) && gets_away_with(soak, AMB_COMMAND_CROUCH));
}

static amb_command random_command(Random *random)
{
    amb_command command = {.scheme = random_chance(random, 0.5) ? AMB_SCHEME_CAMERA : 0};
    command.forward = amb_command_axis((float)random_range(random, -1, 4));
    command.right = amb_command_axis((float)random_range(random, -0.6, 0.6));
    command.view = amb_command_angle((float)random_range(random, -PI, PI));
    command.buttons |= random_chance(random, 0.3) ? AMB_COMMAND_JUMP : 0;
    command.buttons |= random_chance(random, 0.7) ? AMB_COMMAND_JUMP_HELD : 0;
    command.buttons |= random_chance(random, 0.4) ? AMB_COMMAND_SPRINT : 0;
    command.buttons |= random_chance(random, 0.1) ? AMB_COMMAND_CROUCH : 0;
    return random_chance(random, 0.05) ? (amb_command){0} : command;
}

static bool is_lost(const Soak *soak)
{
    return soak->player.events & AMB_PLAYER_LOST;
}

static void live(Soak *soak)
{
    for (long end = soak->ticks + LIFE_TICKS; soak->ticks < end && !is_lost(soak);) {
        amb_command command = random_command(&soak->random);
        int ticks = (int)(random_range(&soak->random, 0.05, 1) / soak->tick);
        for (; ticks > 0 && !is_lost(soak); ticks--) {
            amb_player before = soak->player;
            amb_player_step(&soak->player, &soak->settings, soak->world, command, soak->tick);
            command.buttons &= (uint16_t)~AMB_COMMAND_JUMP;
            check_tick(soak, &before);
        }
        if (!can_get_away(soak))
            fail_msg("stuck at %.6f, %.6f, %.6f", soak->player.position.x, soak->player.position.y,
                     soak->player.position.z);
    }
    soak->lives++;
}

/* A metre above some surface, at any depth within the bounds, and not touching anything. */
static void spawn_within(Soak *soak, amb_bounds bounds)
{
    const float rates[] = {120, 120, 120, 60, 30, 240};
    soak->tick = 1 / rates[soak->lives % COUNT_OF(rates)];
    for (;;) {
        amb_point at;
        at.x = random_range(&soak->random, bounds.low.x, bounds.high.x);
        at.y = random_range(&soak->random, bounds.low.y, bounds.high.y);
        at.z = random_range(&soak->random, bounds.low.z, bounds.high.z);
        at.y = amb_world_ground(soak->world, at).height + 1;
        amb_player wanted = {.position = at};
        if (isfinite(at.y) && penetration(soak, &wanted) <= 0 &&
            !amb_world_cast_ray(soak->world, at, (amb_vec3){0, 100, 0}).from_behind) {
            soak->player = amb_player_spawn(&soak->settings, soak->world, at, 0);
            return;
        }
    }
}

static void soak_in(const SubjectScene *scene, amb_bounds bounds, Random random)
{
    SceneWorld *made = scene_world_create(scene);
    Reference *reference = reference_create(scene);
    if (!scene->heightfield.heights)
        made->world.min_y = amb_solids_bounds(made->solids).low.y - 5;
    Soak soak = {scene, reference, &made->world, amb_player_defaults(), random, .ticks = 0};
    for (long ticks = number_from("AMBLE_SOAK_TICKS", 30000); soak.ticks < ticks;) {
        spawn_within(&soak, bounds);
        live(&soak);
    }
    print_message("%ld ticks, %.0f%% grounded, %.0f m covered, %.3f mm at the deepest\n",
                  soak.ticks, 100.0 * (double)soak.grounded / (double)soak.ticks, soak.travelled,
                  1e3 * soak.deepest);
    assert_between(soak.travelled / (double)soak.ticks, 0.02, 1);
    reference_destroy(reference);
    scene_world_destroy(made);
}

static Random seeded(void)
{
    return (Random){(uint64_t)number_from("AMBLE_SOAK_SEED", 1)};
}

static void soak_in_scene(const char *name)
{
    const SceneKind *kind = scene_kinds;
    while (strcmp(kind->name, name) != 0)
        kind++;
    Random random = seeded();
    SubjectScene scene = kind->generate(&random);
    float extent = (float)kind->walk_extent;
    soak_in(&scene, (amb_bounds){{-extent, 100, -extent}, {extent, 100, extent}}, random);
    scene_free(&scene);
}

TEST(random_play_is_sound_on_rough_terrain)
{
    soak_in_scene("rough");
}

TEST(random_play_is_sound_among_props)
{
    soak_in_scene("props");
}

TEST(random_play_is_sound_on_stairs_and_ramps)
{
    soak_in_scene("mesh");
}

static SubjectMesh mesh_of(const StaticMesh *mesh)
{
    int count = 3 * mesh->count;
    SubjectVec3 *vertices = allocate(count, sizeof *vertices);
    uint32_t *indices = allocate(count, sizeof *indices);
    for (int i = 0; i < count; i++) {
        amb_vec3 at = mesh->triangles[i / 3].corners[i % 3].position;
        vertices[i] = (SubjectVec3){at.x, at.y, at.z};
        indices[i] = i;
    }
    return (SubjectMesh){vertices, indices, count, mesh->count};
}

TEST(random_play_is_sound_in_a_real_level)
{
    FILE *file = fopen(SAMPLE_LEVEL, "rb");
    if (!file)
        skip();
    fclose(file);
    Level level;
    Problem problem;
    assert_true(level_load(&level, SAMPLE_LEVEL, &(LevelSettings){.scale = 1}, &problem));
    SubjectScene scene = {.mesh = mesh_of(&level.mesh)};
    soak_in(&scene, level.bounds, seeded());
    scene_free(&scene);
    level_free(&level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_is_sound_on_rough_terrain),
        cmocka_unit_test(random_play_is_sound_among_props),
        cmocka_unit_test(random_play_is_sound_on_stairs_and_ramps),
        cmocka_unit_test(random_play_is_sound_in_a_real_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
