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

/* The patches of the bare terrain keep the numbers that they had before any footprint. */
struct Landmarks {
    LandmarkDistances *distances; /* by patch */
    int32_t *next;                /* by patch, as Patch.next */
    uint64_t *nodes;              /* by patch, as Patch.nodes */
    int32_t across;
};

/* Gives the layer its `landmarks`. Call it when its regions are labelled, and before any footprint is set. */
void landmarks_init(NavLayer *layer, Arena *arena);

/* `node` is open. */
static inline const LandmarkDistances *landmarks_at(const Landmarks *landmarks, Tile node) {
    int32_t patch = (node.z >> SECTOR_SHIFT) * landmarks->across + (node.x >> SECTOR_SHIFT);
    while (landmarks->next[patch] != NO_PATCH &&
           !(landmarks->nodes[patch] >> ((node.z & 7) * SECTOR_SIDE + (node.x & 7)) & 1))
        patch = landmarks->next[patch];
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
