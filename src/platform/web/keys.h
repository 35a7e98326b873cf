/* The browser's names for the places on a keyboard. */
#pragma once

/* KEY_NONE for a KeyboardEvent's `code` that the game has no key for. */
int key_of_code(const char *code);
