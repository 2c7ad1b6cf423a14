/* Chooses and words the hints. */
#include "demo/ui/hints.h"

#include "demo/base/memory.h"
#include "demo/base/utf8.h"

#include <string.h>

enum { MAX_ACTIONS = 4 };

/* One hint, for one action or a few that go together. */
typedef struct {
    const char *meaning;
    int count;
    Action actions[MAX_ACTIONS];
    const char *mouse; /* what does it there, with no need of a binding */
} Subject;

#define ONE(meaning, action)       \
    {                              \
        meaning, 1, {action}, NULL \
    }
#define MOVE(meaning)                                                              \
    {                                                                              \
        meaning, 4, {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT}, NULL \
    }
#define LOOK(meaning)                                                                        \
    {                                                                                        \
        meaning, 4, {ACTION_LOOK_UP, ACTION_LOOK_LEFT, ACTION_LOOK_DOWN, ACTION_LOOK_RIGHT}, \
            "Mouse"                                                                          \
    }
#define ZOOM(meaning)                                          \
    {                                                          \
        meaning, 2, {ACTION_ZOOM_OUT, ACTION_ZOOM_IN}, "Wheel" \
    }

#define CHOOSE                                                \
    {                                                         \
        "Choose", 2, {ACTION_MENU_UP, ACTION_MENU_DOWN}, NULL \
    }
#define CHANGE                                                   \
    {                                                            \
        "Change", 2, {ACTION_MENU_LEFT, ACTION_MENU_RIGHT}, NULL \
    }

/* Each list ends in an empty subject. Of neighbours that mean the same, one is shown. */
static const Subject topics[][MAX_HINTS] = {
    [HINTS_PLAY] = {MOVE("Move"), ONE("Jump", ACTION_JUMP), ONE("Sprint", ACTION_SPRINT),
                    LOOK("Look"), ONE("Help", ACTION_HELP), ONE("Menu", ACTION_PAUSE)},
    [HINTS_FREE_CAMERA] = {MOVE("Fly"), ONE("Down", ACTION_SINK), ONE("Up", ACTION_RISE),
                           LOOK("Look"), ZOOM("Speed"), ONE("Return", ACTION_FREE_CAMERA)},
    [HINTS_OVERLAY] = {ONE("Tune", ACTION_PAUSE), ONE("See the camera's probe", ACTION_FREE_CAMERA),
                       ONE("Close", ACTION_OVERLAY)},
    [HINTS_PAUSE] = {CHOOSE, ONE("Select", ACTION_MENU_ACCEPT), ONE("Resume", ACTION_PAUSE),
                     ONE("Resume", ACTION_MENU_RESUME), ONE("Resume", ACTION_MENU_LEAVE)},
    [HINTS_SETTINGS] = {CHOOSE, CHANGE, ONE("Default", ACTION_MENU_RESET),
                        ONE("Back", ACTION_MENU_BACK)},
    [HINTS_TUNING] = {CHOOSE, CHANGE, ONE("Default", ACTION_MENU_RESET),
                      ONE("Try it", ACTION_PAUSE), ONE("Try it", ACTION_MENU_RESUME),
                      ONE("Close", ACTION_OVERLAY), ONE("Close", ACTION_MENU_LEAVE)},
    [HINTS_HELP] = {ONE("Back", ACTION_MENU_BACK)},
    [HINTS_REBINDING] = {CHOOSE, ONE("Rebind", ACTION_MENU_ACCEPT),
                         ONE("Default", ACTION_MENU_RESET), ONE("Back", ACTION_MENU_BACK)},
    [HINTS_QUESTION] = {CHOOSE, ONE("Load", ACTION_MENU_ACCEPT), ONE("Cancel", ACTION_MENU_BACK)},
};

