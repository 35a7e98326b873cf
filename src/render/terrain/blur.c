#include "render/terrain/blur.h"

#include "base/limits.h"

void blur_row(const Grid *sharp, int32_t z, uint8_t *row) {
    static const uint16_t WEIGHTS[2 * BLUR_REACH + 1] = {1, 4, 6, 4, 1};
    enum { TOTAL_WEIGHT = 16 * 16 };
    int32_t width = sharp->width;
    uint16_t padded[MAX_MAP_SIDE + 2 * BLUR_REACH] = {0};
    uint16_t *columns = padded + BLUR_REACH;
    for (int tap = 0; tap < COUNT_OF(WEIGHTS); tap++) {
        const uint8_t *from = grid_at(sharp, 0, int_clamp(z + tap - BLUR_REACH, 0, sharp->depth - 1));
        for (int32_t x = 0; x < width; x++) columns[x] += (uint16_t)(WEIGHTS[tap] * from[x]);
    }
    for (int beyond = 1; beyond <= BLUR_REACH; beyond++) {
        columns[-beyond] = columns[0];
        columns[width - 1 + beyond] = columns[width - 1];
    }
    for (int32_t x = 0; x < width; x++) {
        int sum = 0;
        for (int tap = 0; tap < COUNT_OF(WEIGHTS); tap++) sum += WEIGHTS[tap] * padded[x + tap];
        row[x] = (uint8_t)(sum / TOTAL_WEIGHT);
    }
}
