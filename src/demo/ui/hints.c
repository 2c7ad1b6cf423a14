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

/* Each list ends in an empty subject. */
static const Subject topics[][MAX_HINTS] = {
    [HINTS_PLAY] = {MOVE("Move"), ONE("Jump", ACTION_JUMP), ONE("Sprint", ACTION_SPRINT),
                    LOOK("Look"), ONE("Scheme", ACTION_SCHEME), ONE("Pause", ACTION_PAUSE)},
    [HINTS_FREE_CAMERA] = {MOVE("Fly"), ONE("Down", ACTION_SINK), ONE("Up", ACTION_RISE),
                           LOOK("Look"), ZOOM("Speed"), ONE("Return", ACTION_FREE_CAMERA)},
    [HINTS_PAUSE] = {ONE("Resume", ACTION_PAUSE), ONE("Hide hint", ACTION_HELP),
                     ONE("Rebind", ACTION_REBIND), ONE("Fullscreen", ACTION_FULLSCREEN),
                     ONE("Quit", ACTION_QUIT)},
    [HINTS_MORE] = {ONE("Crouch", ACTION_CROUCH), ONE("Walk", ACTION_WALK), ZOOM("Zoom"),
                    ONE("Recentre", ACTION_RECENTRE), ONE("Free camera", ACTION_FREE_CAMERA),
                    ONE("Respawn", ACTION_RESPAWN)},
    [HINTS_REBINDING] = {{"Choose", 2, {ACTION_MENU_UP, ACTION_MENU_DOWN}, NULL},
                         ONE("Rebind", ACTION_MENU_ACCEPT),
                         ONE("Default", ACTION_MENU_RESET),
                         ONE("Back", ACTION_MENU_BACK)},
[HINTS_QUESTION] = {{"Choose", 2, {ACTION_MENU_UP, ACTION_MENU_DOWN}, NULL}, ONE("Load", ACTION_MENU_ACCEPT), ONE("Cancel", ACTION_MENU_BACK)},
};

static const Subject twin_stick_play[MAX_HINTS] = {
    MOVE("Move"),
    LOOK("Aim"),
    ONE("Fire", ACTION_FIRE),
    ONE("Jump", ACTION_JUMP),
    ONE("Scheme", ACTION_SCHEME),
    ONE("Pause", ACTION_PAUSE),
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
    {"D-pad", {AMB_PAD_DPAD_UP, AMB_PAD_DPAD_DOWN}},
};

typedef struct {
    const Controls *controls;
    KeyLabeller *labeller;
    Device device;
    Section first, second; /* where to look for a binding */
} Source;

static const amb_gesture *find_in(const Source *source, Section section, Action action)
{
    const amb_bound *binding = NULL;
    while ((binding = controls_next_binding(source->controls, section, action, binding)))
        if (gesture_device(&binding->gesture) == source->device)
            return &binding->gesture;
    return NULL;
}

static const amb_gesture *find(const Source *source, Action action)
{
    const amb_gesture *gesture = find_in(source, source->first, action);
    return gesture ? gesture : find_in(source, source->second, action);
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

static void add_hint(Hints *hints, const Source *source, const Subject *subject)
{
    bool by_mouse = subject->mouse && source->device == DEVICE_KEYBOARD;
    const char *name = by_mouse ? subject->mouse : cluster_name(source, subject);
    Hint hint = {name ? (Label){""} : list_of(source, subject), subject->meaning};
    label_append(&hint.control, name ? name : "");
    if (*hint.control.text)
        hints->list[hints->count++] = hint;
}

static Section section_over_play(HintTopic topic, amb_scheme scheme)
{
    if (topic == HINTS_FREE_CAMERA)
        return SECTION_FREE_CAMERA;
    if (scheme == AMB_SCHEME_CAMERA)
        return SECTION_PLAY;
    return scheme == AMB_SCHEME_TANK ? SECTION_TANK : SECTION_TWIN_STICK;
}

Hints hints_about(HintTopic topic, const Controls *controls, KeyLabeller *labeller)
{
    Source source = {controls, labeller,
                     controls->input.pad_used_last ? DEVICE_PAD : DEVICE_KEYBOARD, SECTION_PLAY,
                     section_over_play(topic, controls->scheme)};
    bool aims = topic == HINTS_PLAY && controls->scheme == AMB_SCHEME_TWIN_STICK;
    Hints hints = {0};
    for (const Subject *subject = aims ? twin_stick_play : topics[topic]; subject->meaning;
         subject++)
        add_hint(&hints, &source, subject);
    if (topic == HINTS_MORE && source.second == SECTION_TANK) {
        source.first = SECTION_TANK;
        add_hint(&hints, &source, &throttle);
    }
    return hints;
}
