/* The game's window: its input, its cursor and clipboard, and the surface that a GPU backend draws on. sdl/ implements
 * it for desktops, and web/ for browsers. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"
#include "os/library.h"
#include "platform/input.h"

typedef struct Window Window;

/* The last two make a context current: of OpenGL ES 3.0, or of OpenGL 3.3's core profile. */
typedef enum WindowApi { WINDOW_VULKAN, WINDOW_GLES, WINDOW_GL } WindowApi;

typedef struct WindowDesc {
    const char *title;
    int width, height; /* cut down to the display's */
    WindowApi api;
    bool hidden; /* until window_show */
} WindowDesc;

/* A desktop's windows are opened and closed between these two. False when there is no display. */
bool display_connect(Diag *diag);
void display_disconnect(void);
/* Whether a frame that waits for the display would wait for as long as its window is out of sight, as on Wayland. */
bool display_stalls_hidden_windows(void);

/* NULL when there is no driver to draw on the display with. */
Window *window_open(Arena *arena, const WindowDesc *desc, Diag *diag);
/* Returns its input, with its size but no events. */
const Input *window_show(Window *window);
/* For the title bar and the task bar. `rgba` is a square of `side` texels. */
void window_set_icon(Window *window, void *rgba, int side);
void window_set_title(Window *window, const char *title);
void window_close(Window *window);

/* Of the display that the window is on. */
int window_refresh_hz(const Window *window);

/* Never waits. The result lasts until the next call. */
const Input *window_poll(Window *window);
/* Applies whatever differs from the last requests. */
void window_apply(Window *window, WindowRequests requests);

/* The instance extensions that the window's surface needs. */
const char *const *window_vulkan_extensions(const Window *window, int *count);
/* Takes a Window and a VkInstance, and fills a VkSurfaceKHR. */
bool window_vulkan_surface(void *window, void *instance, void *surface);

/* Takes a Window. */
void window_gles_present(void *window);
/* A function of the current context, or NULL. */
AnyFunction window_gles_function(const char *name);
