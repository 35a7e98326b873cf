#include "platform/sdl/keys.h"

#include "base/fixed.h"

#include <stdio.h>

/* Keys that follow each other both in SDL's numbering and in ours. */
typedef struct KeyRun {
    SDL_Scancode place;
    int key, count;
    const char *label; /* NULL where the layout says */
    int first_number;  /* added to the label, unless -1 */
} KeyRun;

#define TYPED(place, key) \
    { SDL_SCANCODE_##place, key, 1, NULL, -1 }
#define NAMED(place, key, label) \
    { SDL_SCANCODE_##place, key, 1, label, -1 }

/* The top row is labelled with its digits on every layout, though AZERTY types them only with Shift. */
static const KeyRun RUNS[] = {
    {SDL_SCANCODE_A, 'A', 26, NULL, -1},
    {SDL_SCANCODE_1, '1', 9, "", 1},
    {SDL_SCANCODE_F1, KEY_F1, 12, "F", 1},
    {SDL_SCANCODE_KP_1, KEY_PAD_0 + 1, 9, "Num ", 1},
    TYPED(MINUS, '-'),
    TYPED(EQUALS, '='),
    TYPED(LEFTBRACKET, '['),
    TYPED(RIGHTBRACKET, ']'),
    TYPED(NONUSHASH, '\\'),
    TYPED(BACKSLASH, '\\'),
    TYPED(SEMICOLON, ';'),
    TYPED(APOSTROPHE, '\''),
    TYPED(GRAVE, '`'),
    TYPED(COMMA, ','),
    TYPED(PERIOD, '.'),
    TYPED(SLASH, '/'),
    TYPED(NONUSBACKSLASH, KEY_ISO),
    NAMED(0, '0', "0"),
    NAMED(SPACE, KEY_SPACE, "Space"),
    NAMED(ESCAPE, KEY_ESCAPE, "Esc"),
    NAMED(RETURN, KEY_ENTER, "Enter"),
    NAMED(TAB, KEY_TAB, "Tab"),
    NAMED(BACKSPACE, KEY_BACKSPACE, "Backspace"),
    NAMED(CAPSLOCK, KEY_CAPS_LOCK, "Caps Lock"),
    NAMED(PAUSE, KEY_PAUSE, "Pause"),
    NAMED(INSERT, KEY_INSERT, "Ins"),
    NAMED(DELETE, KEY_DELETE, "Del"),
    NAMED(HOME, KEY_HOME, "Home"),
    NAMED(END, KEY_END, "End"),
    NAMED(PAGEUP, KEY_PAGE_UP, "PgUp"),
    NAMED(PAGEDOWN, KEY_PAGE_DOWN, "PgDn"),
    NAMED(LEFT, KEY_LEFT, "Left"),
    NAMED(RIGHT, KEY_RIGHT, "Right"),
    NAMED(UP, KEY_UP, "Up"),
    NAMED(DOWN, KEY_DOWN, "Down"),
    NAMED(KP_0, KEY_PAD_0, "Num 0"),
    NAMED(KP_DIVIDE, KEY_PAD_DIVIDE, "Num /"),
    NAMED(KP_MULTIPLY, KEY_PAD_MULTIPLY, "Num *"),
    NAMED(KP_MINUS, KEY_PAD_MINUS, "Num -"),
    NAMED(KP_PLUS, KEY_PAD_PLUS, "Num +"),
    NAMED(KP_PERIOD, KEY_PAD_PERIOD, "Num ."),
    NAMED(KP_ENTER, KEY_PAD_ENTER, "Num Enter"),
};

int key_of_scancode(SDL_Scancode place) {
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        int index = (int)place - (int)RUNS[i].place;
        if (index >= 0 && index < RUNS[i].count) return RUNS[i].key + index;
    }
    return KEY_NONE;
}

/* Keys are printed in capitals. SDL makes them only for ASCII, and the C library only in some locales. */
static SDL_Keycode capital_of(SDL_Keycode letter) {
    static const struct {
        SDL_Keycode first, last, less;
    } SMALL[] = {{0xe0, 0xf6, 0x20},   {0xf8, 0xfe, 0x20},   {0x3b1, 0x3c1, 0x20},
                 {0x3c3, 0x3cb, 0x20}, {0x430, 0x44f, 0x20}, {0x450, 0x45f, 0x50}};
    for (int i = 0; i < COUNT_OF(SMALL); i++)
        if (letter >= SMALL[i].first && letter <= SMALL[i].last) return letter - SMALL[i].less;
    return letter;
}

void keys_label(Input *input, SDL_Keycode (*layout)(SDL_Scancode place)) {
    for (const KeyRun *run = RUNS; run < RUNS + COUNT_OF(RUNS); run++)
        for (int i = 0; i < run->count; i++) {
            char *label = input->key_labels[run->key + i];
            const char *name = run->label;
            if (!name) name = SDL_GetKeyName(capital_of(layout((SDL_Scancode)((int)run->place + i))));
            if (run->first_number >= 0)
                (void)snprintf(label, KEY_LABEL_SIZE, "%.4s%d", name, (run->first_number + i) % 100);
            else if (name[0])
                SDL_utf8strlcpy(label, name, KEY_LABEL_SIZE);
            else /* a dead key, which types nothing by itself */
                (void)snprintf(label, KEY_LABEL_SIZE, "%c", run->key == KEY_ISO ? '<' : run->key + i);
        }
    SDL_utf8strlcpy(input->key_labels[KEY_MOUSE_4], "Mouse 4", KEY_LABEL_SIZE);
    SDL_utf8strlcpy(input->key_labels[KEY_MOUSE_5], "Mouse 5", KEY_LABEL_SIZE);
}
