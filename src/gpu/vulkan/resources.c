/* The buffers and textures behind the interface's handles, and how data reaches them. */
#include "gpu/vulkan/state.h"

#include <assert.h>
#include <string.h>

static void upload_buffer(Vulkan *vk, const VulkanBuffer *buffer, const void *data, size_t size) {
    VulkanBuffer staging = {0};
    if (vulkan_buffer_allocate(vk, &staging, size, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, MEMORY_WRITTEN) &&
        vulkan_commands_begin(vk)) {
        memcpy(staging.mapped, data, size);
        vk->vkCmdCopyBuffer(vk->commands, staging.handle, buffer->handle, 1, &(VkBufferCopy){.size = size});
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
    if (vulkan_buffer_allocate(vk, made, desc->size, usage, desc->data ? MEMORY_DEVICE : MEMORY_WRITTEN) && desc->data)
        upload_buffer(vk, made, desc->data, desc->size);
}

void vulkan_buffer_write(Gpu *gpu, GpuSlice slice, const void *data) {
    memcpy(vulkan_of(gpu)->buffers[slice.buffer.id].mapped + slice.offset, data, slice.size);
}

static VkOffset3D level_corner(VkExtent2D extent, uint32_t level) {
    uint32_t width = extent.width >> level;
    uint32_t height = extent.height >> level;
    return (VkOffset3D){width ? (int32_t)width : 1, height ? (int32_t)height : 1, 1};
}

void vulkan_texture_finish(Vulkan *vk, const VulkanTexture *texture, VulkanUse from) {
    VulkanImage source = texture->image;
    source.levels = 1;
    for (uint32_t level = 1; level < texture->image.levels; level++) {
        VulkanImage smaller = source;
        smaller.top_level = level;
        VkImageBlit blit = {.srcSubresource = {source.aspect, level - 1, .layerCount = 1},
                            .srcOffsets[1] = level_corner(texture->extent, level - 1),
                            .dstSubresource = {source.aspect, level, .layerCount = 1},
                            .dstOffsets[1] = level_corner(texture->extent, level)};
        vulkan_image_transition(vk, &source, level == 1 ? from : USE_COPY_TO, USE_COPY_FROM);
        vulkan_image_discard(vk, &smaller, from, USE_COPY_TO);
        vk->vkCmdBlitImage(vk->commands, source.handle, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, source.handle,
                           VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &blit, VK_FILTER_LINEAR);
        vulkan_image_transition(vk, &source, USE_COPY_FROM, USE_SAMPLED);
        source = smaller;
    }
    vulkan_image_transition(vk, &source, source.top_level ? USE_COPY_TO : from, USE_SAMPLED);
}

void vulkan_texture_update(Gpu *gpu, GpuTexture texture, const void *pixels) {
    Vulkan *vk = vulkan_of(gpu);
    const VulkanTexture *updated = &vk->textures[texture.id];
    assert(updated->staging.mapped);
    memcpy(updated->staging.mapped, pixels, updated->size);
    VkBufferImageCopy region = {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, .layerCount = 1},
                                .imageExtent = {updated->extent.width, updated->extent.height, 1}};
    vulkan_image_discard(vk, &updated->image, USE_SAMPLED, USE_COPY_TO);
    vk->vkCmdCopyBufferToImage(vk->commands, updated->staging.handle, updated->image.handle,
                               VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &region);
    vulkan_texture_finish(vk, updated, USE_COPY_TO);
}

static VkFormat format_of(const GpuTextureDesc *desc) {
    static const VkFormat BYTES[] = {[1] = VK_FORMAT_R8_UNORM, [2] = VK_FORMAT_R8G8_UNORM, [4] = VULKAN_CANVAS_FORMAT};
    if (desc->kind == GPU_SHADOW_MAP) return VULKAN_SHADOW_FORMAT;
    if (gpu_texture_is_hdr(desc)) return VULKAN_HDR_FORMAT;
    return desc->kind == GPU_FLOATS ? VK_FORMAT_R32G32B32A32_SFLOAT : BYTES[desc->channels];
}

