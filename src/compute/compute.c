#include "compute/compute.h"

#include "base/arena.h"
#include "base/random.h"
#include "compute/stages.h"
#include "compute/transfers.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static const uint32_t SPIRV[] = {
#include "kernels.spirv.inc"
};

struct Compute {
    Accelerator accelerator;
    GpuComputer *computer;
    FILE *log;
    atomic_llong waits, bytes_read_back;
};

/* A lost device leaves anything at all in mapped memory, and may still say that it finished. So the world stays in
 * ordinary memory, and takes a stage's results only from a copy whose checksum is the device's. */
struct Attachment {
    Arena arena;
    Compute *compute;
    GpuWorkspace *workspace;
    Uniforms uniforms;
    int32_t *words;   /* the world's */
    int32_t *mapped;  /* the device's, laid out alike */
    int32_t *results; /* a copy of the device's, held until it is checked */
    uint64_t stages_run;
};

static void give_up(const Compute *compute, const Diag *cause) {
    (void)fprintf(compute->log, "%sThe match goes on without the GPU.\n", cause->text);
}

static Attachment *attach(void *self, const UnitTable *units, const ArrayStarts *starts, int32_t *words) {
    Compute *compute = self;
    Uniforms uniforms = {*starts, .moves = starts->end};
    uniforms.check = uniforms.moves + (units->last_layer + 1) * units->moves_size / 4 + 1;
    /* A uniform block is a whole number of four-word vectors. */
    const int32_t sizes[] = {[GPU_SETTINGS] = sizeof uniforms / sizeof(int32_t) + 4,
                             [GPU_SHARED] = uniforms.check + CHECK_WORDS,
                             [GPU_MAIN] = uniforms.check + CHECK_WORDS,
                             [GPU_SPARE] = starts->cell};
    Diag diag = {0};
    GpuWorkspace *workspace = gpu_workspace_create(compute->computer, sizes, &diag);
    if (!workspace) {
        give_up(compute, &diag);
        return NULL;
    }
    Arena arena = {0};
    Attachment *attachment = ARENA_NEW(&arena, Attachment);
    int32_t *results = ARENA_ARRAY(&arena, int32_t, starts->end);
    *attachment = (Attachment){arena, compute, workspace, uniforms, .results = results};
    attachment->words = words;
    attachment->mapped = gpu_workspace_words(workspace, GPU_SHARED);
    return attachment;
}

static void detach(Attachment *attachment) {
    gpu_workspace_destroy(attachment->workspace);
    arena_free(&attachment->arena);
}

static void copy_moves(const Attachment *attachment, const UnitTable *units) {
    uint8_t *to = (uint8_t *)(attachment->mapped + attachment->uniforms.moves);
    for (int layer = 0; layer <= units->last_layer; layer++, to += units->moves_size)
        if (units->moves[layer]) memcpy(to, units->moves[layer], (size_t)units->moves_size);
}

static void copy_inputs(Attachment *attachment, const UnitTable *units, const Steps *steps, const Executor *executor) {
    const Uniforms *uniforms = &attachment->uniforms;
    const ArrayStarts *at = &uniforms->starts;
    memcpy(gpu_workspace_words(attachment->workspace, GPU_SETTINGS), uniforms, sizeof *uniforms);
    memcpy(attachment->mapped + uniforms->check, steps->check, sizeof steps->check);
    if (units->all_changed || units->moves_changed) copy_moves(attachment, units);
    if (units->all_changed)
        memset(units->edit_words, 0, (size_t)(at->packed_position - at->edit_words) * sizeof(int32_t));
    else
        transfer_edits(executor, attachment->mapped, attachment->words, at, units);
    for (const GpuStep *step = steps->items; step < steps->items + steps->count; step++)
        if (step->kind == GPU_COPY && step->from == GPU_SHARED && step->first < at->end)
            transfer_ranges(executor, attachment->mapped, attachment->words, (int32_t[]){step->first, step->count}, 1);
}

static bool take_results(const Attachment *attachment, const int32_t *check, const Executor *executor, Diag *diag) {
    const int32_t *ranges = check + CHECK_RANGES;
    int count = check[CHECK_RANGE_COUNT];
    uint32_t sum = transfer_and_checksum(executor, attachment->results, attachment->mapped, ranges, count,
                                         (uint32_t)check[CHECK_SALT]);
    if (sum != (uint32_t)attachment->mapped[attachment->uniforms.check + CHECK_SUM])
        return diag_error(diag, NOWHERE, "the GPU's results are damaged, as they are when the device is lost");
    transfer_ranges(executor, attachment->words, attachment->results, ranges, count);
    return true;
}

static bool run(Attachment *attachment, UnitTable *units, TickStage stage, const Executor *executor) {
    Uniforms *uniforms = &attachment->uniforms;
#define COPY_SETTING(name) uniforms->name = units->name;
    KERNEL_SETTINGS(COPY_SETTING)
    Steps steps = stage_steps(uniforms, units, stage);
    steps.check[CHECK_SALT] = (int32_t)(random_hash(++attachment->stages_run) >> 33);
    copy_inputs(attachment, units, &steps, executor);
    Diag diag = {0};
    if (!gpu_workspace_run(attachment->workspace, steps.items, steps.count, &diag) ||
        !take_results(attachment, steps.check, executor, &diag)) {
        give_up(attachment->compute, &diag);
        return false;
    }
    units->all_changed = units->moves_changed = units->rows_moved = false;
    Compute *compute = attachment->compute;
    compute->waits++;
    for (int i = 0; i < steps.check[CHECK_RANGE_COUNT]; i++)
        compute->bytes_read_back += 4LL * steps.check[CHECK_RANGES + 2 * i + 1];
    return true;
}

Compute *compute_create(const ComputeDesc *desc, Diag *diag) {
    GpuComputer *computer = gpu_computer_create(
        &(GpuComputerDesc){SPIRV, sizeof SPIRV, PROGRAM_COUNT, desc->hardware_only, desc->validate}, diag);
    if (!computer) return NULL;
    Compute *compute = malloc(sizeof *compute);
    if (!compute) abort();
    *compute = (Compute){{compute, attach, run, detach}, computer, desc->log, 0, 0};
    return compute;
}

bool compute_destroy(Compute *compute, Diag *diag) {
    bool sound = !compute || gpu_computer_destroy(compute->computer, diag);
    free(compute);
    return sound;
}

const Accelerator *compute_accelerator(const Compute *compute) {
    return &compute->accelerator;
}

ComputeTraffic compute_traffic(const Compute *compute) {
    return compute ? (ComputeTraffic){compute->waits, compute->bytes_read_back} : (ComputeTraffic){0};
}
