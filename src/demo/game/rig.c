/* Moves a character's cameras as its scheme asks. */
#include "demo/game/rig.h"

#include <stddef.h>

amb_world rig_open_world(const amb_world *world)
{
    amb_world open = *world;
    open.solids = NULL;
    open.mover_count = 0;
    open.search = NULL;
    return open;
}

static amb_camera_settings high_settings(const amb_camera_settings *own)
{
    amb_camera_settings high = *own;
    high.pitch = high.min_pitch = high.max_pitch = amb_radians(-55);
    high.distance = 13;
    high.min_distance = 8;
    high.max_distance = 20;
    high.shoulder = 0;
    return high;
}

static void raise_high_camera(Rig *rig, const amb_camera_settings *settings, const amb_world *world,
                              amb_point feet)
{
    const amb_camera_settings high = high_settings(settings);
    const amb_world open = rig_open_world(world);
    rig->high = amb_camera_start(&high, &open, feet, rig->follow.view.heading);
}

Rig rig_start(amb_scheme scheme, const amb_camera_settings *settings, const amb_world *world,
              const amb_player *player)
{
    Rig rig = {.follow = amb_camera_start(settings, world, player->position, player->heading)};
    rig_set_scheme(&rig, scheme, settings, world, player);
    return rig;
}

Rig rig_moved(const Rig *rig, const amb_camera_settings *settings, const amb_world *world,
              const amb_player *player)
{
    amb_camera_settings same = *settings;
    same.pitch = rig->follow.view.pitch;
    same.distance = rig->follow.zoom_goal;
    Rig moved = {.follow =
                     amb_camera_start(&same, world, player->position, rig->follow.view.heading)};
    rig_set_scheme(&moved, rig->scheme, settings, world, player);
    return moved;
}

void rig_set_scheme(Rig *rig, amb_scheme scheme, const amb_camera_settings *settings,
                    const amb_world *world, const amb_player *player)
{
    rig->scheme = scheme;

    rig->follow.orbit = amb_wrap_angle(rig->follow.view.heading - player->heading);
    rig->follow.recentring = false;
    if (scheme == AMB_SCHEME_TWIN_STICK)
        raise_high_camera(rig, settings, world, player->position);
}

static void step_high(Rig *rig, const amb_camera_settings *settings, const amb_world *world,
                      amb_point feet, float zoom, float dt)
{
    const amb_camera_settings high = high_settings(settings);
    const amb_world open = rig_open_world(world);
    amb_camera_step(&rig->high, &high, &open, feet, rig->high.view.heading,
                    (amb_look){.zoom = zoom}, dt);
}

void rig_step(Rig *rig, const amb_camera_settings *settings, const amb_world *world,
              const amb_player *player, amb_look look, float dt)
{
    if (rig->scheme == AMB_SCHEME_TWIN_STICK) {
        step_high(rig, settings, world, player->position, look.zoom, dt);
        look = (amb_look){0};
    }
    look.low = player->crouching;
    look.stays = rig->scheme != AMB_SCHEME_TANK;
    if (look.stays)
        look.trail = 0;
    amb_camera_step(&rig->follow, settings, world, player->position, player->heading, look, dt);
}

const amb_camera *rig_camera(const Rig *rig)
{
    return rig->scheme == AMB_SCHEME_TWIN_STICK ? &rig->high : &rig->follow;
}

const amb_view *rig_view(const Rig *rig)
{
    return &rig_camera(rig)->view;
}

float rig_bearing(const Rig *rig, amb_look look)
{
    return rig_view(rig)->heading - (rig->scheme == AMB_SCHEME_TWIN_STICK ? 0 : look.right);
}
