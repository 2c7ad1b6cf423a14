/* Loads, watches and saves the settings file. */
#include "demo/preferences.h"

#include "demo/assets/file.h"
#include "demo/assets/settings_edit.h"
#include "demo/base/memory.h"
#include "demo/base/text.h"
#include "demo/platform/paths.h"

#include <string.h>

static bool apply_override(Settings *settings, const char *override, Problem *problem)
{
    char *name = copy_text(override), *equals = strchr(name, '=');
    if (equals)
        *equals = '\0';
    bool applied = equals
                       ? settings_set(settings, text_trim(name), text_unquote(equals + 1), problem)
                       : FAIL(problem, "\"%.80s\" has no value; write section.key=value", name);
    free(name);
    return applied || FAIL_AT(problem, "--set");
}

static bool apply_overrides(Settings *settings, const Options *options, Problem *problem)
{
    for (int i = 0; i < options->override_count; i++)
        if (!apply_override(settings, options->overrides[i], problem))
            return false;
    return true;
}

/* `path` may be NULL. */
static bool load(const Options *options, const char *path, Settings *settings, Problem *problem)
{
    *settings = settings_defaults();
    if (path && !settings_load(settings, path, problem))
        return false;
    return apply_overrides(settings, options, problem) &&
           (settings_check(settings, problem) || FAIL_AT(problem, "--set"));
}

bool preferences_open(Preferences *preferences, const Options *options, Problem *problem)
{
    *preferences = (Preferences){.options = options};
    char *path = preferences->path;
    if (options->config && strcmp(options->config, "-") != 0)
        snprintf(path, FILENAME_MAX, "%s", options->config);
    /* A scripted run must give the same result for everyone. */
    if (!options->config && !options->script && !options->headless)
        paths_name_settings(path);

    watch_add(&preferences->watch, *path ? path : NULL);
    FileKind kind = files_stamp(path).kind;
    const char *own = kind != FILE_ABSENT && kind != FILE_UNREACHABLE ? path : NULL;
    bool loaded =
        load(options, options->config ? options->config : own, &preferences->loaded, problem);
    preferences->settings = preferences->loaded;
    return loaded;
}

void preferences_close(Preferences *preferences)
{
    watch_free(&preferences->watch);
}

bool preferences_reload(Preferences *preferences, Problem *problem)
{
    Settings fresh;
    watch_catch_up(&preferences->watch);
    if (!load(preferences->options, preferences->path, &fresh, problem))
        return false;
    /* What was read during another write may be half of it. The next look will find the rest. */
    if (watch_is_current(&preferences->watch)) {
        settings_update_live(&preferences->settings, &fresh);
        preferences->loaded = fresh;
    }
    return true;
}

bool preferences_overrides(const Preferences *preferences, Action action)
{
    Settings given;
    Problem ignored;
    load(preferences->options, NULL, &given, &ignored);
    for (Section section = 0; section < SECTION_COUNT; section++)
        if (given.bindings.chosen[section][action])
            return true;
    return false;
}

static bool read_for_saving(const char *path, TextFile *file, Problem *problem)
{
    if (!*path)
        return FAIL(problem, "this run has no settings file; give it one with --config");
    FileKind kind = files_stamp(path).kind;
    if (kind == FILE_FOLDER || kind == FILE_SPECIAL)
        return FAIL(problem, "%s: is not an ordinary file; give one with --config", path);
    if (kind != FILE_ABSENT)
        return text_file_open(file, path, problem);
    *file = text_file_of("");
    return true;
}

typedef struct {
    const char *section, *key;
    const char *value; /* NULL for its default */
} SettingChange;

/* Writes all of these into the file, or none. */
static bool save(const Preferences *preferences, const SettingChange *changes, int count,
                 Problem *problem)
{
    TextFile file;
    if (!read_for_saving(preferences->path, &file, problem))
        return false;
    char *text = copy_text(file.text);
    for (const SettingChange *change = changes; change < changes + count; change++) {
        char *edited = settings_edit(text, change->section, change->key, change->value);
        free(text);
        text = edited;
    }
    bool is_there_already = *text && strcmp(text, file.text) == 0;
    bool saved = is_there_already || files_replace(preferences->path, text, problem);
    free(text);
    text_file_close(&file);
    return saved;
}

bool preferences_save_settings(Preferences *preferences, const char *const *names, int count,
                               Problem *problem)
{
    SettingChange *changes = allocate(count, sizeof *changes);
    SettingText *texts = allocate(2 * (size_t)count, sizeof *texts);
    for (int i = 0; i < count; i++) {
        SettingText *section = &texts[i], *value = &texts[count + i];
        const char *key = strchr(names[i], '.') + 1;
        snprintf(section->text, sizeof section->text, "%.*s", (int)(key - 1 - names[i]), names[i]);
        *value = settings_text(&preferences->settings, names[i]);
        changes[i] = (SettingChange){section->text, key, value->text};
    }
    /* Our own write is no news, unless someone else's came just before it. */
    bool was_current = watch_is_current(&preferences->watch);
    bool saved = save(preferences, changes, count, problem);
    if (saved && was_current)
        watch_catch_up(&preferences->watch);
    for (int i = 0; i < count && saved; i++)
        settings_set(&preferences->loaded, names[i], changes[i].value, problem);
    apply_overrides(&preferences->loaded, preferences->options, problem);
    free(changes);
    free(texts);
    return saved;
}

bool preferences_save_action(const Preferences *preferences, Action action, Problem *problem)
{
    const Bindings *bindings = &preferences->settings.bindings;
    SettingChange changes[SECTION_COUNT];
    char *texts[SECTION_COUNT];
    for (Section section = 0; section < SECTION_COUNT; section++) {
        texts[section] =
            bindings->chosen[section][action] ? bindings_text(bindings, section, action) : NULL;
        changes[section] =
            (SettingChange){section_name(section), action_name(action), texts[section]};
    }
    bool saved = save(preferences, changes, SECTION_COUNT, problem);
    for (Section section = 0; section < SECTION_COUNT; section++)
        free(texts[section]);
    return saved;
}
