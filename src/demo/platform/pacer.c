/* Times frames, and sleeps between them when vsync does not. */
#include "demo/platform/pacer.h"

static const double minimised_period = 0.1; /* s */

Pacer pacer_start(Window *window, double simulated_fps, double fps_limit)
{
    double now = window ? window_clock() : 0;
    return (Pacer){window, simulated_fps, fps_limit, .started = now, .due = now};
}

void pacer_wait(Pacer *pacer)
{
    if (pacer->simulated_fps > 0)
        return;
    double period = pacer->fps_limit > 0 ? 1 / pacer->fps_limit : 0;
    if (window_status(pacer->window).minimised)
        period = fmax(period, minimised_period);
    /* Counting from when the last frame was due keeps oversleeping from lowering the rate. */
    pacer->due = fmax(pacer->due + period, window_clock());
    window_sleep_until(pacer->window, pacer->due);
}

static double simulated_length(Pacer *pacer, double stall)
{
    pacer->stalled += stall;
    pacer->frames += stall == 0;
    /* Counting frames, not adding their lengths, keeps long runs on the script's times. */
    pacer->time = pacer->stalled + (double)pacer->frames / pacer->simulated_fps;
    return stall > 0 ? stall : 1 / pacer->simulated_fps;
}

double pacer_advance(Pacer *pacer, double stall)
{
    if (pacer->simulated_fps > 0)
        return simulated_length(pacer, stall);
    double began = pacer->time;
    window_sleep_until(pacer->window, pacer->started + began + stall);
    pacer->time = window_clock() - pacer->started;
    return pacer->time - began;
}
