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

/* As a setting gives it: a clip's name, "auto" or "none". */
typedef char ClipName[128];
