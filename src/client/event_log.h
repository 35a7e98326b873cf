/* A buffer of the events (shots, deaths, finished work) of several ticks, kept until a frame shows them. */
#pragma once

#include "render/scene.h"

typedef struct EventLog {
    TimedEvent *events;
    int32_t count, capacity;
    /* Kept apart from the events, so that a full log never loses a refusal. */
    Verdict refused; /* the last; zero for none */
} EventLog;

EventLog event_log_make(Arena *arena, const View *view);
void event_log_clear(EventLog *log);
/* Adds the view's events. While no frame empties the log, effects are the first to be left out, and defeats never. */
void event_log_add(EventLog *log, const View *view);
