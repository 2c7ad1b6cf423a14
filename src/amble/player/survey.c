/* Reports a player's body and what it touches, for hosts that want to show them. */
#include "amble/player/walker.h"

static const float touching = 0.01f; /* m */

typedef struct {
    amb_player_survey *survey;
    amb_pole pole;
} Surveying;

static void add_contact(amb_player_survey *survey, amb_vec3 place, amb_vec3 normal)
{
    /* Each triangle of a wall would otherwise report the same one. */
    for (int i = 0; i < survey->contact_count; i++)
        if (amb_dot(survey->contacts[i].normal, normal) > 0.95f)
            return;
    if (survey->contact_count < AMB_MAX_SURVEYED_CONTACTS)
        survey->contacts[survey->contact_count++] = (amb_player_contact){place, normal};
}

static void try_piece(void *context, const amb_piece *piece)
{
    const Surveying *surveying = context;
    amb_player_survey *survey = surveying->survey;
    const float reach = survey->radius + touching;
    amb_touch touch = amb_piece_touch(piece, surveying->pole, reach);
    if (touch.distance >= reach)
        return;
    /* One with a level normal is somewhere on the capsule's side: as near its middle as may be. */
    amb_vec3 on_axis = {0, touch.normal.y > 0 ? survey->low : survey->high, 0};
    if (fabsf(touch.normal.y) < 0.01f) {
        float middle = (survey->low + survey->high) / 2;
        on_axis.y = amb_clamp(middle, piece->bounds.low.y, piece->bounds.high.y);
    }
    add_contact(survey, amb_sub(on_axis, amb_scale(touch.normal, touch.distance)), touch.normal);
}

amb_player_survey amb_player_look_around(const amb_player *player,
                                         const amb_player_settings *settings,
                                         const amb_world *world)
{
    amb_walker walker;
    amb_walker_init(&walker, settings, world);
    amb_walker_crouch(&walker, settings, player->crouching);
    walker.origin = player->position;

    const amb_body *body = &walker.body;
    const amb_pole pole = amb_body_pole(body, (amb_vec3){0, 0, 0});
    amb_player_survey survey = {
        .radius = body->radius, .low = pole.foot.y, .high = pole.foot.y + pole.length};
    if (player->grounded && !player->floating && !player->wedged)
        add_contact(&survey, (amb_vec3){0, 0, 0}, player->ground_normal);

    const float reach = body->radius + touching;
    const amb_bounds box = {{-reach, survey.low - reach, -reach},
                            {reach, survey.high + reach, reach}};
    amb_walker_search(&walker, box, try_piece, &(Surveying){&survey, pole});
    return survey;
}
