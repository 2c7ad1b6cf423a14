/* The table of settings, which drives both reading and printing them. */
#include "demo/assets/settings.h"

#include "demo/base/memory.h"
#include "demo/base/text.h"

#include <string.h>

typedef enum {
    FLOAT,
    ANGLE, /* a float of radians, typed in degrees */
    DOUBLE,
    DOUBLE_OR_AUTO, /* "auto" is NAN */
    CHOICE,         /* an int that indexes the choices */
    SWITCH,         /* a choice of off or on, which has other spellings */
} Kind;

typedef struct {
    const char *name;
    size_t offset;
    const char *meaning;
    Kind kind;
    double low, high;
    const char *const *choices;
} Setting;

#define NUMBER(name, field, kind, low, high, meaning)                   \
    {                                                                   \
        name, offsetof(Settings, field), meaning, kind, low, high, NULL \
    }
#define ONE_OF(name, field, choices, meaning)                           \
    {                                                                   \
        name, offsetof(Settings, field), meaning, CHOICE, 0, 0, choices \
    }

#define ON_OFF(name, field, meaning)                                     \
    {                                                                    \
        name, offsetof(Settings, field), meaning, SWITCH, 0, 0, switches \
    }

const char *const scheme_names[] = {"tank", "camera", "twin_stick", NULL};
static const char *const encodings[] = {"grey", NULL};
static const char *const qualities[] = {"auto", "low", "high", NULL};
static const char *const switches[] = {"off", "on", NULL};
static const char *const switch_words[] = {"off", "on", "false", "true", "no",
                                           "yes", "0",  "1",     NULL};

static const Setting table[] = {
    ONE_OF("player.scheme", scheme, scheme_names, "How the character is steered"),
    NUMBER("player.run_speed", player.run_speed, FLOAT, 0.1, 1000, "Running speed, in m/s"),
    NUMBER("player.sprint_speed", player.sprint_speed, FLOAT, 0.1, 1000,
           "Sprinting speed forwards, in m/s; never slower than running"),
    NUMBER("player.walk_speed", player.walk_speed, FLOAT, 0.1, 1000,
           "Walking speed, in m/s; never faster than running"),
    NUMBER("player.crouch_speed", player.crouch_speed, FLOAT, 0.1, 1000,
           "Crouching speed, in m/s; never faster than running"),
    NUMBER("player.turn_speed", player.turn_speed, ANGLE, 1, 2000, "Turning speed, in degrees/s"),
    NUMBER("player.air_control", player.air_control, FLOAT, 0, 1,
           "The share of acceleration that is left in the air"),
    NUMBER("player.jump_height", player.jump_height, FLOAT, 0, 100, "Height of a held jump, in m"),
    NUMBER("player.gravity", player.gravity, FLOAT, 0.1, 1000, "Gravity, in m/s^2"),
    NUMBER("player.coyote_time", player.coyote_time, FLOAT, 0, 1,
           "How long after leaving the ground a jump still works, in s"),
    NUMBER("player.jump_buffer", player.jump_buffer, FLOAT, 0, 1,
           "How long before landing a jump may be pressed, in s"),
    NUMBER("player.radius", player.radius, FLOAT, 0.05, 5, "Radius of the body, a capsule, in m"),
    NUMBER("player.height", player.height, FLOAT, 0.2, 20, "Height of the character, in m"),
    NUMBER("player.crouch_share", player.crouch_share, FLOAT, 0.3, 1,
           "The share of that height that is left when crouching"),
    NUMBER("player.step_height", player.step_height, FLOAT, 0, 5,
           "The tallest ledge that is walked up or down, in m; at most 60% of the height counts"),
    NUMBER("player.max_slope", player.max_slope, ANGLE, 1, 89,
           "The steepest ground that can be walked up, in degrees"),

    NUMBER("camera.distance", camera.distance, FLOAT, 1.5, 20, "Distance at the start, in m"),
    NUMBER("camera.pitch", camera.pitch, ANGLE, -80, 60,
           "Pitch at the start, in degrees; negative looks down"),
    NUMBER("camera.pivot_height", camera.pivot_height, FLOAT, 0.3, 20,
           "Height above the feet of the point that it orbits, in m"),
    NUMBER("camera.shoulder", camera.shoulder, FLOAT, -5, 5,
           "How far that point is to the right of the character, in m"),
    ON_OFF("camera.auto_recentre", look.auto_recentre,
           "Drift round behind the character while a pad drives it forwards"),
    NUMBER("camera.field_of_view", field_of_view, ANGLE, 20, 100,
           "Field of view from top to bottom, in degrees"),

    NUMBER("input.dead_zone", input.dead_zone, FLOAT, 0, 0.9,
           "The share of a stick's or trigger's travel that is ignored"),
    NUMBER("input.full_zone", input.full_zone, FLOAT, 0.1, 1,
           "The share of that travel that counts as all of it; above the dead zone"),
    NUMBER("input.stick_curve", stick_curve, FLOAT, 0.25, 4,
           "The power that a stick's push is raised to; above 1 is finer near the centre"),
    ON_OFF("input.invert_y", look.invert_y, "Push the mouse or right stick up to look down"),
    NUMBER("input.mouse_sensitivity", look.mouse_sensitivity, ANGLE, 0.001, 10,
           "Camera turn for each mouse count, in degrees"),
    NUMBER("input.stick_look_speed", look.stick_speed, ANGLE, 1, 2000,
           "Camera turn at full right stick, in degrees/s"),

    NUMBER("sim.rate", tick_rate, DOUBLE, 10, 1000, "Ticks a second"),
    NUMBER("sim.max_frame", max_frame, DOUBLE, 0.01, 10,
           "The most time that one frame simulates, in s"),

    NUMBER("terrain.cell", terrain.cell, DOUBLE, 0.01, 10000,
           "Distance between a heightmap's samples, in m"),
    NUMBER("terrain.height", terrain.height, DOUBLE_OR_AUTO, 0, 100000,
           "Height of white in a heightmap, in m; auto is a tenth of its longer side"),
    ONE_OF("terrain.encoding", terrain.encoding, encodings, "How a heightmap holds its heights"),
    NUMBER("terrain.water_level", terrain.water_level, DOUBLE_OR_AUTO, -100000, 100000,
           "Height of the water, in m; auto is 0 on the island, and no water elsewhere"),

    NUMBER("level.scale", level.scale, FLOAT, 0.001, 1000,
           "What a level's size is multiplied by, about the origin"),
    NUMBER("level.lift", level.lift, FLOAT, -100000, 100000,
           "How far a level is raised after scaling, in m"),

    NUMBER("world.props", prop_density, FLOAT, 0, 4, "Density of trees, rocks and grass"),

    ONE_OF("render.quality", quality, qualities,
           "Picture quality; auto is low on a software renderer and high on a GPU"),

    NUMBER("window.fps_limit", fps_limit, DOUBLE, 0, 10000,
           "The most frames a second; 0 for no limit"),
    ON_OFF("window.vsync", vsync, "Wait for the display between frames"),
};

