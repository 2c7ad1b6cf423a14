/* Reads the command line. */
#include "demo/options.h"

#include "demo/base/memory.h"
#include "demo/base/text.h"

#include <string.h>

static const double headless_fps = 60;
enum { MAX_WINDOW_SIDE = 8192 };

typedef enum {
    TERRAIN,
    LEVEL,
    TEXTURE,
    MODEL,
    CLIPS,
    CONFIG,
    SET,
    PRINT_CONFIG,
    SPAWN,
    HEADING,
    SCRIPT,
    TRACE,
    HEADLESS,
    FPS,
    SIZE,
    SCREENSHOT,
    INSPECT,
    HELP,
    VERSION,
    OPTION_COUNT,
} Option;

static const struct {
    const char *name, *value, *meaning;
} table[OPTION_COUNT] = {
    [TERRAIN] = {"--terrain", "FILE", "a PNG, JPEG, RAW or .hgt heightmap, in place of the island"},
    [LEVEL] = {"--level", "FILE", "an OBJ, glTF or FBX mesh to play in, alone or on that terrain"},
    [TEXTURE] = {"--texture", "FILE", "a colour map to stretch over the terrain"},
    [MODEL] = {"--model", "FILE", "the character: glTF, GLB, FBX, OBJ or COLLADA"},
    [CLIPS] = {"--clips", "FILE", "more animations for it; this repeats"},
    [CONFIG] = {"--config", "FILE", "settings, in place of your own amble.ini"},
    [SET] = {"--set", "SECTION.KEY=VALUE", "one setting; it repeats, and wins over any file"},
    [PRINT_CONFIG] = {"--print-config", "", "print every setting, as a valid file"},
    [SPAWN] = {"--spawn", "X,Z|X,Y,Z", "start on the highest ground there, or at that point"},
    [HEADING] = {"--heading", "DEG", "start facing this way: 0 is +Z and 90 is +X"},
    [SCRIPT] = {"--script", "FILE", "scripted input; - is standard input"},
    [TRACE] = {"--trace", "FILE", "a line of JSON for each frame; - is standard output"},
    [HEADLESS] = {"--headless", "", "run with no window or display"},
    [FPS] = {"--fps", "N", "simulate N frames a second, without waiting"},
    [SIZE] = {"--size", "WxH", "the window's size in pixels"},
    [SCREENSHOT] = {"--screenshot", "FILE", "save the last frame as a PNG"},
    [INSPECT] = {"--inspect", "FILE", "print what a heightmap or model holds, as JSON"},
    [HELP] = {"--help", "", "print this"},
    [VERSION] = {"--version", "", "print the version"},
};

void options_print_help(FILE *out)
{
    fputs("Usage: amble [OPTION]... [FILE]...\nWalk a character over terrain. Each FILE is a "
          "character, its clips or a heightmap,\n"
          "and can also be dropped on the window.\n\n",
          out);
    for (int i = 0; i < OPTION_COUNT; i++)
        fprintf(out, "  %s %-*s %s\n", table[i].name, 23 - (int)strlen(table[i].name),
                table[i].value, table[i].meaning);
    fputs("\nW and S run, A and D turn, Space jumps, and the mouse and wheel move the camera.\n"
          "Escape pauses and Ctrl+Q quits. A gamepad works as soon as it is plugged in.\n",
          out);
}

enum { MAX_PARTS = 3 };

/* A value that is cut at separators into a few trimmed parts. */
typedef struct {
    char text[256];
    const char *parts[MAX_PARTS];
} Parts;

/* Returns how many parts there are, or 0 for too many. */
static int split(Parts *parts, const char *value, const char *separators)
{
    if (snprintf(parts->text, sizeof parts->text, "%s", value) >= (int)sizeof parts->text)
        return 0;
    char *part = parts->text;
    for (int count = 0; count < MAX_PARTS;) {
        char *end = strpbrk(part, separators);
        if (end)
            *end = '\0';
        parts->parts[count++] = text_trim(part);
        if (!end)
            return count;
        part = end + 1;
    }
    return 0;
}

static bool parse_spawn(Options *options, const char *value, Problem *problem)
{
    Parts spawn;
    options->spawn_count = split(&spawn, value, ",");
    if (options->spawn_count < 2)
        return FAIL(problem, "\"%.60s\" is not X,Z or X,Y,Z; give metres, such as 10,-20", value);
    for (int i = 0; i < options->spawn_count; i++)
        if (!text_to_number(spawn.parts[i], -1e9, 1e9, &options->spawn[i], problem))
            return false;
    return true;
}

