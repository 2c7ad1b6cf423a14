/* Matches the words in clips' names to roles. */
#include "demo/animation/roles.h"

#include "demo/animation/wishes.h"
#include "demo/animation/words.h"
#include "demo/assets/file.h"
#include "demo/base/memory.h"

#include <limits.h>
#include <string.h>

enum { MAX_PHRASES = 8 };

static const float longest_pose = 0.11f; /* s: a frame or two */

/* What exporters add to a name, and what goes without saying. */
static const char filler[] =
    " action anim animation armature base clip com cycle dae default f fbx "
    "forward forwards fwd glb gltf in layer mixamo motion place rig root "
    "scene stack take track unreal ";

static const char never_played[] = "death dead die. dies. dying defeat knock";

#define ASIDE "straf left right side l. r. turn "
#define BACKWARDS "back. backward backpedal bwd reverse "
#define OFF_ITS_FEET "sit lie. lying lay. sleep prone crawl swim fly climb hang ladder "
#define LOW "crouch duck sneak "
#define ALOFT "jump fall land air. "
#define CHANGING "to. start stop end. enter exit "

static const struct {
    const char *phrases[MAX_PHRASES]; /* best first */
    const char *barred;
} parts[ROLE_COUNT] = {
    [ROLE_IDLE] = {{"idle", "idling", "stand", "breath", "survey", "wait"},
                   OFF_ITS_FEET LOW ALOFT CHANGING "up. walk run turn"},
    [ROLE_WALK] = {{"walk", "move", "moving", "march"},
                   ASIDE BACKWARDS OFF_ITS_FEET LOW ALOFT CHANGING},
    [ROLE_RUN] = {{"run", "jog", "sprint", "gallop", "trot"},
                  ASIDE BACKWARDS OFF_ITS_FEET LOW ALOFT CHANGING},
    [ROLE_JUMP] = {{"jump", "leap"}, ASIDE BACKWARDS "land idle loop fall air. end. down"},
    [ROLE_FALL] = {{"fall", "jump idle", "jump loop", "air.", "airborne"},
                   BACKWARDS CHANGING "land flat over roll attack"},
    [ROLE_CROUCH] = {{"crouch idle", "sneak idle", "crouch", "duck"},
                     ASIDE BACKWARDS CHANGING "walk run move"},
    [ROLE_CROUCH_WALK] = {{"crouch walk", "crouch move", "sneak", "crouch run"},
                          ASIDE BACKWARDS CHANGING "idle"},
    [ROLE_LAND] = {{"land", "jump end."}, "roll"},
    [ROLE_BACK] = {{"walk back.", "walk backward", "walk bwd", "run back.", "run backward",
                    "jog backward", "jog bwd", "backpedal"},
                   ASIDE OFF_ITS_FEET LOW ALOFT CHANGING},
};

/* A role with no clip borrows another's. Earlier rows win, and later ones build on them. */
static const struct {
    Role role, lender;
} stand_ins[] = {
    {ROLE_WALK, ROLE_RUN},    {ROLE_RUN, ROLE_WALK},  {ROLE_JUMP, ROLE_FALL},
    {ROLE_FALL, ROLE_JUMP},   {ROLE_JUMP, ROLE_RUN},  {ROLE_FALL, ROLE_RUN},
    {ROLE_WALK, ROLE_IDLE},   {ROLE_RUN, ROLE_IDLE},  {ROLE_JUMP, ROLE_IDLE},
    {ROLE_FALL, ROLE_IDLE},   {ROLE_IDLE, ROLE_WALK}, {ROLE_CROUCH_WALK, ROLE_WALK},
    {ROLE_CROUCH, ROLE_IDLE},
};

static bool is_pose(const Clip *clip)
{
    return clip->seconds <= longest_pose;
}

static bool is_alone_in_its_file(const Model *model, const Clip *clip)
{
    for (const Clip *other = model->clips; other < model->clips + model->clip_count; other++)
        if (other != clip && !is_pose(other) && other->file && strcmp(other->file, clip->file) == 0)
            return false;
    return true;
}

static bool fits(const Words *words, Role role, int phrase)
{
    return words_have_all(words, parts[role].phrases[phrase]) &&
           !words_have_any(words, parts[role].barred) && !words_have_any(words, never_played);
}

static bool is_known(const Words *words)
{
    return words_have_any(words, ASIDE BACKWARDS OFF_ITS_FEET LOW ALOFT "idle walk run jog") ||
           words_have_any(words, never_played);
}

