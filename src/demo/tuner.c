/* Carries changes between the settings file, the rebinding prompt and the controls. */
#include "demo/tuner.h"

static bool reload(Tuner *tuner, const char *news)
{
    Problem problem = {0};
    const Settings before = tuner->preferences->settings;
bool loaded = preferences_reload(tuner->preferences, &problem);
loader_follow_settings(tuner->loader, &before);
    if (loaded)
        toast_announce(tuner->toast, "%s", news);
    else
        toast_warn(tuner->toast, "Settings not reloaded", problem.text);
    return loaded;
}

/* It is read back at once, so that what is in force is what the next run will have. */
static void save(Tuner *tuner, Action action)
{
    Problem problem = {0};
    if (preferences_save_action(tuner->preferences, action, &problem))
        reload(tuner, "Saved");
    else
        toast_warn(tuner->toast, "Changed, but not saved", problem.text);
}

static void grant(Tuner *tuner, RebinderWish wish, const amb_gesture *gesture)
{
    Bindings *bindings = &tuner->preferences->settings.bindings;
    Action action = tuner->rebinder.action;
    Problem problem = {0};
    /* What is in force is then not the user's own, and saving it would lose their line. */
    if (preferences_overrides(tuner->preferences, action)) {
        toast_warn(tuner->toast, "Not changed", "--set wins over the file; leave it out");
        return;
    }
    if (wish == REBINDER_RESTORE)
        bindings_restore(bindings, action);
    if (wish == REBINDER_RESTORE || bindings_swap_in(bindings, action, gesture, &problem))
        save(tuner, action);
    else
        toast_warn(tuner->toast, "Not changed", problem.text);
}

void tuner_follow_file(Tuner *tuner, Controls *controls, double time)
{
    if (watch_changed(&tuner->preferences->watch, time) && reload(tuner, "Settings reloaded"))
        controls_configure(controls, &tuner->preferences->settings);
}

void tuner_follow_prompt(Tuner *tuner, Controls *controls)
{
    amb_gesture gesture;
    RebinderWish wish = rebinder_update(&tuner->rebinder, controls, &gesture);
    if (wish == REBINDER_NO_CHANGE)
        return;
    grant(tuner, wish, &gesture);
    controls_configure(controls, &tuner->preferences->settings);
}
