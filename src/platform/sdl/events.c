#include "platform/sdl/events.h"

#include "base/fixed.h"

/* Keys that follow each other both in SDL's numbering and in ours. */
typedef struct KeyRun {
    SDL_Scancode place;
    int key, count;
} KeyRun;

#define ONE(place, key) \
    { SDL_SCANCODE_##place, key, 1 }

static const KeyRun RUNS[] = {
    {SDL_SCANCODE_A, 'A', 26},
    {SDL_SCANCODE_1, '1', 9},
    {SDL_SCANCODE_F1, KEY_F1, 12},
    {SDL_SCANCODE_KP_1, KEY_PAD_0 + 1, 9},
    ONE(MINUS, '-'),
    ONE(EQUALS, '='),
    ONE(LEFTBRACKET, '['),
    ONE(RIGHTBRACKET, ']'),
    ONE(NONUSHASH, '\\'),
    ONE(BACKSLASH, '\\'),
    ONE(SEMICOLON, ';'),
    ONE(APOSTROPHE, '\''),
    ONE(GRAVE, '`'),
    ONE(COMMA, ','),
    ONE(PERIOD, '.'),
    ONE(SLASH, '/'),
    ONE(NONUSBACKSLASH, KEY_ISO),
    ONE(0, '0'),
    ONE(SPACE, KEY_SPACE),
    ONE(ESCAPE, KEY_ESCAPE),
    ONE(RETURN, KEY_ENTER),
    ONE(TAB, KEY_TAB),
    ONE(BACKSPACE, KEY_BACKSPACE),
    ONE(CAPSLOCK, KEY_CAPS_LOCK),
    ONE(PAUSE, KEY_PAUSE),
    ONE(INSERT, KEY_INSERT),
    ONE(DELETE, KEY_DELETE),
    ONE(HOME, KEY_HOME),
    ONE(END, KEY_END),
    ONE(PAGEUP, KEY_PAGE_UP),
    ONE(PAGEDOWN, KEY_PAGE_DOWN),
    ONE(LEFT, KEY_LEFT),
    ONE(RIGHT, KEY_RIGHT),
    ONE(UP, KEY_UP),
    ONE(DOWN, KEY_DOWN),
    ONE(KP_0, KEY_PAD_0),
    ONE(KP_DIVIDE, KEY_PAD_DIVIDE),
    ONE(KP_MULTIPLY, KEY_PAD_MULTIPLY),
    ONE(KP_MINUS, KEY_PAD_MINUS),
    ONE(KP_PLUS, KEY_PAD_PLUS),
    ONE(KP_PERIOD, KEY_PAD_PERIOD),
    ONE(KP_ENTER, KEY_PAD_ENTER),
};

/* KEY_NONE for a scancode that cannot be bound. */
static int key_of_scancode(SDL_Scancode place) {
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
    input_label_keys(input);
    for (const KeyRun *run = RUNS; run < RUNS + COUNT_OF(RUNS); run++)
        for (int i = 0; i < run->count && key_follows_layout(run->key); i++) {
            const char *name = SDL_GetKeyName(capital_of(layout((SDL_Scancode)((int)run->place + i))));
            /* A dead key has no name, since it types nothing by itself. */
            if (name[0]) SDL_utf8strlcpy(input->key_labels[run->key + i], name, KEY_LABEL_SIZE);
        }
}

static void move_pointer(Input *input, int x, int y) {
    input->pointer_x = (float)x * input->display_scale;
    input->pointer_y = (float)y * input->display_scale;
}

void input_take_paste(Input *input) {
    char *text = SDL_GetClipboardText();
    input_type(input, text);
    SDL_free(text);
}

/* Where a layout has no Latin letters, the key's place stands for its letter. */
static bool asks_for_paste(const Input *input, SDL_Keysym key) {
    bool letter_v = key.sym == SDLK_v || (key.sym > SDLK_DELETE && key.scancode == SDL_SCANCODE_V);
    return (letter_v && input->control && !input->alt) || (key.sym == SDLK_INSERT && input->shift);
}

static void take_key(Input *input, const SDL_KeyboardEvent *event) {
    input->shift = event->keysym.mod & KMOD_SHIFT;
    /* A Mac's Command key counts as Ctrl. Elsewhere it is the Windows key, whose shortcuts the desktop takes first. */
    input->control = event->keysym.mod & (KMOD_CTRL | KMOD_GUI);
    input->alt = event->keysym.mod & KMOD_ALT;
    if (event->state == SDL_PRESSED && SDL_IsTextInputActive() && asks_for_paste(input, event->keysym)) {
        input_take_paste(input);
        return;
    }
    /* Whoever has moved Escape to another key, as to Caps Lock, expects to find it there. */
    int key = event->keysym.sym == SDLK_ESCAPE ? KEY_ESCAPE : key_of_scancode(event->keysym.scancode);
    input_change_key(input, key, event->state == SDL_PRESSED, event->repeat);
}

static void take_button(Input *input, const SDL_MouseButtonEvent *event) {
    static const Button BUTTONS[] = {
        [SDL_BUTTON_LEFT] = BUTTON_LEFT, [SDL_BUTTON_MIDDLE] = BUTTON_MIDDLE, [SDL_BUTTON_RIGHT] = BUTTON_RIGHT};
    bool down = event->state == SDL_PRESSED;
    move_pointer(input, event->x, event->y);
    if (event->button <= SDL_BUTTON_RIGHT)
        input_add_event(input, (InputEvent){.kind = down ? INPUT_PRESS : INPUT_RELEASE,
                                            .button = BUTTONS[event->button],
                                            .double_click = event->clicks >= 2});
    else if (event->button <= SDL_BUTTON_X2)
        input_change_key(input, KEY_MOUSE_4 + event->button - SDL_BUTTON_X1, down, false);
}

void input_take_event(Input *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: input->quit = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: take_key(input, &event->key); break;
    case SDL_TEXTEDITING: SDL_utf8strlcpy(input->composition, event->edit.text, sizeof input->composition); break;
    case SDL_TEXTINPUT:
        input->composition[0] = '\0';
        input_type(input, event->text.text);
        break;
    case SDL_KEYMAPCHANGED: keys_label(input, SDL_GetKeyFromScancode); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: take_button(input, &event->button); break;
    case SDL_MOUSEWHEEL:
        input_add_event(input, (InputEvent){.kind = INPUT_WHEEL, .wheel = event->wheel.preciseY});
        break;
    case SDL_MOUSEMOTION:
        move_pointer(input, event->motion.x, event->motion.y);
        input->pointer_inside = true;
        input_add_event(input, (InputEvent){.kind = INPUT_MOTION});
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE || event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            input->pointer_inside = false;
        break;
    default: break;
    }
}
