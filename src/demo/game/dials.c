/* The table of dials. */
#include "demo/game/dials.h"

#include <stdlib.h>
#include <string.h>

const Dial dials[DIAL_COUNT] = {
    {"player.scheme", "Control scheme", "", 0, 0, 0},
    {"input.mouse_sensitivity", "Mouse sensitivity", "", 0.02, 0.6, 0.01},
    {"input.stick_look_speed", "Stick sensitivity", "°/s", 40, 400, 10},
    {"input.invert_y", "Invert look", "", 0, 0, 0},
    {"input.dead_zone", "Dead zone", "", 0, 0.5, 0.01},
    {"camera.auto_recentre", "Camera drifts behind", "", 0, 0, 0},
    {"camera.field_of_view", "Field of view", "°", 40, 100, 1},
    {"render.quality", "Quality", "", 0, 0, 0},
    {"audio.volume", "Volume", "", 0, 1, 0.05},
    {"window.hints", "Hints", "", 0, 0, 0},

    {"player.run_speed", "Run speed", " m/s", 1, 20, 0.25},
    {"player.sprint_speed", "Sprint speed", " m/s", 1, 30, 0.5},
    {"player.walk_speed", "Walk speed", " m/s", 0.5, 5, 0.1},
    {"player.crouch_speed", "Crouch speed", " m/s", 0.5, 5, 0.1},
    {"player.turn_speed", "Turn speed", "°/s", 40, 720, 10},
    {"player.start_time", "Start time", " s", 0, 1, 0.01},
    {"player.air_control", "Air control", "", 0, 1, 0.05},
    {"player.jump_height", "Jump height", " m", 0, 5, 0.1},
    {"player.gravity", "Gravity", " m/s²", 2, 60, 1},
    {"player.coyote_time", "Coyote time", " s", 0, 0.5, 0.01},
    {"player.jump_buffer", "Jump buffer", " s", 0, 0.5, 0.01},
    {"player.max_slope", "Steepest slope", "°", 10, 80, 1},
    {"camera.distance", "Camera distance", " m", 1.5, 20, 0.25},
    {"camera.pitch", "Camera pitch", "°", -80, 60, 1},
    {"camera.pivot_height", "Pivot height", " m", 0.3, 4, 0.05},
    {"camera.shoulder", "Shoulder", " m", -2, 2, 0.05},
    {"camera.field_of_view", "Field of view", "°", 40, 100, 1},
    {"sun.heading", "Sun heading", "°", -180, 180, 5},
    {"sun.elevation", "Sun elevation", "°", 5, 85, 1},
};

static double value_of(const Dial *dial, const Settings *settings)
{
    return strtod(settings_text(settings, dial->setting).text, NULL);
}

float dial_share(const Dial *dial, const Settings *settings)
{
    return amb_clamp((float)((value_of(dial, settings) - dial->low) / (dial->high - dial->low)), 0,
                     1);
}

static SettingText on_a_step(const Dial *dial, double value, double low, double high)
{
    SettingText text;
    /* Adding zero turns -0 into 0. */
    snprintf(text.text, sizeof text.text, "%g",
             fmin(fmax(round(value / dial->step) * dial->step, low), high) + 0.0);
    return text;
}

static SettingText next_choice(const Dial *dial, const Settings *settings, int steps)
{
    const char *const *choices = settings_choices(dial->setting);
    SettingText text = settings_text(settings, dial->setting);
    int count = 1, chosen = 0;
    for (; choices[count]; count++)
        chosen = strcmp(choices[count], text.text) == 0 ? count : chosen;
    snprintf(text.text, sizeof text.text, "%s", choices[(chosen + steps % count + count) % count]);
    return text;
}

/* A value from the file that is past the slider's end is not pulled in by a step outwards. */
SettingText dial_stepped(const Dial *dial, const Settings *settings, int steps)
{
    if (dial_is_choice(dial))
        return next_choice(dial, settings, steps);
    double value = value_of(dial, settings);
    return on_a_step(dial, value + steps * dial->step, fmin(dial->low, value),
                     fmax(dial->high, value));
}

SettingText dial_dragged(const Dial *dial, float share)
{
    return on_a_step(dial, dial->low + share * (dial->high - dial->low), dial->low, dial->high);
}
