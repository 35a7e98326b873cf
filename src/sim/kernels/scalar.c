/* The reference build of the kernels. */
#include "sim/kernels/unit_table.h"

#include "sim/kernels/scans.h"
#include "sim/world.h"

/* Each pass copies the unit table, so that the compiler can see that no store to a column changes it. */
static int32_t repath_pass(const UnitTable *shared, int32_t first, int32_t end, int32_t *rows) {
    const UnitTable units = *shared;
    int32_t count = 0;
    for (int32_t row = first; row < end; row++)
        if (needs_navigator(&units, row)) rows[count++] = row;
    return count;
}

static void target_pass(const UnitTable *shared, int32_t first, int32_t end) {
    const UnitTable units = *shared;
    for (int32_t row = first; row < end; row++)
        if (looks_for_target(&units, row)) target_units(&units, row);
}

static void steer_pass(const UnitTable *shared, int32_t first, int32_t end) {
    const UnitTable units = *shared;
    for (int32_t row = first; row < end; row++) steer_unit(&units, row);
}

static void move_pass(const UnitTable *shared, int32_t first, int32_t end) {
    const UnitTable units = *shared;
    for (int32_t row = first; row < end; row++) move_unit(&units, row);
}

static int32_t integrate_pass(const UnitTable *shared, int32_t first, int32_t end, int32_t *rows) {
    const UnitTable units = *shared;
    int32_t count = 0;
    for (int32_t row = first; row < end; row++)
        if (integrate_units(&units, row)) rows[count++] = row;
    return count;
}

const Kernels *kernels_scalar(void) {
    static const Kernels KERNELS = {"scalar", repath_pass, target_pass, steer_pass, move_pass, integrate_pass};
    return &KERNELS;
}
