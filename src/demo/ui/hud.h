/* hud.h: what is written over the picture: hints, the pause screen, its prompts, and notices. */
#pragma once

#include "demo/game/game.h"
#include "demo/game/rebinder.h"
#include "demo/game/question.h"
#include "demo/ui/notices.h"
#include "demo/ui/labels.h"

/* What it shows, all borrowed. */
typedef struct Hud {
    const Game *game;
    const Rebinder *rebinder;
    const Question *question;
const Toast *toast;
const Meter *meter;
    KeyLabeller *labeller;
} Hud;

void hud_draw(Canvas *canvas, const Hud *hud);
