/* json.h: numbers and names as Amble writes them in JSON. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

json_t *json_rounded(double value, double steps_per_unit);

/* Null for NULL. */
json_t *json_name(const char *name);

/* Writes one line, flushed, and releases the value. */
bool json_write_line(json_t *value, FILE *out);
