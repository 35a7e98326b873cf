#include "platform/window.h"

#include "platform/sdl/events.h"

#include <SDL_vulkan.h>
#include <string.h>

enum { MAX_EXTENSIONS = 8, SMALLEST_SIDE = 200 };

struct Window {
    SDL_Window *handle;
    SDL_GLContext gles;
    Input input;
    WindowRequests applied;
    SDL_Cursor *cursors[CURSOR_COUNT]; /* made when first asked for; SDL_Quit frees them */
    SDL_Cursor *own_cursor;            /* the game's own that was shown last */
    const char *extensions[MAX_EXTENSIONS];
    unsigned extension_count;
};

bool display_connect(Diag *diag) {
    /* The click that brings the window forward also counts, as it does in other games. */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    /* The game draws no list of an input method's candidates, so Windows must. */
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    /* Sizes are in points on Windows too, so the window and the HUD follow the display's scale. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    /* Signals are the program's own business. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* For a Vulkan driver that has only XCB's surfaces, SDL asks for a name that only development packages install. */
    SDL_setenv("SDL_X11_XCB_LIBRARY", "libX11-xcb.so.1", false);
    /* With no display SDL may fall back to a driver that shows nothing. */
    if (SDL_Init(SDL_INIT_VIDEO) == 0 && strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0 &&
        strcmp(SDL_GetCurrentVideoDriver(), "dummy") != 0)
        return true;
    SDL_Quit();
    return diag_error(diag, NOWHERE,
                      "there is no display to open a window on; set DISPLAY or WAYLAND_DISPLAY, or use `myriad shot` "
                      "or `myriad run`, which need none");
}

void display_disconnect(void) {
    SDL_Quit();
}

bool display_stalls_hidden_windows(void) {
    return strcmp(SDL_GetCurrentVideoDriver(), "wayland") == 0;
}

static SDL_Window *create_handle(const WindowDesc *desc, Uint32 api) {
    SDL_Rect room = {.w = desc->width, .h = desc->height};
    SDL_GetDisplayUsableBounds(0, &room);
    Uint32 flags = api | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (desc->hidden ? SDL_WINDOW_HIDDEN : 0);
    return SDL_CreateWindow(desc->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, SDL_min(desc->width, room.w),
                            SDL_min(desc->height, room.h), flags);
}

static bool create_for_gl(Window *window, const WindowDesc *desc, Diag *diag) {
    bool es = desc->api == WINDOW_GLES;
    const struct {
        SDL_GLattr attribute;
        int value;
    } needs[] = {{SDL_GL_CONTEXT_PROFILE_MASK, es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE},
                 /* macOS has no other kind of core profile. */
                 {SDL_GL_CONTEXT_FLAGS, es ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG},
                 {SDL_GL_CONTEXT_MAJOR_VERSION, 3},
                 {SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3},
                 {SDL_GL_RED_SIZE, 8},
                 {SDL_GL_GREEN_SIZE, 8},
                 {SDL_GL_BLUE_SIZE, 8},
                 {SDL_GL_DEPTH_SIZE, 24}};
    for (size_t i = 0; i < SDL_arraysize(needs); i++) SDL_GL_SetAttribute(needs[i].attribute, needs[i].value);
    window->handle = create_handle(desc, SDL_WINDOW_OPENGL);
    window->gles = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->gles)
        return diag_error(diag, NOWHERE, "no %s driver was found for this display (%s)",
                          es ? "OpenGL ES 3.0" : "OpenGL 3.3", SDL_GetError());
    /* Where the display cannot pace frames, the caller does. */
    SDL_GL_SetSwapInterval(1);
    return true;
}

static bool create_for_vulkan(Window *window, const WindowDesc *desc, Diag *diag) {
    window->handle = create_handle(desc, SDL_WINDOW_VULKAN);
    window->extension_count = MAX_EXTENSIONS;
    return (window->handle &&
            SDL_Vulkan_GetInstanceExtensions(window->handle, &window->extension_count, window->extensions)) ||
           diag_error(diag, NOWHERE, "no Vulkan driver was found for this display (%s)", SDL_GetError());
}

Window *window_open(Arena *arena, const WindowDesc *desc, Diag *diag) {
    Window *window = ARENA_NEW(arena, Window);
    window->input.display_scale = 1;
    if (!(desc->api == WINDOW_VULKAN ? create_for_vulkan : create_for_gl)(window, desc, diag)) {
        window_close(window);
        return NULL;
    }
    SDL_SetWindowMinimumSize(window->handle, SMALLEST_SIDE, SMALLEST_SIDE);
    /* Else an input method would swallow the hotkeys. */
    SDL_StopTextInput();
    keys_label(&window->input, SDL_GetKeyFromScancode);
    return window;
}

int window_refresh_hz(const Window *window) {
    enum { USUAL_HZ = 60 };
    SDL_DisplayMode mode;
    bool known =
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0 && mode.refresh_rate > 0;
    return known ? mode.refresh_rate : USUAL_HZ;
}

