/* renderer.h: draws a picture of the scene. It needs an OpenGL 3.3 context to be current. */
#pragma once

#include "demo/animation/character.h"
#include "demo/animation/pose.h"
#include "demo/game/cutaway.h"
#include "demo/game/laser.h"
#include "demo/game/scene.h"
#include "demo/ui/canvas.h"

typedef struct Renderer Renderer;

/* All that changes from frame to frame. */
typedef struct Picture {
    int width, height;   /* pixels */
    amb_view view;       /* detail is greatest around its pivot */
    float field_of_view; /* rad, from top to bottom */
    amb_point feet;      /* the character's */
    float opacity;       /* the character's, from 0 to 1 */
    const Pose *pose;    /* around its feet */
    double clock;        /* s; moves the water and clouds */
    Cutaway cutaway;
    Laser laser;
    float aim; /* rad; the heading that the marker shows */
    const Canvas *canvas;
} Picture;

/* Borrows the scene and the character. Returns NULL on failure. */
Renderer *renderer_create(const Scene *scene, const Character *character, int quality,
                          Problem *problem);

/* NULL is harmless. */
void renderer_free(Renderer *renderer);

void renderer_draw(Renderer *renderer, const Picture *picture);

/* Saves what has just been drawn, before it is presented. */
bool renderer_save(const Renderer *renderer, const char *path, Problem *problem);
