/* renderer.h: draws a picture of the scene. It needs an OpenGL 3.3 context to be current. */
#pragma once

#include "demo/animation/character.h"
#include "demo/animation/pose.h"
#include "demo/game/cutaway.h"
#include "demo/game/dust.h"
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
    int quality;
    const Dust *dust;
    Cutaway cutaway;
    Laser laser;
    float aim; /* rad; the heading that the marker shows */
    const Canvas *canvas;
} Picture;

/* The slow part of getting a scene ready to draw. It makes no GL call, so any thread can do it. */
typedef struct Groundwork Groundwork;

Groundwork *groundwork_create(const Scene *scene);

/* NULL is harmless. */
void groundwork_free(Groundwork *groundwork);

/* Returns NULL on failure. It needs a scene and a character before it can draw a picture. */
Renderer *renderer_create(int quality, Problem *problem);

/* Borrows the scene, and takes its groundwork over. */
void renderer_set_scene(Renderer *renderer, const Scene *scene, Groundwork *groundwork);

/* Borrows it. */
void renderer_set_character(Renderer *renderer, const Character *character);

/* NULL is harmless. */
void renderer_free(Renderer *renderer);

void renderer_draw(Renderer *renderer, const Picture *picture);

/* Draws the interface alone, on a plain ground. */
void renderer_draw_canvas(Renderer *renderer, const Canvas *canvas);

/* Saves what has just been drawn, before it is presented. */
bool renderer_save(const Renderer *renderer, const char *path, Problem *problem);
