/* utf8.h: reads the letters of UTF-8 text, through the C library. */
#pragma once

#include <stdint.h>

enum { UTF8_MAX_BYTES = 4, UTF8_UNREADABLE = 0xFFFD };

/* Call once, at the start, to have the C library take all text as UTF-8. */
void utf8_init(void);

/* Takes one code point off the front of a text that is not empty. */
uint32_t utf8_next(const char **text);
