/* What each kind of unit and weapon is, read from INI-like text in seconds and tiles. */
#pragma once

#include "base/arena.h"
#include "base/diag.h"
#include "base/fixed.h"
#include "base/limits.h"

/* The sim's arithmetic relies on these bounds. */
enum {
    RULES_MAX_TYPES = 256,
    RULES_MIN_RADIUS = FIXED_ONE / 8,
    RULES_MAX_RADIUS = 2 * FIXED_ONE,
    RULES_MAX_SPEED = 12 * FIXED_ONE,
    RULES_MAX_SIGHT = 24, /* tiles */
    RULES_MAX_RANGE = 24 * FIXED_ONE,
    RULES_MAX_SPLASH = 8 * FIXED_ONE,
    RULES_MAX_RELOAD_TICKS = 600 * TICKS_PER_SECOND,
    RULES_MAX_HEALTH = 1000000, /* also bounds damage and armour */
};

typedef struct Weapon {
    char name[NAME_SIZE];
    int32_t damage;         /* less the victim's armour, but at least 1 */
    Fixed range;            /* between the two units' edges */
    int32_t reload_ticks;   /* at least 1 */
    Fixed projectile_speed; /* tiles a second, at least 1; 0 hits at once */
    Fixed splash;           /* enemies whose edge is this near the impact are hit too */
} Weapon;

typedef struct UnitType {
    char name[NAME_SIZE]; /* in lower case */
    Fixed radius;
    Fixed speed; /* tiles a second; 0 never moves */
    int32_t health;
    int32_t armour;
    int32_t sight;        /* whole tiles, at least 1 */
    Fixed leash;          /* how far a defensive unit strays from its post */
    const Weapon *weapon; /* NULL when unarmed */
} UnitType;

typedef struct Rules {
    UnitType *types; /* sorted by name, so that the order of files does not matter */
    int32_t type_count;
} Rules;

typedef struct RulesFile {
    const char *file; /* only names the text in messages */
    const char *text;
    size_t size;
} RulesFile;

/* A file may refer to what another defines. All that `rules` points to is in `arena`. */
bool rules_parse(Arena *arena, const RulesFile *files, int32_t file_count, Rules *rules, Diag *diag);

/* The type's index, or -1. */
int32_t rules_find_type(const Rules *rules, const char *name);
