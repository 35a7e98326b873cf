/* Opens the device on an adapter, and picks its formats. */
#include "gpu/vulkan/state.h"

#include <string.h>

enum { MAX_QUEUE_FAMILIES = 16, MAX_SURFACE_FORMATS = 128 };

static bool find_queue_family(const Vulkan *vk, VkPhysicalDevice adapter, uint32_t *family) {
    VkQueueFamilyProperties families[MAX_QUEUE_FAMILIES];
    uint32_t count = MAX_QUEUE_FAMILIES;
    vk->vkGetPhysicalDeviceQueueFamilyProperties(adapter, &count, families);
    for (*family = 0; *family < count; ++*family) {
        VkBool32 presents = !vk->surface;
        if (vk->surface) vk->vkGetPhysicalDeviceSurfaceSupportKHR(adapter, *family, vk->surface, &presents);
        if (presents && families[*family].queueFlags & VK_QUEUE_GRAPHICS_BIT) return true;
    }
    return false;
}

static bool pick_adapter(Vulkan *vk, const char *name) {
    GpuAdapters list;
    VkPhysicalDevice handles[GPU_MAX_ADAPTERS];
    if (!vulkan_list_adapters(vk, &list, handles)) return false;
    int index = name ? gpu_adapters_find(&list, name) : 0;
    while (!name && list.items[index].unfit && index + 1 < list.count) index++;
    if (index < 0) return diag_error(&vk->gpu.failures, NOWHERE, "the adapter has gone");
    const GpuAdapter *adapter = &list.items[index];
    if (adapter->unfit) return diag_error(&vk->gpu.failures, NOWHERE, "%s", adapter->unfit);
    vk->adapter = handles[index];
    vk->gpu.software = adapter->kind == GPU_SOFTWARE;
    memcpy(vk->gpu.name, adapter->name, sizeof vk->gpu.name);
    return find_queue_family(vk, vk->adapter, &vk->queue_family) ||
           diag_error(&vk->gpu.failures, NOWHERE, "it cannot draw%s", vk->surface ? " to this display" : "");
}

/* Never an sRGB format: shaders write display values, as they must for a WebGL canvas. */
static bool pick_colour_format(Vulkan *vk) {
    vk->colour.format = VK_FORMAT_R8G8B8A8_UNORM;
    if (!vk->surface) return true;
    VkSurfaceFormatKHR formats[MAX_SURFACE_FORMATS];
    uint32_t count = MAX_SURFACE_FORMATS;
    if (!vulkan_check(vk, vk->vkGetPhysicalDeviceSurfaceFormatsKHR(vk->adapter, vk->surface, &count, formats),
                      "list the window's formats"))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        vk->colour = formats[i];
        if (formats[i].format == VK_FORMAT_B8G8R8A8_UNORM || formats[i].format == VK_FORMAT_R8G8B8A8_UNORM) return true;
    }
    return diag_error(&vk->gpu.failures, NOWHERE, "Vulkan offers no 8-bit colour format for this display");
}

/* Every device has at least one of these two. */
static VkFormat pick_depth_format(const Vulkan *vk) {
    VkFormatProperties properties;
    vk->vkGetPhysicalDeviceFormatProperties(vk->adapter, VK_FORMAT_D32_SFLOAT, &properties);
    bool has_float = properties.optimalTilingFeatures & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;
    return has_float ? VK_FORMAT_D32_SFLOAT : VK_FORMAT_X8_D24_UNORM_PACK32;
}

bool vulkan_device_create(Vulkan *vk, const char *adapter) {
    if (!pick_adapter(vk, adapter) || !pick_colour_format(vk)) return false;
    vk->depth_format = pick_depth_format(vk);

    float priority = 1;
    const char *extensions[2];
    uint32_t extension_count = 0;
    if (vk->surface) extensions[extension_count++] = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    /* A device that offers this demands it. Its name is only in the beta headers. */
    const char *portability = "VK_KHR_portability_subset";
    if (vulkan_has_extension(vk, vk->adapter, portability)) extensions[extension_count++] = portability;
    VkDeviceQueueCreateInfo queue = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueFamilyIndex = vk->queue_family,
                                     .queueCount = 1, .pQueuePriorities = &priority};
    VkPhysicalDeviceVulkan13Features features = {VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                                 .dynamicRendering = VK_TRUE, .synchronization2 = VK_TRUE};
    VkDeviceCreateInfo info = {VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = &features,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue,
                               .enabledExtensionCount = extension_count,
                               .ppEnabledExtensionNames = extensions,
                               .pEnabledFeatures = &(VkPhysicalDeviceFeatures){.largePoints = VK_TRUE}};
    VkDevice device;
    if (!vulkan_check(vk, vk->vkCreateDevice(vk->adapter, &info, NULL, &device), "open the device")) return false;
    vk->device = device;
    vk->vkGetDeviceQueue(device, vk->queue_family, 0, &vk->queue);
    return true;
}