/* The words of its name, after the rig's. */
static Words own_words(const Clip *clip)
{
    const char *bar = strchr(clip->name, '|');
    return words_split(bar ? bar + 1 : clip->name, filler);
}

/* Its own words; or its file's, if they say more. */
static Words describe(const Model *model, const Clip *clip)
{
    Words own = own_words(clip);
    if (!clip->file || is_known(&own))
        return own;
    Words file = words_split(clip->file, filler);
    return is_known(&file) && (own.count == 0 || is_alone_in_its_file(model, clip)) ? file : own;
}

/* Lower is better: a real clip before a pose, then by phrase, then the fewest words. */
static int rank(const Clip *clip, const Words *words, Role role)
{
    if (is_pose(clip) && role_is_gait(role))
        return INT_MAX;
    for (int i = 0; i < MAX_PHRASES && parts[role].phrases[i]; i++)
        if (fits(words, role, i))
            return (is_pose(clip) * MAX_PHRASES + i) * (int)sizeof words->text + words->count;
    return INT_MAX;
}

/* "Crouch_Fwd" is a gait, though it is "Crouch" once the filler is gone. */
static Words describe_fully(const Model *model, const Clip *clip)
{
    Words words = describe(model, clip);
    if (!words_have_any(&words, "crouch"))
        return words;
    Words all = words_split(clip->name, "");
    bool goes = words_have_any(&all, "forward fwd f.") && !words_have_any(&all, "walk");
    if (goes && strlen(words.text) + sizeof " walk" <= sizeof words.text)
        memcpy(words.text + strlen(words.text), " walk", sizeof " walk");
    return words;
}

static void cast_by_name(const Model *model, int clips[ROLE_COUNT])
{
    int best[ROLE_COUNT];
    for (Role role = 0; role < ROLE_COUNT; role++) {
        best[role] = INT_MAX;
        clips[role] = -1;
    }
    for (int clip = 0; clip < model->clip_count; clip++) {
        Words words = describe_fully(model, &model->clips[clip]);
        for (Role role = 0; role < ROLE_COUNT; role++) {
            int score = rank(&model->clips[clip], &words, role);
            if (score < best[role]) {
                best[role] = score;
                clips[role] = clip;
            }
        }
    }
}

/* A model is more often named after someone. So only whole words count, and a "Runner" or a
 * "Landon" beside them spoils it. */
static bool names_an_action(const char *name)
{
    static const char actions[] = " idle idling walk walking run running jog jogging jump jumping "
                                  "fall falling land landing crouch crouched crouching sneak "
                                  "sneaking death dying ";
    Words others = words_split(name, actions);
    return others.count < words_split(name, "").count &&
           !words_have_any(&others, LOW ALOFT "idle walk run jog");
}

void roles_credit_file(Model *model, const char *path)
{
    const char *name = file_base_name(path), *at = strrchr(name, '@');
    char *stem = file_copy_stem(at ? at + 1 : name);
    for (int i = 0; i < model->clip_count; i++) {
        Clip *clip = &model->clips[i];
        if (!clip->file && own_words(clip).count == 0 && names_an_action(stem))
            clip->file = copy_text(stem);
    }
    free(stem);
}

bool roles_cast(const Model *model, const ClipName wishes[ROLE_COUNT], Cast *cast, Problem *problem)
{
    cast_by_name(model, cast->clips);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        int wished;
        if (!wish_find(model, role, wishes[role], &wished, problem))
            return false;
        cast->settled[role] = wished != WISH_AUTO;
        if (cast->settled[role])
            cast->clips[role] = wished;
    }
    return true;
}

Naming roles_naming(const Model *model, int clip)
{
    Words words = describe(model, &model->clips[clip]);
    if (is_pose(&model->clips[clip]) || is_known(&words))
        return NAMED_UNFIT;
    return words.count > 0 ? NAMED_OTHER : NAMED_NOTHING;
}

void roles_find_lenders(const Cast *cast, Role lenders[ROLE_COUNT])
{
    for (Role role = 0; role < ROLE_COUNT; role++)
        lenders[role] = role;
    for (int i = 0; i < COUNT_OF(stand_ins); i++) {
        Role role = stand_ins[i].role, lender = lenders[stand_ins[i].lender];
        if (cast->clips[lenders[role]] < 0 && cast->clips[lender] >= 0)
            lenders[role] = lender;
    }
}
