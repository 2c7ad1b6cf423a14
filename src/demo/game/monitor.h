/* monitor.h: remembers the last few seconds of frames and actions, for the overlay. */
#pragma once

#include "demo/game/controls.h"

enum { MONITOR_FRAMES = 150, MONITOR_SPANS = 128 };

/* A time for which an action was down. A tap has no length. */
typedef struct Span {
    Action action;
    double start, end; /* s */
} Span;

/* All zeroes has seen nothing. Both lists are rings. */
typedef struct Monitor {
    float frame_seconds[MONITOR_FRAMES];
    Span spans[MONITOR_SPANS];
    long long frame_count, span_count;
    Span *open[BINDABLE_ACTION_COUNT];
    double time; /* s */
} Monitor;

/* Call after each frame, with the time at its end. */
void monitor_record(Monitor *monitor, const Controls *controls, double time);

/* The length of the frame that was this many before the last; 0 if there was none. */
float monitor_frame(const Monitor *monitor, int age);
