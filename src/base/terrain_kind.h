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
    TERRAIN_FIRST_OWN,
} TerrainKind;

/* A game's own kinds are dry land. Each is numbered by its letter in a level, so a level is read without the rules. */
#define TERRAIN_OWN_LETTERS "abcefhijklmnopqtuvxyz"
enum {
    TERRAIN_MAX_OWN_KINDS = sizeof TERRAIN_OWN_LETTERS - 1,
    TERRAIN_KIND_COUNT = TERRAIN_FIRST_OWN + TERRAIN_MAX_OWN_KINDS,
};

/* A bit for each TerrainKind. */
typedef uint32_t TerrainKinds;
enum {
    TERRAIN_OWN = (1 << TERRAIN_KIND_COUNT) - (1 << TERRAIN_FIRST_OWN),
    TERRAIN_DRY = ((1 << TERRAIN_SHALLOW_WATER) - 1) | TERRAIN_OWN,
    TERRAIN_UNBLOCKED = TERRAIN_DRY | 1 << TERRAIN_SHALLOW_WATER,
    TERRAIN_WATER = 1 << TERRAIN_SHALLOW_WATER | 1 << TERRAIN_DEEP_WATER,
    TERRAIN_ANY = (1 << TERRAIN_KIND_COUNT) - 1,
};

/* What the map generator can paint with a game's own kind. Each goes over those before it. */
typedef enum TerrainRole {
    ROLE_GROUND,
    ROLE_PATCHES,
    ROLE_UPLAND,
    ROLE_FIELDS,
    ROLE_WOODS,
    ROLE_SHORE,
    ROLE_YARDS,
    ROLE_ROADS,
    TERRAIN_ROLE_COUNT
} TerrainRole;
/* A bit for each TerrainRole. */
typedef uint32_t TerrainRoles;

/* Where the map generator puts a type of deposit. */
typedef struct DepositPlaces {
    int32_t per_start, per_expansion;
    bool woods, shoals;
} DepositPlaces;
enum { MAX_DEPOSITS_OF_A_BASE = 10 };

/* Where the units of a movement class can go. */
typedef struct Passability {
    TerrainKinds open;
    bool crosses_cliffs;
    bool flies; /* over footprints, and over units that do not fly */
} Passability;

/* The built-in classes `ground` and `air`, unless a game changes them. */
static const Passability PASSABILITY_GROUND = {.open = TERRAIN_UNBLOCKED};
static const Passability PASSABILITY_AIR = {TERRAIN_ANY, true, true};

/* Equal for two classes that can go to the same places. Saves hold it, so own kinds count only where they differ from
 * grass, as which an unused letter goes. */
static inline int32_t passability_key(Passability passability) {
    TerrainKinds open = passability.open ^ (passability.open >> TERRAIN_GRASS & 1 ? TERRAIN_OWN : 0);
    return (int32_t)open << 2 | passability.crosses_cliffs << 1 | passability.flies;
}
