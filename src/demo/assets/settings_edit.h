/* settings_edit.h: changes one setting in the text of a file, and leaves every other byte alone. */
#pragma once

/* Sets `key` in `section`, adding the line and the section if need be. A NULL value takes the
 * setting out, but for its comment. Returns a new text for the caller to free. */
char *settings_edit(const char *text, const char *section, const char *key, const char *value);
