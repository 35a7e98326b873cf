/* Buffers and images with their memory. There are few, so each has an allocation of its own. */
#include "gpu/vulkan/state.h"

static VkResult try_allocate(Vulkan *vk, VkMemoryRequirements needs, VkMemoryPropertyFlags flags,
                             VkDeviceMemory *memory) {
    VkPhysicalDeviceMemoryProperties properties;
    vk->vkGetPhysicalDeviceMemoryProperties(vk->adapter, &properties);
    VkResult result = VK_ERROR_OUT_OF_DEVICE_MEMORY;
    for (uint32_t type = 0; type < properties.memoryTypeCount && result != VK_SUCCESS; type++) {
        if (!(needs.memoryTypeBits >> type & 1) || (properties.memoryTypes[type].propertyFlags & flags) != flags)
            continue;
        VkMemoryAllocateInfo info = {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, .allocationSize = needs.size,
                                     .memoryTypeIndex = type};
        result = vk->vkAllocateMemory(vk->device, &info, NULL, memory);
    }
    return result;
}

/* Vulkan promises memory that is mapped and coherent, but not that any of it is cached too. */
static bool allocate(Vulkan *vk, VkMemoryRequirements needs, VkMemoryPropertyFlags flags, VkDeviceMemory *memory) {
    VkMemoryPropertyFlags uncached = flags & ~(VkMemoryPropertyFlags)VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
    VkResult result = try_allocate(vk, needs, flags, memory);
    if (result != VK_SUCCESS && uncached != flags) result = try_allocate(vk, needs, uncached, memory);
    return vulkan_check(vk, result, "allocate memory");
}

bool vulkan_buffer_allocate(Vulkan *vk, VulkanBuffer *buffer, size_t size, VkBufferUsageFlags usage,
                            VulkanMemory memory) {
    enum { MAPPED = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT };
    static const VkMemoryPropertyFlags FLAGS[] = {[MEMORY_DEVICE] = VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT,
                                                  [MEMORY_WRITTEN] = MAPPED,
                                                  [MEMORY_READ] = MAPPED | VK_MEMORY_PROPERTY_HOST_CACHED_BIT};
    VkBufferCreateInfo info = {VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage};
    if (!vulkan_check(vk, vk->vkCreateBuffer(vk->device, &info, NULL, &buffer->handle), "make a buffer")) return false;
    VkMemoryRequirements needs;
    vk->vkGetBufferMemoryRequirements(vk->device, buffer->handle, &needs);
    if (!allocate(vk, needs, FLAGS[memory], &buffer->memory) ||
        !vulkan_check(vk, vk->vkBindBufferMemory(vk->device, buffer->handle, buffer->memory, 0), "bind a buffer"))
        return false;
    if (memory == MEMORY_DEVICE) return true;
    void *bytes = NULL;
    VkResult result = vk->vkMapMemory(vk->device, buffer->memory, 0, VK_WHOLE_SIZE, 0, &bytes);
    buffer->mapped = bytes;
    return vulkan_check(vk, result, "map a buffer");
}

void vulkan_buffer_free(Vulkan *vk, VulkanBuffer *buffer) {
    vk->vkDestroyBuffer(vk->device, buffer->handle, NULL);
    vk->vkFreeMemory(vk->device, buffer->memory, NULL);
    *buffer = (VulkanBuffer){0};
}

bool vulkan_image_make_view(Vulkan *vk, VulkanImage *image, VkFormat format, uint32_t levels, VkImageView *view) {
    image->aspect = format == vk->depth_format || format == VULKAN_SHADOW_FORMAT ? VK_IMAGE_ASPECT_DEPTH_BIT
                                                                                 : VK_IMAGE_ASPECT_COLOR_BIT;
    VkImageViewCreateInfo info = {VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO, .image = image->handle,
                                  .viewType = VK_IMAGE_VIEW_TYPE_2D, .format = format,
                                  .subresourceRange = {image->aspect, .levelCount = levels, .layerCount = 1}};
    return vulkan_check(vk, vk->vkCreateImageView(vk->device, &info, NULL, view), "make an image view");
}

bool vulkan_image_allocate(Vulkan *vk, VulkanImage *image, VkExtent2D extent, VkFormat format, VkImageUsageFlags usage,
                           VkSampleCountFlagBits samples) {
    if (!image->levels) image->levels = 1;
    VkImageCreateInfo info = {VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                              .imageType = VK_IMAGE_TYPE_2D,
                              .format = format,
                              .extent = {extent.width, extent.height, 1},
                              .mipLevels = image->levels,
                              .arrayLayers = 1,
                              .samples = samples,
                              .usage = usage};
    if (!vulkan_check(vk, vk->vkCreateImage(vk->device, &info, NULL, &image->handle), "make an image")) return false;
    VkMemoryRequirements needs;
    vk->vkGetImageMemoryRequirements(vk->device, image->handle, &needs);
    return allocate(vk, needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, &image->memory) &&
           vulkan_check(vk, vk->vkBindImageMemory(vk->device, image->handle, image->memory, 0), "bind an image") &&
           vulkan_image_make_view(vk, image, format, image->levels, &image->view);
}

void vulkan_image_free(Vulkan *vk, VulkanImage *image) {
    vk->vkDestroyImageView(vk->device, image->view, NULL);
    vk->vkDestroyImage(vk->device, image->handle, NULL);
    vk->vkFreeMemory(vk->device, image->memory, NULL);
    *image = (VulkanImage){0};
}
