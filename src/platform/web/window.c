/* The page's canvas as a window. A page has one, and its events arrive between frames. */
#include "platform/window.h"

#include "platform/web/keys.h"
#include "platform/web/page.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <stdio.h>
#include <string.h>

struct Window {
    Input gathering, polled;
};

static Window canvas;

EM_JS(void, page_grant, (bool full_screen, bool text_input, const char *cursor, const char *copied, bool paste),
      { Module.page.input.grant(!!full_screen, !!text_input, UTF8ToString(cursor), UTF8ToString(copied), !!paste); })

Window *window_open(Arena *arena, const WindowDesc *desc, Diag *diag) {
    (void)arena;
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2;
    /* The device does its own multisampling. */
    attributes.alpha = attributes.antialias = false;
    attributes.powerPreference = EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE;
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#game", &attributes);
    if (context <= 0) {
        diag_error(diag, NOWHERE, "this browser would not start WebGL2");
        return NULL;
    }
    emscripten_webgl_make_context_current(context);
    emscripten_set_window_title(desc->title);
    input_label_keys(&canvas.gathering);
    return &canvas;
}

const Input *window_poll(Window *window) {
    window->polled = window->gathering;
    window->gathering.event_count = 0;
    return &window->polled;
}

/* A page cannot confine a pointer that is seen. */
void window_grant(Window *window, WindowRequests requests) {
    (void)window;
    static const char *const CURSORS[CURSOR_COUNT] = {[CURSOR_ARROW] = "default",
                                                      [CURSOR_HAND] = "pointer",
                                                      [CURSOR_TEXT] = "text",
                                                      [CURSOR_CROSSHAIR] = "crosshair",
                                                      [CURSOR_NO] = "not-allowed"};
    page_grant(requests.full_screen, requests.text_input, CURSORS[requests.cursor], requests.copied, requests.paste);
}

/* The browser shows the canvas once the frame returns. */
void window_gles_present(void *window) {
    (void)window;
}

EMSCRIPTEN_KEEPALIVE void page_resize(int width, int height, float display_scale) {
    canvas.gathering.width = width;
    canvas.gathering.height = height;
    canvas.gathering.display_scale = display_scale;
}

EMSCRIPTEN_KEEPALIVE void page_set_modifiers(bool shift, bool control, bool alt) {
    canvas.gathering.shift = shift;
    canvas.gathering.control = control;
    canvas.gathering.alt = alt;
}

EMSCRIPTEN_KEEPALIVE void page_move_pointer(float x, float y) {
    canvas.gathering.pointer_x = x;
    canvas.gathering.pointer_y = y;
    canvas.gathering.pointer_inside = true;
    input_add_event(&canvas.gathering, (InputEvent){.kind = INPUT_MOTION});
}

EMSCRIPTEN_KEEPALIVE void page_change_button(int button, bool down, bool double_click) {
    enum { BACK = 3, FORWARD };
    if (button <= BUTTON_RIGHT)
        input_add_event(&canvas.gathering, (InputEvent){.kind = down ? INPUT_PRESS : INPUT_RELEASE,
                                                        .button = (Button)button,
                                                        .double_click = double_click});
    else if (button <= FORWARD)
        input_change_key(&canvas.gathering, KEY_MOUSE_4 + button - BACK, down, false);
}

EMSCRIPTEN_KEEPALIVE void page_turn_wheel(float notches) {
    input_add_event(&canvas.gathering, (InputEvent){.kind = INPUT_WHEEL, .wheel = notches});
}

EMSCRIPTEN_KEEPALIVE bool page_change_key(const char *code, bool down, bool repeat) {
    int key = key_of_code(code);
    input_change_key(&canvas.gathering, key, down, repeat);
    return key != KEY_NONE;
}

EMSCRIPTEN_KEEPALIVE void page_label_key(const char *code, const char *label) {
    int key = key_of_code(code);
    if (key_follows_layout(key)) (void)snprintf(canvas.gathering.key_labels[key], KEY_LABEL_SIZE, "%s", label);
}

EMSCRIPTEN_KEEPALIVE void page_type(const char *text) {
    input_type(&canvas.gathering, text);
}

EMSCRIPTEN_KEEPALIVE void page_lose_pointer(void) {
    canvas.gathering.pointer_inside = false;
}

EMSCRIPTEN_KEEPALIVE void page_lose_focus(void) {
    memset(canvas.gathering.held, 0, sizeof canvas.gathering.held);
    page_set_modifiers(false, false, false);
    page_lose_pointer();
}
