/* The OpenGL ES 3.0 backend, which keeps to what WebGL2 allows. */
#pragma once

#include "gpu/gpu.h"

/* A context that is current on the calling thread. */
typedef struct GpuGlesContext {
    void *self;
    void (*present)(void *self); /* NULL when there is no window: frames then go to an image, for gpu_read_pixels */
    void (*release)(void *self); /* may be NULL; called as the device is destroyed */
} GpuGlesContext;

/* With `validate`, any GL error goes to stderr and fails gpu_destroy. */
Gpu *gpu_gles_create(const GpuGlesContext *context, bool validate, Diag *diag);

/* Makes a context that needs no display. False when the machine has no driver for one. */
bool gles_open_offscreen(GpuGlesContext *context, Diag *diag);
