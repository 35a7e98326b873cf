#include "platform/sdl/events.h"

#include "platform/sdl/keys.h"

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
    input->control = event->keysym.mod & KMOD_CTRL;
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
    case SDL_TEXTINPUT: input_type(input, event->text.text); break;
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
