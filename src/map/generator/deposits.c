/* The arc of deposits behind each place for a depot. */
#include "map/generator/draft.h"

#include <stdio.h>

enum { RING_SLOTS = 12 };

static const struct {
    int common, rare;
} CLUSTERS[] = {[PURPOSE_START] = {8, 2}, [PURPOSE_NEAR] = {6, 1}, [PURPOSE_FAR] = {5, 2}, [PURPOSE_CROSSING] = {0, 0}};

/* In tiles, from one deposit to the next: a worker fits between them. */
static int32_t pitch_of(DepositKinds deposits) {
    int32_t widest = 2;
    for (int32_t kind = 0; kind < deposits.count; kind++) widest = int_max(widest, deposits.items[kind].footprint);
    return widest + 1 + widest % 2;
}

Fixed deposits_reach(DepositKinds deposits) {
    int32_t pitch = pitch_of(deposits);
    return TILES(2 * pitch + 1 + pitch / 2);
}

/* From the depot, in tiles. */
static Point slot_offset(int slot, int32_t pitch) {
    const Point quarter[] = {{2 * pitch + 1, 0}, {2 * pitch, pitch}, {pitch, 2 * pitch}};
    Point offset = quarter[slot % 3];
    for (int turn = 0; turn < slot / 3; turn++) offset = point_right(offset);
    return offset;
}

/* How many slots come before this one, from the middle of the arc out. Two may tie only on a mirror's line. */
static int rank_of(const Clearing *clearing, int slot, int32_t pitch) {
    Point own = slot_offset(slot, pitch);
    int rank = 0;
    for (int other = 0; other < RING_SLOTS; other++) {
        Point step = point_sub(slot_offset(other, pitch), own);
        int64_t ahead = point_dot(step, clearing->facing);
        rank += ahead > 0 || (!ahead && clearing->hand * point_cross(step, clearing->facing) > 0);
    }
    return rank;
}

/* An odd footprint's centre is in the middle of a tile: half a tile out, or else to the clearing's own hand. */
static Point odd_shift(const Clearing *clearing, Point offset) {
    Point aside = point_right(offset);
    return (Point){int_clamp(offset.x ? offset.x : clearing->hand * aside.x, -1, 1) * FIXED_HALF,
                   int_clamp(offset.z ? offset.z : clearing->hand * aside.z, -1, 1) * FIXED_HALF};
}

static void place_deposit(Draft *draft, const Clearing *clearing, const DepositKind *kind, Point offset) {
    LevelSpawn spawn = {
        .at = point_add(clearing->at, (Point){TILES(offset.x), TILES(offset.z)}), .columns = 1, .rows = 1};
    if (kind->footprint % 2) {
        Point shift = odd_shift(clearing, offset);
        if (!shift.x || !shift.z) return;
        spawn.at = point_add(spawn.at, shift);
    }
    (void)snprintf(spawn.type, sizeof spawn.type, "%s", kind->type);
    draft->footprints[draft->spawn_count] = kind->footprint;
    draft->spawns[draft->spawn_count++] = spawn;
}

/* By rank, since the sim breaks ties by id: each player's workers then choose alike. */
static void place_cluster(Draft *draft, const Clearing *clearing, int32_t first_rare) {
    int32_t pitch = pitch_of(draft->deposits);
    int32_t rare_kinds = draft->deposits.count - 1;
    int common = CLUSTERS[clearing->purpose].common;
    for (int rank = 0; rank < common + CLUSTERS[clearing->purpose].rare; rank++) {
        int32_t kind = rank < common || !rare_kinds ? 0 : 1 + (first_rare + rank - common) % rare_kinds;
        for (int slot = 0; slot < RING_SLOTS; slot++)
            if (rank_of(clearing, slot, pitch) == rank)
                place_deposit(draft, clearing, &draft->deposits.items[kind], slot_offset(slot, pitch));
    }
}

void deposits_place(Draft *draft) {
    draft->spawns = ARENA_ARRAY(draft->arena, LevelSpawn, draft->clearing_count * RING_SLOTS);
    draft->footprints = ARENA_ARRAY(draft->arena, int32_t, draft->clearing_count * RING_SLOTS);
    int32_t first_rare = 0;
    int32_t next_rare = 0; /* rare kinds take turns, so that a game with many has them all on the map */
    for (const Clearing *clearing = draft->clearings; clearing < draft->clearings + draft->clearing_count; clearing++) {
        if (!clearing->joined || !draft->deposits.count) continue;
        if (!clearing->image) {
            first_rare = next_rare;
            next_rare += CLUSTERS[clearing->purpose].rare;
        }
        place_cluster(draft, clearing, first_rare);
        if (clearing->purpose == PURPOSE_START) draft->home_spawn_count = draft->spawn_count;
    }
}
