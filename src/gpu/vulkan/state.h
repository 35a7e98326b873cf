/* The state that the Vulkan backend's files share.
 *
 * One frame is in flight at a time: the next is prepared while it is drawn, and then waits for it. That keeps input
 * latency low, and no stream or staging buffer needs a second copy. */
#pragma once

#include "gpu/backend.h"
#include "gpu/vulkan/functions.h"
#include "gpu/vulkan/vulkan.h"

#include <vulkan/vulkan.h>

enum { VULKAN_MAX_SWAP_IMAGES = 16 };
/* Every device can draw to these, and sample them. */
#define VULKAN_CANVAS_FORMAT VK_FORMAT_R8G8B8A8_UNORM
#define VULKAN_HDR_FORMAT VK_FORMAT_R16G16B16A16_SFLOAT
#define VULKAN_SHADOW_FORMAT VK_FORMAT_D16_UNORM

typedef struct VulkanBuffer {
    VkBuffer handle;
    VkDeviceMemory memory;
    unsigned char *mapped; /* NULL when only the device sees it */
} VulkanBuffer;

typedef struct VulkanImage {
    VkImage handle;
    VkDeviceMemory memory; /* none for a swapchain's image */
    VkImageView view;
    VkImageAspectFlags aspect;
    uint32_t top_level, levels; /* the mipmaps that a barrier covers; no `levels` means one */
} VulkanImage;

typedef struct VulkanTexture {
    VulkanImage image;
    VulkanBuffer staging;
    VulkanImage depth;        /* where a pass draws colours */
    VulkanImage multisampled; /* of a GPU_HDR_MULTISAMPLED, which resolves into `image` */
    VkImageView first_level;  /* what a pass draws to */
    VkExtent2D extent;
    size_t size;
} VulkanTexture;

/* What frames are drawn to. All of it is remade when the size changes. */
typedef struct VulkanTarget {
    VkExtent2D asked, extent;
    bool stale, surface_lost;
    VkSwapchainKHR swapchain;
    VulkanImage images[VULKAN_MAX_SWAP_IMAGES]; /* just one without a window */
    VkSemaphore drawn[VULKAN_MAX_SWAP_IMAGES];
    uint32_t image_count, image_index;
    VulkanImage depth;
} VulkanTarget;

typedef struct Vulkan {
    Gpu gpu;
    PFN_vkGetInstanceProcAddr vkGetInstanceProcAddr;
    VULKAN_FUNCTIONS(VULKAN_DECLARE)

    VkInstance instance;
    VkDebugUtilsMessengerEXT messenger;
    GpuVulkanWindow window;
    VkSurfaceKHR surface;
    VkPhysicalDevice adapter;
    VkDevice device;
    uint32_t queue_family;
    VkQueue queue;

    VkSurfaceFormatKHR colour;
    VkFormat depth_format;
    VulkanTarget target;

    VkCommandPool command_pool;
    VkCommandBuffer commands;
    VkFence finished;
    bool in_flight;
    VkSemaphore acquired;

    VkSampler samplers[GPU_SHADOW_MAP + 1]; /* by GpuTextureKind */
    VkDescriptorSetLayout set_layout;
    VkPipelineLayout pipeline_layout;
    VkDescriptorPool descriptor_pool;
    GpuDraw bound; /* the pass's last draw */

    VulkanBuffer buffers[GPU_MAX_BUFFER_IDS];
    VulkanTexture textures[GPU_MAX_TEXTURE_IDS];
    VkPipeline pipelines[GPU_MAX_PIPELINE_IDS];
} Vulkan;

/* A way of using an image, for barriers. */
typedef enum VulkanUse { USE_COLOUR, USE_DEPTH, USE_SAMPLED, USE_COPY_FROM, USE_COPY_TO, USE_PRESENT } VulkanUse;

/* What the CPU does with a buffer's memory. Reading is slow unless it is cached. */
typedef enum VulkanMemory { MEMORY_DEVICE /* nothing */, MEMORY_WRITTEN, MEMORY_READ } VulkanMemory;

static inline Vulkan *vulkan_of(Gpu *gpu) {
    return (Vulkan *)gpu;
}

/* Whether a target's viewport has a negative height, which puts the top of clip space in its first row. */
static inline bool vulkan_is_flipped(GpuTarget target) {
    return target != GPU_TO_CANVAS && target != GPU_TO_SHADOW_MAP;
}

/* backend.c. Fails the device with "Vulkan could not <what>" if `result` is an error. */
bool vulkan_check(Vulkan *vk, VkResult result, const char *what);
/* Releases all that has been made, the instance included. */
void vulkan_destroy(Gpu *gpu);

