/* roles.h: decides what each of a model's clips is for, from its name and the user's settings. */
#pragma once

#include "demo/assets/model.h"
#include "demo/assets/role.h"

/* What a clip's name gives away. */
typedef enum Naming {
    NAMED_UNFIT,   /* a pose, a death, or something else that is no way to stand or go ahead */
    NAMED_OTHER,   /* words that are not known */
    NAMED_NOTHING, /* "mixamo.com", "Take 001" or no name */
} Naming;

typedef struct Cast {
    int clips[ROLE_COUNT];    /* -1 for none */
    bool settled[ROLE_COUNT]; /* by the user, even if as none */
} Cast;

/* Lets the model's own nameless clips go by the name of its file, if that is plainly an action. */
void roles_credit_file(Model *model, const char *path);

/* Gives each role the clip that `wishes` names, or else the plainest whose name fits. */
bool roles_cast(const Model *model, const ClipName wishes[ROLE_COUNT], Cast *cast,
                Problem *problem);

Naming roles_naming(const Model *model, int clip);

/* For each role, the one whose clip it plays: itself, unless it has none and can borrow. */
void roles_find_lenders(const Cast *cast, Role lenders[ROLE_COUNT]);

/* Whether a role's clip is a cycle of steps. */
static inline bool role_is_gait(Role role)
{
    return role == ROLE_WALK || role == ROLE_RUN || role == ROLE_CROUCH_WALK || role == ROLE_BACK;
}
