/* Cuts a tick into short slides, and lets each one change the player: landing, leaving the ground,
 * and losing the speed that a wall takes. */
#include "amble/player/phases.h"

/* Motion beyond this many slides is dropped, so that one tick's work has a limit. */
static const float most_slides = 8192;

static float longest_slide(const amb_walker *walker)
{
    return 0.9f * walker->body.foot_radius;
}

static int slides_for(const amb_walker *walker, float distance)
{
    return distance < longest_slide(walker)
               ? 1
               : 1 + (int)amb_min(distance / longest_slide(walker), most_slides);
}

static amb_vec3 shortened(const amb_walker *walker, amb_vec3 motion)
{
    float longest = walker->body.foot_radius;
    return amb_dot(motion, motion) > longest * longest ? amb_scale(amb_normalize(motion), longest)
                                                       : motion;
}

static void place(amb_player *player, const amb_world *world, amb_vec3 moved)
{
    amb_point to = amb_offset(player->position, moved);
    to.x = to.x < world->min_x ? world->min_x : to.x;
    to.x = to.x > world->max_x ? world->max_x : to.x;
    to.z = to.z < world->min_z ? world->min_z : to.z;
    to.z = to.z > world->max_z ? world->max_z : to.z;
    player->position = to;
}

static amb_support support_of(const amb_player *player)
{
    amb_stance stance = player->wedged ? AMB_STANCE_WEDGED : AMB_STANCE_FLOOR;
    return (amb_support){player->grounded ? stance : AMB_STANCE_AIR, player->ground_normal,
                         player->mover};
}

/* Being lifted by a ledge or a slope on the way up is paid for in speed, so the apex stays where it
 * was. */
static bool flies_on(amb_player *player, float gravity, float lifted)
{
    if (player->velocity.y <= 0 || lifted <= 0)
        return false;
    float left = player->velocity.y * player->velocity.y - 2 * gravity * lifted;
    player->velocity.y = sqrtf(amb_max(left, 0));
    return left > 0;
}

static bool touches_slope(const amb_slide *slide)
{
    const float wall = 0.35f; /* a normal's y, at 70 degrees */
    for (int i = 0; i < slide->planes.count; i++)
        if (slide->planes.list[i].normal.y > wall)
            return true;
    return false;
}

static void land(amb_player *player)
{
    const float stumble = 1; /* m/s */
    bool never_fell = player->coyote_left > 0 && player->velocity.y > -stumble;
    if (!never_fell) {
        player->landing_speed = amb_max(-player->velocity.y, 0);
        player->events |= AMB_PLAYER_LANDED;
    }
    player->velocity.y = 0;
}

static void take_support(amb_player *player, float gravity, const amb_slide *slide, float lifted)
{
    amb_support support = slide->support;
    if (!player->grounded && support.stance != AMB_STANCE_AIR && flies_on(player, gravity, lifted))
        support.stance = AMB_STANCE_AIR;
    bool grounded = support.stance != AMB_STANCE_AIR;
    if (grounded && !player->grounded) {
        land(player);
    }
    if (grounded) {
        player->ground_normal = support.normal;
        player->velocity = along_ground(player->velocity, support.normal);
    } else if (player->grounded || slide->bumped) {
        player->velocity.y = amb_min(player->velocity.y, 0); /* a brink is no ramp */
    }
    player->grounded = grounded;
    player->wedged = support.stance == AMB_STANCE_WEDGED;
    player->sliding = !grounded && player->velocity.y < 0 && touches_slope(slide);
    player->floating = support.stance == AMB_STANCE_WATER;
    player->mover = grounded ? support.mover : 0;
}

/* What is left of a velocity against the planes that the feet ended on. A face that leans away
 * makes room for one who is `rising` past it. */
static amb_vec3 along_walls(amb_vec3 velocity, const amb_slide *slide, amb_sheet sheet,
                            float rising)
{
    const float touching = 2e-3f; /* m */
    amb_planes walls = {0};
    for (int i = 0; i < slide->planes.count; i++) {
        amb_plane plane = slide->planes.list[i];
        if (amb_dot(plane.normal, slide->at) < plane.offset + touching)
            walls.list[walls.count++] =
                (amb_plane){.normal = plane.normal, .offset = -amb_max(plane.normal.y * rising, 0)};
    }
    bool free = !slide->stopped && amb_planes_solve(&walls, sheet, 1e-4f, &velocity);
    return free ? velocity : (amb_vec3){0, 0, 0};
}

static void lose_speed_to_walls(amb_player *player, const amb_slide *slide, amb_vec3 *drift)
{
    const amb_sheet level = {0};
    if (player->grounded) {
        amb_sheet ground = amb_sheet_through((amb_vec3){0, 0, 0}, player->ground_normal);
        player->velocity = along_walls(player->velocity, slide, ground, 0);
        return;
    }
    float rising = player->velocity.y;
    player->velocity = along_walls(player->velocity, slide, level, rising);
    player->velocity.y = rising;
    if (drift->x != 0 || drift->z != 0) {
        amb_vec3 lost = amb_sub(*drift, along_walls(*drift, slide, level, rising));
        *drift = amb_sub(*drift, lost);
        player->carried = amb_sub(player->carried, lost);
    }
}

bool amb_move(amb_player *player, const amb_player_settings *settings, amb_walker *walker,
              amb_vec3 drift, float dt)
{
    float speed = amb_length(amb_add(player->velocity, drift)) + settings->gravity * dt;
    int slides = slides_for(walker, speed * dt);
    float time = dt / (float)slides;
    bool stopped = false;
    for (int i = 0; i < slides; i++) {
        amb_vec3 motion = amb_scale(amb_add(player->velocity, drift), time);
        if (!player->grounded)
            motion.y = amb_fly(player, settings, time);
        motion = shortened(walker, motion);
        amb_slide slide;
        amb_slide_from(&slide, walker, player->position, support_of(player), motion);
        place(player, walker->world, slide.at);
        player->stair_lag -=
            player->grounded ? slide.stepped : amb_clamp(slide.at.y, 0, slide.stepped);
        take_support(player, settings->gravity, &slide, slide.at.y - motion.y);
        if (slide.planes.count > 0 || slide.stopped)
            lose_speed_to_walls(player, &slide, &drift);
        stopped |= slide.stopped;
    }
    return !stopped;
}

amb_vec3 amb_shove(amb_player *player, amb_walker *walker, amb_vec3 motion)
{
    const amb_support none = {AMB_STANCE_AIR, {0, 1, 0}, 0};
    const amb_point from = player->position;
    int slides = slides_for(walker, amb_length(motion));
    amb_vec3 part = shortened(walker, amb_scale(motion, 1 / (float)slides));
    for (int i = 0; i < slides; i++) {
        amb_slide slide;
        amb_slide_from(&slide, walker, player->position, none, part);
        place(player, walker->world, slide.at);
    }
    return amb_between(from, player->position);
}
