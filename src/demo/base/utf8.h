/* utf8.h: reads and writes the letters of UTF-8 text. */
#pragma once

#include <stdint.h>

enum { UTF8_MAX_BYTES = 4, UTF8_UNREADABLE = 0xFFFD };

/* Takes one code point off the front of a text that is not empty. */
uint32_t utf8_next(const char **text);

/* Writes one, and a terminator. */
void utf8_write(uint32_t letter, char text[UTF8_MAX_BYTES + 1]);
