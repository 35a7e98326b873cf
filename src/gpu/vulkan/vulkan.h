/* Creates a Gpu on the Vulkan 1.3 backend, for a window or offscreen. */
#pragma once

#include "gpu/gpu.h"

/* How to reach a window without knowing whose it is. */
typedef struct GpuVulkanWindow {
    void *self;
    const char *const *extensions; /* of the instance */
    int extension_count;
    /* Takes a VkInstance and fills a VkSurfaceKHR. */
    bool (*create_surface)(void *self, void *instance, void *surface);
    void (*release)(void *self); /* called as the device is destroyed, or fails to be created */
} GpuVulkanWindow;

typedef struct GpuVulkanDesc {
    const GpuVulkanWindow *window; /* NULL draws to an image, for gpu_read_pixels */
    bool validate;                 /* with synchronization checks; messages go to stderr and fail gpu_destroy */
} GpuVulkanDesc;

/* NULL when the machine has no suitable driver. */
Gpu *gpu_vulkan_create(const GpuVulkanDesc *desc, Diag *diag);
