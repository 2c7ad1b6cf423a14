/* binding_faults.h: tells a user what is wrong with a line of bindings, and what to write. */
#pragma once

#include "amble/gestures.h"
#include "demo/base/problem.h"

/* Returns false, as FAIL does. */
bool binding_fault_explain(const char *text, amb_text_error error, Problem *problem);