static void fit_camera_to_player(Settings *settings)
{
    settings->camera.core_height = amb_player_core_height(&settings->player);
}

Settings settings_defaults(void)
{
    Settings settings = {
        .player = amb_player_defaults(),
        .camera = amb_camera_defaults(),
        .field_of_view = amb_radians(60),
        .input = amb_input_defaults(),
        .stick_curve = 1,
        .look = {.mouse_sensitivity = amb_radians(0.15f),
                 .stick_speed = amb_radians(160),
                 .auto_recentre = true},
        .tick_rate = 120,
        .max_frame = 0.1,
        .terrain = {.cell = 1, .height = NAN, .water_level = NAN},
        .level = {.scale = 1},
        .prop_density = 1,
        .quality = QUALITY_AUTO,
        .fps_limit = 240,
        .vsync = true,
    };
    fit_camera_to_player(&settings);
    return settings;
}

static bool parse_switch(const char *text, int *on, Problem *problem)
{
    bool known = text_to_choice(text, switch_words, on, problem);
    *on %= 2;
    return known;
}

static bool parse(const Setting *setting, const char *text, void *field, Problem *problem)
{
    if (setting->kind == SWITCH)
        return parse_switch(text, field, problem);
    if (setting->kind == CHOICE)
        return text_to_choice(text, setting->choices, field, problem);

    double number = NAN;
    bool automatic = setting->kind == DOUBLE_OR_AUTO && text_equal(text, "auto");
    if (!automatic && !text_to_number(text, setting->low, setting->high, &number, problem))
        return false;
    if (setting->kind == FLOAT)
        *(float *)field = (float)number;
    else if (setting->kind == ANGLE)
        *(float *)field = amb_radians((float)number);
    else
        *(double *)field = number;
    return true;
}

static double shown_number(const Setting *setting, const void *field)
{
    if (setting->kind == FLOAT)
        return *(const float *)field;
    if (setting->kind == ANGLE)
        return *(const float *)field / (double)amb_radians(1);
    return *(const double *)field;
}

typedef struct {
    char text[40];
} Value;

