/* Carries changes between the settings file, the rebinding prompt and the controls. */
#include "demo/tuner.h"

static const double news_time = 2, warning_time = 15; /* s on screen */

static void announce(Tuner *tuner, const char *news)
{
    tuner->toast = (Toast){.until = tuner->time + news_time};
    snprintf(tuner->toast.text, sizeof tuner->toast.text, "%s", news);
}

static void warn(Tuner *tuner, const char *outcome, const char *cause)
{
    tuner->toast = (Toast){.is_warning = true, .until = tuner->time + warning_time};
    snprintf(tuner->toast.text, sizeof tuner->toast.text, "%s: %s", outcome, cause);
    tell_user("%s", tuner->toast.text);
}

static bool reload(Tuner *tuner, const char *news)
{
    Problem problem = {0};
    bool loaded = preferences_reload(tuner->preferences, &problem);
    if (loaded)
        announce(tuner, news);
    else
        warn(tuner, "Settings not reloaded", problem.text);
    return loaded;
}

/* It is read back at once, so that what is in force is what the next run will have. */
static void save(Tuner *tuner, Action action)
{
    Problem problem = {0};
    if (preferences_save_action(tuner->preferences, action, &problem))
        reload(tuner, "Saved");
    else
        warn(tuner, "Changed, but not saved", problem.text);
}

static void grant(Tuner *tuner, RebinderWish wish, const amb_gesture *gesture)
{
    Bindings *bindings = &tuner->preferences->settings.bindings;
    Action action = tuner->rebinder.action;
    Problem problem = {0};
    /* What is in force is then not the user's own, and saving it would lose their line. */
    if (preferences_overrides(tuner->preferences, action)) {
        warn(tuner, "Not changed", "--set wins over the file; leave it out");
        return;
    }
    if (wish == REBINDER_RESTORE)
        bindings_restore(bindings, action);
    if (wish == REBINDER_RESTORE || bindings_swap_in(bindings, action, gesture, &problem))
        save(tuner, action);
    else
        warn(tuner, "Not changed", problem.text);
}

void tuner_update(Tuner *tuner, Controls *controls, double time)
{
    tuner->time = time;
    if (time >= tuner->toast.until)
        *tuner->toast.text = '\0';

    bool reloaded =
        preferences_changed(tuner->preferences, time) && reload(tuner, "Settings reloaded");
    amb_gesture gesture;
    RebinderWish wish = rebinder_update(&tuner->rebinder, controls, &gesture);
    if (wish != REBINDER_NO_CHANGE)
        grant(tuner, wish, &gesture);
    if (reloaded || wish != REBINDER_NO_CHANGE)
        controls_configure(controls, &tuner->preferences->settings);
}
