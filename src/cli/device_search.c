#include "cli/device_search.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct Candidate {
    const char *name;
    const GpuAdapter *adapter; /* NULL for OpenGL */
    bool hardware_only;
} Candidate;

typedef struct Search {
    DeviceSearch *desc;
    bool gl_is_spent; /* there is no point in trying it again */
    int matches;      /* the adapters that --adapter has allowed */
} Search;

static bool has_part(const char *name, const char *part) {
    for (size_t at = 0; part[at];) {
        if (!name[at]) return false;
        bool alike = tolower((unsigned char)name[at]) == tolower((unsigned char)part[at]);
        name += !alike;
        at = alike ? at + 1 : 0;
    }
    return true;
}

/* The number that --adapter gives, or -1 if it gives a name. A card's model has more digits than two. */
static int wanted_number(const DeviceSearch *desc) {
    const char *text = desc->flags.adapter;
    size_t digits = text ? strspn(text, "0123456789") : 0;
    return digits && digits <= 2 && !text[digits] ? (int)strtol(text, NULL, 10) : -1;
}

/* `number` is the adapter's in `myriad adapters`. */
static bool flag_allows(Search *search, int number, const char *name) {
    const char *wanted = search->desc->flags.adapter;
    int asked = wanted_number(search->desc);
    bool allowed = !wanted || (asked >= 0 ? asked == number : has_part(name, wanted));
    search->matches += allowed;
    return allowed;
}

static bool is_preferred(const DeviceSearch *desc, const char *name) {
    return desc->preferred && desc->preferred[0] && has_part(name, desc->preferred);
}

/* The lower, the sooner a choice is tried. */
static int rank_of(const DeviceSearch *desc, const char *name) {
    int crash = desc->marker ? crash_marker_find(desc->marker, name) : -1;
    return crash >= 0 ? 2 + crash : !is_preferred(desc, name);
}

static void note_try(const DeviceSearch *desc, const char *name) {
    if (desc->marker) crash_marker_note(desc->marker, name);
}

static void note_failure(DeviceSearch *desc, const char *name, const Diag *errors) {
    for (const char *line = errors->text; *line; line += strcspn(line, "\n") + 1) {
        const char *reason = strstr(line, ": ") + 2;
        diag_error(&desc->failures, NOWHERE, "%s: %.*s", name, (int)strcspn(reason, "\n"), reason);
    }
}

/* Gives the device back, or destroys it if it cannot draw. */
static Gpu *try_out(const DeviceSearch *desc, Gpu *gpu, Diag *errors) {
    if (gpu && desc->try_out) desc->try_out(desc->self, gpu);
    if (!gpu || !gpu_has_failed(gpu)) return gpu;
    gpu_destroy(gpu, errors);
    return NULL;
}

static Gpu *try_vulkan(Search *search, const GpuAdapter *adapter) {
    DeviceSearch *desc = search->desc;
    if (!flag_allows(search, (int)(adapter - desc->vulkan.items) + 1, adapter->name)) return NULL;
    Diag errors = {0};
    Gpu *gpu = NULL;
    if (adapter->unfit) {
        diag_error(&errors, NOWHERE, "%s", adapter->unfit);
    } else {
        note_try(desc, adapter->name);
        gpu = desc->open(desc->self, (Graphics){API_VULKAN, desc->flags.validate, adapter->name}, &errors);
        gpu = try_out(desc, gpu, &errors);
        desc->fell_back |= !gpu;
    }
    if (!gpu) note_failure(desc, adapter->name, &errors);
    return gpu;
}

/* Desktop OpenGL and OpenGL ES stand in for each other. Only an open context can say which adapter draws for it. */
static Gpu *try_gl(Search *search, bool hardware_only) {
    DeviceSearch *desc = search->desc;
    int number = desc->vulkan.count + 1;
    if (search->gl_is_spent || (wanted_number(desc) >= 0 && wanted_number(desc) != number)) return NULL;
    search->gl_is_spent = true;
    note_try(desc, OPENGL_CHOICE);
    Diag errors = {0};
    Gpu *gpu = NULL;
    for (int turn = 0; turn < 2 && !gpu; turn++) {
        int api = (desc->flags.api == API_GLES) == (turn == 0) ? API_GLES : API_GL;
        gpu = desc->open(desc->self, (Graphics){api, .validate = desc->flags.validate}, &errors);
        bool too_soon = gpu && hardware_only && gpu_is_software(gpu);
        if (too_soon || (gpu && !flag_allows(search, number, gpu_name(gpu)))) {
            search->gl_is_spent = !too_soon;
            gpu_destroy(gpu, &errors);
            return NULL;
        }
        gpu = try_out(desc, gpu, &errors);
    }
    if (!gpu) note_failure(desc, OPENGL_CHOICE, &errors);
    return gpu;
}

