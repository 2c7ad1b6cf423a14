/* Finds the user's pad mappings. */
#include "demo/platform/mappings.h"

#include "demo/assets/file.h"
#include "demo/platform/files.h"

#include <GLFW/glfw3.h>
#include <stdlib.h>

static const char file_name[] = "gamecontrollerdb.txt";

/* A file that cannot be read is no reason not to play. */
static void load_file(const char *path)
{
    if (files_stamp(path).kind != FILE_PLAIN)
        return;
    TextFile file;
    Problem problem = {0};
    if (text_file_open(&file, path, &problem))
        glfwUpdateGamepadMappings(file.rest);
    else
        tell_user("%s", problem.text);
    text_file_close(&file);
}

void mappings_load(const char *settings_path)
{
    char beside[FILENAME_MAX];
    file_name_beside(beside, settings_path, file_name);
    if (!files_same_stamp(files_stamp(beside), files_stamp(file_name)))
        load_file(beside);
    load_file(file_name);
    const char *given = getenv("SDL_GAMECONTROLLERCONFIG");
    if (given)
        glfwUpdateGamepadMappings(given);
}
