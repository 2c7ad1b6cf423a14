/* UTF-8, to and from code points. */
#include "demo/base/utf8.h"

uint32_t utf8_next(const char **text)
{
    uint32_t first = (unsigned char)*(*text)++;
    if (first < 0x80)
        return first;
    if (first < 0xC2 || first > 0xF4)
        return UTF8_UNREADABLE;
    int more = 1 + (first >= 0xE0) + (first >= 0xF0);
    uint32_t letter = first & (0x3Fu >> more);
    for (; more > 0; more--) {
        if ((**text & 0xC0) != 0x80)
            return UTF8_UNREADABLE;
        letter = letter << 6 | (*(*text)++ & 0x3F);
    }
    return letter;
}

void utf8_write(uint32_t letter, char text[UTF8_MAX_BYTES + 1])
{
    static const uint32_t leads[UTF8_MAX_BYTES] = {0, 0xC0, 0xE0, 0xF0};
    int more = (letter >= 0x80) + (letter >= 0x800) + (letter >= 0x10000);
    *text++ = (char)(leads[more] | letter >> 6 * more);
    while (more-- > 0)
        *text++ = (char)(0x80 | (letter >> 6 * more & 0x3F));
    *text = '\0';
}
