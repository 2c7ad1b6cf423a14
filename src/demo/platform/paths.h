/* paths.h: where this system keeps the user's files. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* Where the user's settings file is, or would be; "" if there is no such place. */
void paths_name_settings(char path[FILENAME_MAX]);

/* A name in the current folder, by the date and time, that no file has yet. */
void paths_name_screenshot(char path[FILENAME_MAX]);
