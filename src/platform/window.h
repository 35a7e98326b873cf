/* The game's window: its input, its cursor and clipboard, and the surface that a GPU backend draws on. sdl/ implements
 * it for desktops, and web/ for browsers. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"
#include "platform/input.h"

typedef struct Window Window;

typedef struct WindowDesc {
    const char *title;
    int width, height; /* cut down to the display's */
    bool gles;         /* makes an OpenGL ES 3.0 context current; else the window is for Vulkan */
} WindowDesc;

bool window_finds_display(Diag *diag);
/* NULL when there is no display, or no driver to draw on it with. */
Window *window_open(Arena *arena, const WindowDesc *desc, Diag *diag);
void window_close(Window *window);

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
