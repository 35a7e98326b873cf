/* The page's canvas as a window. A page has one, and its events arrive between frames. */
#include "platform/window.h"
#include "base/fixed.h"
#include "platform/web/page.h"

#include <emscripten.h>
#include <emscripten/html5.h>
#include <stdio.h>
#include <string.h>

/* A code with a `last` is a prefix: one more character follows, from `first` on. */
static const struct {
    const char *code;
    int key;
    char first, last;
} CODES[] = {
    {"Key", 'A', 'A', 'Z'},
    {"Digit", '0', '0', '9'},
    {"Numpad", KEY_PAD_0, '0', '9'},
    {"F", KEY_F1, '1', '9'},
    {"F1", KEY_F10, '0', '2'},
    {"Minus", .key = '-'},
    {"Equal", .key = '='},
    {"BracketLeft", .key = '['},
    {"BracketRight", .key = ']'},
    {"Backslash", .key = '\\'},
    {"Semicolon", .key = ';'},
    {"Quote", .key = '\''},
    {"Backquote", .key = '`'},
    {"Comma", .key = ','},
    {"Period", .key = '.'},
    {"Slash", .key = '/'},
    {"IntlBackslash", .key = KEY_ISO},
    {"Space", .key = KEY_SPACE},
    {"Escape", .key = KEY_ESCAPE},
    {"Enter", .key = KEY_ENTER},
    {"Tab", .key = KEY_TAB},
    {"Backspace", .key = KEY_BACKSPACE},
    {"CapsLock", .key = KEY_CAPS_LOCK},
    {"Pause", .key = KEY_PAUSE},
    {"Insert", .key = KEY_INSERT},
    {"Delete", .key = KEY_DELETE},
    {"Home", .key = KEY_HOME},
    {"End", .key = KEY_END},
    {"PageUp", .key = KEY_PAGE_UP},
    {"PageDown", .key = KEY_PAGE_DOWN},
    {"ArrowLeft", .key = KEY_LEFT},
    {"ArrowRight", .key = KEY_RIGHT},
    {"ArrowUp", .key = KEY_UP},
    {"ArrowDown", .key = KEY_DOWN},
    {"NumpadDivide", .key = KEY_PAD_DIVIDE},
    {"NumpadMultiply", .key = KEY_PAD_MULTIPLY},
    {"NumpadSubtract", .key = KEY_PAD_MINUS},
    {"NumpadAdd", .key = KEY_PAD_PLUS},
    {"NumpadDecimal", .key = KEY_PAD_PERIOD},
    {"NumpadEnter", .key = KEY_PAD_ENTER},
};

/* KEY_NONE for a KeyboardEvent's `code` that the game has no key for. */
static int key_of_code(const char *code) {
    for (int i = 0; i < COUNT_OF(CODES); i++) {
        size_t size = strlen(CODES[i].code);
        if (strncmp(code, CODES[i].code, size) != 0) continue;
        char next = code[size];
        if (next >= CODES[i].first && next <= CODES[i].last && (!next || !code[size + 1]))
            return CODES[i].key + next - CODES[i].first;
    }
    return KEY_NONE;
}

struct Window {
    Input pending, polled;
};

static Window canvas;

EM_JS(void, page_grant, (bool full_screen, bool text_input, const char *cursor, const char *copied, bool paste),
      { Module.page.input.grant(!!full_screen, !!text_input, UTF8ToString(cursor), UTF8ToString(copied), !!paste); })

EM_JS(void, page_use_cursor, (unsigned id, const void *rgba, int width, int height, int x, int y),
      { Module.page.input.useCursor(id, HEAPU8.subarray(rgba, rgba + 4 * width * height), width, x, y); })

/* Metal and Direct3D take a flat varying from a triangle's first vertex, as Vulkan does, and are slow to imitate
 * WebGL's last. A browser offers the extension only where that is so. */
