#include "compute/compute.h"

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

struct Attachment {
    const Compute *compute;
    GpuWorkspace *workspace;
    Uniforms uniforms;
};

static void give_up(const Compute *compute, const Diag *cause) {
    (void)fprintf(compute->log, "%sThe match goes on without the GPU.\n", cause->text);
}

static Attachment *attach(void *self, const Frame *frame, const FrameStarts *starts, int32_t **words) {
    const Compute *compute = self;
    int32_t chunks = frame->cell_count / CHUNK + 1;
    Uniforms uniforms = {*starts, .moves = starts->end};
    uniforms.chunk_sums = uniforms.moves + AIR_LAYER * frame->moves_size / 4 + 1;
    uniforms.sheaf_sums = uniforms.chunk_sums + chunks;
    /* A uniform block is a whole number of four-word vectors. */
    const int32_t sizes[] = {[GPU_SETTINGS] = sizeof uniforms / sizeof(int32_t) + 4,
                             [GPU_SHARED] = uniforms.chunk_sums,
                             [GPU_MAIN] = uniforms.sheaf_sums + chunks / CHUNK + 1,
                             [GPU_SPARE] = starts->next_cell};
    Diag diag = {0};
    GpuWorkspace *workspace = gpu_workspace_create(compute->computer, sizes, &diag);
    if (!workspace) {
        give_up(compute, &diag);
        return NULL;
    }
    Attachment *attachment = malloc(sizeof *attachment);
    if (!attachment) abort();
    *attachment = (Attachment){compute, workspace, uniforms};
    *words = gpu_workspace_words(workspace, GPU_SHARED);
    return attachment;
}

static void detach(Attachment *attachment) {
    gpu_workspace_destroy(attachment->workspace);
    free(attachment);
}

static void copy_moves(const Attachment *attachment, const Frame *frame) {
    uint8_t *to = (uint8_t *)(gpu_workspace_words(attachment->workspace, GPU_SHARED) + attachment->uniforms.moves);
    for (int layer = 1; layer <= AIR_LAYER; layer++, to += frame->moves_size)
        if (frame->moves[layer]) memcpy(to, frame->moves[layer], (size_t)frame->moves_size);
}

static bool run(Attachment *attachment, Frame *frame, Stage stage) {
    Uniforms *uniforms = &attachment->uniforms;
#define COPY_SETTING(name) uniforms->name = frame->name;
    FRAME_SETTINGS(COPY_SETTING)
    memcpy(gpu_workspace_words(attachment->workspace, GPU_SETTINGS), uniforms, sizeof *uniforms);
    if (frame->all_changed || frame->moves_changed) copy_moves(attachment, frame);
    Steps steps = stage_steps(uniforms, frame, stage);
    Diag diag = {0};
    if (!gpu_workspace_run(attachment->workspace, steps.items, steps.count, &diag)) {
        give_up(attachment->compute, &diag);
        return false;
    }
    frame->all_changed = frame->moves_changed = false;
    if (stage == STAGE_SORT) frame->row_count = frame->cell_start[frame->cell_count];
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
