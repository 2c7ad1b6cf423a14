#include "report.h"

#include <inttypes.h>

static void print_row(const Result *result)
{
    const Audit *audit = &result->audit;
    printf("%-6s %-8s", result->scene, result->subject);
    printf(" %8.2f %7.2f %6.2f", result->tick_us.best, result->tick_us.median,
           result->tick_us.ratio);
    printf(" %9.1f %6.2f", result->build_ms.best, result->build_ms.ratio);
    printf(" %8.2f %6.2f", result->cast_us.best, result->cast_us.ratio);
    printf(" %5d %7.1f %7.1f", audit->fall_throughs, audit->penetration_mm, audit->distance_m);
    printf(" %3d/%-3d", audit->jumps, audit->jumps_asked);
    printf(" %7.0f%% %7.0f%%", 100 * audit->grounded_share, 100 * audit->touching_share);
    printf(" %8.1f\n", audit->cast_error_mm);
}

static void print_against(const Result *result, const Result *first)
{
    printf("%-6s %-8s %7.1fx %7.1fx", result->scene, result->subject, 1 / result->tick_us.ratio,
           1 / result->cast_us.ratio);
    printf(" %5d %+8.1f%%\n", result->audit.fall_throughs,
           100 * (result->audit.distance_m / first->audit.distance_m - 1));
}

/* Falling through or stopping short is cheap, so those stand beside the speeds. */
static void print_summary(const Result *results, int count, int subject_count)
{
    printf("\nTimes as fast as %s, and distance covered against %s's:\n", results->subject,
           results->subject);
    puts("scene  subject      step     cast  fell  distance");
    for (int subject = 1; subject < subject_count; subject++)
        for (int first = 0; first < count; first += subject_count)
            print_against(&results[first + subject], &results[first]);
}

void report_table(uint64_t seed, const Result *results, int count, int subject_count)
{
    printf("seed %" PRIu64 ", %d characters, %d ticks, %d casts, %d rounds\n", seed, CHARACTERS,
           TICKS, CASTS, ROUNDS);
    puts("scene  subject   tick us  median  ratio  build ms  ratio  cast us  ratio"
         "  fell  pen mm  dist m   jumps grounded touching  cast mm");
    for (int i = 0; i < count; i++)
        print_row(&results[i]);
    if (subject_count > 1)
        print_summary(results, count, subject_count);
}

static void print_json_timing(const char *key, Timing timing)
{
    printf("\"%s\": {\"best\": %.4f, \"median\": %.4f, \"ratio\": %.4f}, ", key, timing.best,
           timing.median, timing.ratio);
}

static void print_json_result(const Result *result)
{
    const Audit *audit = &result->audit;
    printf("{\"scene\": \"%s\", \"subject\": \"%s\", ", result->scene, result->subject);
    print_json_timing("tick_us", result->tick_us);
    print_json_timing("build_ms", result->build_ms);
    print_json_timing("cast_us", result->cast_us);
    printf("\"fall_throughs\": %d, ", audit->fall_throughs);
    printf("\"penetration_mm\": %.2f, ", audit->penetration_mm);
    printf("\"distance_m\": %.2f, ", audit->distance_m);
    printf("\"jumps\": %d, \"jumps_asked\": %d, ", audit->jumps, audit->jumps_asked);
    printf("\"grounded_share\": %.4f, ", audit->grounded_share);
    printf("\"touching_share\": %.4f, ", audit->touching_share);
    printf("\"cast_error_mm\": %.2f}", audit->cast_error_mm);
}

void report_json(uint64_t seed, const Result *results, int count)
{
    printf("{\"seed\": %" PRIu64 ", \"characters\": %d, \"ticks\": %d, \"casts\": %d, "
           "\"rounds\": %d, \"results\": [",
           seed, CHARACTERS, TICKS, CASTS, ROUNDS);
    for (int i = 0; i < count; i++) {
        fputs(i ? ",\n  " : "\n  ", stdout);
        print_json_result(&results[i]);
    }
    puts("\n]}");
}
