/* Opens a GPU device together with the window that it needs. The device owns the window, and closes it. */
#pragma once

#include "cli/drawing.h"
#include "gpu/gles/gles.h"
#include "platform/window.h"

typedef struct WindowDevice {
    Arena *arena;
    WindowDesc desc;
    Window *window; /* of the device that was opened last */
} WindowDevice;

/* These take a WindowDevice, and are for a DeviceSearch. The display must be connected. The window is hidden until the
 * device is tried out, which draws a black frame. */
DeviceOpener window_device_open;
void window_device_try_out(void *self, Gpu *gpu);

/* An offscreen context for a system without EGL, such as Windows. It connects to the display by itself. */
bool hidden_window_open(GpuGlesContext *context, int api, Diag *diag);
