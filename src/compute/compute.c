#include "compute/compute.h"

#include "base/arena.h"
#include "base/random.h"
#include "compute/stages.h"

#include <stdlib.h>
#include <string.h>

static const uint32_t SPIRV[] = {
#include "kernels.spirv.inc"
};

struct Compute {
    Accelerator accelerator;
    GpuComputer *computer;
    FILE *log;
};

/* A lost device leaves anything at all in mapped memory, and may still say that it finished. So the world stays in
 * ordinary memory, and takes a stage's results only from a copy whose checksum is the device's. */
struct Attachment {
    Arena arena;
    const Compute *compute;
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
    const Compute *compute = self;
    int32_t chunks = units->cell_count / CHUNK + 1;
    Uniforms uniforms = {*starts, .moves = starts->end};
    uniforms.check = uniforms.moves + (units->last_layer + 1) * units->moves_size / 4 + 1;
    uniforms.chunk_sums = uniforms.check + CHECK_WORDS;
    uniforms.batch_sums = uniforms.chunk_sums + chunks;
    /* A uniform block is a whole number of four-word vectors. */
    const int32_t sizes[] = {[GPU_SETTINGS] = sizeof uniforms / sizeof(int32_t) + 4,
                             [GPU_SHARED] = uniforms.chunk_sums,
                             [GPU_MAIN] = uniforms.batch_sums + chunks / CHUNK + 1,
                             [GPU_SPARE] = starts->next_cell};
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

static void copy_words(int32_t *to, const int32_t *from, int32_t first, int32_t count) {
    memcpy(to + first, from + first, (size_t)count * sizeof *to);
}

static void copy_moves(const Attachment *attachment, const UnitTable *units) {
    uint8_t *to = (uint8_t *)(attachment->mapped + attachment->uniforms.moves);
    for (int layer = 0; layer <= units->last_layer; layer++, to += units->moves_size)
        if (units->moves[layer]) memcpy(to, units->moves[layer], (size_t)units->moves_size);
}

/* Copies the words that take_edits in kernels.comp will read, and clears their marks. */
static void copy_edits(const Attachment *attachment, const UnitTable *units) {
    const ArrayStarts *at = &attachment->uniforms.starts;
    int32_t count = units->row_count * EDIT_WORDS_IN_A_ROW;
    copy_words(attachment->mapped, attachment->words, at->edit_words, count);
    for (int32_t i = 0; i < count; i++) {
        if (!units->edits[i]) continue;
        int32_t row = i / EDIT_WORDS_IN_A_ROW;
        for (uint32_t marks = units->edits[i]; marks; marks &= marks - 1) {
            int32_t column = i % EDIT_WORDS_IN_A_ROW * 32 + lowest_bit(marks);
            copy_words(attachment->mapped, attachment->words, column * (at->x - at->id) + row, 1);
        }
        int32_t slot = field_of(units->id[row], ID_SLOT);
        copy_words(attachment->mapped, attachment->words, at->row_of + slot, 1);
        copy_words(attachment->mapped, attachment->words, at->extra_range + slot, 1);
        units->edits[i] = 0;
    }
}

static void copy_inputs(Attachment *attachment, const UnitTable *units, const Steps *steps) {
    const Uniforms *uniforms = &attachment->uniforms;
    const ArrayStarts *at = &uniforms->starts;
    memcpy(gpu_workspace_words(attachment->workspace, GPU_SETTINGS), uniforms, sizeof *uniforms);
    memcpy(attachment->mapped + uniforms->check, steps->check, sizeof steps->check);
    if (units->all_changed || units->moves_changed) copy_moves(attachment, units);
    if (units->all_changed)
        memset(units->edit_words, 0, (size_t)(at->cell_start - at->edit_words) * sizeof(int32_t));
    else
        copy_edits(attachment, units);
    for (const GpuStep *step = steps->items; step < steps->items + steps->count; step++)
        if (step->kind == GPU_COPY && step->from == GPU_SHARED && step->first < at->end)
            copy_words(attachment->mapped, attachment->words, step->first, step->count);
}

static bool take_results(const Attachment *attachment, const int32_t *check, Diag *diag) {
    const int32_t *end = &check[CHECK_RANGES + 2 * check[CHECK_RANGE_COUNT]];
    uint32_t salt = (uint32_t)check[CHECK_SALT];
    uint32_t sum = 0;
    for (const int32_t *range = check + CHECK_RANGES; range < end; range += 2) {
        copy_words(attachment->results, attachment->mapped, range[0], range[1]);
        const int32_t *results = attachment->results;
        for (int32_t word = range[0], last = range[0] + range[1]; word < last; word++)
            sum += checksum_term((uint32_t)results[word], salt + (uint32_t)word);
    }
    if (sum != (uint32_t)attachment->mapped[attachment->uniforms.check + CHECK_SUM])
        return diag_error(diag, NOWHERE, "the GPU's results are damaged, as they are when the device is lost");
    for (const int32_t *range = check + CHECK_RANGES; range < end; range += 2)
        copy_words(attachment->words, attachment->results, range[0], range[1]);
    return true;
}

static bool run(Attachment *attachment, UnitTable *units, TickStage stage) {
    Uniforms *uniforms = &attachment->uniforms;
#define COPY_SETTING(name) uniforms->name = units->name;
    KERNEL_SETTINGS(COPY_SETTING)
    Steps steps = stage_steps(uniforms, units, stage);
    steps.check[CHECK_SALT] = (int32_t)(random_hash(++attachment->stages_run) >> 33);
    copy_inputs(attachment, units, &steps);
    Diag diag = {0};
    if (!gpu_workspace_run(attachment->workspace, steps.items, steps.count, &diag) ||
        !take_results(attachment, steps.check, &diag)) {
        give_up(attachment->compute, &diag);
        return false;
    }
    units->all_changed = units->moves_changed = false;
    if (stage == STAGE_SORT) units->row_count = units->cell_start[units->cell_count];
    return true;
}

Compute *compute_create(const ComputeDesc *desc, Diag *diag) {
    GpuComputer *computer = gpu_computer_create(
        &(GpuComputerDesc){SPIRV, sizeof SPIRV, PROGRAM_COUNT, desc->hardware_only, desc->validate}, diag);
    if (!computer) return NULL;
    Compute *compute = malloc(sizeof *compute);
    if (!compute) abort();
    *compute = (Compute){{compute, attach, run, detach}, computer, desc->log};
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