static bool parse_size(Options *options, const char *value, Problem *problem)
{
    Parts size;
    if (split(&size, value, "xX") != 2)
        return FAIL(problem, "\"%.60s\" is not WxH; give pixels, such as 1280x720", value);
    return text_to_int(size.parts[0], 1, MAX_WINDOW_SIDE, &options->width, problem) &&
           text_to_int(size.parts[1], 1, MAX_WINDOW_SIDE, &options->height, problem);
}

static bool parse_heading(Options *options, const char *value, Problem *problem)
{
    double degrees = 0;
    bool parsed = text_to_number(value, -1e6, 1e6, &degrees, problem);
    options->heading = amb_radians((float)remainder(degrees, 360));
    return parsed;
}

static bool apply(Options *options, Option option, const char *value, Problem *problem)
{
    const char **paths[OPTION_COUNT] = {
        [TERRAIN] = &options->terrain,       [LEVEL] = &options->level,
        [MODEL] = &options->model,           [CONFIG] = &options->config,
        [SCRIPT] = &options->script,         [TRACE] = &options->trace,
        [SCREENSHOT] = &options->screenshot, [TEXTURE] = &options->texture,
    };
    switch (option) {
    case SPAWN:
        return parse_spawn(options, value, problem);
    case HEADING:
        return parse_heading(options, value, problem);
    case SIZE:
        return parse_size(options, value, problem);
    case FPS:
        return text_to_number(value, 1, 10000, &options->fps, problem);
    case SET:
        options->overrides[options->override_count++] = value;
        return true;
    case CLIPS:
        return file_list_add(&options->clips, value, problem);
    case INSPECT:
        options->task = TASK_INSPECT;
        options->inspect = value;
        return true;
    case HEADLESS:
        options->headless = true;
        return true;
    case PRINT_CONFIG:
        options->task = TASK_PRINT_CONFIG;
        return true;
    case HELP:
    case VERSION:
        options->task = option == HELP ? TASK_HELP : TASK_VERSION;
        return true;
    default:
        *paths[option] = value;
        return true;
    }
}

static bool find_option(const char *argument, Option *option, Problem *problem)
{

    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    Guess guess = {.typed = strcmp(name, "-h") == 0 ? "--help" : name};
    for (*option = 0; *option < OPTION_COUNT; ++*option) {
        if (strcmp(guess.typed, table[*option].name) == 0)
            return true;
        guess_offer(&guess, table[*option].name);
    }
    return FAIL(problem, "there is no option %s; the nearest is %s, and --help lists them all",
                name, guess.best);
}

/* Takes a file, `--name`, `--name value` or `--name=value` off a list that ends in NULL. */
static bool take_option(Options *options, char ***arguments, Problem *problem)
{
    const char *argument = *(*arguments)++;
    if (*argument != '-')
        return file_list_add(&options->files, argument, problem);
    Option option = HELP;
    if (!find_option(argument, &option, problem))
        return false;

    const char *name = table[option].name, *equals = strchr(argument, '=');
    const char *value = equals ? equals + 1 : "";
    bool takes_value = *table[option].value;
    if (equals && !takes_value)
        return FAIL(problem, "%s takes no value; give it alone", name);
    if (takes_value && !equals && **arguments && strncmp(**arguments, "--", 2) != 0)
        value = *(*arguments)++;
    if (takes_value && !*value)
        return FAIL(problem, "%s needs a value; write %s %s", name, name, table[option].value);
    return apply(options, option, value, problem) || FAIL_AT(problem, "%s", name);
}

bool options_parse(Options *options, int argc, char **argv, Problem *problem)
{
    *options = (Options){.overrides = allocate(argc, sizeof(const char *))};
    for (char **arguments = argv + 1; arguments < argv + argc;)
        if (!take_option(options, &arguments, problem))
            return false;
    if (options->inspect && options->files.count > 0)
        return FAIL(problem, "--inspect takes one file; leave out %.200s, or give it with --clips",
                    options->files.list[0]);
    if (options->headless && options->screenshot)
        return FAIL(problem, "--screenshot needs a window; leave out --headless");
    if (options->headless && options->fps == 0)
        options->fps = headless_fps;
    return true;
}

void options_free(Options *options)
{

    free(options->overrides);
    *options = (Options){0};
}
