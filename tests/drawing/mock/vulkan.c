/* A libvulkan.so.1 that stands before the real one, and shows its first adapter as several, with faults.
 *
 * MOCK_ADAPTERS lists them by name, with commas between. The words in a name say what it is like:
 *   discrete, integrated   its type, which is software without either
 *   old                    it has only Vulkan 1.2
 *   uncached               none of its memory is cached
 *   no-device, no-swapchain, no-present, no-pipeline   that call fails
 *   crashing, hanging      it does so as it makes a pipeline; a hang first makes the file `hanging`
 *   fatal                  the process crashes as soon as the adapters are listed
 * The name of each adapter that is opened is added to the file `opened`. */
#include <dlfcn.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <vulkan/vulkan.h>

enum { MAX_ADAPTERS = 8, NAME_SIZE = 64 };

/* The handle of an adapter is the address of its name. */
static char names[MAX_ADAPTERS][NAME_SIZE];
static const char *opened;
static VkInstance instance;
static VkPhysicalDevice real_adapter;

static PFN_vkVoidFunction find_real(VkInstance of, const char *name) {
    return ((PFN_vkGetInstanceProcAddr)dlsym(dlopen(REAL_VULKAN, RTLD_NOW), "vkGetInstanceProcAddr"))(of, name);
}

#define REAL(name) ((PFN_vk##name)find_real(instance, "vk" #name))

static bool is(const void *adapter, const char *word) {
    return strstr(adapter, word);
}

static void append(const char *path, const char *line) {
    FILE *file = fopen(path, "a");
    if (!file || fprintf(file, "%s\n", line) < 0 || fclose(file)) abort();
}

/* As a crash does, this leaves no time to tidy up. Unlike one, it leaves no core file. */
static void crash(void) {
    (void)raise(SIGKILL);
}

static VkResult EnumeratePhysicalDevices(VkInstance of, uint32_t *count, VkPhysicalDevice *adapters) {
    instance = of;
    REAL(EnumeratePhysicalDevices)(instance, &(uint32_t){1}, &real_adapter);
    const char *list = getenv("MOCK_ADAPTERS");
    if (!list) abort();
    if (is(list, "fatal")) crash();
    for (*count = 0; *list && *count < MAX_ADAPTERS; ++*count) {
        size_t size = strcspn(list, ",");
        (void)snprintf(names[*count], NAME_SIZE, "%.*s", (int)size, list);
        adapters[*count] = (VkPhysicalDevice)names[*count];
        list += size + (list[size] == ',');
    }
    return VK_SUCCESS;
}

static void GetPhysicalDeviceProperties(VkPhysicalDevice adapter, VkPhysicalDeviceProperties *properties) {
    REAL(GetPhysicalDeviceProperties)(real_adapter, properties);
    memcpy(properties->deviceName, adapter, NAME_SIZE);
    properties->deviceType = is(adapter, "discrete")     ? VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU
                             : is(adapter, "integrated") ? VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU
                                                         : VK_PHYSICAL_DEVICE_TYPE_CPU;
    if (is(adapter, "old")) properties->apiVersion = VK_API_VERSION_1_2;
}

static void GetPhysicalDeviceMemoryProperties(VkPhysicalDevice adapter, VkPhysicalDeviceMemoryProperties *properties) {
    REAL(GetPhysicalDeviceMemoryProperties)(real_adapter, properties);
    for (uint32_t i = 0; i < properties->memoryTypeCount && is(adapter, "uncached"); i++)
        properties->memoryTypes[i].propertyFlags &= ~(uint32_t)VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
}

static VkResult CreateDevice(VkPhysicalDevice adapter, const VkDeviceCreateInfo *info,
                             const VkAllocationCallbacks *allocator, VkDevice *device) {
    opened = (const char *)adapter;
    append("opened", opened);
    if (is(adapter, "no-device")) return VK_ERROR_INITIALIZATION_FAILED;
    return REAL(CreateDevice)(real_adapter, info, allocator, device);
}

