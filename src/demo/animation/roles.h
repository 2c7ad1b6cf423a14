/* roles.h: decides, from their names, what each of a model's clips is for. */
#pragma once

#include "demo/assets/model.h"
#include "demo/assets/role.h"

/* Gives each role the plainest clip that fits, or a stand-in; -1 only if none can serve. */
void roles_cast(const Clip *clips, int clip_count, int clip_of_role[ROLE_COUNT]);

/* Whether a role's clip is a cycle of steps. */
static inline bool role_is_gait(Role role)
{
    return role == ROLE_WALK || role == ROLE_RUN || role == ROLE_CROUCH_WALK;
}
