/* The one descriptor layout that every pipeline shares, and a set for each change of uniforms or textures. */
#include "gpu/vulkan/state.h"

#include <assert.h>
#include <string.h>

enum { BINDING_COUNT = 1 + GPU_MAX_TEXTURES, SETS_PER_FRAME = 4096 };

static VkDescriptorType binding_type(uint32_t binding) {
    return binding ? VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER : VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
}

bool vulkan_layouts_create(Vulkan *vk, uint32_t count, VkDescriptorType (*type_of)(uint32_t binding),
                           VkShaderStageFlags stages) {
    VkDescriptorSetLayoutBinding bindings[BINDING_COUNT];
    assert(count <= BINDING_COUNT);
    for (uint32_t i = 0; i < count; i++) bindings[i] = (VkDescriptorSetLayoutBinding){i, type_of(i), 1, stages, NULL};
    VkDescriptorSetLayoutCreateInfo set = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .bindingCount = count,
                                           .pBindings = bindings};
    VkPipelineLayoutCreateInfo pipeline = {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1,
                                           .pSetLayouts = &vk->set_layout};
    return vulkan_check(vk, vk->vkCreateDescriptorSetLayout(vk->device, &set, NULL, &vk->set_layout),
                        "make a layout") &&
           vulkan_check(vk, vk->vkCreatePipelineLayout(vk->device, &pipeline, NULL, &vk->pipeline_layout),
                        "make a layout");
}

static bool can_filter(const Vulkan *vk, VkFormat format) {
    VkFormatProperties properties;
    vk->vkGetPhysicalDeviceFormatProperties(vk->adapter, format, &properties);
    return properties.optimalTilingFeatures & VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT;
}

static bool create_samplers(Vulkan *vk) {
    for (int kind = 0; kind <= GPU_SHADOW_MAP; kind++) {
        bool exact = kind == GPU_FLOATS || (kind == GPU_SHADOW_MAP && !can_filter(vk, VULKAN_SHADOW_FORMAT));
        bool has_mipmaps = kind == GPU_PICTURE || kind == GPU_CANVAS;
        VkFilter filter = exact ? VK_FILTER_NEAREST : VK_FILTER_LINEAR;
        VkSamplerAddressMode edge =
            kind == GPU_PICTURE ? VK_SAMPLER_ADDRESS_MODE_REPEAT : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
        VkSamplerCreateInfo info = {VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                    .magFilter = filter,
                                    .minFilter = filter,
                                    .mipmapMode =
                                        has_mipmaps ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                    .addressModeU = edge,
                                    .addressModeV = edge,
                                    .addressModeW = edge,
                                    .compareEnable = kind == GPU_SHADOW_MAP,
                                    .compareOp = VK_COMPARE_OP_LESS_OR_EQUAL,
                                    .maxLod = has_mipmaps ? VK_LOD_CLAMP_NONE : 0};
        if (!vulkan_check(vk, vk->vkCreateSampler(vk->device, &info, NULL, &vk->samplers[kind]), "make a sampler"))
            return false;
    }
    return true;
}

bool vulkan_bindings_create(Vulkan *vk) {
    VkDescriptorPoolSize sizes[] = {{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, SETS_PER_FRAME},
                                    {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, SETS_PER_FRAME * GPU_MAX_TEXTURES}};
    VkDescriptorPoolCreateInfo pool = {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = SETS_PER_FRAME,
                                       .poolSizeCount = 2, .pPoolSizes = sizes};
    /* Lavapipe 22 crashes on a set with an unwritten binding, even one that no shader reads, so "no texture" is a
     * blank one. */
    vulkan_texture_create(&vk->gpu, (GpuTexture){0}, &(GpuTextureDesc){1, 1, 1, .pixels = &(uint8_t){0}});
    return !gpu_has_failed(&vk->gpu) &&
           vulkan_layouts_create(vk, BINDING_COUNT, binding_type,
                                 VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT) &&
           create_samplers(vk) &&
           vulkan_check(vk, vk->vkCreateDescriptorPool(vk->device, &pool, NULL, &vk->descriptor_pool), "make a pool");
}

void vulkan_bindings_destroy(Vulkan *vk) {
    vk->vkDestroyDescriptorPool(vk->device, vk->descriptor_pool, NULL);
    for (int kind = 0; kind <= GPU_SHADOW_MAP; kind++) vk->vkDestroySampler(vk->device, vk->samplers[kind], NULL);
    vk->vkDestroyPipelineLayout(vk->device, vk->pipeline_layout, NULL);
    vk->vkDestroyDescriptorSetLayout(vk->device, vk->set_layout, NULL);
}

static bool same_bindings(const GpuDraw *a, const GpuDraw *b) {
    return a->uniforms.buffer.id == b->uniforms.buffer.id && a->uniforms.offset == b->uniforms.offset &&
           memcmp(a->textures, b->textures, sizeof a->textures) == 0;
}

bool vulkan_bindings_apply(Vulkan *vk, const GpuDraw *draw) {
    if (same_bindings(draw, &vk->bound)) return true;
    VkDescriptorSet set;
    VkDescriptorSetAllocateInfo info = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                        .descriptorPool = vk->descriptor_pool, .descriptorSetCount = 1,
                                        .pSetLayouts = &vk->set_layout};
    if (!vulkan_check(vk, vk->vkAllocateDescriptorSets(vk->device, &info, &set), "bind textures")) return false;

    VkWriteDescriptorSet writes[BINDING_COUNT];
    VkDescriptorImageInfo images[GPU_MAX_TEXTURES];
    VkDescriptorBufferInfo uniforms = {vk->buffers[draw->uniforms.buffer.id].handle, draw->uniforms.offset,
                                       draw->uniforms.size};
    for (uint32_t i = 0; i < BINDING_COUNT; i++) {
        writes[i] = (VkWriteDescriptorSet){
            VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET, .dstSet = set,           .dstBinding = i, .descriptorCount = 1,
            .descriptorType = binding_type(i),      .pBufferInfo = &uniforms};
        if (!i) continue;
        int id = draw->textures[i - 1].id;
        images[i - 1] = (VkDescriptorImageInfo){vk->samplers[vk->gpu.texture_descs[id].kind],
                                                vk->textures[id].image.view, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
        writes[i].pImageInfo = &images[i - 1];
    }
    vk->vkUpdateDescriptorSets(vk->device, BINDING_COUNT, writes, 0, NULL);
    vk->vkCmdBindDescriptorSets(vk->commands, VK_PIPELINE_BIND_POINT_GRAPHICS, vk->pipeline_layout, 0, 1, &set, 0,
                                NULL);
    return true;
}
