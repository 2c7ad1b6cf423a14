/* side_files.h: finds the buffers, material libraries and textures that a model names. */
#pragma once

#include "demo/assets/import/name_map.h"
#include "demo/assets/model.h"

#include <stdio.h>

/* Set the first two fields, and leave the rest zero. */
typedef struct SideFiles {
    Model *model; /* whose list of files grows */
    const char *model_path;
    NameMap noted, asked; /* the paths in that list, and the names that led to them */
    int capacity;
    json_t *folders; /* those listed so far, each a table from a name in lower case to the name */
} SideFiles;

/* Finds a file whose name may be percent-encoded, have backslashes, be in other letter case, or
 * start with another machine's folders. An image may also have changed its format. */
bool side_files_find(SideFiles *files, const char *name, char path[FILENAME_MAX]);

/* Lists a file that Amble does not draw, such as a normal map, so that one given with its model is
 * not taken for a heightmap. */
void side_files_claim(SideFiles *files, const char *name);

void side_files_free(SideFiles *files);
