/* Writes JSON through jansson. */
#include "demo/base/json.h"

#include "demo/base/memory.h"

#include <math.h>

/* Adding zero turns -0 into 0. */
json_t *json_rounded(double value, double steps_per_unit)
{
    return json_real(round(value * steps_per_unit) / steps_per_unit + 0.0);
}

/* JSON can hold only UTF-8, and an old file's names may be anything. */
json_t *json_name(const char *name)
{
    json_t *text = name ? json_string(name) : json_null();
    if (text)
        return text;
    char *ascii = copy_text(name);
    for (char *c = ascii; *c; c++)
        if ((unsigned char)*c > 127)
            *c = '?';
    text = json_string(ascii);
    free(ascii);
    return text;
}

bool json_write_line(json_t *value, FILE *out)
{
    bool written = json_dumpf(value, out, JSON_COMPACT | JSON_REAL_PRECISION(15)) == 0 &&
                   fputc('\n', out) != EOF && fflush(out) == 0;
    json_decref(value);
    return written;
}
