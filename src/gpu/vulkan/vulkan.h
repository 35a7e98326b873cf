/* Lists Vulkan's adapters, and creates a Gpu on one of them, for a window or offscreen. It needs Vulkan 1.3. */
#pragma once

#include "gpu/gpu.h"

/* From the best to the worst. */
typedef enum GpuAdapterKind { GPU_DISCRETE, GPU_INTEGRATED, GPU_OTHER, GPU_SOFTWARE } GpuAdapterKind;

/* A graphics card with its driver, or a driver that draws in software. */
typedef struct GpuAdapter {
    char name[GPU_NAME_SIZE]; /* as gpu_name would give it; no two are alike */
    GpuAdapterKind kind;
    const char *unfit; /* why it cannot be used, or NULL */
} GpuAdapter;

enum { GPU_MAX_ADAPTERS = 16 };

/* Sorted by kind, but for a first one that the user has chosen through the driver, as by DRI_PRIME. */
typedef struct GpuAdapters {
    GpuAdapter items[GPU_MAX_ADAPTERS];
    int count;
    bool first_is_users;
} GpuAdapters;

/* False, and an empty list, when the machine has none. */
bool gpu_vulkan_list(GpuAdapters *list, Diag *diag);
/* The index of the adapter of that name, or -1. */
int gpu_adapters_find(const GpuAdapters *list, const char *name);

/* How to reach a window without knowing whose it is. */
typedef struct GpuVulkanWindow {
    void *self;
    const char *const *extensions; /* of the instance */
    int extension_count;
    /* Takes a VkInstance and fills a VkSurfaceKHR. */
    bool (*create_surface)(void *self, void *instance, void *surface);
    void (*release)(void *self); /* called as the device is destroyed, or fails to be created */
    bool unpaced;                /* frames are not to wait for the display, so the caller must pace them */
} GpuVulkanWindow;

typedef struct GpuVulkanDesc {
    const GpuVulkanWindow *window; /* NULL draws to an image, for gpu_read_pixels */
    bool validate;                 /* with synchronization checks; messages go to stderr and fail gpu_destroy */
    const char *adapter;           /* its whole name; NULL for the first that is fit */
} GpuVulkanDesc;

/* NULL when that adapter cannot be opened. */
Gpu *gpu_vulkan_create(const GpuVulkanDesc *desc, Diag *diag);
