/* The kinds of terrain, which maps are made of and which the rules' movement classes open or close. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum TerrainKind {
    TERRAIN_GRASS,
    TERRAIN_DIRT,
    TERRAIN_SAND,
    TERRAIN_ROCK,
    TERRAIN_SHALLOW_WATER,
    TERRAIN_DEEP_WATER,
    TERRAIN_FOREST,
    TERRAIN_CRAGS,
} TerrainKind;
enum { TERRAIN_KIND_COUNT = TERRAIN_CRAGS + 1 };

/* A bit for each TerrainKind. */
typedef uint32_t TerrainKinds;
enum {
    TERRAIN_DRY = (1 << TERRAIN_SHALLOW_WATER) - 1,
    TERRAIN_UNBLOCKED = TERRAIN_DRY | 1 << TERRAIN_SHALLOW_WATER,
    TERRAIN_ANY = (1 << TERRAIN_KIND_COUNT) - 1,
};

/* Where the units of a movement class can go. */
typedef struct Passability {
    TerrainKinds open;
    bool crosses_cliffs;
    bool flies; /* over footprints, and over units that do not fly */
} Passability;

/* The built-in classes `ground` and `air`, unless a game changes them. */
static const Passability PASSABILITY_GROUND = {.open = TERRAIN_UNBLOCKED};
static const Passability PASSABILITY_AIR = {TERRAIN_ANY, true, true};

/* Equal for two classes that can go to the same places. */
static inline int32_t passability_key(Passability passability) {
    return (int32_t)passability.open << 2 | passability.crosses_cliffs << 1 | passability.flies;
}
