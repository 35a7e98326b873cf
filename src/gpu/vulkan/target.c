/* What a frame is drawn to: a swapchain or one image, with depth to match. */
#include "gpu/vulkan/state.h"

void vulkan_target_destroy(Vulkan *vk) {
    VulkanTarget *target = &vk->target;
    for (int i = 0; i < VULKAN_MAX_SWAP_IMAGES; i++) {
        /* A swapchain destroys its own images. */
        if (target->swapchain) target->images[i].handle = VK_NULL_HANDLE;
        vulkan_image_free(vk, &target->images[i]);
        vk->vkDestroySemaphore(vk->device, target->drawn[i], NULL);
    }
    if (target->swapchain) vk->vkDestroySwapchainKHR(vk->device, target->swapchain, NULL);
    vulkan_image_free(vk, &target->depth);
    *target = (VulkanTarget){0};
}

static uint32_t clamp_size(uint32_t size, uint32_t low, uint32_t high) {
    return size < low ? low : size > high ? high : size;
}

static bool adopt_swapchain_images(Vulkan *vk) {
    VulkanTarget *target = &vk->target;
    VkImage images[VULKAN_MAX_SWAP_IMAGES];
    target->image_count = VULKAN_MAX_SWAP_IMAGES;
    if (vk->vkGetSwapchainImagesKHR(vk->device, target->swapchain, &target->image_count, images) != VK_SUCCESS)
        return diag_error(&vk->gpu.failures, NOWHERE, "Vulkan could not list the window's images");
    VkSemaphoreCreateInfo semaphore = {.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
    for (uint32_t i = 0; i < target->image_count; i++) {
        target->images[i].handle = images[i];
        if (!vulkan_image_make_view(vk, &target->images[i], vk->colour.format, 1, &target->images[i].view) ||
            !vulkan_check(vk, vk->vkCreateSemaphore(vk->device, &semaphore, NULL, &target->drawn[i]),
                          "make a semaphore"))
            return false;
    }
    return true;
}

/* FIFO, which every driver has, waits for the display. A mailbox shows the newest frame instead, and never waits. */
static VkPresentModeKHR pick_present_mode(const Vulkan *vk) {
    enum { MAX_MODES = 16 };
    VkPresentModeKHR modes[MAX_MODES];
    uint32_t count = MAX_MODES;
    if (!vk->window.unpaced ||
        vk->vkGetPhysicalDeviceSurfacePresentModesKHR(vk->adapter, vk->surface, &count, modes) < VK_SUCCESS)
        count = 0;
    for (uint32_t i = 0; i < count; i++)
        if (modes[i] == VK_PRESENT_MODE_MAILBOX_KHR) return modes[i];
    return VK_PRESENT_MODE_FIFO_KHR;
}

static bool create_swapchain(Vulkan *vk) {
    VulkanTarget *target = &vk->target;
    VkSurfaceCapabilitiesKHR limits;
    if (!vulkan_check(vk, vk->vkGetPhysicalDeviceSurfaceCapabilitiesKHR(vk->adapter, vk->surface, &limits),
                      "measure the window"))
        return false;
    target->extent.width = clamp_size(target->asked.width, limits.minImageExtent.width, limits.maxImageExtent.width);
    target->extent.height =
        clamp_size(target->asked.height, limits.minImageExtent.height, limits.maxImageExtent.height);
    /* Some systems shrink a minimised window to nothing. */
    if (!target->extent.width || !target->extent.height) return false;

    VkCompositeAlphaFlagsKHR alphas = limits.supportedCompositeAlpha;
    VkSwapchainCreateInfoKHR info = {
        VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
        .surface = vk->surface,
        .minImageCount = clamp_size(3, limits.minImageCount, limits.maxImageCount ? limits.maxImageCount : UINT32_MAX),
        .imageFormat = vk->colour.format,
        .imageColorSpace = vk->colour.colorSpace,
        .imageExtent = target->extent,
        .imageArrayLayers = 1,
        .imageUsage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
        .preTransform = limits.currentTransform,
        .compositeAlpha = (VkCompositeAlphaFlagBitsKHR)(alphas & -alphas), /* the lowest bit is "opaque" */
        .presentMode = pick_present_mode(vk),
        .clipped = VK_TRUE};
    VkSwapchainKHR swapchain;
    VkResult result = vk->vkCreateSwapchainKHR(vk->device, &info, NULL, &swapchain);
    if (result == VK_ERROR_OUT_OF_DATE_KHR || !vulkan_check(vk, result, "make a swapchain")) return false;
    target->swapchain = swapchain;
    return adopt_swapchain_images(vk);
}

bool vulkan_check_extent(Vulkan *vk, VkExtent2D extent) {
    VkPhysicalDeviceProperties properties;
    vk->vkGetPhysicalDeviceProperties(vk->adapter, &properties);
    VkExtent2D most = {properties.limits.maxFramebufferWidth, properties.limits.maxFramebufferHeight};
    return (extent.width <= most.width && extent.height <= most.height) ||
           diag_error(&vk->gpu.failures, NOWHERE, "this device draws at most %ux%u pixels", most.width, most.height);
}

static bool create_offscreen_image(Vulkan *vk) {
    VulkanTarget *target = &vk->target;
    if (!vulkan_check_extent(vk, target->asked)) return false;
    target->extent = target->asked;
    target->image_count = 1;
    return vulkan_image_allocate(vk, &target->images[0], target->extent, vk->colour.format,
                                 VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
                                 VK_SAMPLE_COUNT_1_BIT);
}

static bool recreate(Vulkan *vk, VkExtent2D size) {
    VulkanTarget *target = &vk->target;
    vk->vkDeviceWaitIdle(vk->device);
    bool surface_lost = target->surface_lost;
    vulkan_target_destroy(vk);
    target->asked = size;
    bool made = (!surface_lost || vulkan_surface_create(vk)) &&
                (vk->surface ? create_swapchain(vk) : create_offscreen_image(vk)) &&
                vulkan_image_allocate(vk, &target->depth, target->extent, vk->depth_format,
                                      VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT, VK_SAMPLE_COUNT_1_BIT);
    target->stale = !made;
    return made;
}

/* False if the image cannot be used. A swapchain that no longer fits its window is remade at the next frame, as is a
 * lost surface. */
static bool check_swapchain(Vulkan *vk, VkResult result, const char *what) {
    vk->target.surface_lost |= result == VK_ERROR_SURFACE_LOST_KHR;
    bool lost = result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_ERROR_SURFACE_LOST_KHR;
    vk->target.stale |= lost || result == VK_SUBOPTIMAL_KHR;
    return !lost && vulkan_check(vk, result, what);
}

bool vulkan_target_acquire(Vulkan *vk, VkExtent2D size) {
    /* A hidden window may never be given an image, and its program must still answer. */
    enum { TIMEOUT_NS = 100 * 1000 * 1000 };
    VulkanTarget *target = &vk->target;
    bool fits = !target->stale && target->asked.width == size.width && target->asked.height == size.height;
    if (!fits && !recreate(vk, size)) return false;
    if (!target->swapchain) return true;
    VkResult result = vk->vkAcquireNextImageKHR(vk->device, target->swapchain, TIMEOUT_NS, vk->acquired, VK_NULL_HANDLE,
                                                &target->image_index);
    return result != VK_TIMEOUT && result != VK_NOT_READY && check_swapchain(vk, result, "get the window's image");
}

void vulkan_target_present(Vulkan *vk) {
    VulkanTarget *target = &vk->target;
    VkPresentInfoKHR info = {VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                             .waitSemaphoreCount = 1,
                             .pWaitSemaphores = &target->drawn[target->image_index],
                             .swapchainCount = 1,
                             .pSwapchains = &target->swapchain,
                             .pImageIndices = &target->image_index};
    check_swapchain(vk, vk->vkQueuePresentKHR(vk->queue, &info), "show a frame");
}