EM_JS(void, page_prefer_first_vertex, (void), {
    const extension = GLctx.getExtension("WEBGL_provoking_vertex");
    if (extension) extension.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
})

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
    page_prefer_first_vertex();
    emscripten_set_window_title(desc->title);
    input_label_keys(&canvas.pending);
    return &canvas;
}

const Input *window_poll(Window *window) {
    window->polled = window->pending;
    window->pending.event_count = 0;
    window->pending.left_full_screen = false;
    return &window->polled;
}

/* The pointer is not confined, since a page can only do that by hiding it. */
void window_apply(Window *window, WindowRequests requests) {
    (void)window;
    static const char *const CURSORS[CURSOR_COUNT] = {[CURSOR_ARROW] = "default",
                                                      [CURSOR_HAND] = "pointer",
                                                      [CURSOR_TEXT] = "text",
                                                      [CURSOR_CROSSHAIR] = "crosshair",
                                                      [CURSOR_NO] = "not-allowed"};
    CursorPicture own = requests.cursor_picture;
    page_use_cursor(own.id, own.rgba, own.width, own.height, own.hot_x, own.hot_y);
    page_grant(requests.full_screen, requests.text_input, CURSORS[requests.cursor], requests.copied, requests.paste);
}

/* The browser shows the canvas once the frame returns. */
void window_gles_present(void *window) {
    (void)window;
}

EMSCRIPTEN_KEEPALIVE void page_resize(int width, int height, float display_scale) {
    canvas.pending.width = width;
    canvas.pending.height = height;
    canvas.pending.display_scale = display_scale;
}

EMSCRIPTEN_KEEPALIVE void page_leave_full_screen(void) {
    canvas.pending.left_full_screen = true;
}

EMSCRIPTEN_KEEPALIVE void page_set_modifiers(bool shift, bool control, bool alt) {
    canvas.pending.shift = shift;
    canvas.pending.control = control;
    canvas.pending.alt = alt;
}

EMSCRIPTEN_KEEPALIVE void page_move_pointer(float x, float y) {
    canvas.pending.pointer_x = x;
    canvas.pending.pointer_y = y;
    canvas.pending.pointer_inside = true;
    input_add_event(&canvas.pending, (InputEvent){.kind = INPUT_MOTION});
}

EMSCRIPTEN_KEEPALIVE void page_change_button(int button, bool down, bool double_click) {
    enum { BACK = 3, FORWARD };
    if (button <= BUTTON_RIGHT)
        input_add_event(&canvas.pending, (InputEvent){.kind = down ? INPUT_PRESS : INPUT_RELEASE,
                                                      .button = (Button)button,
                                                      .double_click = double_click});
    else if (button <= FORWARD)
        input_change_key(&canvas.pending, KEY_MOUSE_4 + button - BACK, down, false);
}

EMSCRIPTEN_KEEPALIVE void page_turn_wheel(float notches) {
    input_add_event(&canvas.pending, (InputEvent){.kind = INPUT_WHEEL, .wheel = notches});
}

EMSCRIPTEN_KEEPALIVE bool page_change_key(const char *code, bool down, bool repeat) {
    int key = key_of_code(code);
    input_change_key(&canvas.pending, key, down, repeat);
    return key != KEY_NONE;
}

EMSCRIPTEN_KEEPALIVE void page_label_key(const char *code, const char *label) {
    int key = key_of_code(code);
    if (key_follows_layout(key)) (void)snprintf(canvas.pending.key_labels[key], KEY_LABEL_SIZE, "%s", label);
}

EMSCRIPTEN_KEEPALIVE void page_type(const char *text) {
    input_type(&canvas.pending, text);
}

EMSCRIPTEN_KEEPALIVE void page_lose_pointer(void) {
    canvas.pending.pointer_inside = false;
}

EMSCRIPTEN_KEEPALIVE void page_lose_focus(void) {
    memset(canvas.pending.held, 0, sizeof canvas.pending.held);
    page_set_modifiers(false, false, false);
    page_lose_pointer();
}
