/* The devices, as actions drive them. Private to the library. */
#pragma once

#include "amble/input.h"

/* amb_input_handle, with no copy of the event. */
void amb_input_apply(amb_input *input, const amb_event *event);
