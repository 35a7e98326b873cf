/* The one command buffer, its submission, and barriers. */
#include "gpu/vulkan/state.h"

typedef struct Access {
    VkPipelineStageFlags2 stages;
    VkAccessFlags2 access;
    VkImageLayout layout;
} Access;

static const Access USES[] = {
    [USE_COLOUR] = {VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
                    VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT,
                    VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL},
    [USE_DEPTH] = {VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT,
                   VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT,
                   VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL},
    [USE_SAMPLED] = {VK_PIPELINE_STAGE_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT,
                     VK_ACCESS_SHADER_READ_BIT, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL},
    [USE_COPY_FROM] = {VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_READ_BIT,
                       VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL},
    [USE_COPY_TO] = {VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_WRITE_BIT,
                     VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL},
    /* The stage at which a frame waits for its image, so that the first transition comes after that wait. */
    [USE_PRESENT] = {VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT, 0, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR},
};

bool vulkan_commands_create(Vulkan *vk) {
    VkCommandPoolCreateInfo pool = {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, .queueFamilyIndex = vk->queue_family};
    if (!vulkan_check(vk, vk->vkCreateCommandPool(vk->device, &pool, NULL, &vk->command_pool), "make a command pool"))
        return false;
    VkCommandBufferAllocateInfo buffer = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                          .commandPool = vk->command_pool, .commandBufferCount = 1};
    VkFenceCreateInfo fence = {.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO};
    VkSemaphoreCreateInfo semaphore = {.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
    return vulkan_check(vk, vk->vkAllocateCommandBuffers(vk->device, &buffer, &vk->commands),
                        "make a command buffer") &&
           vulkan_check(vk, vk->vkCreateFence(vk->device, &fence, NULL, &vk->finished), "make a fence") &&
           vulkan_check(vk, vk->vkCreateSemaphore(vk->device, &semaphore, NULL, &vk->acquired), "make a semaphore");
}

void vulkan_commands_destroy(Vulkan *vk) {
    vk->vkDestroySemaphore(vk->device, vk->acquired, NULL);
    vk->vkDestroyFence(vk->device, vk->finished, NULL);
    vk->vkDestroyCommandPool(vk->device, vk->command_pool, NULL);
}

bool vulkan_commands_wait(Vulkan *vk) {
    if (!vk->in_flight) return true;
    vk->in_flight = false;
    return vulkan_check(vk, vk->vkWaitForFences(vk->device, 1, &vk->finished, VK_TRUE, UINT64_MAX),
                        "finish its commands") &&
           vulkan_check(vk, vk->vkResetFences(vk->device, 1, &vk->finished), "reset a fence");
}

bool vulkan_commands_begin(Vulkan *vk) {
    VkCommandBufferBeginInfo info = {VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                     .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    return vulkan_commands_wait(vk) &&
           vulkan_check(vk, vk->vkResetCommandPool(vk->device, vk->command_pool, 0), "reset its commands") &&
           vulkan_check(vk, vk->vkBeginCommandBuffer(vk->commands, &info), "begin its commands");
}

bool vulkan_commands_submit(Vulkan *vk, VkSemaphore wait, VkSemaphore signal) {
    VkPipelineStageFlags wait_stage = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
    VkSubmitInfo info = {VK_STRUCTURE_TYPE_SUBMIT_INFO,
                         .waitSemaphoreCount = wait ? 1 : 0,
                         .pWaitSemaphores = &wait,
                         .pWaitDstStageMask = &wait_stage,
                         .commandBufferCount = 1,
                         .pCommandBuffers = &vk->commands,
                         .signalSemaphoreCount = signal ? 1 : 0,
                         .pSignalSemaphores = &signal};
    vk->in_flight = vulkan_check(vk, vk->vkEndCommandBuffer(vk->commands), "end its commands") &&
                    vulkan_check(vk, vk->vkQueueSubmit(vk->queue, 1, &info, vk->finished), "submit its commands");
    return vk->in_flight;
}

static void image_barrier(Vulkan *vk, const VulkanImage *image, Access from, Access to) {
    VkImageMemoryBarrier2 barrier = {
        VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2,
        .srcStageMask = from.stages,
        .srcAccessMask = from.access,
        .dstStageMask = to.stages,
        .dstAccessMask = to.access,
        .oldLayout = from.layout,
        .newLayout = to.layout,
        .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .image = image->handle,
        .subresourceRange = {image->aspect, image->top_level, image->levels ? image->levels : 1, .layerCount = 1}};
    VkDependencyInfo info = {VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .imageMemoryBarrierCount = 1,
                             .pImageMemoryBarriers = &barrier};
    vk->vkCmdPipelineBarrier2(vk->commands, &info);
}

void vulkan_image_transition(Vulkan *vk, const VulkanImage *image, VulkanUse from, VulkanUse to) {
    image_barrier(vk, image, USES[from], USES[to]);
}

void vulkan_image_discard(Vulkan *vk, const VulkanImage *image, VulkanUse from, VulkanUse to) {
    image_barrier(vk, image, (Access){USES[from].stages, USES[from].access, VK_IMAGE_LAYOUT_UNDEFINED}, USES[to]);
}

void vulkan_after_copy(Vulkan *vk, VkPipelineStageFlags2 stages, VkAccessFlags2 access) {
    VkMemoryBarrier2 barrier = {VK_STRUCTURE_TYPE_MEMORY_BARRIER_2, .srcStageMask = USES[USE_COPY_TO].stages,
                                .srcAccessMask = USES[USE_COPY_TO].access, .dstStageMask = stages,
                                .dstAccessMask = access};
    VkDependencyInfo info = {VK_STRUCTURE_TYPE_DEPENDENCY_INFO, .memoryBarrierCount = 1, .pMemoryBarriers = &barrier};
    vk->vkCmdPipelineBarrier2(vk->commands, &info);
}
