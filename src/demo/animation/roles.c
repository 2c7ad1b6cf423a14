/* Matches the words in clips' names to roles. */
#include "demo/animation/roles.h"

#include "demo/base/memory.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { MAX_PHRASES = 6, NAME_SIZE = 128 };

/* Best first. Each word of a phrase must start a word of the name, so "run" finds "Running". */
static const char *const phrases[ROLE_COUNT][MAX_PHRASES] = {
    [ROLE_IDLE] = {"idle", "stand", "breath", "survey"},
    [ROLE_WALK] = {"walk", "move"},
    [ROLE_RUN] = {"run", "jog", "sprint"},
    [ROLE_JUMP] = {"jump", "leap"},
    [ROLE_FALL] = {"fall", "jump idle", "jump loop", "air"},
    [ROLE_CROUCH] = {"crouch idle", "crouch", "duck"},
    [ROLE_CROUCH_WALK] = {"crouch walk", "crouch forward", "crouch fwd", "sneak"},
};

static const char *const never_played[] = {"death", "dead", "die", "dying"};

/* A role with no clip borrows another's. Earlier rows win, and later ones build on them. */
static const struct {
    Role role, lender;
} stand_ins[] = {
    {ROLE_WALK, ROLE_RUN},  {ROLE_RUN, ROLE_WALK},    {ROLE_JUMP, ROLE_FALL},
    {ROLE_FALL, ROLE_JUMP}, {ROLE_JUMP, ROLE_RUN},    {ROLE_FALL, ROLE_RUN},
    {ROLE_WALK, ROLE_IDLE}, {ROLE_RUN, ROLE_IDLE},    {ROLE_JUMP, ROLE_IDLE},
    {ROLE_FALL, ROLE_IDLE}, {ROLE_CROUCH, ROLE_IDLE}, {ROLE_CROUCH_WALK, ROLE_WALK},
};

/* A name as lower-case words, each after a space: "Armature|WalkJump_2" is " walk jump". */
typedef struct {
    char text[NAME_SIZE];
    int count;
} Words;

static Words split_name(const char *name)
{
    const char *bar = strrchr(name, '|');
    Words words = {0};
    int length = 0, before = ' ';
    for (const char *c = bar ? bar + 1 : name; *c && length < NAME_SIZE - 2; c++) {
        int letter = (unsigned char)*c;
        if (isalpha(letter) && (!isalpha(before) || (islower(before) && isupper(letter)))) {
            words.text[length++] = ' ';
            words.count++;
        }
        if (isalpha(letter))
            words.text[length++] = (char)tolower(letter);
        before = letter;
    }
    return words;
}

static bool has_phrase(const Words *words, const char *phrase)
{
    while (*phrase) {
        int length = (int)strcspn(phrase, " ");
        char start[NAME_SIZE];
        snprintf(start, sizeof start, " %.*s", length, phrase);
        if (!strstr(words->text, start))
            return false;
        phrase += length + (phrase[length] == ' ');
    }
    return true;
}

static bool is_playable(const Clip *clip, const Words *words)
{
    for (int i = 0; i < COUNT_OF(never_played); i++)
        if (has_phrase(words, never_played[i]))
            return false;
    return clip->seconds > 0;
}

static int plainest_with(const Clip *clips, int count, const char *phrase)
{
    int best = -1, fewest_words = INT_MAX;
    for (int i = 0; i < count; i++) {
        Words words = split_name(clips[i].name);
        if (words.count < fewest_words && has_phrase(&words, phrase) &&
            is_playable(&clips[i], &words)) {
            best = i;
            fewest_words = words.count;
        }
    }
    return best;
}

void roles_cast(const Clip *clips, int clip_count, int clip_of_role[ROLE_COUNT])
{
    bool any_named = false;
    for (int role = 0; role < ROLE_COUNT; role++) {
        int clip = -1;
        for (int i = 0; clip < 0 && phrases[role][i]; i++)
            clip = plainest_with(clips, clip_count, phrases[role][i]);
        clip_of_role[role] = clip;
        any_named |= clip >= 0;
    }
    if (!any_named)
        clip_of_role[ROLE_IDLE] = plainest_with(clips, clip_count, "");

    for (int i = 0; i < COUNT_OF(stand_ins); i++)
        if (clip_of_role[stand_ins[i].role] < 0)
            clip_of_role[stand_ins[i].role] = clip_of_role[stand_ins[i].lender];
}
