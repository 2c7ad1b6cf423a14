/* preferences.h: the settings in force, and the file that they are kept in step with. */
#pragma once

#include "demo/loading/watch.h"
#include "demo/options.h"

typedef struct Preferences {
    const Options *options;
    Settings settings;
    Settings loaded;         /* as the file and --set last gave them */
    char path[FILENAME_MAX]; /* of a file that need not exist yet; "" if this run has none */
    Watch watch;
} Preferences;

/* The defaults, under the user's own file or --config, under each --set. Borrows the options. */
bool preferences_open(Preferences *preferences, const Options *options, Problem *problem);

/* Close them even after a failure. */
void preferences_close(Preferences *preferences);

/* Takes up those settings that can change during play. Nothing changes at a failure. */
bool preferences_reload(Preferences *preferences, Problem *problem);

/* Whether a --set gives this action its bindings. */
bool preferences_overrides(const Preferences *preferences, Action action);

/* Saves the values that these settings now have. */
bool preferences_save_settings(Preferences *preferences, const char *const *names, int count,
                               Problem *problem);

/* Saves the bindings that an action now has. */
bool preferences_save_action(const Preferences *preferences, Action action, Problem *problem);
