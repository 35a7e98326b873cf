/* SDL's scancodes as Keys, and what a layout prints on them. */
#pragma once

#include "platform/input.h"

#include <SDL.h>

/* KEY_NONE for one that cannot be bound. */
int key_of_scancode(SDL_Scancode place);

/* `layout` is SDL_GetKeyFromScancode, but for tests. */
void keys_label(Input *input, SDL_Keycode (*layout)(SDL_Scancode place));
