/* The Vulkan backend's table, its creation, and the recording and submission of frames. */
#include "gpu/vulkan/state.h"

#include <assert.h>
#include <string.h>

bool vulkan_check(Vulkan *vk, VkResult result, const char *what) {
    if (result >= VK_SUCCESS) return true;
    const char *cause = "the driver failed";
    if (result == VK_ERROR_OUT_OF_HOST_MEMORY || result == VK_ERROR_OUT_OF_DEVICE_MEMORY) cause = "out of memory";
    if (result == VK_ERROR_DEVICE_LOST) cause = "the device was lost";
    if (result == VK_ERROR_SURFACE_LOST_KHR) cause = "the window was lost";
    return diag_error(&vk->gpu.failures, NOWHERE, "Vulkan could not %s: %s (VkResult %d)", what, cause, result);
}

/* How the target's image is left between frames. */
static VulkanUse resting_use(const Vulkan *vk) {
    return vk->surface ? USE_PRESENT : USE_COPY_FROM;
}

static bool frame_begin(Gpu *gpu, int width, int height) {
    Vulkan *vk = vulkan_of(gpu);
    return vulkan_commands_wait(vk) && vulkan_target_acquire(vk, (VkExtent2D){(uint32_t)width, (uint32_t)height}) &&
           vulkan_commands_begin(vk) &&
           vulkan_check(vk, vk->vkResetDescriptorPool(vk->device, vk->descriptor_pool, 0), "reset a pool");
}

typedef struct Attachments {
    VkRenderingAttachmentInfo colour, depth;
    VkExtent2D extent;
} Attachments;

static void attach_screen(Vulkan *vk, Attachments *pass) {
    const VulkanTarget *target = &vk->target;
    const VulkanImage *image = &target->images[target->image_index];
    vulkan_image_discard(vk, image, resting_use(vk), USE_COLOUR);
    vulkan_image_discard(vk, &target->depth, USE_DEPTH, USE_DEPTH);
    pass->extent = target->extent;
    pass->colour.imageView = image->view;
    pass->depth.imageView = target->depth.view;
}

static void attach_texture(Vulkan *vk, Attachments *pass) {
    const VulkanTexture *texture = &vk->textures[vk->gpu.pass_target.id];
    pass->extent = texture->extent;
    if (gpu_pass_kind(&vk->gpu) == GPU_TO_SHADOW_MAP) {
        vulkan_image_discard(vk, &texture->image, USE_SAMPLED, USE_DEPTH);
        pass->depth.imageView = texture->first_level;
        pass->depth.storeOp = VK_ATTACHMENT_STORE_OP_STORE;
    } else {
        vulkan_image_discard(vk, &texture->image, USE_SAMPLED, USE_COLOUR);
        vulkan_image_discard(vk, &texture->depth, USE_DEPTH, USE_DEPTH);
        pass->colour.imageView = texture->first_level;
        pass->depth.imageView = texture->depth.view;
    }
    if (!texture->multisampled.handle) return;
    vulkan_image_discard(vk, &texture->multisampled, USE_COLOUR, USE_COLOUR);
    pass->colour.imageView = texture->multisampled.view;
    pass->colour.storeOp = VK_ATTACHMENT_STORE_OP_DONT_CARE;
    pass->colour.resolveMode = VK_RESOLVE_MODE_AVERAGE_BIT;
    pass->colour.resolveImageView = texture->first_level;
    pass->colour.resolveImageLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
}

static void pass_begin(Gpu *gpu, const float clear_rgba[4]) {
    Vulkan *vk = vulkan_of(gpu);
    Attachments pass = {.colour = {VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                   .imageLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
                                   .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR, .storeOp = VK_ATTACHMENT_STORE_OP_STORE},
                        .depth = {VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                  .imageLayout = VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL,
                                  .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR, .storeOp = VK_ATTACHMENT_STORE_OP_DONT_CARE,
                                  .clearValue.depthStencil.depth = 1}};
    memcpy(pass.colour.clearValue.color.float32, clear_rgba, 4 * sizeof *clear_rgba);
    if (gpu->pass_target.id)
        attach_texture(vk, &pass);
    else
        attach_screen(vk, &pass);
    VkRect2D area = {.extent = pass.extent};
    VkRenderingInfo info = {VK_STRUCTURE_TYPE_RENDERING_INFO,
                            .renderArea = area,
                            .layerCount = 1,
                            .colorAttachmentCount = pass.colour.imageView ? 1 : 0,
                            .pColorAttachments = &pass.colour,
                            .pDepthAttachment = &pass.depth};
    vk->vkCmdBeginRendering(vk->commands, &info);

    /* As in OpenGL, y goes up the screen, which takes a negative height, and toward a canvas's last row. */
    VkViewport viewport = {.width = (float)area.extent.width, .height = (float)area.extent.height, .maxDepth = 1};
    if (vulkan_is_flipped(gpu_pass_kind(gpu))) {
        viewport.y = viewport.height;
        viewport.height = -viewport.height;
    }
    vk->vkCmdSetViewport(vk->commands, 0, 1, &viewport);
    vk->vkCmdSetScissor(vk->commands, 0, 1, &area);
    vk->bound = (GpuDraw){0};
}

