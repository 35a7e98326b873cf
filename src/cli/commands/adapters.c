/* `myriad adapters`: the graphics cards and drivers that --adapter can choose, and whether each starts. */
#include "cli/device_search.h"
#include "cli/subcommands.h"
#include "cli/summary.h"

#include <string.h>

static const char *const KINDS[] = {[GPU_DISCRETE] = "discrete",
                                    [GPU_INTEGRATED] = "integrated",
                                    [GPU_OTHER] = "hardware",
                                    [GPU_SOFTWARE] = "software"};

/* Opens the adapter to see whether it starts. OpenGL's name and kind are known only then. */
static void check(Arena *arena, int api, GpuAdapter *adapter) {
    Diag errors = {0};
    Gpu *gpu = drawing_open_offscreen(NULL, (Graphics){api, .adapter = adapter->name}, &errors);
    if (!gpu && api == API_GL) gpu = drawing_open_offscreen(NULL, (Graphics){.api = API_GLES}, &errors);
    if (!gpu) {
        const char *reason = strstr(errors.text, ": ") + 2;
        adapter->unfit = arena_format(arena, "%.*s", (int)strcspn(reason, "\n"), reason);
        return;
    }
    (void)snprintf(adapter->name, sizeof adapter->name, "%s", gpu_name(gpu));
    if (gpu_is_software(gpu)) adapter->kind = GPU_SOFTWARE;
    gpu_destroy(gpu, &errors);
}

static void print_json(int number, const GpuAdapter *adapter) {
    printf("%s{\"number\": %d, \"kind\": \"%s\", \"name\": ", number > 1 ? ", " : "", number, KINDS[adapter->kind]);
    print_json_string(adapter->name);
    if (adapter->unfit) {
        printf(", \"error\": ");
        print_json_string(adapter->unfit);
    }
    putchar('}');
}

static void print_line(int number, const GpuAdapter *adapter) {
    printf("%2d  %-10s  %s", number, adapter->unfit ? "unusable" : KINDS[adapter->kind], adapter->name);
    if (adapter->unfit) printf(": %s", adapter->unfit);
    putchar('\n');
}

bool adapters_main(CliContext *cli, int argc, char **argv, Diag *diag) {
    (void)diag;
    bool json = false;
    const Flag flags[] = {flag_json(&json)};
    options_parse(argc, argv,
                  &(Usage){NULL, "Lists the graphics adapters that --adapter can choose, and checks that each starts.",
                           flags, COUNT_OF(flags)});
    GpuAdapters vulkan;
    Diag errors = {0};
    if (!gpu_vulkan_list(&vulkan, &errors)) (void)fprintf(stderr, VULKAN_CHOICE "%s", strstr(errors.text, ": "));
    if (json) printf("{\"adapters\": [");
    for (int i = 0; i <= vulkan.count; i++) {
        GpuAdapter adapter = i < vulkan.count ? vulkan.items[i] : (GpuAdapter){OPENGL_CHOICE, .kind = GPU_OTHER};
        /* If a driver crashes, the lines so far tell which. */
        (void)fflush(stdout);
        check(&cli->arena, i < vulkan.count ? API_VULKAN : API_GL, &adapter);
        (json ? print_json : print_line)(i + 1, &adapter);
    }
    if (json) puts("]}");
    return true;
}
