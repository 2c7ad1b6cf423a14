/* preferences.h: the settings in force, and the file that they are kept in step with. */
#pragma once

#include "demo/options.h"
#include "demo/loading/watch.h"

typedef struct Preferences {
    const Options *options;
    Settings settings;
    char path[FILENAME_MAX];      /* of a file that need not exist yet; "" if this run has none */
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

typedef struct SettingChange {
    const char *section, *key;
    const char *value; /* NULL for its default */
} SettingChange;

/* Writes all of these into the file, or none. The settings in force stay as they are. */
bool preferences_save(const Preferences *preferences, const SettingChange *changes, int count,
                      Problem *problem);

/* Saves the bindings that an action now has. */
bool preferences_save_action(const Preferences *preferences, Action action, Problem *problem);
