/* The backend's table, and its life from start to end. */
#include "gpu/vulkan/state.h"

bool vulkan_check(Vulkan *vk, VkResult result, const char *what) {
    if (result >= VK_SUCCESS) return true;
    const char *cause = "the driver failed";
    if (result == VK_ERROR_OUT_OF_HOST_MEMORY || result == VK_ERROR_OUT_OF_DEVICE_MEMORY) cause = "out of memory";
    if (result == VK_ERROR_DEVICE_LOST) cause = "the device was lost";
    if (result == VK_ERROR_SURFACE_LOST_KHR) cause = "the window was lost";
    return diag_error(&vk->gpu.failures, NOWHERE, "Vulkan could not %s: %s (VkResult %d)", what, cause, result);
}

static void destroy(Gpu *gpu) {
    Vulkan *vk = vulkan_of(gpu);
    if (vk->device) {
        vkDeviceWaitIdle(vk->device);
        vulkan_resources_destroy(vk);
        vulkan_commands_destroy(vk);
        vulkan_target_destroy(vk);
        vulkan_bindings_destroy(vk);
        vkDestroyDevice(vk->device, NULL);
    }
    vulkan_instance_destroy(vk);
}

static const GpuBackend BACKEND = {
    .destroy = destroy,
    .buffer_create = vulkan_buffer_create,
    .buffer_write = vulkan_buffer_write,
    .buffer_destroy = vulkan_buffer_destroy,
    .texture_create = vulkan_texture_create,
    .texture_update = vulkan_texture_update,
    .texture_destroy = vulkan_texture_destroy,
    .pipeline_create = vulkan_pipeline_create,
    .pipeline_destroy = vulkan_pipeline_destroy,
    .frame_begin = vulkan_frame_begin,
    .pass_begin = vulkan_pass_begin,
    .draw = vulkan_draw,
    .pass_end = vulkan_pass_end,
    .frame_end = vulkan_frame_end,
    .wait = vulkan_wait,
    .read_pixels = vulkan_read_pixels,
};

Gpu *gpu_vulkan_create(const GpuVulkanDesc *desc, Diag *diag) {
    Vulkan *vk = vulkan_of(gpu_allocate(&BACKEND, sizeof *vk, diag));
    if (!vk) return NULL;
    if (vulkan_instance_create(vk, desc) && vulkan_device_create(vk) && vulkan_commands_create(vk) &&
        vulkan_bindings_create(vk))
        return &vk->gpu;
    gpu_destroy(&vk->gpu, diag);
    return NULL;
}
