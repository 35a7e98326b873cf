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

/* Takes a WindowDevice. The display must be connected. */
DeviceOpener window_device_open;

/* An offscreen context for a system without EGL, such as Windows. It connects to the display by itself. */
bool hidden_window_open(GpuGlesContext *context, int api, Diag *diag);
