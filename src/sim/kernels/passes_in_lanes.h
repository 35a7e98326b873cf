/* The SIMD build of the passes, which handles a register of units at a time, with a scan_enemies that tests a register
 * of neighbours at a time. Each file that includes this is compiled for one instruction set. */
#pragma once

#define KERNELS_IN_LANES
#include "sim/kernels/unit_table.h"

#include "sim/kernels/integrate.h"
#include "sim/kernels/move_in_lanes.h"
#include "sim/kernels/repath.h"
#include "sim/kernels/scan_box.h"
#include "sim/kernels/steer.h"
#include "sim/kernels/target.h"

/* A bit for each block of one row, from `left` to `right`, that holds a unit of one of `teams`. */
KERNEL unsigned blocks_with(UnitTableRef units, int row, int left, int right, int teams) {
    const int32_t *presence = units->presence + (ptrdiff_t)row * SETTING(blocks_across) + left;
    unsigned bits = 0;
    for (int done = 0; done <= right - left; done += LANE_COUNT)
        bits |= lanes_less_bits(each(0), lanes_at(presence, done) & teams) << done;
    return bits & ((2U << (right - left)) - 1);
}

/* Scans, in each row of blocks, only from the first block with an enemy to the last, and within a circle. */
KERNEL int nearest_enemy(UnitTableRef units, int x, int z, int reach, int own_body, int sought) {
    int team = field_of(own_body, BODY_TEAM);
    int radius = reach + SETTING(largest_radius) + 2;
    ScanBox near = scan_box_around(units, x, z, radius);
    int left = near.x0 >> BLOCK_SHIFT;
    Int best = each(NO_ENEMY);
    Int own_bit = each(sought & PRESENCE_TEAMS);
    for (int row = near.z0 >> BLOCK_SHIFT; row <= near.z1 >> BLOCK_SHIFT; row++) {
        unsigned blocks = blocks_with(units, row, left, near.x1 >> BLOCK_SHIFT, PRESENCE_TEAMS & ~(1 << team));
        if (!blocks) continue;
        int west = int_max(near.x0, (left + lowest_bit(blocks)) << BLOCK_SHIFT);
        int east = int_min(near.x1, ((left + highest_bit(blocks) + 1) << BLOCK_SHIFT) - 1);
        int last_band = int_min(near.z1, ((row + 1) << BLOCK_SHIFT) - 1) >> BAND_SHIFT;
        for (int band = int_max(near.z0, row << BLOCK_SHIFT) >> BAND_SHIFT; band <= last_band; band++) {
            /* An octagon round the circle. */
            int across =
                radius + radius * 27 / 64 + (1 << BAND_SHIFT) / 2 - int_abs(((2 * band + 1) << (BAND_SHIFT - 1)) - z);
            ScanBox cells = cells_under(units, (ScanBox){int_max(west, x - across), 0, int_min(east, x + across), 0});
            int end = band_end(units, cells, band);
            for (int first = band_first(units, cells, band); first < end; first += LANE_COUNT) {
                Int body = OWN(body);
                Int square = vec_square(vec((OWN(x) - x) >> 1, (OWN(z) - z) >> 1));
                Int span = (radius_of(body) + reach) >> 1;
                Mask enemy = ~equal(body & as_field(-1, BODY_TEAM), as_field(team, BODY_TEAM)) & less(OWN_ROW, end) &
                             equal(OWN(seen) & sought, own_bit) & less(square, lanes_square(span));
                Int rank = rank_of(square & enemy, priority_of(OWN(seen), own_body), OWN(id));
                best = least(best, pick(enemy, rank, NO_ENEMY));
            }
        }
    }
    return lanes_minimum(best);
}

KERNEL Int scan_enemies(UnitTableRef units, Seeker seeker, Mask looks) {
    Int ranks = each(NO_ENEMY);
    for (unsigned bits = lanes_bits(looks); bits; bits &= bits - 1) {
        int lane = __builtin_ctz(bits);
        int rank = nearest_enemy(units, seeker.at.x[lane], seeker.at.z[lane], seeker.reach[lane], seeker.body[lane],
                                 seeker.sought[lane]);
        ranks = pick(equal(LANE_INDEX, lane), rank, ranks);
    }
    return ranks;
}

/* The rows that `choose` picks are listed first, so that the rest take up no lanes. */
#define CHOOSE_ROWS(units, choose, chosen, count)       \
    for (int row = first; row < end; row += LANE_COUNT) \
    (count) = list_rows(units, chosen, count, row, lanes_bits(choose(units, row)))

#define RUN_ROWS(units, kernel, rows, count) \
    list_pad(rows, count);                   \
    for (int done = 0; done < (count); done += LANE_COUNT) kernel(units, lanes_at(rows, done))

static void target_pass(const UnitTable *shared, int32_t first, int32_t end) {
    const UnitTable units = *shared;
    int32_t chosen[ROWS_IN_A_TASK + LANE_COUNT];
    int count = 0;
    CHOOSE_ROWS(&units, looks_for_target, chosen, count);
    RUN_ROWS(&units, target_units, chosen, count);
}

static int32_t integrate_pass(const UnitTable *shared, int32_t first, int32_t end, int32_t *rows) {
    const UnitTable units = *shared;
    int count = 0;
    CHOOSE_ROWS(&units, integrate_units, rows, count);
    return count;
}

static int32_t repath_pass(const UnitTable *shared, int32_t first, int32_t end, int32_t *rows) {
    const UnitTable units = *shared;
    int count = 0;
    CHOOSE_ROWS(&units, needs_navigator, rows, count);
    return count;
}

/* In parts, for the reason that move_in_lanes.h gives. */
KERNEL void steer_registers(UnitTableRef units, const int32_t *rows, int count) {
    Steerer steerers[REGISTERS_AT_ONCE];
    Polar aheads[REGISTERS_AT_ONCE];
    for (int i = 0; i < count; i++) steerers[i] = steerer_of(units, lanes_at(rows, i * LANE_COUNT));
    for (int i = 0; i < count; i++)
        if (any(steerers[i].has_target)) steerers[i] = with_target_tracked(units, steerers[i]);
    for (int i = 0; i < count; i++) aheads[i] = polar_of_any(units, steerers[i].toward);
    for (int i = 0; i < count; i++) steer_along(units, steerers[i], aheads[i]);
}

static void steer_pass(const UnitTable *shared, int32_t first, int32_t end) {
    const UnitTable units = *shared;
    int32_t chosen[ROWS_IN_A_TASK + LANE_COUNT];
    int count = 0;
    CHOOSE_ROWS(&units, needs_steering, chosen, count);
    list_pad(chosen, count);
    for (int done = 0; done < count; done += REGISTERS_AT_ONCE * LANE_COUNT)
        steer_registers(&units, chosen + done,
                        int_min((count - done + LANE_COUNT - 1) / LANE_COUNT, REGISTERS_AT_ONCE));
    for (int row = first; row < end; row += LANE_COUNT) neighbour_info_publish(&units, row);
    count = 0;
    CHOOSE_ROWS(&units, stand_or_wake, chosen, count);
    RUN_ROWS(&units, coast_check, chosen, count);
}

static const Kernels KERNELS = {"simd", repath_pass, target_pass, steer_pass, move_pass, integrate_pass};
