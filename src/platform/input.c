#include "platform/input.h"

#include <stdio.h>
#include <string.h>

void input_add_event(Input *input, InputEvent event) {
    event.x = input->pointer_x;
    event.y = input->pointer_y;
    event.shift = input->shift;
    event.control = input->control;
    event.alt = input->alt;
    /* A fast mouse reports a thousand times a second, and only the last of a run matters. */
    if (event.kind == INPUT_MOTION && input->event_count && input->events[input->event_count - 1].kind == INPUT_MOTION)
        input->event_count--;
    if (input->event_count < INPUT_MAX_EVENTS) input->events[input->event_count++] = event;
}

void input_change_key(Input *input, int key, bool down, bool repeat) {
    if (key == KEY_NONE) return;
    input->held[key] = down;
    if (down) input_add_event(input, (InputEvent){.kind = repeat ? INPUT_KEY_REPEAT : INPUT_KEY, .key = key});
}

void input_type(Input *input, const char *text) {
    while (*text) {
        InputEvent typed = {.kind = INPUT_TEXT};
        size_t size = 0;
        while (size < sizeof typed.text - 1 && text[size]) size++;
        while (size > 1 && ((unsigned char)text[size] & 0xc0) == 0x80) size--;
        memcpy(typed.text, text, size);
        input_add_event(input, typed);
        text += size;
    }
}

/* The top row is labelled with its digits on every layout, though AZERTY types them only with Shift. */
bool key_follows_layout(int key) {
    return key == KEY_ISO || (key > KEY_SPACE && key < KEY_ESCAPE && (key < '0' || key > '9'));
}

void input_label_keys(Input *input) {
    static const char *const NAMES[KEY_COUNT] = {[KEY_SPACE] = "Space",
                                                 [KEY_ESCAPE] = "Esc",
                                                 [KEY_ENTER] = "Enter",
                                                 [KEY_TAB] = "Tab",
                                                 [KEY_BACKSPACE] = "Backspace",
                                                 [KEY_CAPS_LOCK] = "Caps Lock",
                                                 [KEY_PAUSE] = "Pause",
                                                 [KEY_INSERT] = "Ins",
                                                 [KEY_DELETE] = "Del",
                                                 [KEY_HOME] = "Home",
                                                 [KEY_END] = "End",
                                                 [KEY_PAGE_UP] = "PgUp",
                                                 [KEY_PAGE_DOWN] = "PgDn",
                                                 [KEY_LEFT] = "Left",
                                                 [KEY_RIGHT] = "Right",
                                                 [KEY_UP] = "Up",
                                                 [KEY_DOWN] = "Down",
                                                 [KEY_ISO] = "<",
                                                 [KEY_PAD_DIVIDE] = "Num /",
                                                 [KEY_PAD_MULTIPLY] = "Num *",
                                                 [KEY_PAD_MINUS] = "Num -",
                                                 [KEY_PAD_PLUS] = "Num +",
                                                 [KEY_PAD_PERIOD] = "Num .",
                                                 [KEY_PAD_ENTER] = "Num Enter",
                                                 [KEY_MOUSE_4] = "Mouse 4",
                                                 [KEY_MOUSE_5] = "Mouse 5"};
    for (int key = KEY_SPACE; key < KEY_COUNT; key++) {
        char *label = input->key_labels[key];
        if (NAMES[key])
            (void)snprintf(label, KEY_LABEL_SIZE, "%s", NAMES[key]);
        else if (key >= KEY_PAD_0)
            (void)snprintf(label, KEY_LABEL_SIZE, "Num %d", key - KEY_PAD_0);
        else if (key >= KEY_F1)
            (void)snprintf(label, KEY_LABEL_SIZE, "F%d", key - KEY_F1 + 1);
        else
            (void)snprintf(label, KEY_LABEL_SIZE, "%c", key);
    }
}
