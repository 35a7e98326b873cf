/* The buffers and textures behind the interface's handles, and how data reaches them. */
#include "gpu/vulkan/state.h"

#include <assert.h>
#include <string.h>

static void upload_buffer(Vulkan *vk, const VulkanBuffer *buffer, const void *data, size_t size) {
    VulkanBuffer staging = {0};
    if (vulkan_buffer_allocate(vk, &staging, size, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, true) &&
        vulkan_commands_begin(vk)) {
        memcpy(staging.mapped, data, size);
        vkCmdCopyBuffer(vk->commands, staging.handle, buffer->handle, 1, &(VkBufferCopy){.size = size});
        vulkan_after_copy(vk, VK_PIPELINE_STAGE_2_ALL_GRAPHICS_BIT, VK_ACCESS_2_MEMORY_READ_BIT);
        vulkan_commands_submit(vk, VK_NULL_HANDLE, VK_NULL_HANDLE);
        vulkan_commands_wait(vk);
    }
    vulkan_buffer_free(vk, &staging);
}

void vulkan_buffer_create(Gpu *gpu, GpuBuffer buffer, const GpuBufferDesc *desc) {
    static const VkBufferUsageFlags USAGES[] = {[GPU_VERTICES] = VK_BUFFER_USAGE_VERTEX_BUFFER_BIT,
                                                [GPU_INDICES] = VK_BUFFER_USAGE_INDEX_BUFFER_BIT,
                                                [GPU_UNIFORMS] = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT};
    Vulkan *vk = vulkan_of(gpu);
    VulkanBuffer *made = &vk->buffers[buffer.id];
    VkBufferUsageFlags usage = USAGES[desc->usage] | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    if (vulkan_buffer_allocate(vk, made, desc->size, usage, !desc->data) && desc->data)
        upload_buffer(vk, made, desc->data, desc->size);
}

void vulkan_buffer_write(Gpu *gpu, GpuSlice slice, const void *data) {
    memcpy(vulkan_of(gpu)->buffers[slice.buffer.id].mapped + slice.offset, data, slice.size);
}

void vulkan_texture_update(Gpu *gpu, GpuTexture texture, const void *pixels) {
    Vulkan *vk = vulkan_of(gpu);
    const VulkanTexture *updated = &vk->textures[texture.id];
    assert(updated->staging.mapped);
    memcpy(updated->staging.mapped, pixels, updated->size);
    VkBufferImageCopy region = {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, .layerCount = 1},
                                .imageExtent = {updated->extent.width, updated->extent.height, 1}};
    vulkan_image_discard(vk, &updated->image, USE_SAMPLED, USE_COPY_TO);
    vkCmdCopyBufferToImage(vk->commands, updated->staging.handle, updated->image.handle,
                           VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &region);
    vulkan_image_transition(vk, &updated->image, USE_COPY_TO, USE_SAMPLED);
}

void vulkan_texture_create(Gpu *gpu, GpuTexture texture, const GpuTextureDesc *desc) {
    static const VkFormat FORMATS[] = {
        [1] = VK_FORMAT_R8_UNORM, [2] = VK_FORMAT_R8G8_UNORM, [4] = VK_FORMAT_R8G8B8A8_UNORM};
    Vulkan *vk = vulkan_of(gpu);
    VulkanTexture *made = &vk->textures[texture.id];
    made->extent = (VkExtent2D){(uint32_t)desc->width, (uint32_t)desc->height};
    made->size =
        (size_t)desc->width * (size_t)desc->height * (size_t)desc->channels * (desc->floats ? sizeof(float) : 1);
    made->floats = desc->floats;
    VkFormat format = desc->floats ? VK_FORMAT_R32G32B32A32_SFLOAT : FORMATS[desc->channels];
    if (!vulkan_image_allocate(vk, &made->image, made->extent, format,
                               VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT, VK_SAMPLE_COUNT_1_BIT) ||
        !vulkan_buffer_allocate(vk, &made->staging, made->size, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, true))
        return;
    if (!desc->pixels || !vulkan_commands_begin(vk)) return;
    vulkan_texture_update(gpu, texture, desc->pixels);
    vulkan_commands_submit(vk, VK_NULL_HANDLE, VK_NULL_HANDLE);
    vulkan_commands_wait(vk);
    vulkan_buffer_free(vk, &made->staging);
}

void vulkan_buffer_destroy(Gpu *gpu, GpuBuffer buffer) {
    Vulkan *vk = vulkan_of(gpu);
    vulkan_commands_wait(vk);
    vulkan_buffer_free(vk, &vk->buffers[buffer.id]);
}

void vulkan_texture_destroy(Gpu *gpu, GpuTexture texture) {
    Vulkan *vk = vulkan_of(gpu);
    vulkan_commands_wait(vk);
    vulkan_image_free(vk, &vk->textures[texture.id].image);
    vulkan_buffer_free(vk, &vk->textures[texture.id].staging);
}

void vulkan_resources_destroy(Vulkan *vk) {
    for (int id = 0; id < GPU_PIPELINE_SLOTS; id++) vkDestroyPipeline(vk->device, vk->pipelines[id], NULL);
    for (int id = 0; id < GPU_BUFFER_SLOTS; id++) vulkan_buffer_destroy(&vk->gpu, (GpuBuffer){id});
    for (int id = 0; id < GPU_TEXTURE_SLOTS; id++) vulkan_texture_destroy(&vk->gpu, (GpuTexture){id});
}
