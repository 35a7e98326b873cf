/* Finds a GPU device that starts. It tries Vulkan's graphics cards, then OpenGL on a card, and then software. */
#pragma once

#include "cli/crash_marker.h"
#include "cli/drawing.h"
#include "gpu/vulkan/vulkan.h"

/* OpenGL is one choice, since the system picks its adapter. "Vulkan" stands for the search for Vulkan's adapters. */
#define OPENGL_CHOICE "OpenGL"
#define VULKAN_CHOICE "Vulkan"

typedef struct DeviceSearch {
    Graphics flags;        /* only what they allow is tried */
    const char *preferred; /* unless NULL, the choices with this in their names come first */
    CrashMarker *marker;   /* may be NULL. It is told of each try, and what has crashed before comes last */
    void *self;
    DeviceOpener *open;
    void (*try_out)(void *self, Gpu *gpu); /* may be NULL; a device that fails in it is passed over */

    /* The results. */
    GpuAdapters vulkan; /* empty if Vulkan was not asked */
    const char *chosen; /* OPENGL_CHOICE, or a name in `vulkan` */
    Diag failures;      /* a line for each thing that was tried in vain */
    bool fell_back;     /* an adapter that seemed fit is among those */
} DeviceSearch;

/* NULL, with one error that lists what was tried, if nothing starts. */
Gpu *device_search(DeviceSearch *search, Diag *diag);
