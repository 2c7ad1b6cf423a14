/* Taking off and flying. Arcs are solved exactly, so a jump is the same at every tick rate. */
#include "amble/player/phases.h"

/* Gravity is this much stronger on the way up once the button is let go. It puts anything from a
 * bare tap to a press of 80 ms between 0.3 and 0.7 m, at the default height. */
static const float cut_gravity = 3.5f;

static const float climb_time = 0.1f; /* s; a time constant */

/* s; a slide's drag holds it to the speed of a fall this long. */
static const float slide_time = 0.6f;

/* Running steeply uphill, the ground would catch the usual jump before it got clear. That
 * takes a slope that has lasted, and not a bevel that happens to be underfoot. */
static float launch_speed(const amb_player *player, const amb_player_settings *settings)
{
    float usual = sqrtf(2 * settings->gravity * settings->jump_height);
    float climb = player->grounded ? amb_min(player->velocity.y, player->climb) : 0;
    return amb_max(usual, climb + usual * sqrtf(0.5f));
}

void amb_try_jump(amb_player *player, const amb_player_settings *settings, amb_command command,
                  float dt)
{
    bool pressed = command.buttons & AMB_COMMAND_JUMP;
    player->buffer_left = pressed ? settings->jump_buffer : amb_max(player->buffer_left - dt, 0);
    player->coyote_left =
        player->grounded ? settings->coyote_time : amb_max(player->coyote_left - dt, 0);

    float rising = player->grounded ? player->velocity.y : 0;
    player->climb = amb_lerp(player->climb, rising, dt / (climb_time + dt));

    bool wanted = pressed || player->buffer_left > 0;
    bool able = player->grounded || player->coyote_left > 0;
    if (wanted && able) {
        player->velocity.y = launch_speed(player, settings);
        player->buffer_left = player->coyote_left = 0;
        player->grounded = player->jump_cut = false;
        player->events |= AMB_PLAYER_JUMPED;
    }
    player->jump_cut |= !(command.buttons & AMB_COMMAND_JUMP_HELD);
}

static float fall_for(amb_player *player, float gravity, float time)
{
    float rise = (player->velocity.y - 0.5f * gravity * time) * time;
    player->velocity.y -= gravity * time;
    return rise;
}

float amb_fly(amb_player *player, const amb_player_settings *settings, float dt)
{
    if (player->sliding && player->velocity.y < 0)
        player->velocity.y *= slide_time / (slide_time + dt);

    /* The stronger pull ends at the apex, which may fall within this tick. */
    float strong = settings->gravity * cut_gravity;
    float cut_time = player->jump_cut ? amb_clamp(player->velocity.y / strong, 0, dt) : 0;
    float rise = fall_for(player, strong, cut_time);
    return rise + fall_for(player, settings->gravity, dt - cut_time);
}