/* instance.c */
bool vulkan_instance_create(Vulkan *vk, const GpuVulkanDesc *desc);
void vulkan_instance_destroy(Vulkan *vk);
/* Replaces the present surface, which must have no swapchain. */
bool vulkan_surface_create(Vulkan *vk);
/* With no adapter, it asks about the instance. */
bool vulkan_has_extension(const Vulkan *vk, VkPhysicalDevice adapter, const char *name);

/* adapters.c. `handles` are in the order of the list. */
bool vulkan_list_adapters(Vulkan *vk, GpuAdapters *list, VkPhysicalDevice handles[GPU_MAX_ADAPTERS]);

/* device.c. `adapter` is as in GpuVulkanDesc. */
bool vulkan_device_create(Vulkan *vk, const char *adapter);

/* memory.c. The free functions accept what is half made, or zero. */
bool vulkan_buffer_allocate(Vulkan *vk, VulkanBuffer *buffer, size_t size, VkBufferUsageFlags usage,
                            VulkanMemory memory);
void vulkan_buffer_free(Vulkan *vk, VulkanBuffer *buffer);
/* The image gets the mipmap `levels` that it already holds, or one. */
bool vulkan_image_allocate(Vulkan *vk, VulkanImage *image, VkExtent2D extent, VkFormat format, VkImageUsageFlags usage,
                           VkSampleCountFlagBits samples);
bool vulkan_image_make_view(Vulkan *vk, VulkanImage *image, VkFormat format, uint32_t levels, VkImageView *view);
void vulkan_image_free(Vulkan *vk, VulkanImage *image);

/* commands.c */
bool vulkan_commands_create(Vulkan *vk);
void vulkan_commands_destroy(Vulkan *vk);
bool vulkan_commands_wait(Vulkan *vk);
/* Waits for the last submission first. */
bool vulkan_commands_begin(Vulkan *vk);
/* The semaphores may be null. */
bool vulkan_commands_submit(Vulkan *vk, VkSemaphore wait, VkSemaphore signal);
void vulkan_image_transition(Vulkan *vk, const VulkanImage *image, VulkanUse from, VulkanUse to);
/* As a transition, but forgets what the image held. */
void vulkan_image_discard(Vulkan *vk, const VulkanImage *image, VulkanUse from, VulkanUse to);
void vulkan_after_copy(Vulkan *vk, VkPipelineStageFlags2 stages, VkAccessFlags2 access);

/* resources.c */
void vulkan_buffer_create(Gpu *gpu, GpuBuffer buffer, const GpuBufferDesc *desc);
void vulkan_buffer_write(Gpu *gpu, GpuSlice slice, const void *data);
void vulkan_texture_create(Gpu *gpu, GpuTexture texture, const GpuTextureDesc *desc);
void vulkan_texture_update(Gpu *gpu, GpuTexture texture, const void *pixels);
/* Fills a texture's mipmaps, and leaves it ready to be sampled. */
void vulkan_texture_finish(Vulkan *vk, const VulkanTexture *texture, VulkanUse from);
void vulkan_buffer_destroy(Gpu *gpu, GpuBuffer buffer);
void vulkan_texture_destroy(Gpu *gpu, GpuTexture texture);
void vulkan_resources_destroy(Vulkan *vk);

/* bindings.c */
bool vulkan_layouts_create(Vulkan *vk, uint32_t count, VkDescriptorType (*type_of)(uint32_t binding),
                           VkShaderStageFlags stages);
bool vulkan_bindings_create(Vulkan *vk);
void vulkan_bindings_destroy(Vulkan *vk);
bool vulkan_bindings_apply(Vulkan *vk, const GpuDraw *draw);

/* pipeline.c */
bool vulkan_stage_create(Vulkan *vk, const GpuShader *shader, VkShaderStageFlagBits kind,
                         VkPipelineShaderStageCreateInfo *stage);
void vulkan_pipeline_create(Gpu *gpu, GpuPipeline pipeline, const GpuPipelineDesc *desc);
void vulkan_pipeline_destroy(Gpu *gpu, GpuPipeline pipeline);

/* target.c. False when there is no image to draw to just now. */
bool vulkan_target_acquire(Vulkan *vk, VkExtent2D size);
/* Fails the device if it cannot draw to so many pixels. */
bool vulkan_check_extent(Vulkan *vk, VkExtent2D extent);
void vulkan_target_present(Vulkan *vk);
void vulkan_target_destroy(Vulkan *vk);
