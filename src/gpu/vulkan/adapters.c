/* Lists the adapters, in the order in which to try them. */
#include "base/fixed.h"
#include "gpu/vulkan/state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each of these has the loader, or a driver's layer, put one adapter first. */
static bool user_has_set_order(void) {
    static const char *const VARIABLES[] = {"VK_LOADER_DEVICE_SELECT", "MESA_VK_DEVICE_SELECT", "DRI_PRIME",
                                            "__NV_PRIME_RENDER_OFFLOAD", "__VK_LAYER_NV_optimus"};
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *value = getenv(VARIABLES[i]);
        if (value && value[0]) return true;
    }
    return false;
}

static GpuAdapterKind kind_of(VkPhysicalDeviceType type) {
    switch (type) {
    case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU: return GPU_DISCRETE;
    case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU: return GPU_INTEGRATED;
    case VK_PHYSICAL_DEVICE_TYPE_CPU: return GPU_SOFTWARE;
    default: return GPU_OTHER;
    }
}

static GpuAdapter describe(const Vulkan *vk, VkPhysicalDevice handle) {
    VkPhysicalDeviceProperties properties;
    VkPhysicalDeviceFeatures features;
    vk->vkGetPhysicalDeviceProperties(handle, &properties);
    vk->vkGetPhysicalDeviceFeatures(handle, &features);
    GpuAdapter adapter = {.kind = kind_of(properties.deviceType)};
    (void)snprintf(adapter.name, sizeof adapter.name, "Vulkan: %.100s", properties.deviceName);
    if (!features.largePoints) adapter.unfit = "it cannot draw large points";
    if (properties.apiVersion < VK_API_VERSION_1_3) adapter.unfit = "its driver is older than Vulkan 1.3";
    return adapter;
}

/* Two cards of one model have one name, so the later ones get a number. */
static void make_name_unique(const GpuAdapters *list, GpuAdapter *adapter) {
    size_t end = strlen(adapter->name);
    for (int twins = 1; gpu_adapters_find(list, adapter->name) >= 0;)
        (void)snprintf(adapter->name + end, sizeof adapter->name - end, " #%d", ++twins);
}

int gpu_adapters_find(const GpuAdapters *list, const char *name) {
    for (int i = 0; i < list->count; i++)
        if (!strcmp(list->items[i].name, name)) return i;
    return -1;
}

bool vulkan_list_adapters(Vulkan *vk, GpuAdapters *list, VkPhysicalDevice handles[GPU_MAX_ADAPTERS]) {
    VkPhysicalDevice found[GPU_MAX_ADAPTERS];
    uint32_t count = GPU_MAX_ADAPTERS;
    if (vk->vkEnumeratePhysicalDevices(vk->instance, &count, found) < VK_SUCCESS) count = 0;
    *list = (GpuAdapters){.first_is_users = user_has_set_order()};
    for (uint32_t i = 0; i < count; i++) {
        GpuAdapter adapter = describe(vk, found[i]);
        make_name_unique(list, &adapter);
        int place = list->count++;
        for (; place > list->first_is_users && list->items[place - 1].kind > adapter.kind; place--) {
            list->items[place] = list->items[place - 1];
            handles[place] = handles[place - 1];
        }
        list->items[place] = adapter;
        handles[place] = found[i];
    }
    return count || diag_error(&vk->gpu.failures, NOWHERE, "no Vulkan driver was found that knows this machine");
}

bool gpu_vulkan_list(GpuAdapters *list, Diag *diag) {
    list->count = 0;
    Vulkan *vk = vulkan_of(gpu_allocate(NULL, sizeof *vk, diag));
    if (!vk) return false;
    VkPhysicalDevice handles[GPU_MAX_ADAPTERS] = {0};
    bool listed = vulkan_instance_create(vk, &(GpuVulkanDesc){0}) && vulkan_list_adapters(vk, list, handles);
    vulkan_instance_destroy(vk);
    diag_append(diag, &vk->gpu.failures);
    free(vk);
    return listed;
}
