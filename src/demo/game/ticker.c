/* Shares frames out into ticks. */
#include "demo/game/ticker.h"

#include <math.h>

/* Rounding must not put off a tick that is due exactly at the end of a frame. */
static const double slack = 1e-6;

int ticker_advance(Ticker *ticker, double seconds, double ticks_per_second)
{
    ticker->owed += seconds * ticks_per_second;
    int due = (int)floor(ticker->owed + slack);
    ticker->owed -= due;
    ticker->count += due;
    return due;
}

float ticker_blend(const Ticker *ticker)
{
    return (float)fmax(ticker->owed, 0);
}