/* A render target can be bound at once, though it holds nothing until a pass has drawn it. */
static void make_drawable(Vulkan *vk, VulkanTexture *made, const GpuTextureDesc *desc) {
    VkSampleCountFlagBits samples = desc->kind == GPU_HDR_MULTISAMPLED ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT;
    if (!vulkan_image_make_view(vk, &made->image, format_of(desc), 1, &made->first_level) ||
        (desc->kind != GPU_SHADOW_MAP &&
         !vulkan_image_allocate(vk, &made->depth, made->extent, vk->depth_format,
                                VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT, samples)) ||
        (desc->kind == GPU_HDR_MULTISAMPLED &&
         !vulkan_image_allocate(vk, &made->multisampled, made->extent, format_of(desc),
                                VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT, samples)) ||
        !vulkan_commands_begin(vk))
        return;
    vulkan_image_discard(vk, &made->image, USE_SAMPLED, USE_SAMPLED);
    vulkan_commands_submit(vk, VK_NULL_HANDLE, VK_NULL_HANDLE);
}

static void make_fillable(Vulkan *vk, GpuTexture texture, const GpuTextureDesc *desc) {
    VulkanTexture *made = &vk->textures[texture.id];
    made->size = (size_t)desc->width * (size_t)desc->height * (size_t)desc->channels *
                 (desc->kind == GPU_FLOATS ? sizeof(float) : 1);
    if (!vulkan_buffer_allocate(vk, &made->staging, made->size, VK_BUFFER_USAGE_TRANSFER_SRC_BIT, MEMORY_WRITTEN) ||
        !desc->pixels || !vulkan_commands_begin(vk))
        return;
    vulkan_texture_update(&vk->gpu, texture, desc->pixels);
    vulkan_commands_submit(vk, VK_NULL_HANDLE, VK_NULL_HANDLE);
    vulkan_commands_wait(vk);
    vulkan_buffer_free(vk, &made->staging);
}

void vulkan_texture_create(Gpu *gpu, GpuTexture texture, const GpuTextureDesc *desc) {
    static const VkImageUsageFlags COPIED = VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    Vulkan *vk = vulkan_of(gpu);
    VulkanTexture *made = &vk->textures[texture.id];
    made->extent = (VkExtent2D){(uint32_t)desc->width, (uint32_t)desc->height};
    made->image.levels = (uint32_t)gpu_texture_levels(desc);
    VkImageUsageFlags usage = desc->kind == GPU_SHADOW_MAP ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                              : desc->kind == GPU_CANVAS   ? COPIED | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
                              : gpu_texture_is_hdr(desc)   ? VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
                                                           : COPIED;
    if (!vulkan_check_extent(vk, made->extent) ||
        !vulkan_image_allocate(vk, &made->image, made->extent, format_of(desc), usage | VK_IMAGE_USAGE_SAMPLED_BIT,
                               VK_SAMPLE_COUNT_1_BIT))
        return;
    if (desc->kind >= GPU_CANVAS)
        make_drawable(vk, made, desc);
    else
        make_fillable(vk, texture, desc);
}

void vulkan_buffer_destroy(Gpu *gpu, GpuBuffer buffer) {
    Vulkan *vk = vulkan_of(gpu);
    vulkan_commands_wait(vk);
    vulkan_buffer_free(vk, &vk->buffers[buffer.id]);
}

void vulkan_texture_destroy(Gpu *gpu, GpuTexture texture) {
    Vulkan *vk = vulkan_of(gpu);
    vulkan_commands_wait(vk);
    VulkanTexture *destroyed = &vk->textures[texture.id];
    vk->vkDestroyImageView(vk->device, destroyed->first_level, NULL);
    vulkan_image_free(vk, &destroyed->image);
    vulkan_image_free(vk, &destroyed->depth);
    vulkan_image_free(vk, &destroyed->multisampled);
    vulkan_buffer_free(vk, &destroyed->staging);
    *destroyed = (VulkanTexture){0};
}

void vulkan_resources_destroy(Vulkan *vk) {
    for (int id = 0; id < GPU_MAX_PIPELINE_IDS; id++) vk->vkDestroyPipeline(vk->device, vk->pipelines[id], NULL);
    for (int id = 0; id < GPU_MAX_BUFFER_IDS; id++) vulkan_buffer_destroy(&vk->gpu, (GpuBuffer){id});
    for (int id = 0; id < GPU_MAX_TEXTURE_IDS; id++) vulkan_texture_destroy(&vk->gpu, (GpuTexture){id});
}
