/* gpu/computer.h, on the instance, device and command buffer of the drawing backend. */
#include "gpu/computer.h"

#include "base/fixed.h"
#include "gpu/vulkan/state.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

struct GpuComputer {
    Vulkan vk;            /* its pipelines are the programs */
    pthread_mutex_t lock; /* guards `vk` */
};

struct GpuWorkspace {
    GpuComputer *computer;
    VulkanBuffer stores[GPU_STORE_COUNT];
    VkDescriptorPool pool;
    VkDescriptorSet set;
};

static VkDescriptorType type_of(uint32_t store) {
    return store == GPU_SETTINGS ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

/* A failure belongs to the call that met it, not to the device's other users. */
static bool pass_on_failures(Vulkan *vk, Diag *diag) {
    bool ok = !vk->gpu.failures.count;
    diag_append(diag, &vk->gpu.failures);
    vk->gpu.failures = (Diag){0};
    return ok;
}

static bool make_programs(Vulkan *vk, const GpuComputerDesc *desc) {
    VkPipelineShaderStageCreateInfo stage;
    if (!vulkan_stage_create(vk, &(GpuShader){desc->spirv, .spirv_size = desc->spirv_size}, VK_SHADER_STAGE_COMPUTE_BIT,
                             &stage))
        return false;
    static const VkSpecializationMapEntry ENTRIES[] = {{0, 0, 4}, {1, 4, 4}};
    bool made = true;
    for (int program = 0; made && program < desc->program_count; program++) {
        int32_t constants[] = {program, GPU_GROUP_SIZE};
        stage.pSpecializationInfo = &(VkSpecializationInfo){2, ENTRIES, sizeof constants, constants};
        VkComputePipelineCreateInfo info = {VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = stage,
                                            .layout = vk->pipeline_layout};
        made = vulkan_check(
            vk, vk->vkCreateComputePipelines(vk->device, VK_NULL_HANDLE, 1, &info, NULL, &vk->pipelines[program]),
            "compile a shader");
    }
    vk->vkDestroyShaderModule(vk->device, stage.module, NULL);
    return made;
}

static GpuComputer *create_on(const char *adapter, const GpuComputerDesc *desc, Diag *diag) {
    GpuComputer *computer = (GpuComputer *)gpu_allocate(NULL, sizeof *computer, diag);
    if (!computer) return NULL;
    Vulkan *vk = &computer->vk;
    pthread_mutex_init(&computer->lock, NULL);
    if (vulkan_instance_create(vk, &(GpuVulkanDesc){.validate = desc->validate}) && vulkan_device_create(vk, adapter) &&
        vulkan_commands_create(vk) &&
        vulkan_layouts_create(vk, GPU_STORE_COUNT, type_of, VK_SHADER_STAGE_COMPUTE_BIT) && make_programs(vk, desc))
        return computer;
    gpu_computer_destroy(computer, diag);
    return NULL;
}

GpuComputer *gpu_computer_create(const GpuComputerDesc *desc, Diag *diag) {
    GpuAdapters list;
    if (!gpu_vulkan_list(&list, diag)) return NULL;
    Diag failures = {0};
    for (const GpuAdapter *adapter = list.items; adapter < list.items + list.count; adapter++) {
        if (desc->hardware_only && adapter->kind == GPU_SOFTWARE) continue;
        Diag errors = {0};
        GpuComputer *computer = create_on(adapter->name, desc, &errors);
        if (computer) return computer;
        diag_append_at(&failures, adapter->name, &errors);
    }
    diag_append(diag, &failures);
    return NULL;
}

bool gpu_computer_destroy(GpuComputer *computer, Diag *diag) {
    Vulkan *vk = &computer->vk;
    vulkan_destroy(&vk->gpu);
    if (vk->gpu.validation_messages)
        diag_error(&vk->gpu.failures, NOWHERE, "Vulkan validation gave %d messages", vk->gpu.validation_messages);
    bool ok = pass_on_failures(vk, diag);
    pthread_mutex_destroy(&computer->lock);
    free(computer);
    return ok;
}

static bool make_store(Vulkan *vk, VulkanBuffer *buffer, GpuStore store, size_t size) {
    VkPhysicalDeviceProperties properties;
    vk->vkGetPhysicalDeviceProperties(vk->adapter, &properties);
    if (size > properties.limits.maxStorageBufferRange)
        return diag_error(&vk->gpu.failures, NOWHERE, "this needs a buffer of %zu MB, and %s allows %u MB", size >> 20,
                          vk->gpu.name, properties.limits.maxStorageBufferRange >> 20);
    VkBufferUsageFlags usage =
        store == GPU_SETTINGS
            ? VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
            : VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    VulkanMemory memory = store == GPU_SETTINGS ? MEMORY_WRITTEN : store == GPU_SHARED ? MEMORY_READ : MEMORY_DEVICE;
    if (!vulkan_buffer_allocate(vk, buffer, size, usage, memory)) return false;
    if (buffer->mapped) memset(buffer->mapped, 0, size);
    return true;
}

static bool create_stores(Vulkan *vk, GpuWorkspace *workspace, const int32_t words[GPU_STORE_COUNT]) {
    VkDescriptorPoolSize sizes[] = {{type_of(GPU_SETTINGS), 1}, {type_of(GPU_MAIN), GPU_STORE_COUNT - 1}};
    VkDescriptorPoolCreateInfo pool = {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, .maxSets = 1,
                                       .poolSizeCount = COUNT_OF(sizes), .pPoolSizes = sizes};
    if (!vulkan_check(vk, vk->vkCreateDescriptorPool(vk->device, &pool, NULL, &workspace->pool),
                      "make a descriptor pool"))
        return false;
    VkDescriptorSetAllocateInfo set = {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                       .descriptorPool = workspace->pool, .descriptorSetCount = 1,
                                       .pSetLayouts = &vk->set_layout};
    if (!vulkan_check(vk, vk->vkAllocateDescriptorSets(vk->device, &set, &workspace->set), "make a descriptor set"))
        return false;
    for (uint32_t store = 0; store < GPU_STORE_COUNT; store++) {
        VulkanBuffer *buffer = &workspace->stores[store];
        if (!make_store(vk, buffer, (GpuStore)store, (size_t)words[store] * sizeof(int32_t))) return false;
        VkWriteDescriptorSet write = {VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                      .dstSet = workspace->set,
                                      .dstBinding = store,
                                      .descriptorCount = 1,
                                      .descriptorType = type_of(store),
                                      .pBufferInfo = &(VkDescriptorBufferInfo){buffer->handle, 0, VK_WHOLE_SIZE}};
        vk->vkUpdateDescriptorSets(vk->device, 1, &write, 0, NULL);
    }
    return true;
}

GpuWorkspace *gpu_workspace_create(GpuComputer *computer, const int32_t words[GPU_STORE_COUNT], Diag *diag) {
    GpuWorkspace *workspace = calloc(1, sizeof *workspace);
    if (!workspace) abort();
    workspace->computer = computer;
    pthread_mutex_lock(&computer->lock);
    create_stores(&computer->vk, workspace, words);
    bool made = pass_on_failures(&computer->vk, diag);
    pthread_mutex_unlock(&computer->lock);
    if (made) return workspace;
    gpu_workspace_destroy(workspace);
    return NULL;
}

void gpu_workspace_destroy(GpuWorkspace *workspace) {
    Vulkan *vk = &workspace->computer->vk;
    vk->vkDestroyDescriptorPool(vk->device, workspace->pool, NULL);
    for (int store = 0; store < GPU_STORE_COUNT; store++) vulkan_buffer_free(vk, &workspace->stores[store]);
    free(workspace);
}

int32_t *gpu_workspace_words(const GpuWorkspace *workspace, GpuStore store) {
    return (int32_t *)workspace->stores[store].mapped;
}

static void record(const GpuWorkspace *workspace, const GpuStep *step) {
    const Vulkan *vk = &workspace->computer->vk;
    VkCommandBuffer commands = vk->commands;
    VkDeviceSize offset = (VkDeviceSize)step->first * sizeof(int32_t);
    VkDeviceSize size = (VkDeviceSize)step->count * sizeof(int32_t);
    VkBuffer to = workspace->stores[step->to].handle;
    switch (step->kind) {
    case GPU_RUN:
        vk->vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, vk->pipelines[step->program]);
        vk->vkCmdDispatch(commands, (uint32_t)(step->count + GPU_GROUP_SIZE - 1) / GPU_GROUP_SIZE, 1, 1);
        break;
    case GPU_COPY:
        vk->vkCmdCopyBuffer(commands, workspace->stores[step->from].handle, to, 1,
                            &(VkBufferCopy){offset, offset, size});
        break;
    case GPU_CLEAR: vk->vkCmdFillBuffer(commands, to, offset, size, 0); break;
    }
    VkPipelineStageFlags stages = VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT;
    VkAccessFlags writes = VK_ACCESS_SHADER_WRITE_BIT | VK_ACCESS_TRANSFER_WRITE_BIT;
    VkMemoryBarrier barrier = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, .srcAccessMask = writes,
                               .dstAccessMask = writes | VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_TRANSFER_READ_BIT |
                                                VK_ACCESS_HOST_READ_BIT | VK_ACCESS_HOST_WRITE_BIT};
    vk->vkCmdPipelineBarrier(commands, stages, stages | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0, NULL, 0, NULL);
}

bool gpu_workspace_run(GpuWorkspace *workspace, const GpuStep *steps, int count, Diag *diag) {
    Vulkan *vk = &workspace->computer->vk;
    pthread_mutex_lock(&workspace->computer->lock);
    if (vulkan_commands_begin(vk)) {
        vk->vkCmdBindDescriptorSets(vk->commands, VK_PIPELINE_BIND_POINT_COMPUTE, vk->pipeline_layout, 0, 1,
                                    &workspace->set, 0, NULL);
        for (const GpuStep *step = steps; step < steps + count; step++)
            if (step->count) record(workspace, step);
        if (vulkan_commands_submit(vk, VK_NULL_HANDLE, VK_NULL_HANDLE)) vulkan_commands_wait(vk);
    }
    bool done = pass_on_failures(vk, diag);
    pthread_mutex_unlock(&workspace->computer->lock);
    return done;
}