static const Subject help[] = {
    MOVE("Move"),
    ONE("Jump", ACTION_JUMP),
    ONE("Sprint", ACTION_SPRINT),
    ONE("Crouch", ACTION_CROUCH),
    ONE("Walk", ACTION_WALK),
    LOOK("Look or aim"),
    ZOOM("Zoom"),
    ONE("Recentre", ACTION_RECENTRE),
    ONE("Interact", ACTION_INTERACT),
    ONE("Fire", ACTION_FIRE),
    ONE("Scheme", ACTION_SCHEME),
    ONE("Free camera", ACTION_FREE_CAMERA),
    {"Fly down, up", 2, {ACTION_SINK, ACTION_RISE}, NULL},
    ONE("Respawn", ACTION_RESPAWN),
    ONE("Pause", ACTION_PAUSE),
    ONE("Help", ACTION_HELP),
    ONE("Overlay", ACTION_OVERLAY),
    ONE("Fullscreen", ACTION_FULLSCREEN),
    ONE("Screenshot", ACTION_SCREENSHOT),
    ONE("Quit", ACTION_QUIT),
};

static const Subject twin_stick_play[MAX_HINTS] = {
    MOVE("Move"),
    LOOK("Aim"),
    ONE("Fire", ACTION_FIRE),
    ONE("Jump", ACTION_JUMP),
    ONE("Help", ACTION_HELP),
    ONE("Menu", ACTION_PAUSE),
};

static const Subject throttle = {"Throttle", 2, {ACTION_FORWARD, ACTION_BACK}, NULL};

/* Controls that have one name together, in the order of a subject's actions. */
static const struct {
    const char *name;
    amb_control controls[MAX_ACTIONS];
} clusters[] = {
    {"Arrows", {AMB_KEY_UP, AMB_KEY_LEFT, AMB_KEY_DOWN, AMB_KEY_RIGHT}},
    {"L stick",
     {AMB_PAD_LEFT_STICK_UP, AMB_PAD_LEFT_STICK_LEFT, AMB_PAD_LEFT_STICK_DOWN,
      AMB_PAD_LEFT_STICK_RIGHT}},
    {"R stick",
     {AMB_PAD_RIGHT_STICK_UP, AMB_PAD_RIGHT_STICK_LEFT, AMB_PAD_RIGHT_STICK_DOWN,
      AMB_PAD_RIGHT_STICK_RIGHT}},
    {"D-pad", {AMB_PAD_DPAD_UP, AMB_PAD_DPAD_LEFT, AMB_PAD_DPAD_DOWN, AMB_PAD_DPAD_RIGHT}},
    {"↑ ↓", {AMB_PAD_DPAD_UP, AMB_PAD_DPAD_DOWN}},
    {"← →", {AMB_PAD_DPAD_LEFT, AMB_PAD_DPAD_RIGHT}},
    {"↑ ↓", {AMB_KEY_UP, AMB_KEY_DOWN}},
    {"← →", {AMB_KEY_LEFT, AMB_KEY_RIGHT}},
};

typedef struct {
    const Controls *controls;
    Labeller labeller;
    Device device;
    Section first, second; /* where to look for a binding */
    bool must_work_now;
} Source;

static const amb_gesture *find_in(const Source *source, Section section, Action action)
{
    const amb_bound *binding = NULL;
    while ((binding = controls_next_binding(source->controls, section, action, binding)))
        if (gesture_device(&binding->gesture) == source->device &&
            !(source->must_work_now && controls_menu_takes(source->controls, binding)))
            return &binding->gesture;
    return NULL;
}

static const amb_gesture *find(const Source *source, Action action)
{
    const amb_gesture *gesture = find_in(source, source->first, action);
    gesture = gesture ? gesture : find_in(source, source->second, action);
    return gesture ? gesture : find_in(source, action_home(action), action);
}

static const char *cluster_name(const Source *source, const Subject *subject)
{
    amb_control controls[MAX_ACTIONS] = {AMB_NO_CONTROL};
    for (int i = 0; i < subject->count; i++) {
        const amb_gesture *gesture = find(source, subject->actions[i]);
        if (gesture && gesture->kind == AMB_GESTURE_PRESS && gesture->count == 1)
            controls[i] = gesture->controls[0];
    }
    for (int i = 0; i < COUNT_OF(clusters); i++)
        if (memcmp(controls, clusters[i].controls, sizeof controls) == 0)
            return clusters[i].name;
    return NULL;
}

