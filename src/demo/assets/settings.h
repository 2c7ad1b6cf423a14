/* settings.h: everything that a user can tune, by the name `section.key`. */
#pragma once

#include "amble/camera.h"
#include "amble/input.h"
#include "amble/player.h"
#include "demo/assets/bindings.h"
#include "demo/assets/role.h"

#include <stdio.h>

enum { QUALITY_AUTO, QUALITY_LOW, QUALITY_HIGH };

enum { ENCODING_GREY, ENCODING_TERRARIUM, ENCODING_MAPBOX };
enum { RAW_16_BITS, RAW_8_BITS, RAW_FLOATS };
enum { RAW_LITTLE_ENDIAN, RAW_BIG_ENDIAN };
enum { UP_AUTO, UP_Y, UP_Z };

typedef struct TerrainSettings {
    double cell;        /* m; NAN for the format's own, or 1 */
    double height;      /* m; NAN to take it from the map's size */
    double water_level; /* m; NAN for the world's own */
    int encoding;
    int raw_columns, raw_rows; /* 0 to take them from the file's length */
    int raw_depth, raw_byte_order;
} TerrainSettings;

typedef struct ModelSettings {
    double scale;  /* what its size in metres is multiplied by; NAN to fit it to the player */
    double facing; /* degrees: the heading that it has in its file; NAN to judge by its legs */
    int up;
    ClipName clips[ROLE_COUNT];
} ModelSettings;

typedef struct LevelSettings {
    float scale; /* about the origin */
    float lift;  /* m, after scaling */
} LevelSettings;

typedef struct SunSettings {
    float heading, elevation; /* rad, of the way to the sun */
} SunSettings;

typedef struct LookSettings {
    float mouse_sensitivity; /* rad per count */
    float stick_speed;       /* rad/s */
    int auto_recentre, invert_y;
} LookSettings;

typedef struct Settings {
    int scheme; /* an amb_scheme */
    amb_player_settings player;
    amb_camera_settings camera;
    float field_of_view; /* rad, from top to bottom */
    amb_input_settings input;
    float stick_curve; /* the power that a stick's push is raised to */
    Bindings bindings;
    LookSettings look;
    double tick_rate; /* Hz */
    double max_frame; /* s */
    TerrainSettings terrain;
    LevelSettings level;
    ModelSettings model;
    float prop_density;
    SunSettings sun;
    float volume; /* 0 to 1 */
    int quality;
    double fps_limit; /* 0 for none */
    int vsync, hints;
} Settings;

/* By amb_scheme, and then NULL. */
extern const char *const scheme_names[];

Settings settings_defaults(void);

/* Sets one, from the text that a user gave. */
bool settings_set(Settings *settings, const char *name, const char *value, Problem *problem);

/* Refuses values that are each in range, but do not go together. */
bool settings_check(const Settings *settings, Problem *problem);

/* Applies an INI file. */
bool settings_load(Settings *settings, const char *path, Problem *problem);

/* Copies those that are safe to change during play. */
void settings_update_live(Settings *settings, const Settings *fresh);

typedef struct SettingText {
    char text[sizeof(ClipName) + 2];
} SettingText;

/* For these two, the name must be exactly that of a setting. The first is as a file would hold it.
 * The second ends in NULL, or is NULL for a number. */
SettingText settings_text(const Settings *settings, const char *name);
const char *const *settings_choices(const char *name);

/* Whether they differ in any setting whose name starts so. */
bool settings_differ(const Settings *a, const Settings *b, const char *start);

/* Prints them all, with comments, as a file that loads back to the same values. */
void settings_print(const Settings *settings, FILE *out);
