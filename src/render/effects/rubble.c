#include "render/effects/rubble.h"

#include "base/fixed.h"

static bool is_covered(Voxels voxels, int32_t index) {
    vec3s at = voxels.list[index].at;
    for (const Voxel *later = voxels.list + index + 1; later < voxels.list + voxels.count; later++)
        if (fabsf(later->at.x - at.x) + fabsf(later->at.z - at.z) < voxels.size / 2) return true;
    return false;
}

static Voxels roof_of(Arena *arena, Voxels voxels) {
    Voxel *list = ARENA_RAW_ARRAY(arena, Voxel, voxels.count);
    int32_t count = 0;
    for (int32_t index = 0; index < voxels.count; index++)
        if (!is_covered(voxels, index)) list[count++] = voxels.list[index];
    return (Voxels){list, count, voxels.size, voxels.most};
}

Rubble rubble_make(Arena *arena, const Model *model, Voxels finest, int32_t *total) {
    Rubble rubble = {.grains = {finest}, .roof = roof_of(arena, finest)};
    int32_t most = finest.count;
    for (int grain = 0; grain < RUBBLE_GRAINS; grain++, most /= 3) {
        if (grain) rubble.grains[grain] = voxels_make(arena, model, int_max(most, RUBBLE_CHUNK));
        rubble.firsts[grain] = *total;
        *total += rubble.grains[grain].count;
    }
    return rubble;
}
