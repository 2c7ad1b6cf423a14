/* events.h: input events on their way from the platform to the game. */
#pragma once

#include "amble/input.h"
#include "demo/base/memory.h"

typedef struct EventQueue {
    amb_event *events;
    int count, capacity;
} EventQueue;

static inline void events_push(EventQueue *queue, amb_event event)
{
    APPEND(queue->events, queue->count, queue->capacity) = event;
}