static VkResult CreateSwapchainKHR(VkDevice device, const VkSwapchainCreateInfoKHR *info,
                                   const VkAllocationCallbacks *allocator, VkSwapchainKHR *swapchain) {
    if (is(opened, "no-swapchain")) return VK_ERROR_INITIALIZATION_FAILED;
    return REAL(CreateSwapchainKHR)(device, info, allocator, swapchain);
}

/* The frame is shown all the same: SwiftShader gives an X error if a swapchain goes before it has shown one. */
static VkResult QueuePresentKHR(VkQueue queue, const VkPresentInfoKHR *info) {
    VkResult result = REAL(QueuePresentKHR)(queue, info);
    return is(opened, "no-present") ? VK_ERROR_DEVICE_LOST : result;
}

static VkResult CreateGraphicsPipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                        const VkGraphicsPipelineCreateInfo *infos,
                                        const VkAllocationCallbacks *allocator, VkPipeline *pipelines) {
    if (is(opened, "crashing")) crash();
    if (is(opened, "hanging")) append("hanging", opened);
    while (is(opened, "hanging")) pause();
    if (is(opened, "no-pipeline")) return VK_ERROR_UNKNOWN;
    return REAL(CreateGraphicsPipelines)(device, cache, count, infos, allocator, pipelines);
}

/* The other functions that take an adapter only need the real one. */
#define PASS(type, name, parameters, ...)                    \
    static type name parameters {                            \
        (void)adapter;                                       \
        RETURN_##type REAL(name)(real_adapter, __VA_ARGS__); \
    }
#define RETURN_void
#define RETURN_VkResult return

/* clang-format off */
PASS(void, GetPhysicalDeviceFeatures, (VkPhysicalDevice adapter, void *out), out)
PASS(void, GetPhysicalDeviceFormatProperties, (VkPhysicalDevice adapter, VkFormat format, void *out), format, out)
PASS(void, GetPhysicalDeviceQueueFamilyProperties, (VkPhysicalDevice adapter, void *count, void *out), count, out)
PASS(VkResult, EnumerateDeviceExtensionProperties, (VkPhysicalDevice adapter, void *layer, void *count, void *out),
     layer, count, out)
PASS(VkResult, GetPhysicalDeviceSurfaceSupportKHR,
     (VkPhysicalDevice adapter, uint32_t family, VkSurfaceKHR surface, void *out), family, surface, out)
PASS(VkResult, GetPhysicalDeviceSurfaceCapabilitiesKHR, (VkPhysicalDevice adapter, VkSurfaceKHR surface, void *out),
     surface, out)
PASS(VkResult, GetPhysicalDeviceSurfaceFormatsKHR,
     (VkPhysicalDevice adapter, VkSurfaceKHR surface, void *count, void *out), surface, count, out)
PASS(VkResult, GetPhysicalDeviceSurfacePresentModesKHR,
     (VkPhysicalDevice adapter, VkSurfaceKHR surface, void *count, void *out), surface, count, out)
/* clang-format on */

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL vkGetInstanceProcAddr(VkInstance of, const char *name);

PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance of, const char *name) {
#define OFFER(function) \
    if (!strcmp(name, "vk" #function)) return (PFN_vkVoidFunction)(function)
    OFFER(EnumeratePhysicalDevices);
    OFFER(GetPhysicalDeviceProperties);
    OFFER(GetPhysicalDeviceMemoryProperties);
    OFFER(CreateDevice);
    OFFER(CreateSwapchainKHR);
    OFFER(QueuePresentKHR);
    OFFER(CreateGraphicsPipelines);
    OFFER(GetPhysicalDeviceFeatures);
    OFFER(GetPhysicalDeviceFormatProperties);
    OFFER(GetPhysicalDeviceQueueFamilyProperties);
    OFFER(EnumerateDeviceExtensionProperties);
    OFFER(GetPhysicalDeviceSurfaceSupportKHR);
    OFFER(GetPhysicalDeviceSurfaceCapabilitiesKHR);
    OFFER(GetPhysicalDeviceSurfaceFormatsKHR);
    OFFER(GetPhysicalDeviceSurfacePresentModesKHR);
    return find_real(of, name);
}
