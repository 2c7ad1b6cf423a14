/* Carries changes between the settings file, the menus and the game. */
#include "demo/tuner.h"

#include <string.h>

static void pass_on_changes(Tuner *tuner, const Settings *before)
{
    loader_follow_settings(tuner->loader, before);
    game_follow_settings(tuner->game, before);
}

/* A dial stays where it is unless the file has moved it. It may be unsaved, turned away from a
 * --set, or the scheme that was switched to during play. */
static void keep_dials(Tuner *tuner, const Settings *in_force, const Settings *on_file)
{
    Settings *settings = &tuner->preferences->settings;
    Problem ignored;
    for (int i = 0; i < DIAL_COUNT; i++) {
        const char *name = dials[i].setting;
        if (settings_differ(&tuner->preferences->loaded, on_file, name))
            tuner->unsaved[i] = false;
        else if (settings_differ(settings, in_force, name))
            settings_set(settings, name, settings_text(in_force, name).text, &ignored);
    }
}

static void reload(Tuner *tuner, const char *news)
{
    Problem problem = {0};
    const Settings before = tuner->preferences->settings, on_file = tuner->preferences->loaded;
    if (!preferences_reload(tuner->preferences, &problem)) {
        toast_warn(tuner->toast, "Settings not reloaded", problem.text);
        return;
    }
    keep_dials(tuner, &before, &on_file);
    pass_on_changes(tuner, &before);
    toast_announce(tuner->toast, "%s", news);
}

static void set_dial(Tuner *tuner, const Dial *dial, const char *value)
{
    Settings *settings = &tuner->preferences->settings;
    const Settings before = *settings;
    Problem problem = {0};
    if (!settings_set(settings, dial->setting, value, &problem) ||
        !settings_check(settings, &problem)) {
        *settings = before;
        toast_repeat_warning(tuner->toast, problem.text);
        return;
    }
    tuner->unsaved[dial - dials] = true;
    tuner->is_save_due |= dial - dials < SETTINGS_DIALS;
    pass_on_changes(tuner, &before);
}

static bool save_dials(Tuner *tuner, int first, int end)
{
    const char *names[DIAL_COUNT];
    int count = 0;
    for (int i = first; i < end; i++)
        if (tuner->unsaved[i])
            names[count++] = dials[i].setting;
    Problem problem = {0};
    if (count > 0 && !preferences_save_settings(tuner->preferences, names, count, &problem)) {
        toast_warn(tuner->toast, "Changed, but not saved", problem.text);
        return false;
    }
    memset(tuner->unsaved + first, false, (size_t)(end - first) * sizeof(bool));
    return true;
}

/* It is read back at once, so that what is in force is what the next run will have. */
static void save_action(Tuner *tuner, Action action)
{
    Problem problem = {0};
    controls_configure(&tuner->game->controls, &tuner->preferences->settings);
    if (preferences_save_action(tuner->preferences, action, &problem))
        reload(tuner, "Saved");
    else
        toast_warn(tuner->toast, "Changed, but not saved", problem.text);
}

static void rebind(Tuner *tuner, const Wish *wish)
{
    Bindings *bindings = &tuner->preferences->settings.bindings;
    Problem problem = {0};
    /* What is in force is then not the user's own, and saving it would lose their line. */
    if (preferences_overrides(tuner->preferences, wish->action)) {
        toast_warn(tuner->toast, "Not changed", "--set wins over the file; leave it out");
        return;
    }
    if (wish->kind == WISH_RESTORE)
        bindings_restore(bindings, wish->action);
    if (wish->kind == WISH_RESTORE ||
        bindings_swap_in(bindings, wish->action, &wish->gesture, &problem))
        save_action(tuner, wish->action);
    else
        toast_warn(tuner->toast, "Not changed", problem.text);
}

void tuner_update(Tuner *tuner, const Wish *wish, double time)
{
    if (watch_changed(&tuner->preferences->watch, time))
        reload(tuner, "Settings reloaded");
    if (wish->kind == WISH_SET)
        set_dial(tuner, wish->dial, wish->value.text);
    else if (wish->kind == WISH_BIND || wish->kind == WISH_RESTORE)
        rebind(tuner, wish);
    else if (wish->kind == WISH_SAVE && save_dials(tuner, SETTINGS_DIALS, DIAL_COUNT))
        toast_announce(tuner->toast, "Saved");

    if (tuner->is_save_due && !wish->is_adjusting) {
        tuner->is_save_due = false;
        save_dials(tuner, 0, SETTINGS_DIALS);
    }
}
