/* survey.h: looks a file over before Assimp reads it.
 *
 * Assimp takes memory for whatever a file declares, and follows its indices and loops unchecked. So
 * what is over a limit, or would crash it, has to be refused from the bytes alone. */
#pragma once

#include "demo/assets/import/import.h"

typedef enum Format { FORMAT_OTHER, FORMAT_FBX, FORMAT_OBJ, FORMAT_COLLADA } Format;

typedef struct Survey {
    Format format;
    bool has_linear_colours; /* in its materials, rather than sRGB */
} Survey;

bool survey(const Import *import, FILE *file, size_t size, Survey *found);

/* ---- The rest is for the survey's own files. ---- */

/* As file_read_part, but it reports a failure. */
char *survey_read(const Import *import, FILE *file, size_t offset, size_t size);

bool survey_obj(const Import *import, FILE *file, size_t size);

/* A zero follows the bytes. */
bool survey_fbx(const Import *import, Bytes bytes);
bool survey_collada(const Import *import, Bytes bytes);
