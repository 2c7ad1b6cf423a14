/* Records frames and actions. */
#include "demo/game/monitor.h"

/* The oldest span makes room, unless it is of an action that is still down. */
static Span *add_span(Monitor *monitor, Action action)
{
    Span *span = NULL;
    do
        span = &monitor->spans[monitor->span_count++ % MONITOR_SPANS];
    while (monitor->open[span->action] == span);
    *span = (Span){action, monitor->time, monitor->time};
    return span;
}

void monitor_record(Monitor *monitor, const Controls *controls, double time)
{
    monitor->frame_seconds[monitor->frame_count++ % MONITOR_FRAMES] = (float)(time - monitor->time);
    for (Action action = 0; action < BINDABLE_ACTION_COUNT; action++) {
        Span **open = &monitor->open[action];
        if (controls_presses(controls, action) > 0)
            *open = add_span(monitor, action);
        if (*open && amb_actions_down(&controls->actions, (int)action))
            (*open)->end = time;
        else
            *open = NULL;
    }
    monitor->time = time;
}

float monitor_frame(const Monitor *monitor, int age)
{
    long long index = monitor->frame_count - 1 - age;
    return index < 0 ? 0 : monitor->frame_seconds[index % MONITOR_FRAMES];
}
