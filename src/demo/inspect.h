/* inspect.h: prints what a heightmap or a model holds, as one JSON object. */
#pragma once

#include "demo/options.h"

/* Any --clips count as the model's own. */
bool inspect_print(const Options *options, const Settings *settings, FILE *out, Problem *problem);
