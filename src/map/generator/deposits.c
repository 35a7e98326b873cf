/* The arc of deposits behind each place for a depot. */
#include "map/generator/stages.h"

#include <stdio.h>

enum { RING_SPOTS = 12 };

static const struct {
    int common, rare;
} CLUSTERS[] = {[CLEARING_START] = {8, 2},
                [CLEARING_NEAR_EXPANSION] = {6, 1},
                [CLEARING_FAR_EXPANSION] = {5, 2},
                [CLEARING_CROSSING] = {0, 0}};

/* The tiles from one deposit to the next, which leaves room for a worker between them. */
static int32_t pitch_of(DepositKinds deposits) {
    int32_t widest = 2;
    for (int32_t kind = 0; kind < deposits.count; kind++)
        widest = int_max(widest, int_max(deposits.items[kind].width, deposits.items[kind].depth));
    return widest + 1 + widest % 2;
}

Fixed deposits_reach(DepositKinds deposits) {
    int32_t pitch = pitch_of(deposits);
    return TILES(2 * pitch + 1 + pitch / 2);
}

/* A spot's offset from the depot, in tiles. */
static Point spot_offset(int spot, int32_t pitch) {
    const Point quarter[] = {{2 * pitch + 1, 0}, {2 * pitch, pitch}, {pitch, 2 * pitch}};
    Point offset = quarter[spot % 3];
    for (int turn = 0; turn < spot / 3; turn++) offset = point_right(offset);
    return offset;
}

/* How many spots come before this one, from the middle of the arc out. Two may tie only on a mirror's line. */
static int rank_of(const Clearing *clearing, int spot, int32_t pitch) {
    Point own = spot_offset(spot, pitch);
    int rank = 0;
    for (int other = 0; other < RING_SPOTS; other++) {
        Point step = point_sub(spot_offset(other, pitch), own);
        int64_t ahead = point_dot(step, clearing->facing);
        rank += ahead > 0 || (!ahead && clearing->handedness * point_cross(step, clearing->facing) > 0);
    }
    return rank;
}

/* An odd footprint's centre is in the middle of a tile: half a tile out, or else to the side that the clearing's
 * handedness gives. */
static Point odd_shift(const Clearing *clearing, Point offset) {
    Point aside = point_right(offset);
    return (Point){int_clamp(offset.x ? offset.x : clearing->handedness * aside.x, -1, 1) * FIXED_HALF,
                   int_clamp(offset.z ? offset.z : clearing->handedness * aside.z, -1, 1) * FIXED_HALF};
}

static void place_deposit(Generator *gen, const Clearing *clearing, const DepositKind *kind, Point offset) {
    LevelSpawn spawn = {
        .at = point_add(clearing->at, (Point){TILES(offset.x), TILES(offset.z)}), .columns = 1, .rows = 1};
    /* A long deposit lies along the arc, so that every image of the arc is alike. */
    spawn.turned = kind->width != kind->depth && (int_abs(offset.x) > int_abs(offset.z)) == (kind->width > kind->depth);
    Point odd = spawn.turned ? (Point){kind->depth % 2, kind->width % 2} : (Point){kind->width % 2, kind->depth % 2};
    Point shift = odd_shift(clearing, offset);
    if ((odd.x && !shift.x) || (odd.z && !shift.z)) return;
    spawn.at = point_add(spawn.at, (Point){odd.x * shift.x, odd.z * shift.z});
    (void)snprintf(spawn.type, sizeof spawn.type, "%s", kind->type);
    gen->footprints[gen->spawn_count] = int_max(kind->width, kind->depth);
    gen->spawns[gen->spawn_count++] = spawn;
}

static int32_t count_at(const DepositKind *kind, ClearingKind clearing) {
    if (clearing == CLEARING_CROSSING) return 0;
    return clearing == CLEARING_START ? kind->places.per_start : kind->places.per_expansion;
}

int32_t deposits_asked_for(DepositKinds deposits, ClearingKind clearing) {
    int32_t count = 0;
    for (int32_t kind = 0; kind < deposits.count; kind++) count += count_at(&deposits.items[kind], clearing);
    return count;
}

/* The kind that has this rank in a clearing's arc, or NULL beyond the arc's ends. */
static const DepositKind *kind_at(DepositKinds deposits, ClearingKind clearing, int rank, int32_t first_rare) {
    if (deposits_asked_for(deposits, CLEARING_START) || deposits_asked_for(deposits, CLEARING_FAR_EXPANSION)) {
        for (const DepositKind *kind = deposits.items; kind < deposits.items + deposits.count; kind++) {
            rank -= count_at(kind, clearing);
            if (rank < 0) return kind;
        }
        return NULL;
    }
    int rare = rank - CLUSTERS[clearing].common;
    if (rare >= CLUSTERS[clearing].rare) return NULL;
    return &deposits.items[rare < 0 || deposits.count == 1 ? 0 : 1 + (first_rare + rare) % (deposits.count - 1)];
}

/* Places deposits by rank, since the sim breaks ties by id: each player's workers then choose alike. */
static void place_cluster(Generator *gen, const Clearing *clearing, int32_t first_rare) {
    int32_t pitch = pitch_of(gen->deposits);
    for (int rank = 0; rank < MAX_DEPOSITS_OF_A_BASE; rank++) {
        const DepositKind *kind = kind_at(gen->deposits, clearing->kind, rank, first_rare);
        for (int spot = 0; kind && spot < RING_SPOTS; spot++)
            if (rank_of(clearing, spot, pitch) == rank) place_deposit(gen, clearing, kind, spot_offset(spot, pitch));
    }
}

void deposits_place(Generator *gen) {
    gen->spawns = ARENA_ARRAY(gen->arena, LevelSpawn, gen->clearing_count * RING_SPOTS);
    gen->footprints = ARENA_ARRAY(gen->arena, int32_t, gen->clearing_count * RING_SPOTS);
    int32_t first_rare = 0;
    int32_t next_rare = 0; /* rare kinds take turns, so that a game with many has them all on the map */
    for (const Clearing *clearing = gen->clearings; clearing < gen->clearings + gen->clearing_count; clearing++) {
        if (!clearing->connected || !gen->deposits.count) continue;
        if (!clearing->image) {
            first_rare = next_rare;
            next_rare += CLUSTERS[clearing->kind].rare;
        }
        place_cluster(gen, clearing, first_rare);
        if (clearing->kind == CLEARING_START) gen->home_spawn_count = gen->spawn_count;
    }
}
