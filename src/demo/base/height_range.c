/* Measures many heights at once. */
#include "demo/base/height_range.h"

/* Separate running results let the compiler compare several heights in one instruction. */
enum { LANES = 8 };

HeightRange range_of(const float *heights, size_t count)
{
    float lows[LANES], highs[LANES];
    for (int lane = 0; lane < LANES; lane++) {
        lows[lane] = no_heights.low;
        highs[lane] = no_heights.high;
    }
    for (; count >= LANES; count -= LANES, heights += LANES) {
        for (int lane = 0; lane < LANES; lane++) {
            lows[lane] = amb_min(heights[lane], lows[lane]);
            highs[lane] = amb_max(heights[lane], highs[lane]);
        }
    }
    HeightRange range = no_heights;
    for (int lane = 0; lane < LANES; lane++)
        range = range_joined(range, (HeightRange){lows[lane], highs[lane]});
    for (size_t i = 0; i < count; i++)
        range = range_with(range, heights[i]);
    return range;
}
