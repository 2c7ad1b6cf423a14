/* role.h: what a character's clips can be for. */
#pragma once

typedef enum Role {
    ROLE_IDLE,
    ROLE_WALK,
    ROLE_RUN,
    ROLE_JUMP,
    ROLE_FALL,
    ROLE_CROUCH,
    ROLE_CROUCH_WALK,
    ROLE_LAND,
    ROLE_BACK,
    ROLE_COUNT,
} Role;

/* As settings and --inspect spell it. */
static inline const char *role_name(Role role)
{
    static const char *const names[ROLE_COUNT] = {
        [ROLE_IDLE] = "idle", [ROLE_WALK] = "walk", [ROLE_RUN] = "run",
        [ROLE_JUMP] = "jump", [ROLE_FALL] = "fall", [ROLE_CROUCH] = "crouch",
        [ROLE_LAND] = "land", [ROLE_BACK] = "back", [ROLE_CROUCH_WALK] = "crouch_walk",
    };
    return names[role];
}

/* As a setting gives it: a clip's name, "auto" or "none". */
typedef char ClipName[128];
