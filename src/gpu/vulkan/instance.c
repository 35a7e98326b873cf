/* The instance, its validation and the window's surface. */
#include "gpu/vulkan/state.h"
#include "os/library.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_EXTENSIONS = 16, MAX_OFFERED_EXTENSIONS = 1024 };

static VKAPI_ATTR VkBool32 VKAPI_CALL report(VkDebugUtilsMessageSeverityFlagBitsEXT severity,
                                             VkDebugUtilsMessageTypeFlagsEXT types,
                                             const VkDebugUtilsMessengerCallbackDataEXT *data, void *context) {
    (void)severity;
    (void)types;
    Gpu *gpu = context;
    gpu->validation_messages++;
    (void)fprintf(stderr, "vulkan validation: %s\n", data->pMessage);
    return VK_FALSE;
}

static bool explain(Vulkan *vk, VkResult result) {
    if (result == VK_ERROR_LAYER_NOT_PRESENT)
        return diag_error(&vk->gpu.failures, NOWHERE,
                          "Vulkan validation was asked for, but is not installed (Debian: vulkan-validationlayers)");
    if (result == VK_ERROR_INCOMPATIBLE_DRIVER || result == VK_ERROR_EXTENSION_NOT_PRESENT)
        return diag_error(&vk->gpu.failures, NOWHERE, "no Vulkan driver was found");
    return vulkan_check(vk, result, "start");
}

#define LOAD(name) vk->name = (PFN_##name)vk->vkGetInstanceProcAddr(vk->instance, #name);
#define NOTE_IF_MISSING(name) missing = vk->name ? missing : #name;

static bool check_loaded(Vulkan *vk, const char *missing) {
    return !missing ||
           diag_error(&vk->gpu.failures, NOWHERE, "the Vulkan library is older than 1.3: it has no %s", missing);
}

static bool load_library(Vulkan *vk) {
    SharedLibrary *library = shared_library_open("vulkan", 1, &vk->gpu.failures);
    if (!library) return false;
    vk->vkGetInstanceProcAddr = (PFN_vkGetInstanceProcAddr)shared_library_function(library, "vkGetInstanceProcAddr");
    if (!vk->vkGetInstanceProcAddr) return check_loaded(vk, "vkGetInstanceProcAddr");
    const char *missing = NULL;
    VULKAN_GLOBAL_FUNCTIONS(LOAD)
    VULKAN_GLOBAL_FUNCTIONS(NOTE_IF_MISSING)
    return check_loaded(vk, missing);
}

static bool load_instance_functions(Vulkan *vk) {
    const char *missing = NULL;
    VULKAN_CORE_FUNCTIONS(LOAD)
    VULKAN_EXTENSION_FUNCTIONS(LOAD)
    VULKAN_CORE_FUNCTIONS(NOTE_IF_MISSING)
    return check_loaded(vk, missing);
}

bool vulkan_has_extension(const Vulkan *vk, VkPhysicalDevice adapter, const char *name) {
    uint32_t count = MAX_OFFERED_EXTENSIONS;
    VkExtensionProperties *offered = calloc(count, sizeof *offered);
    if (!offered) return false;
    VkResult result = adapter ? vk->vkEnumerateDeviceExtensionProperties(adapter, NULL, &count, offered)
                              : vk->vkEnumerateInstanceExtensionProperties(NULL, &count, offered);
    bool found = false;
    for (uint32_t i = 0; result >= VK_SUCCESS && i < count; i++) found |= !strcmp(offered[i].extensionName, name);
    free(offered);
    return found;
}

bool vulkan_surface_create(Vulkan *vk) {
    if (vk->surface) vk->vkDestroySurfaceKHR(vk->instance, vk->surface, NULL);
    vk->surface = VK_NULL_HANDLE;
    return vk->window.create_surface(vk->window.self, vk->instance, &vk->surface) ||
           diag_error(&vk->gpu.failures, NOWHERE, "Vulkan cannot draw to this display's windows");
}

bool vulkan_instance_create(Vulkan *vk, const GpuVulkanDesc *desc) {
    if (!load_library(vk)) return false;
    const char *extensions[MAX_EXTENSIONS];
    const char *layer = "VK_LAYER_KHRONOS_validation";
    VkApplicationInfo application = {VK_STRUCTURE_TYPE_APPLICATION_INFO, .pEngineName = "Myriad",
                                     .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info = {VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application,
                                 .ppEnabledExtensionNames = extensions, .ppEnabledLayerNames = &layer};
    const GpuVulkanWindow *window = desc->window;
    assert(!window || window->extension_count + 3 <= MAX_EXTENSIONS);
    for (int i = 0; window && i < window->extension_count; i++)
        extensions[info.enabledExtensionCount++] = window->extensions[i];

    /* Without this the loader hides MoltenVK. */
    if (vulkan_has_extension(vk, VK_NULL_HANDLE, VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
        extensions[info.enabledExtensionCount++] = VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
        info.flags = VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
    }

    /* General messages are left out: they are the loader's remarks on other people's drivers. */
    VkDebugUtilsMessengerCreateInfoEXT messenger = {VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
                                                    .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                                                                       VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
                                                    .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT |
                                                                   VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
                                                    .pfnUserCallback = report, .pUserData = &vk->gpu};
    VkValidationFeatureEnableEXT synchronization = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    VkValidationFeaturesEXT features = {VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT, .pNext = &messenger,
                                        .enabledValidationFeatureCount = 1,
                                        .pEnabledValidationFeatures = &synchronization};
    if (desc->validate) {
        extensions[info.enabledExtensionCount++] = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
        extensions[info.enabledExtensionCount++] = VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME;
        info.enabledLayerCount = 1;
        info.pNext = &features;
    }
    VkInstance instance;
    if (!explain(vk, vk->vkCreateInstance(&info, NULL, &instance))) return false;
    vk->instance = instance;

    if (!load_instance_functions(vk)) return false;
    if (desc->validate &&
        !vulkan_check(vk, vk->vkCreateDebugUtilsMessengerEXT(instance, &messenger, NULL, &vk->messenger),
                      "start validation"))
        return false;
    return !window || vulkan_surface_create(vk);
}

void vulkan_instance_destroy(Vulkan *vk) {
    if (!vk->instance) return;
    if (vk->surface) vk->vkDestroySurfaceKHR(vk->instance, vk->surface, NULL);
    if (vk->messenger) vk->vkDestroyDebugUtilsMessengerEXT(vk->instance, vk->messenger, NULL);
    vk->vkDestroyInstance(vk->instance, NULL);
}