/* A number takes the fewest decimals that read back to the same value. */
static Value format(const Setting *setting, const Settings *settings)
{
    const void *field = (const char *)settings + setting->offset;
    Value value = {"auto"};
    if (setting->choices) {
        snprintf(value.text, sizeof value.text, "%s", setting->choices[*(const int *)field]);
        return value;
    }
    double number = shown_number(setting, field);
    for (int decimals = 0; decimals <= 20 && !isnan(number); decimals++) {
        snprintf(value.text, sizeof value.text, "%.*f", decimals, number);
        union {
            float single;
            double twice;
        } again = {0};
        Problem ignored;
        if (parse(setting, value.text, &again, &ignored) && shown_number(setting, &again) == number)
            break;
    }
    return value;
}

static bool explain_bad_value(const Setting *setting, Problem *problem)
{
    if (!setting->choices) {
        const Settings defaults = settings_defaults();
        Problem cause = *problem;
        problem_set(problem, "%s. The default is %s", cause.text, format(setting, &defaults).text);
    }
    return FAIL_AT(problem, "%s", setting->name);
}

static bool explain_unknown_name(const char *name, const char *nearest, Problem *problem)
{
    /* It may be a binding that has strayed out of its section. */
    const char *key = strchr(name, '.') ? strchr(name, '.') + 1 : name;
    bool is_a_setting_too = text_equal(key, "scheme");
    for (Action action = 0; action < BINDABLE_ACTION_COUNT; action++)
        if (text_equal(key, action_name(action)) && !is_a_setting_too)
            return FAIL(problem, "there is no setting \"%.80s\"; the nearest is %s.%s", name,
                        section_name(action_home(action)), action_name(action));
    return FAIL(
        problem,
        "there is no setting \"%.80s\"; the nearest is %s, and --print-config lists them all", name,
        nearest);
}

bool settings_set(Settings *settings, const char *name, const char *value, Problem *problem)
{
    if (bindings_own_name(name) || strchr(name, '.') != strrchr(name, '.'))
        return bindings_set(&settings->bindings, name, value, problem);
    Guess guess = {.typed = name};
    for (const Setting *setting = table; setting < table + COUNT_OF(table); setting++) {
        if (text_equal(name, setting->name)) {
            bool parsed = parse(setting, value, (char *)settings + setting->offset, problem);
            fit_camera_to_player(settings);
            return parsed || explain_bad_value(setting, problem);
        }
        guess_offer(&guess, setting->name);
    }
    return explain_unknown_name(name, guess.best, problem);
}

bool settings_check(const Settings *settings, Problem *problem)
{
    const amb_input_settings *input = &settings->input;
    return input->full_zone > input->dead_zone ||
           FAIL(problem,
                "input.full_zone is %g, which is not above input.dead_zone; raise it past %g",
                (double)input->full_zone, (double)input->dead_zone);
}

void settings_update_live(Settings *settings, const Settings *fresh)
{
    /* The model was fitted to the body, and a bigger one might not fit where it now stands. */
    amb_player_settings player = fresh->player;
    player.radius = settings->player.radius;
    player.height = settings->player.height;
    player.crouch_share = settings->player.crouch_share;
    player.step_height = settings->player.step_height;
    settings->player = player;
    settings->scheme = fresh->scheme;
    settings->camera = fresh->camera;
    settings->field_of_view = fresh->field_of_view;
    settings->input = fresh->input;
    settings->stick_curve = fresh->stick_curve;
    settings->look = fresh->look;
    settings->bindings = fresh->bindings;
    fit_camera_to_player(settings);
}

static void print_comment(const Setting *setting, FILE *out)
{
    fprintf(out, "# %s (", setting->meaning);
    if (setting->choices)
        for (int i = 0; setting->choices[i]; i++)
            fprintf(out, "%s%s", i ? ", " : "", setting->choices[i]);
    else
        fprintf(out, "%g to %g", setting->low, setting->high);
    fputs(")\n", out);
}

void settings_print(const Settings *settings, FILE *out)
{
    fputs("# Amble's settings. Load them with --config FILE.\n", out);
    for (int i = 0; i < COUNT_OF(table); i++) {
        const char *name = table[i].name;
        int section_length = (int)strcspn(name, ".");
        if (i == 0 || strncmp(name, table[i - 1].name, section_length + 1) != 0)
            fprintf(out, "\n[%.*s]\n", section_length, name);
        print_comment(&table[i], out);
        fprintf(out, "%s = %s\n", name + section_length + 1, format(&table[i], settings).text);
    }
    bindings_print(&settings->bindings, out);
}
