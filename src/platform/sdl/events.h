/* Translates SDL's events into Input. */
#pragma once

#include "platform/input.h"

#include <SDL.h>

/* Adds at most one event to the input, which must have room. */
void input_take_event(Input *input, const SDL_Event *event);
/* Types the clipboard's text, or as much of it as the frame has room for. */
void input_take_paste(Input *input);