/* Returns their count. */
static int list_candidates(const DeviceSearch *desc, Candidate *candidates) {
    int count = 0;
    bool gl_has_had_turn = desc->flags.api == API_VULKAN;
    for (int i = 0; i < desc->vulkan.count && desc->flags.api <= API_VULKAN; i++) {
        const GpuAdapter *adapter = &desc->vulkan.items[i];
        bool users = i == 0 && desc->vulkan.first_is_users;
        if (adapter->kind == GPU_SOFTWARE && !adapter->unfit && !users && !gl_has_had_turn) {
            candidates[count++] = (Candidate){OPENGL_CHOICE, .hardware_only = true};
            gl_has_had_turn = true;
        }
        candidates[count++] = (Candidate){adapter->name, .adapter = adapter};
    }
    if (desc->flags.api != API_VULKAN) candidates[count++] = (Candidate){.name = OPENGL_CHOICE};

    /* An insertion sort, since it must be stable. */
    for (int sorted = 1; sorted < count; sorted++) {
        Candidate next = candidates[sorted];
        int place = sorted;
        for (; place && rank_of(desc, candidates[place - 1].name) > rank_of(desc, next.name); place--)
            candidates[place] = candidates[place - 1];
        candidates[place] = next;
    }
    return count;
}

static void list_vulkan(DeviceSearch *desc) {
    Diag errors = {0};
    note_try(desc, VULKAN_CHOICE);
    if (!gpu_vulkan_list(&desc->vulkan, &errors)) note_failure(desc, VULKAN_CHOICE, &errors);
}

static void report(const Search *search, Diag *diag) {
    const DeviceSearch *desc = search->desc;
    if (desc->flags.adapter && !search->matches)
        diag_error(diag, NOWHERE, "no adapter here matches `--adapter %s`; `myriad adapters` lists them",
                   desc->flags.adapter);
    else
        diag_error(diag, NOWHERE,
                   "the graphics could not start. They need Vulkan 1.3, OpenGL 3.3 or OpenGL ES 3.0, so install or "
                   "update your graphics card's driver; on Linux, Mesa's drivers also draw without a card. These were "
                   "tried:");
    size_t used = strlen(diag->text);
    for (const char *line = desc->failures.text; *line; line += strcspn(line, "\n") + 1) {
        const char *reason = strstr(line, ": ") + 2;
        int size = (int)strcspn(reason, "\n");
        if (used + (size_t)size + sizeof "  \n" > sizeof diag->text) break;
        used += (size_t)snprintf(diag->text + used, sizeof diag->text - used, "  %.*s\n", size, reason);
    }
}

Gpu *device_search(DeviceSearch *search, Diag *diag) {
    Search state = {.desc = search};
    int api = search->flags.api;
    /* Even listing Vulkan's adapters runs its drivers, so that waits if OpenGL is preferred, or if it has crashed. */
    bool gl_first = api == API_AUTO && rank_of(search, OPENGL_CHOICE) < rank_of(search, VULKAN_CHOICE);
    Gpu *gpu = gl_first ? try_gl(&state, false) : NULL;
    search->chosen = OPENGL_CHOICE;
    if (gpu) return gpu;

    if (api <= API_VULKAN || wanted_number(search) >= 0) list_vulkan(search);
    Candidate candidates[GPU_MAX_ADAPTERS + 2];
    int count = list_candidates(search, candidates);
    for (const Candidate *next = candidates; next < candidates + count && !gpu; next++) {
        gpu = next->adapter ? try_vulkan(&state, next->adapter) : try_gl(&state, next->hardware_only);
        search->chosen = next->name;
    }
    if (!gpu) report(&state, diag);
    return gpu;
}
