/* Keeps the user's bindings, and reads and prints them as settings. */
#include "demo/assets/bindings.h"

#include "demo/assets/binding_faults.h"
#include "demo/base/memory.h"
#include "demo/base/text.h"

#include <string.h>

enum { MAX_GESTURE_TEXT = 320, MAX_NAME = 128 };

Device control_device(amb_control control)
{
    if (control >= AMB_JOY_BUTTON_0)
        return DEVICE_JOYSTICK;
    if (control >= AMB_WINDOW_CLOSE)
        return DEVICE_WINDOW;
    return control >= AMB_PAD_A && control <= AMB_PAD_RIGHT_TRIGGER ? DEVICE_PAD : DEVICE_KEYBOARD;
}

Device gesture_device(const amb_gesture *gesture)
{
    return control_device(gesture->controls[gesture->count - 1]);
}

static bool is_for(const Binding *binding, Section section, Action action)
{
    return binding->section == section && binding->action == action;
}

static void forget(Bindings *bindings, Section section, Action action)
{
    int kept = 0;
    for (int i = 0; i < bindings->count; i++)
        if (!is_for(&bindings->list[i], section, action))
            bindings->list[kept++] = bindings->list[i];
    bindings->count = kept;
    bindings->chosen[section][action] = false;
}

static bool add(Bindings *bindings, const Binding *binding, Problem *problem)
{
    for (const Binding *old = bindings->list; old < bindings->list + bindings->count; old++)
        if (is_for(old, binding->section, binding->action) &&
            amb_gesture_equal(&old->gesture, &binding->gesture))
            return true;
    if (bindings->count == MAX_CHOSEN_BINDINGS)
        return FAIL(problem, "there are too many bindings; keep to %d in all", MAX_CHOSEN_BINDINGS);
    bindings->list[bindings->count++] = *binding;
    return true;
}

/* Every action of the game is a button. */
static bool suits_a_button(const amb_gesture *gesture, amb_text_error *error)
{
    if (gesture->kind == AMB_GESTURE_AXIS || gesture->kind == AMB_GESTURE_VECTOR)
        error->fault = AMB_TEXT_WRONG_KIND_OF_ACTION;
    return error->fault == AMB_TEXT_OK;
}

static bool choose(Bindings *bindings, Section section, Action action, const char *text,
                   Problem *problem)
{
    Bindings changed = *bindings;
    forget(&changed, section, action);
    changed.chosen[section][action] = true;

    Binding binding = {.section = section, .action = action};
    amb_text_error error;
    size_t position = 0;
    while (amb_gesture_parse(text, &position, &binding.gesture, &error) &&
           suits_a_button(&binding.gesture, &error))
        if (!add(&changed, &binding, problem))
            return false;
    if (error.fault != AMB_TEXT_OK)
        return binding_fault_explain(text, error, problem);
    *bindings = changed;
    return true;
}

static bool find_section(const char *name, Section *section, Problem *problem)
{
    Guess guess = {.typed = name};
    for (*section = 0; *section < SECTION_COUNT; ++*section) {
        if (text_equal(name, section_name(*section)))
            return true;
        guess_offer(&guess, section_name(*section));
    }
    return FAIL(problem, "there is no section [%.80s]; the nearest is [%s]", name, guess.best);
}

static bool find_action(const char *name, Action *action, Problem *problem)
{
    Guess guess = {.typed = name};
    for (*action = 0; *action < BINDABLE_ACTION_COUNT; ++*action) {
        if (text_equal(name, action_name(*action)))
            return true;
        guess_offer(&guess, action_name(*action));
    }
    return FAIL(problem,
                "there is no action \"%.80s\"; the nearest is %s, and --print-config lists them "
                "all, and the sections that other settings go in",
                name, guess.best);
}

