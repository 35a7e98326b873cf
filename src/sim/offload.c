#include "sim/offload.h"

#include <string.h>

static ArrayStarts starts_of(const UnitTable *units, int32_t capacity) {
    enum { LINE_WORDS = 16 };
    int32_t rows = capacity + ROW_PADDING;
    int32_t slots = capacity + 1;
    ArrayStarts starts = {0};
#define PLACE_ARRAY(name, length) \
    starts.name = starts.end;     \
    starts.end += ((length) + LINE_WORDS - 1) / LINE_WORDS * LINE_WORDS;
#define PLACE_COLUMN(name, holds) PLACE_ARRAY(name, rows)
    UNIT_COLUMNS(PLACE_COLUMN)
    DERIVED_ARRAYS(PLACE_ARRAY)
    return starts;
}

void offload_make_unit_table(World *world) {
    UnitTable *units = &world->units;
    const Accelerator *accelerator = world->machine.accelerator;
    ArrayStarts starts = starts_of(units, world->capacity);
    int32_t *words = ARENA_ARRAY(&world->arena, int32_t, starts.end + starts.packed_position);
    if (accelerator) world->attachment = accelerator->attach(accelerator->self, units, &starts, words);
#define POINT_TO_ARRAY(name, length) units->name = words + starts.name;
    UNIT_COLUMNS(POINT_TO_ARRAY)
    DERIVED_ARRAYS(POINT_TO_ARRAY)
    units->spares = words + starts.end;
    units->requests = (Requests *)units->request_words;
    units->edits = world->attachment ? (uint32_t *)units->edit_words : NULL;
    /* These pages are touched now, so that no tick waits for the system to map them. */
    memset(units->packed_position, 0, (size_t)(starts.trade_with - starts.packed_position) * sizeof *words);
}

void offload_end(World *world) {
    if (world->attachment) world->machine.accelerator->detach(world->attachment);
}

bool offload_run(World *world, TickStage stage) {
    UnitTable *units = &world->units;
    const Machine *machine = &world->machine;
    if (units->edits && !machine->accelerator->run(world->attachment, units, stage, &machine->executor))
        units->edits = NULL;
    return units->edits != NULL;
}

const char *world_kernel_name(const World *world) {
    return world->units.edits ? "gpu" : world->machine.kernels->name;
}
