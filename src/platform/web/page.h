/* What the page calls: web/input.js for the first group, and web/speaker.js for the last. Places are in pixels. */
#pragma once

#include <stdbool.h>

void page_resize(int width, int height, float display_scale);
/* These two hold for the events that follow. */
void page_set_modifiers(bool shift, bool control, bool alt);
void page_move_pointer(float x, float y);
/* `button` is numbered as in a MouseEvent. */
void page_change_button(int button, bool down, bool double_click);
void page_turn_wheel(float notches);
/* `code` is a KeyboardEvent's. False if the game has no such key. */
bool page_change_key(const char *code, bool down, bool repeat);
/* Tells what the player's layout prints on a key. */
void page_label_key(const char *code, const char *label);
void page_type(const char *text);
void page_lose_pointer(void);
/* The browser has left full screen, and the game did not ask it to. */
void page_leave_full_screen(void);
/* No key is held any more, since its release would go elsewhere. */
void page_lose_focus(void);

enum { PAGE_SOUND_FRAMES = 1024 };

/* The next PAGE_SOUND_FRAMES pairs of left and right. */
const float *page_mix_sound(void);
