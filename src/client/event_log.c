#include "client/event_log.h"

EventLog event_log_make(Arena *arena, const View *view) {
    /* One tick's limit allows for every unit at once, so in practice half of the log holds many seconds of events. */
    int32_t capacity = 2 * view_event_capacity(view->capacity) + MAX_PLAYERS;
    return (EventLog){.events = ARENA_RAW_ARRAY(arena, TimedEvent, capacity), .capacity = capacity};
}

void event_log_clear(EventLog *log) {
    log->count = 0;
    log->refused = (Verdict){0};
}

/* The more an event matters, the more of the log it may fill. A tick's shots and other effects go in all or not at all,
 * so that no player's are favoured. */
void event_log_add(EventLog *log, const View *view) {
    bool takes_effects = log->count + view->event_count <= log->capacity / 2;
    for (const Event *event = view->events; event < view->events + view->event_count; event++) {
        if (event->kind == EVENT_REFUSED) {
            if (event->player == view->player) log->refused = (Verdict){(Refusal)event->refusal, event->subject};
            continue;
        }
        bool is_effect = event->kind == EVENT_SHOT || event->kind == EVENT_IMPACT || event->kind == EVENT_ABILITY ||
                         event->kind == EVENT_HIT;
        int32_t room = log->capacity - (event->kind == EVENT_DEFEAT ? 0 : MAX_PLAYERS);
        if (is_effect ? takes_effects : log->count < room) log->events[log->count++] = (TimedEvent){*event, view->tick};
    }
}
