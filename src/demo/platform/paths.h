/* paths.h: where this system keeps the user's files. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Returns false if the user has no settings file. */
bool paths_find_settings(char path[FILENAME_MAX]);

/* A name in the current folder, by the date and time, that no file has yet. */
void paths_name_screenshot(char path[FILENAME_MAX]);
