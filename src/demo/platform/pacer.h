/* pacer.h: times frames, by the wall clock or at a simulated rate. */
#pragma once

#include "demo/platform/window.h"

typedef struct Pacer {
    Window *window;       /* may be NULL in simulated time */
    double simulated_fps; /* 0 for real time */
    double fps_limit;     /* 0 for none */
    double time;          /* s at which the next frame begins */
    double stalled;       /* simulated time: s spent in stalls */
    long long frames;     /* simulated time: frames that were not stalls */
    double started;       /* real time: the clock at time 0 */
    double due;           /* real time: the clock when the limit lets the next frame go */
} Pacer;

Pacer pacer_start(Window *window, double simulated_fps, double fps_limit);

/* Sleeps if the last frame came too early for the limit, or while the window is minimised. */
void pacer_wait(Pacer *pacer);

/* Moves time on by one frame, and returns its length. With `stall` above 0 it lasts that long. */
double pacer_advance(Pacer *pacer, double stall);
