/* Landmarks (the ALT heuristic): an estimate of a route's length that knows of walls, lakes and dead ends.
 *
 * Each patch of the bare terrain stores how far it is from each of a few landmarks in its region. By the
 * triangle inequality, two places are at least as far apart as their distances from any landmark differ. Footprints
 * only make routes longer, so the table never changes, and every team's layer shares it.
 *
 * Distances are measured between the middles of sectors, so the estimate may be a few tiles over. */
#pragma once

#include "nav/layer.h"

/* The distance between two sectors that touch at a side, and at a corner. */
enum { LANDMARK_COUNT = 16, LANDMARK_STRAIGHT = 12, LANDMARK_DIAGONAL = 17 };

typedef struct LandmarkDistances {
    int16_t from[LANDMARK_COUNT]; /* capped at INT16_MAX */
} LandmarkDistances;

/* A patch of the bare terrain, with the number that it had before any footprint. */
typedef struct BarePatch {
    uint64_t nodes;
    int32_t next;
} BarePatch;

struct Landmarks {
    LandmarkDistances *distances; /* by bare patch */
    BarePatch *patches;
    bool *is_split; /* by sector: whether it has several patches. Unlike `patches`, it stays in the cache */
    int32_t across;
};

/* Gives the layer its `landmarks`. Call it when its regions are labelled, and before any footprint is set. */
void landmarks_init(NavLayer *layer, Arena *arena);

static inline int32_t landmarks_sector(const Landmarks *landmarks, Tile node) {
    return (node.z >> SECTOR_SHIFT) * landmarks->across + (node.x >> SECTOR_SHIFT);
}

static inline void landmarks_prefetch(const Landmarks *landmarks, Tile node) {
    __builtin_prefetch(&landmarks->distances[landmarks_sector(landmarks, node)]);
}

/* `node` is open, but for footprints. */
static inline const LandmarkDistances *landmarks_at(const Landmarks *landmarks, Tile node) {
    int32_t patch = landmarks_sector(landmarks, node);
    if (landmarks->is_split[patch])
        while (!(landmarks->patches[patch].nodes >> ((node.z & 7) * SECTOR_SIDE + (node.x & 7)) & 1))
            patch = landmarks->patches[patch].next;
    return &landmarks->distances[patch];
}

/* About the least that a route between two patches of one region can cost, with STRAIGHT_COST for a tile. It is a
 * sector short, for where in them the ends may lie, and may be negative. It is then 3% over, which spares a search a
 * fifth of its work and lengthens a route by less than smoothing shortens it. */
static inline int32_t landmarks_estimate(const LandmarkDistances *a, const LandmarkDistances *b) {
    enum { COST_FOR_A_UNIT = SECTOR_SIDE * STRAIGHT_COST * 103 / (100 * LANDMARK_STRAIGHT) };
    int16_t most = 0;
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        int16_t ahead = (int16_t)(a->from[i] - b->from[i]);
        int16_t behind = (int16_t)(b->from[i] - a->from[i]);
        int16_t apart = ahead > behind ? ahead : behind;
        most = apart > most ? apart : most;
    }
    return (most - LANDMARK_DIAGONAL) * COST_FOR_A_UNIT;
}

/* Whether the landmark that best tells two patches apart lies beyond `b`. Then the estimate toward `b` is good from all
 * sides, while toward `a` it cannot tell apart the ways that lead from the landmark. */
static inline bool landmarks_lead_to(const LandmarkDistances *a, const LandmarkDistances *b) {
    int32_t ahead = 0;
    int32_t behind = 0;
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        ahead = int_max(ahead, a->from[i] - b->from[i]);
        behind = int_max(behind, b->from[i] - a->from[i]);
    }
    return ahead >= behind;
}
