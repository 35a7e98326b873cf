/* Turns a GpuPipelineDesc into a graphics pipeline. */
#include "gpu/vulkan/state.h"

typedef struct VertexLayout {
    VkVertexInputBindingDescription bindings[2];
    VkVertexInputAttributeDescription attributes[GPU_MAX_ATTRIBUTES];
} VertexLayout;

/* Binding 0 steps by vertex, and binding 1 by instance. The result points into `layout`. */
static VkPipelineVertexInputStateCreateInfo describe_vertices(const GpuPipelineDesc *desc, VertexLayout *layout) {
    static const VkFormat FORMATS[] = {[GPU_FLOAT2] = VK_FORMAT_R32G32_SFLOAT,
                                       [GPU_FLOAT3] = VK_FORMAT_R32G32B32_SFLOAT,
                                       [GPU_FLOAT4] = VK_FORMAT_R32G32B32A32_SFLOAT,
                                       [GPU_UNORM8X4] = VK_FORMAT_R8G8B8A8_UNORM,
                                       [GPU_SNORM8X4] = VK_FORMAT_R8G8B8A8_SNORM};
    VkPipelineVertexInputStateCreateInfo info = {VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                 .pVertexBindingDescriptions = layout->bindings,
                                                 .pVertexAttributeDescriptions = layout->attributes};
    if (desc->vertex_stride)
        layout->bindings[info.vertexBindingDescriptionCount++] =
            (VkVertexInputBindingDescription){0, (uint32_t)desc->vertex_stride, VK_VERTEX_INPUT_RATE_VERTEX};
    if (desc->instance_stride)
        layout->bindings[info.vertexBindingDescriptionCount++] =
            (VkVertexInputBindingDescription){1, (uint32_t)desc->instance_stride, VK_VERTEX_INPUT_RATE_INSTANCE};
    for (uint32_t location = 0; location < GPU_MAX_ATTRIBUTES; location++) {
        GpuAttribute attribute = desc->attributes[location];
        if (attribute.format == GPU_NO_FORMAT) continue;
        layout->attributes[info.vertexAttributeDescriptionCount++] = (VkVertexInputAttributeDescription){
            location, attribute.per_instance, FORMATS[attribute.format], (uint32_t)attribute.offset};
    }
    return info;
}

bool vulkan_stage_create(Vulkan *vk, const GpuShader *shader, VkShaderStageFlagBits kind,
                         VkPipelineShaderStageCreateInfo *stage) {
    VkShaderModuleCreateInfo info = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = shader->spirv_size,
                                     .pCode = shader->spirv};
    *stage = (VkPipelineShaderStageCreateInfo){VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, .stage = kind,
                                               .pName = "main"};
    return vulkan_check(vk, vk->vkCreateShaderModule(vk->device, &info, NULL, &stage->module), "load a shader");
}

