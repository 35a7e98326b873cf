/* The OpenGL backend. It keeps to what OpenGL ES 3.0, WebGL 2 and desktop OpenGL 3.3 share, and runs on each. */
#pragma once

#include "gpu/gpu.h"
#include "os/library.h"

/* A context that is current on the calling thread. */
typedef struct GpuGlesContext {
    void *self;
    AnyFunction (*find_function)(const char *name); /* not used in a browser */
    void (*present)(void *self); /* NULL when there is no window: frames then go to an image, for gpu_read_pixels */
    void (*release)(void *self); /* may be NULL; called as the device is destroyed, or fails to be created */
} GpuGlesContext;

/* With `validate`, any GL error goes to stderr and fails gpu_destroy. */
Gpu *gpu_gles_create(const GpuGlesContext *context, bool validate, Diag *diag);

/* Makes a context that needs no display, of `desktop` OpenGL or of OpenGL ES. False when EGL has no driver for one. */
bool gles_open_offscreen(GpuGlesContext *context, bool desktop, Diag *diag);