void window_set_icon(Window *window, void *rgba, int side) {
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(rgba, side, side, 32, 4 * side, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

void window_set_title(Window *window, const char *title) {
    SDL_SetWindowTitle(window->handle, title);
}

void window_close(Window *window) {
    if (window->gles) SDL_GL_DeleteContext(window->gles);
    if (window->handle) SDL_DestroyWindow(window->handle);
}

static void set_cursor(Window *window, Cursor cursor) {
    static const SDL_SystemCursor SHAPES[CURSOR_COUNT] = {[CURSOR_ARROW] = SDL_SYSTEM_CURSOR_ARROW,
                                                          [CURSOR_HAND] = SDL_SYSTEM_CURSOR_HAND,
                                                          [CURSOR_TEXT] = SDL_SYSTEM_CURSOR_IBEAM,
                                                          [CURSOR_CROSSHAIR] = SDL_SYSTEM_CURSOR_CROSSHAIR,
                                                          [CURSOR_NO] = SDL_SYSTEM_CURSOR_NO};
    if (!window->cursors[cursor]) window->cursors[cursor] = SDL_CreateSystemCursor(SHAPES[cursor]);
    SDL_SetCursor(window->cursors[cursor]);
}

/* False if there is no picture, or the system cannot show it. */
static bool set_cursor_picture(Window *window, CursorPicture picture) {
    if (!picture.rgba) return false;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(picture.rgba, picture.width, picture.height, 32,
                                                              4 * picture.width, SDL_PIXELFORMAT_RGBA32);
    SDL_Cursor *made = SDL_CreateColorCursor(surface, picture.hot_x, picture.hot_y);
    SDL_FreeSurface(surface);
    if (!made) return false;
    SDL_SetCursor(made);
    SDL_FreeCursor(window->own_cursor);
    window->own_cursor = made;
    return true;
}

static SDL_Rect in_points(TextArea area, float scale) {
    return (SDL_Rect){(int)(area.x / scale), (int)(area.y / scale), (int)(area.width / scale),
                      (int)(area.height / scale)};
}

static void follow_text_input(Window *window, const WindowRequests *old, const WindowRequests *requests) {
    SDL_Rect was = in_points(old->text_area, window->input.display_scale);
    SDL_Rect area = in_points(requests->text_area, window->input.display_scale);
    if (requests->text_input && !old->text_input) SDL_StartTextInput();
    if (requests->text_input && (!old->text_input || !SDL_RectEquals(&was, &area))) SDL_SetTextInputRect(&area);
    if (!requests->text_input && old->text_input) SDL_StopTextInput();
    if (!requests->text_input) window->input.composition[0] = '\0';
}

void window_apply(Window *window, WindowRequests requests) {
    WindowRequests old = window->applied;
    window->applied = requests;
    if (requests.full_screen != old.full_screen)
        SDL_SetWindowFullscreen(window->handle, requests.full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (requests.confine_pointer != old.confine_pointer)
        SDL_SetWindowMouseGrab(window->handle, requests.confine_pointer ? SDL_TRUE : SDL_FALSE);
    follow_text_input(window, &old, &requests);
    if ((requests.cursor != old.cursor || requests.cursor_picture.id != old.cursor_picture.id) &&
        !set_cursor_picture(window, requests.cursor_picture))
        set_cursor(window, requests.cursor);
    if (requests.copied) SDL_SetClipboardText(requests.copied);
}

static void measure(Window *window) {
    Input *input = &window->input;
    int points;
    SDL_GetWindowSize(window->handle, &points, NULL);
    (window->gles ? SDL_GL_GetDrawableSize : SDL_Vulkan_GetDrawableSize)(window->handle, &input->width, &input->height);
    if (points > 0) window->input.display_scale = (float)input->width / (float)points;
    if (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN))
        input->width = input->height = 0;
}

const Input *window_show(Window *window) {
    SDL_ShowWindow(window->handle);
    measure(window);
    return &window->input;
}

const Input *window_poll(Window *window) {
    Input *input = &window->input;
    input->event_count = 0;
    input->quit = false;
    if (window->applied.paste) input_take_paste(input);
    SDL_Event event;
    /* What does not fit stays in SDL's queue for the next frame. */
    while (input->event_count < INPUT_MAX_EVENTS && SDL_PollEvent(&event)) input_take_event(input, &event);
    measure(window);
    return input;
}

const char *const *window_vulkan_extensions(const Window *window, int *count) {
    *count = (int)window->extension_count;
    return window->extensions;
}

bool window_vulkan_surface(void *window, void *instance, void *surface) {
    return SDL_Vulkan_CreateSurface(((Window *)window)->handle, instance, surface);
}

void window_gles_present(void *window) {
    SDL_GL_SwapWindow(((Window *)window)->handle);
}

AnyFunction window_gles_function(const char *name) {
    return (AnyFunction)SDL_GL_GetProcAddress(name);
}
