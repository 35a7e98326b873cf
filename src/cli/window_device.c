#include "cli/window_device.h"

#include "gpu/vulkan/vulkan.h"

static const WindowApi WINDOW_APIS[] = {[API_VULKAN] = WINDOW_VULKAN, [API_GLES] = WINDOW_GLES, [API_GL] = WINDOW_GL};

static void close_window(void *window) {
    window_close(window);
}

Gpu *window_device_open(void *self, Graphics graphics, Diag *diag) {
    WindowDevice *device = self;
    device->desc.hidden = true;
    device->desc.api = WINDOW_APIS[graphics.api];
    Window *window = device->window = window_open(device->arena, &device->desc, diag);
    if (!window) return NULL;
    if (graphics.api != API_VULKAN)
        return gpu_gles_create(&(GpuGlesContext){window, window_gles_function, window_gles_present, close_window},
                               graphics.validate, diag);
    GpuVulkanWindow surface = {window, .create_surface = window_vulkan_surface, .release = close_window,
                               .unpaced = display_stalls_hidden_windows()};
    surface.extensions = window_vulkan_extensions(window, &surface.extension_count);
    return gpu_vulkan_create(&(GpuVulkanDesc){&surface, graphics.validate, graphics.adapter}, diag);
}

/* Some drivers say that they can draw to a window, and fail only when they make its swapchain or present to it. */
void window_device_try_out(void *self, Gpu *gpu) {
    const Input *input = window_show(((WindowDevice *)self)->window);
    if (!gpu_frame_begin(gpu, input->width, input->height)) return;
    gpu_pass_begin(gpu, (float[3]){0});
    gpu_pass_end(gpu);
    gpu_frame_end(gpu);
    gpu_wait(gpu);
}

/* It lies in its own arena. */
typedef struct HiddenWindow {
    Arena arena;
    Window *window;
} HiddenWindow;

static void close_hidden(void *self) {
    HiddenWindow hidden = *(HiddenWindow *)self;
    if (hidden.window) window_close(hidden.window);
    display_disconnect();
    arena_free(&hidden.arena);
}

bool hidden_window_open(GpuGlesContext *context, int api, Diag *diag) {
    if (!display_connect(&(Diag){0})) return false;
    Arena arena = {0};
    HiddenWindow *hidden = ARENA_NEW(&arena, HiddenWindow);
    hidden->window = window_open(&arena, &(WindowDesc){"Myriad", 1, 1, WINDOW_APIS[api], .hidden = true}, diag);
    hidden->arena = arena;
    *context = (GpuGlesContext){hidden, window_gles_function, .release = close_hidden};
    if (hidden->window) return true;
    close_hidden(hidden);
    return false;
}
