#include "platform/sdl/events.h"

#include "base/fixed.h"

static const struct {
    SDL_Keycode code;
    Key key;
} NAMED_KEYS[] = {
    {SDLK_ESCAPE, KEY_ESCAPE},
    {SDLK_PAUSE, KEY_PAUSE},
    {SDLK_HOME, KEY_HOME},
    {SDLK_PAGEUP, KEY_PAGE_UP},
    {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_LEFT, KEY_LEFT},
    {SDLK_RIGHT, KEY_RIGHT},
    {SDLK_UP, KEY_UP},
    {SDLK_DOWN, KEY_DOWN},
    {SDLK_F1, KEY_F1},
    {SDLK_F2, KEY_F2},
    {SDLK_F3, KEY_F3},
    {SDLK_F4, KEY_F4},
};

static int translate_key(SDL_Keysym symbol) {
    for (int i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].code == symbol.sym) return (int)NAMED_KEYS[i].key;
    if (symbol.sym >= SDLK_a && symbol.sym <= SDLK_z) return 'A' + symbol.sym - SDLK_a;
    /* Digits go by place, since AZERTY needs Shift for them; so do letters on a layout that has no Latin ones. */
    int place = (int)symbol.scancode;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0) return '0' + (place - SDL_SCANCODE_1 + 1) % 10;
    if (symbol.sym > SDLK_DELETE && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z)
        return 'A' + place - SDL_SCANCODE_A;
    return KEY_NONE;
}

static void add_event(EventReader *reader, InputEvent event) {
    Input *input = &reader->input;
    event.x = input->pointer_x;
    event.y = input->pointer_y;
    event.shift = reader->shift;
    event.control = reader->control;
    /* A fast mouse reports a thousand times a second, and only the last of a run matters. */
    if (event.kind == INPUT_MOTION && input->event_count && input->events[input->event_count - 1].kind == INPUT_MOTION)
        input->event_count--;
    input->events[input->event_count++] = event;
}

static void move_pointer(EventReader *reader, int x, int y) {
    reader->input.pointer_x = (float)x * reader->pixels_per_point;
    reader->input.pointer_y = (float)y * reader->pixels_per_point;
}

static void take_key(EventReader *reader, const SDL_KeyboardEvent *event) {
    reader->shift = event->keysym.mod & KMOD_SHIFT;
    reader->control = event->keysym.mod & KMOD_CTRL;
    int key = translate_key(event->keysym);
    if (key == KEY_NONE) return;
    reader->input.held[key] = event->state == SDL_PRESSED;
    if (event->state == SDL_PRESSED && !event->repeat) add_event(reader, (InputEvent){.kind = INPUT_KEY, .key = key});
}

static void take_button(EventReader *reader, const SDL_MouseButtonEvent *event) {
    static const Button BUTTONS[] = {
        [SDL_BUTTON_LEFT] = BUTTON_LEFT, [SDL_BUTTON_MIDDLE] = BUTTON_MIDDLE, [SDL_BUTTON_RIGHT] = BUTTON_RIGHT};
    if (event->button >= COUNT_OF(BUTTONS)) return;
    move_pointer(reader, event->x, event->y);
    add_event(reader, (InputEvent){.kind = event->state == SDL_PRESSED ? INPUT_PRESS : INPUT_RELEASE,
                                   .button = BUTTONS[event->button],
                                   .double_click = event->clicks >= 2});
}

void event_reader_take(EventReader *reader, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: reader->input.quit = true; break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: take_key(reader, &event->key); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: take_button(reader, &event->button); break;
    case SDL_MOUSEWHEEL: add_event(reader, (InputEvent){.kind = INPUT_WHEEL, .wheel = event->wheel.preciseY}); break;
    case SDL_MOUSEMOTION:
        move_pointer(reader, event->motion.x, event->motion.y);
        reader->input.pointer_inside = true;
        add_event(reader, (InputEvent){.kind = INPUT_MOTION});
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE || event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            reader->input.pointer_inside = false;
        break;
    default: break;
    }
}