static bool is_one_letter(const char *text)
{
    utf8_next(&text);
    return !*text;
}

/* Four letters run together, as in WASD, and names of several words need commas between them. */
static Label list_of(const Source *source, const Subject *subject)
{
    Label listed = {""}, spaced = {""}, together = {""};
    bool has_phrase = false;
    int letters = 0;
    for (int i = 0; i < subject->count; i++) {
        const amb_gesture *gesture = find(source, subject->actions[i]);
        if (!gesture)
            continue;
        Label part = label_of_gesture(gesture, source->labeller);
        letters += is_one_letter(part.text);
        has_phrase |= strchr(part.text, ' ') != NULL;
        label_append(&listed, *listed.text ? ", " : "");
        label_append(&listed, part.text);
        label_append(&spaced, *spaced.text ? " " : "");
        label_append(&spaced, part.text);
        label_append(&together, part.text);
    }
    if (has_phrase)
        return listed;
    return letters == MAX_ACTIONS ? together : spaced;
}

static Label label_of_subject(const Source *source, const Subject *subject)
{
    bool by_mouse = subject->mouse && source->device == DEVICE_KEYBOARD;
    const char *name = by_mouse ? subject->mouse : cluster_name(source, subject);
    Label label = name ? (Label){""} : list_of(source, subject);
    label_append(&label, name ? name : "");
    return label;
}

static Section section_over_play(HintTopic topic, amb_scheme scheme)
{
    if (topic == HINTS_FREE_CAMERA)
        return SECTION_FREE_CAMERA;
    if (scheme == AMB_SCHEME_CAMERA)
        return SECTION_PLAY;
    return scheme == AMB_SCHEME_TANK ? SECTION_TANK : SECTION_TWIN_STICK;
}

Hints hints_about(HintTopic topic, const Controls *controls, Labeller labeller)
{
    Source source = {controls,
                     labeller,
                     controls->input.pad_used_last ? DEVICE_PAD : DEVICE_KEYBOARD,
                     SECTION_PLAY,
                     section_over_play(topic, controls->scheme),
                     .must_work_now = true};
    bool aims = topic == HINTS_PLAY && controls->scheme == AMB_SCHEME_TWIN_STICK;
    Hints hints = {0};
    for (const Subject *subject = aims ? twin_stick_play : topics[topic]; subject->meaning;
         subject++) {
        Hint hint = {label_of_subject(&source, subject), subject->meaning};
        bool is_said =
            hints.count > 0 && strcmp(hints.list[hints.count - 1].meaning, hint.meaning) == 0;
        if (*hint.control.text && !is_said)
            hints.list[hints.count++] = hint;
    }
    return hints;
}

static HelpLine help_line(Source source, const Subject *subject)
{
    HelpLine line = {.meaning = subject->meaning, .keyboard = label_of_subject(&source, subject)};
    source.device = DEVICE_PAD;
    line.pad = label_of_subject(&source, subject);
    source.device = DEVICE_JOYSTICK;
    line.pad = *line.pad.text ? line.pad : label_of_subject(&source, subject);
    return line;
}

int hints_for_help(const Controls *controls, Labeller labeller, HelpLine lines[MAX_HELP_LINES])
{
    Source source = {controls,
                     labeller,
                     DEVICE_KEYBOARD,
                     SECTION_PLAY,
                     section_over_play(HINTS_PLAY, controls->scheme),
                     .must_work_now = false};
    Source tank_first = source;
    tank_first.first = SECTION_TANK;
    tank_first.second = SECTION_PLAY;
    int count = 0;
    for (int i = 0; i < COUNT_OF(help); i++) {
        lines[count++] = help_line(source, &help[i]);
        if (i == 0 && source.second == SECTION_TANK)
            lines[count++] = help_line(tank_first, &throttle);
    }
    return count;
}
