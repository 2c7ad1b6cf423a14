/* paths.h: where this system keeps the user's files. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Where the user's settings file is, or would be; "" if there is no such place. */
void paths_name_settings(char path[FILENAME_MAX]);

/* A file of this name in the same folder as another. */
void paths_name_beside(char path[FILENAME_MAX], const char *other, const char *name);

/* A name in the current folder, by the date and time, that no file has yet. */
void paths_name_screenshot(char path[FILENAME_MAX]);