static void bind_vertices(Vulkan *vk, uint32_t binding, GpuSlice slice) {
    VkDeviceSize offset = slice.offset;
    if (slice.buffer.id)
        vk->vkCmdBindVertexBuffers(vk->commands, binding, 1, &vk->buffers[slice.buffer.id].handle, &offset);
}

static void record_draw(Gpu *gpu, const GpuDraw *draw) {
    Vulkan *vk = vulkan_of(gpu);
    if (draw->pipeline.id != vk->bound.pipeline.id)
        vk->vkCmdBindPipeline(vk->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, vk->pipelines[draw->pipeline.id]);
    if (!vulkan_bindings_apply(vk, draw)) return;
    bind_vertices(vk, 0, draw->vertices);
    bind_vertices(vk, 1, draw->instances);
    uint32_t instance_count = draw->instances.buffer.id ? (uint32_t)draw->instance_count : 1;
    if (draw->indices.id) {
        vk->vkCmdBindIndexBuffer(vk->commands, vk->buffers[draw->indices.id].handle, 0, VK_INDEX_TYPE_UINT32);
        vk->vkCmdDrawIndexed(vk->commands, (uint32_t)draw->count, instance_count, (uint32_t)draw->first, 0, 0);
    } else {
        vk->vkCmdDraw(vk->commands, (uint32_t)draw->count, instance_count, (uint32_t)draw->first, 0);
    }
    vk->bound = *draw;
}

static void pass_end(Gpu *gpu) {
    Vulkan *vk = vulkan_of(gpu);
    vk->vkCmdEndRendering(vk->commands);
    if (gpu->pass_target.id)
        vulkan_texture_finish(vk, &vk->textures[gpu->pass_target.id],
                              gpu_pass_kind(gpu) == GPU_TO_SHADOW_MAP ? USE_DEPTH : USE_COLOUR);
    else
        vulkan_image_transition(vk, &vk->target.images[vk->target.image_index], USE_COLOUR, resting_use(vk));
}

static void frame_end(Gpu *gpu) {
    Vulkan *vk = vulkan_of(gpu);
    if (!vk->surface)
        vulkan_commands_submit(vk, VK_NULL_HANDLE, VK_NULL_HANDLE);
    else if (vulkan_commands_submit(vk, vk->acquired, vk->target.drawn[vk->target.image_index]))
        vulkan_target_present(vk);
}

static void wait_idle(Gpu *gpu) {
    vulkan_commands_wait(vulkan_of(gpu));
}

static void read_pixels(Gpu *gpu, uint8_t *rgba) {
    Vulkan *vk = vulkan_of(gpu);
    assert(!vk->surface && vk->target.image_count);
    VkExtent2D extent = vk->target.extent;
    size_t size = (size_t)extent.width * extent.height * 4;
    VulkanBuffer copy = {0};
    if (vulkan_buffer_allocate(vk, &copy, size, VK_BUFFER_USAGE_TRANSFER_DST_BIT, MEMORY_READ) &&
        vulkan_commands_begin(vk)) {
        VkBufferImageCopy region = {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, .layerCount = 1},
                                    .imageExtent = {extent.width, extent.height, 1}};
        vk->vkCmdCopyImageToBuffer(vk->commands, vk->target.images[0].handle, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                                   copy.handle, 1, &region);
        vulkan_after_copy(vk, VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT);
        if (vulkan_commands_submit(vk, VK_NULL_HANDLE, VK_NULL_HANDLE) && vulkan_commands_wait(vk))
            memcpy(rgba, copy.mapped, size);
    }
    vulkan_buffer_free(vk, &copy);
}

void vulkan_destroy(Gpu *gpu) {
    Vulkan *vk = vulkan_of(gpu);
    if (vk->device) {
        vk->vkDeviceWaitIdle(vk->device);
        vulkan_resources_destroy(vk);
        vulkan_commands_destroy(vk);
        vulkan_target_destroy(vk);
        vulkan_bindings_destroy(vk);
        vk->vkDestroyDevice(vk->device, NULL);
    }
    vulkan_instance_destroy(vk);
    if (vk->window.release) vk->window.release(vk->window.self);
}

static const GpuBackend BACKEND = {
    .destroy = vulkan_destroy,
    .buffer_create = vulkan_buffer_create,
    .buffer_write = vulkan_buffer_write,
    .buffer_destroy = vulkan_buffer_destroy,
    .texture_create = vulkan_texture_create,
    .texture_update = vulkan_texture_update,
    .texture_destroy = vulkan_texture_destroy,
    .pipeline_create = vulkan_pipeline_create,
    .pipeline_destroy = vulkan_pipeline_destroy,
    .frame_begin = frame_begin,
    .pass_begin = pass_begin,
    .draw = record_draw,
    .pass_end = pass_end,
    .frame_end = frame_end,
    .wait = wait_idle,
    .read_pixels = read_pixels,
};

Gpu *gpu_vulkan_create(const GpuVulkanDesc *desc, Diag *diag) {
    Vulkan *vk = vulkan_of(gpu_allocate(&BACKEND, sizeof *vk, diag));
    if (!vk && desc->window) desc->window->release(desc->window->self);
    if (!vk) return NULL;
    if (desc->window) vk->window = *desc->window;
    if (vulkan_instance_create(vk, desc) && vulkan_device_create(vk, desc->adapter) && vulkan_commands_create(vk) &&
        vulkan_bindings_create(vk))
        return &vk->gpu;
    gpu_destroy(&vk->gpu, diag);
    return NULL;
}
