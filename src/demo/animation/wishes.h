/* wishes.h: finds the clip that a setting asks for. */
#pragma once

#include "demo/assets/model.h"
#include "demo/assets/role.h"

enum { WISH_NONE = -1, WISH_AUTO = -2 };

/* A wish is a clip's name, its file's, "auto" or "none". Commas separate alternatives, so that one
 * settings file can serve several models. Gives a clip or a WISH_ value. */
bool wish_find(const Model *model, Role role, const char *wish, int *clip, Problem *problem);
