/* Where this system keeps the user's files. */
#include "demo/platform/paths.h"

#include "demo/base/memory.h"
#include "demo/platform/files.h"

#include <time.h>

void paths_name_settings(char path[FILENAME_MAX])
{
    static const struct {
        const char *variable, *folder;
    } homes[] = {{"XDG_CONFIG_HOME", ""}, {"APPDATA", ""}, {"HOME", "/.config"}};

    for (int i = 0; i < COUNT_OF(homes); i++) {
        const char *home = getenv(homes[i].variable);
        if (home && *home) {
            snprintf(path, FILENAME_MAX, "%s%s/amble/amble.ini", home, homes[i].folder);
            return;
        }
    }
    *path = '\0';
}

void paths_name_screenshot(char path[FILENAME_MAX])
{
    char stamp[32];
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime(&now));
    snprintf(path, FILENAME_MAX, "amble-%s.png", stamp);
    for (int copy = 2; files_stamp(path).kind == FILE_PLAIN; copy++)
        snprintf(path, FILENAME_MAX, "amble-%s-%d.png", stamp, copy);
}
