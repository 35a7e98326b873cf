/* Translates SDL's events into Input. */
#pragma once

#include "platform/input.h"

#include <SDL.h>

typedef struct EventReader {
    Input input;
    float pixels_per_point; /* above 1 on dense displays */
    bool shift, control;
} EventReader;

/* Adds at most one event to the input, which must have room. */
void event_reader_take(EventReader *reader, const SDL_Event *event);
