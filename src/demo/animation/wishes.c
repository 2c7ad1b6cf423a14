/* Looks up the clips that settings name, and explains a name that is not there. */
#include "demo/animation/wishes.h"

#include "demo/base/text.h"

#include <stdio.h>
#include <string.h>

enum { NO_MATCH = -3 };

static const char *short_name(const Clip *clip)
{
    const char *bar = strrchr(clip->name, '|');
    return bar ? bar + 1 : clip->name;
}

/* Of several that answer to a name, as those of one file do, the longest is the real one. */
static int find_loosely(const Model *model, const char *name)
{
    int found = NO_MATCH;
    for (int i = 0; i < model->clip_count; i++) {
        const Clip *clip = &model->clips[i];
        bool answers = text_equal(clip->name, name) || text_equal(short_name(clip), name) ||
                       (clip->file && text_equal(clip->file, name));
        if (answers && (found < 0 || clip->seconds > model->clips[found].seconds))
            found = i;
    }
    return found;
}

static int find(const Model *model, const char *name)
{
    if (!*name || text_equal(name, "auto"))
        return WISH_AUTO;
    if (text_equal(name, "none"))
        return WISH_NONE;
    for (int i = 0; i < model->clip_count; i++)
        if (strcmp(model->clips[i].name, name) == 0)
            return i;
    return find_loosely(model, name);
}

static int find_alternative(const Model *model, const char *wish)
{
    int clip = NO_MATCH;
    while (clip == NO_MATCH && *wish) {
        int length = (int)strcspn(wish, ",");
        ClipName name;
        snprintf(name, sizeof name, "%.*s", length, wish);
        clip = find(model, text_trim(name));
        wish += length + (wish[length] == ',');
    }
    return clip;
}

/* Lists a few clips, or names the nearest of many. */
static void offer_clips(const Model *model, const char *wish, char *text, size_t size)
{
    enum { MOST_LISTED = 12 };
    Guess guess = {.typed = wish};
    snprintf(text, size, "it has %s", model->clip_count > 0 ? "" : "no clips");
    for (int i = 0; i < model->clip_count; i++) {
        const char *name = short_name(&model->clips[i]);
        guess_offer(&guess, name);
        snprintf(text + strlen(text), size - strlen(text), "%s\"%.60s\"", i ? ", " : "", name);
    }
    if (model->clip_count > MOST_LISTED)
        snprintf(text, size, "the nearest is \"%.60s\", and --inspect lists them all", guess.best);
}

bool wish_find(const Model *model, Role role, const char *wish, int *clip, Problem *problem)
{
    *clip = find(model, wish);
    if (*clip == NO_MATCH)
        *clip = find_alternative(model, wish);
    if (*clip != NO_MATCH)
        return true;
    char offer[1024];
    offer_clips(model, wish, offer, sizeof offer);
    return FAIL(problem,
                "has no clip called \"%s\", which clips.%s asks for; %s. If that name is for "
                "another model, set clips.%s to \"%s, auto\"",
                wish, role_name(role), offer, role_name(role), wish);
}
