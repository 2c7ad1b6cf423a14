/* ticker.h: shares frames of any length out into ticks of one length. */
#pragma once

typedef struct Ticker {
    long long count; /* ticks so far */
    double owed;     /* the part of a tick that time has run ahead of them */
} Ticker;

/* Lets time pass, and returns how many ticks are now due. */
int ticker_advance(Ticker *ticker, double seconds, double ticks_per_second);

/* How far from the last tick but one to the last this frame should be drawn, from 0 to 1. */
float ticker_blend(const Ticker *ticker);
