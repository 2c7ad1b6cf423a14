/* UTF-8 to code points. */
#include "demo/base/utf8.h"

#include <locale.h>
#include <uchar.h>

void utf8_init(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

uint32_t utf8_next(const char **text)
{
    char32_t letter = 0;
    size_t length = mbrtoc32(&letter, *text, UTF8_MAX_BYTES, &(mbstate_t){0});
    *text += length <= UTF8_MAX_BYTES ? length : 1;
    return length <= UTF8_MAX_BYTES ? letter : UTF8_UNREADABLE;
}
