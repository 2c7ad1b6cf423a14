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
    COUNT_OR_AUTO,  /* an int; "auto" is 0 */
    CLIP,           /* a ClipName */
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

#define CLIP_FOR(name, role, meaning) NUMBER(name, model.clips[role], CLIP, 0, 0, meaning)

const char *const scheme_names[] = {"tank", "camera", "twin_stick", NULL};
static const char *const encodings[] = {"grey", "terrarium", "mapbox", NULL};
static const char *const depths[] = {"16", "8", "float", NULL};
static const char *const byte_orders[] = {"little", "big", NULL};
static const char *const axes[] = {"auto", "y", "z", NULL};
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
    NUMBER("player.start_time", player.start_time, FLOAT, 0, 10,
           "Time from rest to a sprint, and back, in s"),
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

    NUMBER("terrain.cell", terrain.cell, DOUBLE_OR_AUTO, 0.01, 10000,
           "Distance between a heightmap's samples, in m; auto is 1, but for surveys and tiles"),
    NUMBER("terrain.height", terrain.height, DOUBLE_OR_AUTO, 0, 100000,
           "Height of white in a heightmap, in m; auto is a tenth of its longer side"),
    ONE_OF("terrain.encoding", terrain.encoding, encodings, "How a heightmap holds its heights"),
    NUMBER("terrain.raw_columns", terrain.raw_columns, COUNT_OR_AUTO, 2, 16385,
           "Samples in each row of a RAW heightmap"),
    NUMBER("terrain.raw_rows", terrain.raw_rows, COUNT_OR_AUTO, 2, 16385,
           "Rows in a RAW heightmap"),
    ONE_OF("terrain.raw_depth", terrain.raw_depth, depths,
           "Bits in each sample of a RAW heightmap"),
    ONE_OF("terrain.raw_byte_order", terrain.raw_byte_order, byte_orders,
           "Byte order of a RAW heightmap"),
    NUMBER("terrain.water_level", terrain.water_level, DOUBLE_OR_AUTO, -100000, 100000,
           "Height of the water, in m; auto is 0 on the island, and no water elsewhere"),

    NUMBER("level.scale", level.scale, FLOAT, 0.001, 1000,
           "What a level's size is multiplied by, about the origin"),
    NUMBER("level.lift", level.lift, FLOAT, -100000, 100000,
           "How far a level is raised after scaling, in m"),

    NUMBER("model.scale", model.scale, DOUBLE_OR_AUTO, 0.00001, 100000,
           "What the character's own size is multiplied by; auto fits it to player.height"),
    NUMBER("model.facing", model.facing, DOUBLE_OR_AUTO, -360, 360,
           "The way that it faces in its file, in degrees: 0 is +Z and 90 is +X"),
    ONE_OF("model.up", model.up, axes, "The axis that is up in its file"),

    CLIP_FOR("clips.idle", ROLE_IDLE, "The clip for standing"),
    CLIP_FOR("clips.walk", ROLE_WALK, "The clip for walking"),
    CLIP_FOR("clips.run", ROLE_RUN, "The clip for running"),
    CLIP_FOR("clips.jump", ROLE_JUMP, "The clip for jumping"),
    CLIP_FOR("clips.fall", ROLE_FALL, "The clip for falling"),
    CLIP_FOR("clips.land", ROLE_LAND, "The clip for landing"),
    CLIP_FOR("clips.back", ROLE_BACK, "The clip for backing up"),
    CLIP_FOR("clips.crouch", ROLE_CROUCH, "The clip for crouching"),
    CLIP_FOR("clips.crouch_walk", ROLE_CROUCH_WALK, "The clip for walking crouched"),

    NUMBER("world.props", prop_density, FLOAT, 0, 4, "Density of trees, rocks and grass"),

    NUMBER("sun.heading", sun.heading, ANGLE, -180, 180,
           "Where the sun is, in degrees: 0 is +Z and 90 is +X"),
    NUMBER("sun.elevation", sun.elevation, ANGLE, 5, 85,
           "Its height above the horizon, in degrees"),

    NUMBER("audio.volume", volume, FLOAT, 0, 1, "Loudness of all sound"),

    ONE_OF("render.quality", quality, qualities,
           "Picture quality; auto is low on a software renderer and high on a GPU"),

    NUMBER("window.fps_limit", fps_limit, DOUBLE, 0, 10000,
           "The most frames a second; 0 for no limit"),
    ON_OFF("window.hints", hints, "Show the main controls during play"),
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
        .terrain = {.cell = NAN, .height = NAN, .water_level = NAN},
        .level = {.scale = 1},
        .model = {.scale = NAN, .facing = NAN},
        .prop_density = 1,
        .quality = QUALITY_AUTO,
        .fps_limit = 240,
        .vsync = true,
        .hints = true,
        .volume = 0.8f,
        .sun = {amb_radians(120), amb_radians(38)},
    };
    for (Role role = 0; role < ROLE_COUNT; role++)
        snprintf(settings.model.clips[role], sizeof(ClipName), "auto");
    fit_camera_to_player(&settings);
    return settings;
}