bool bindings_set(Bindings *bindings, const char *name, const char *text, Problem *problem)
{
    char head[MAX_NAME];
    const char *dot = strrchr(name, '.');
    snprintf(head, sizeof head, "%.*s", dot ? (int)(dot - name) : 0, name);
    Section section = SECTION_PLAY;
    Action action = ACTION_FORWARD;
    if (!find_section(head, &section, problem) ||
        !find_action(dot ? dot + 1 : name, &action, problem))
        return false;
    if (!action_belongs_in(action, section))
        return FAIL(problem, "%s cannot be bound in [%s]; set it in [%s]", action_name(action),
                    section_name(section), section_name(action_home(action)));
    return choose(bindings, section, action, text, problem) ||
           FAIL_AT(problem, "%s.%s", section_name(section), action_name(action));
}

bool bindings_own_name(const char *name)
{
    char start[sizeof "bind"];
    snprintf(start, sizeof start, "%.4s", name);
    return text_equal(start, "bind");
}

/* Carries over from one set to another what a section has for the other devices. */
static bool keep_others(const Bindings *from, Bindings *to, Binding binding, Problem *problem)
{
    Device replaced = gesture_device(&binding.gesture);
    char *text = bindings_text(from, binding.section, binding.action);
    bool *chosen = &to->chosen[binding.section][binding.action], kept = true;
    amb_text_error error;
    for (size_t at = 0; kept && amb_gesture_parse(text, &at, &binding.gesture, &error);) {
        if (gesture_device(&binding.gesture) == replaced)
            continue;
        *chosen = true;
        kept = add(to, &binding, problem);
    }
    free(text);
    return kept;
}

bool bindings_swap_in(Bindings *bindings, Action action, const amb_gesture *gesture,
                      Problem *problem)
{
    Bindings changed = *bindings;
    bindings_restore(&changed, action);
    changed.chosen[action_home(action)][action] = true;
    if (!add(&changed, &(Binding){action_home(action), action, *gesture}, problem))
        return false;
    for (Section section = 0; section < SECTION_COUNT; section++)
        if (!keep_others(bindings, &changed, (Binding){section, action, *gesture}, problem))
            return false;
    *bindings = changed;
    return true;
}

void bindings_restore(Bindings *bindings, Action action)
{
    for (Section section = 0; section < SECTION_COUNT; section++)
        forget(bindings, section, action);
}

char *bindings_text(const Bindings *bindings, Section section, Action action)
{
    const char *usual = action_default(action, section);
    if (!bindings->chosen[section][action] && !bindings->chosen[action_home(action)][action])
        return copy_text(*usual ? usual : "none");

    char *text = copy_text("none");
    int length = 0, capacity = 0;
    for (int i = 0; i < bindings->count; i++) {
        if (!is_for(&bindings->list[i], section, action))
            continue;
        char one[MAX_GESTURE_TEXT];
        amb_gesture_print(&bindings->list[i].gesture, one, sizeof one);
        text = reserve(text, 1, length + (int)(sizeof one + sizeof ", "), &capacity);
        length += snprintf(text + length, capacity - length, "%s%s", length ? ", " : "", one);
    }
    return text;
}

void bindings_print(const Bindings *bindings, FILE *out)
{
    static const char *const meanings[SECTION_COUNT] = {
        [SECTION_PLAY] = "A line replaces that action's bindings. Commas separate alternatives",
        [SECTION_FREE_CAMERA] = "Added to those while the free camera flies",
        [SECTION_TANK] = "Added in the tank scheme",
        [SECTION_TWIN_STICK] = "Added in the twin_stick scheme",
    };
    for (Section section = 0; section < SECTION_COUNT; section++) {
        fprintf(out, "\n[%s]\n# %s\n", section_name(section), meanings[section]);
        for (Action action = 0; action < BINDABLE_ACTION_COUNT; action++) {
            char *text = bindings_text(bindings, section, action);
            if (bindings->chosen[section][action] || *action_default(action, section))
                fprintf(out, "%s = %s\n", action_name(action), text);
            free(text);
        }
    }
}