static void link_stages(Vulkan *vk, const GpuPipelineDesc *desc, const VkPipelineShaderStageCreateInfo stages[2],
                        VkPipeline *pipeline) {
    static const VkPrimitiveTopology TOPOLOGIES[] = {[GPU_TRIANGLES] = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                                                     [GPU_TRIANGLE_STRIP] = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP,
                                                     [GPU_POINTS] = VK_PRIMITIVE_TOPOLOGY_POINT_LIST};
    static const VkDynamicState DYNAMIC_STATES[] = {VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
    bool shadows = desc->target == GPU_TO_SHADOW_MAP;
    VkFormat colour = desc->target == GPU_TO_SCREEN   ? vk->colour.format
                      : desc->target == GPU_TO_CANVAS ? VULKAN_CANVAS_FORMAT
                                                      : VULKAN_HDR_FORMAT;
    VertexLayout layout;
    VkPipelineVertexInputStateCreateInfo vertices = describe_vertices(desc, &layout);
    VkPipelineInputAssemblyStateCreateInfo assembly = {VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
                                                       .topology = TOPOLOGIES[desc->primitive]};
    VkPipelineViewportStateCreateInfo viewport = {VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
                                                  .viewportCount = 1, .scissorCount = 1};
    VkPipelineRasterizationStateCreateInfo raster = {
        VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .cullMode = desc->two_sided ? VK_CULL_MODE_NONE : VK_CULL_MODE_BACK_BIT,
        .frontFace = vulkan_is_flipped(desc->target) ? VK_FRONT_FACE_COUNTER_CLOCKWISE : VK_FRONT_FACE_CLOCKWISE,
        /* OpenGL biases only triangles. With a bias, SwiftShader puts points at depths that vary from run to run. */
        .depthBiasEnable = shadows && desc->primitive != GPU_POINTS, .depthBiasConstantFactor = GPU_SHADOW_BIAS,
        .depthBiasSlopeFactor = GPU_SHADOW_SLOPE_BIAS, .lineWidth = 1};
    VkPipelineMultisampleStateCreateInfo multisample = {VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                        .rasterizationSamples = desc->target == GPU_TO_HDR_MULTISAMPLED
                                                                                    ? VK_SAMPLE_COUNT_4_BIT
                                                                                    : VK_SAMPLE_COUNT_1_BIT};
    VkPipelineDepthStencilStateCreateInfo depth = {
        VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO, .depthTestEnable = desc->depth != GPU_DEPTH_IGNORE,
        .depthWriteEnable = desc->depth == GPU_DEPTH_WRITE, .depthCompareOp = VK_COMPARE_OP_LESS_OR_EQUAL};
    VkPipelineColorBlendAttachmentState mix = {.blendEnable = desc->blend,
                                               .srcColorBlendFactor = VK_BLEND_FACTOR_ONE,
                                               .dstColorBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
                                               .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
                                               .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
                                               .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT |
                                                                 VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT};
    VkPipelineColorBlendStateCreateInfo blend = {VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                 .attachmentCount = !shadows, .pAttachments = &mix};
    VkPipelineDynamicStateCreateInfo dynamic = {VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                .dynamicStateCount = 2, .pDynamicStates = DYNAMIC_STATES};
    VkPipelineRenderingCreateInfo rendering = {
        VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO, .colorAttachmentCount = !shadows,
        .pColorAttachmentFormats = &colour, .depthAttachmentFormat = shadows ? VULKAN_SHADOW_FORMAT : vk->depth_format};
    VkGraphicsPipelineCreateInfo info = {VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                         .pNext = &rendering,
                                         .stageCount = 2,
                                         .pStages = stages,
                                         .pVertexInputState = &vertices,
                                         .pInputAssemblyState = &assembly,
                                         .pViewportState = &viewport,
                                         .pRasterizationState = &raster,
                                         .pMultisampleState = &multisample,
                                         .pDepthStencilState = &depth,
                                         .pColorBlendState = &blend,
                                         .pDynamicState = &dynamic,
                                         .layout = vk->pipeline_layout};
    vulkan_check(vk, vk->vkCreateGraphicsPipelines(vk->device, VK_NULL_HANDLE, 1, &info, NULL, pipeline),
                 "make a pipeline");
}

void vulkan_pipeline_create(Gpu *gpu, GpuPipeline pipeline, const GpuPipelineDesc *desc) {
    Vulkan *vk = vulkan_of(gpu);
    VkPipelineShaderStageCreateInfo stages[2] = {0};
    if (vulkan_stage_create(vk, desc->vertex, VK_SHADER_STAGE_VERTEX_BIT, &stages[0]) &&
        vulkan_stage_create(vk, desc->fragment, VK_SHADER_STAGE_FRAGMENT_BIT, &stages[1]))
        link_stages(vk, desc, stages, &vk->pipelines[pipeline.id]);
    for (int i = 0; i < 2; i++) vk->vkDestroyShaderModule(vk->device, stages[i].module, NULL);
}

void vulkan_pipeline_destroy(Gpu *gpu, GpuPipeline pipeline) {
    Vulkan *vk = vulkan_of(gpu);
    vk->vkDestroyPipeline(vk->device, vk->pipelines[pipeline.id], NULL);
    vk->pipelines[pipeline.id] = VK_NULL_HANDLE;
}
