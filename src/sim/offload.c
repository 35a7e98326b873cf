#include "sim/offload.h"

#include <string.h>

static FrameStarts starts_of(const Frame *frame, int32_t capacity) {
    enum { LINE_WORDS = 16 };
    int32_t rows = capacity + ROW_PADDING;
    int32_t slots = capacity + 1;
    FrameStarts starts = {0};
#define PLACE_ARRAY(name, length) \
    starts.name = starts.end;     \
    starts.end += ((length) + LINE_WORDS - 1) / LINE_WORDS * LINE_WORDS;
#define PLACE_COLUMN(name) PLACE_ARRAY(name, rows)
    UNIT_COLUMNS(PLACE_COLUMN)
    FRAME_ARRAYS(PLACE_ARRAY)
    return starts;
}

void offload_make_frame(World *world) {
    Frame *frame = &world->frame;
    const Accelerator *accelerator = world->machine.accelerator;
    FrameStarts starts = starts_of(frame, world->capacity);
    int32_t *words = ARENA_ARRAY(&world->arena, int32_t, starts.end);
    if (accelerator) world->attachment = accelerator->attach(accelerator->self, frame, &starts, words);
#define POINT_TO_ARRAY(name, length) frame->name = words + starts.name;
#define POINT_TO_COLUMN(name) POINT_TO_ARRAY(name, 0)
    UNIT_COLUMNS(POINT_TO_COLUMN)
    FRAME_ARRAYS(POINT_TO_ARRAY)
    frame->notes = (uint8_t *)frame->note_words;
    frame->edits = world->attachment ? (uint16_t *)frame->edit_words : NULL;
    /* Touched now, so that no tick waits for the system to map them. */
    memset(frame->spot, 0, (size_t)(starts.trade_with - starts.spot) * sizeof *words);
}

void offload_end(World *world) {
    if (world->attachment) world->machine.accelerator->detach(world->attachment);
}

bool offload_run(World *world, Stage stage) {
    Frame *frame = &world->frame;
    if (frame->edits && !world->machine.accelerator->run(world->attachment, frame, stage)) frame->edits = NULL;
    return frame->edits != NULL;
}

const char *world_kernel_name(const World *world) {
    return world->frame.edits ? "gpu" : world->machine.kernels->name;
}
