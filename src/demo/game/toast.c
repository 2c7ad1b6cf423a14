/* Times messages. */
#include "demo/game/toast.h"

#include <stdarg.h>
#include <stdio.h>

static const double news_time = 2, warning_time = 15; /* s on screen */

void toast_update(Toast *toast, double time)
{
    toast->time = time;
    if (time >= toast->until)
        *toast->text = '\0';
}

void toast_announce(Toast *toast, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(toast->text, sizeof toast->text, format, arguments);
    va_end(arguments);
    toast->is_warning = false;
    toast->until = toast->time + news_time;
}

void toast_repeat_warning(Toast *toast, const char *warning)
{
    toast_announce(toast, "%s", warning);
    toast->is_warning = true;
    toast->until = toast->time + warning_time;
}

void toast_warn(Toast *toast, const char *outcome, const char *cause)
{
    char warning[sizeof toast->text];
    snprintf(warning, sizeof warning, "%s: %s", outcome, cause);
    toast_repeat_warning(toast, warning);
    tell_user("%s", warning);
}
