#include "client/event_log.h"

EventLog event_log_make(Arena *arena, const View *view) {
    /* A tick at its limit is every unit at once, so in practice this is many seconds' worth. */
    enum { FULL_TICKS = 4 };
    int32_t capacity = FULL_TICKS * view_event_capacity(view->capacity);
    return (EventLog){.events = ARENA_RAW_ARRAY(arena, TimedEvent, capacity), .capacity = capacity};
}

void event_log_clear(EventLog *log) {
    log->count = 0;
    log->refused = (Verdict){0};
}

void event_log_add(EventLog *log, const View *view) {
    for (int32_t i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i];
        if (event->kind != EVENT_REFUSED) {
            if (log->count < log->capacity) log->events[log->count++] = (TimedEvent){*event, view->tick};
        } else if (event->player == view->player) {
            log->refused = (Verdict){(Refusal)event->refusal, event->subject};
        }
    }
}