static bool parse_switch(const char *text, int *on, Problem *problem)
{
    bool known = text_to_choice(text, switch_words, on, problem);
    *on %= 2;
    return known;
}

static bool parse_clip(const char *text, char *name, Problem *problem)
{
    if (strlen(text) >= sizeof(ClipName) || strpbrk(text, "\r\n"))
        return FAIL(problem, "a clip's name is one line of under %zu bytes; give part of it",
                    sizeof(ClipName));
    if (text_closing_quote(text, '"') && text_closing_quote(text, '\''))
        return FAIL(problem,
                    "a settings file cannot hold that mix of quotes; give part of the name");
    snprintf(name, sizeof(ClipName), "%s", *text ? text : "auto");
    return true;
}

static bool parse_count(const Setting *setting, const char *text, int *count, Problem *problem)
{
    *count = 0;
    return text_equal(text, "auto") ||
           text_to_int(text, (int)setting->low, (int)setting->high, count, problem);
}

static bool parse(const Setting *setting, const char *text, void *field, Problem *problem)
{
    if (setting->kind == SWITCH)
        return parse_switch(text, field, problem);
    if (setting->kind == CLIP)
        return parse_clip(text, field, problem);
    if (setting->kind == COUNT_OR_AUTO)
        return parse_count(setting, text, field, problem);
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
    if (setting->kind == COUNT_OR_AUTO)
        return *(const int *)field > 0 ? (double)*(const int *)field : NAN;
    return *(const double *)field;
}

/* In quotes if it would otherwise read as something else. */
static SettingText format_text(const char *text)
{
    SettingText value;
    const char *quote = text_closing_quote(text, '"') ? "'" : "\"";
    quote = strpbrk(text, "#;\"' ") ? quote : "";
    snprintf(value.text, sizeof value.text, "%s%s%s", quote, text, quote);
    return value;
}

/* A number takes the fewest decimals that read back to the same value. */
static SettingText format(const Setting *setting, const Settings *settings)
{
    const void *field = (const char *)settings + setting->offset;
    if (setting->kind == CLIP)
        return format_text(field);
    SettingText value = {"auto"};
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
            int count;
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
    settings->terrain = fresh->terrain;
    settings->level = fresh->level;
    settings->model = fresh->model;
    settings->prop_density = fresh->prop_density;
    settings->sun = fresh->sun;
    settings->volume = fresh->volume;
    settings->quality = fresh->quality;
    settings->hints = fresh->hints;
    fit_camera_to_player(settings);
}

static const Setting *named(const char *name)
{
    const Setting *setting = table;
    while (strcmp(setting->name, name) != 0)
        setting++;
    return setting;
}

SettingText settings_text(const Settings *settings, const char *name)
{
    return format(named(name), settings);
}

const char *const *settings_choices(const char *name)
{
    return named(name)->choices;
}

bool settings_differ(const Settings *a, const Settings *b, const char *start)
{
    for (const Setting *setting = table; setting < table + COUNT_OF(table); setting++)
        if (strncmp(setting->name, start, strlen(start)) == 0 &&
            strcmp(format(setting, a).text, format(setting, b).text) != 0)
            return true;
    return false;
}

static void print_comment(const Setting *setting, FILE *out)
{
    fprintf(out, "# %s (", setting->meaning);
    if (setting->choices)
        for (int i = 0; setting->choices[i]; i++)
            fprintf(out, "%s%s", i ? ", " : "", setting->choices[i]);
    else if (setting->kind == CLIP)
        fputs("its name, auto or none", out);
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
