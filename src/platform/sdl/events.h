/* Translates SDL's events and scancodes into Input, and labels the keys as the player's layout prints them. */
#pragma once

#include "platform/input.h"

#include <SDL.h>

/* `layout` is SDL_GetKeyFromScancode, but for tests. */
void keys_label(Input *input, SDL_Keycode (*layout)(SDL_Scancode place));

/* Adds at most one event to the input, which must have room. */
void input_take_event(Input *input, const SDL_Event *event);
/* Types the clipboard's text, or as much of it as the frame has room for. */
void input_take_paste(Input *input);
