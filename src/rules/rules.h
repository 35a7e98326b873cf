/* The rules: a game's unit types, weapons, abilities, modifiers (buffs), upgrades and resources. Modders write them as
 * INI-like text in seconds and tiles (docs/rules.md); here they are in ticks and fixed point. */
#pragma once

#include "base/arena.h"
#include "base/terrain_kind.h"
#include "base/text.h"

/* The sim's arithmetic relies on these bounds. */
enum {
    RULES_MAX_TYPES = 1024, /* also of weapons, abilities and modifiers */
    RULES_MAX_RESOURCES = 16,
    RULES_MAX_UPGRADES = 1024,
    RULES_MAX_TAGS = 32,
    RULES_MAX_MOVEMENTS = 16, /* the built-in ones included */
    RULES_MAX_TERRAIN_PERCENT = 400,
    RULES_MAX_ABILITIES_OF_A_UNIT = 4,
    RULES_RADIUS_STEP = FIXED_ONE / 128, /* every radius is a multiple of it */
    RULES_MIN_RADIUS = FIXED_ONE / 8,
    RULES_MAX_RADIUS = 2 * FIXED_ONE,
    RULES_MAX_FOOTPRINT = 12, /* tiles */
    RULES_MAX_SPEED = 12 * FIXED_ONE,
    RULES_MAX_SIGHT = 24, /* tiles */
    RULES_MAX_RANGE = 24 * FIXED_ONE,
    RULES_MAX_SPLASH = 8 * FIXED_ONE,
    RULES_MAX_RELOAD_TICKS = 600 * TICKS_PER_SECOND, /* bounds every duration but the time limit */
    RULES_MAX_HEALTH = 1000000,                      /* also bounds damage, armour, costs and supply */
    RULES_MAX_PERCENT = 1000,
    RULES_MAX_SPAWNS = 64,
};

/* A bit for each of Rules.tags. The engine sets the three below, and the rules may add more. */
typedef uint32_t Tags;
enum { TAG_GROUND = 1, TAG_AIR = 2, TAG_BUILDING = 4 };
#define ALL_TAGS UINT32_MAX

/* A bit for each of Rules.resources. */
typedef uint32_t ResourceSet;

/* What can be made: a unit type by its index, or an upgrade by its index plus FIRST_UPGRADE. */
typedef int32_t Product;
enum { FIRST_UPGRADE = RULES_MAX_TYPES, PRODUCT_LIMIT = FIRST_UPGRADE + RULES_MAX_UPGRADES };
/* FIRST_UPGRADE in the files of the first release. */
enum { REVISION_1_FIRST_UPGRADE = 256 };

typedef struct Products {
    const Product *items; /* in the file's order */
    int32_t count;
} Products;

/* The name and description that players see. Neither is NULL. */
typedef struct Label {
    const char *title, *about;
} Label;

/* The name of a visual effect. The sim never reads it. */
typedef struct EffectName {
    const char *name; /* NULL leaves the choice to the engine */
    Where where;
} EffectName;

/* The path of a model or a sound. The sim never reads it. */
typedef struct AssetPath {
    const char *path; /* in the game's folder; empty for none */
    Where where;
} AssetPath;

typedef struct Price {
    int32_t cost[RULES_MAX_RESOURCES];
    int32_t ticks;          /* the build time, or an ability's cooldown; at least 1 */
    Products prerequisites; /* the player must have each, finished */
} Price;

/* Changes to a unit's stats. The boosts of all its upgrades and modifiers add up. */
typedef struct Boost {
    int32_t damage_percent, fire_rate_percent, speed_percent; /* from -100 to RULES_MAX_PERCENT */
    int32_t armour;
    Fixed range; /* only upgrades change the range */
} Boost;

typedef struct Resource {
    char name[NAME_SIZE];
    Label label;
    uint32_t colour; /* 0xRRGGBB */
    int32_t start;   /* each player's stock */
} Resource;

/* A buff or debuff: a timed change to one unit. Applying a modifier again restarts its time. */
typedef struct Modifier {
    char name[NAME_SIZE];
    Label label;
    int32_t ticks; /* at least 1 */
    Boost boost;
    int32_t health_per_second; /* damage over time when negative, whatever the armour */
    EffectName effect;
} Modifier;

typedef struct Weapon {
    char name[NAME_SIZE];
    int32_t damage;         /* less the victim's armour, but at least 1 */
    Fixed range;            /* between the two units' edges */
    int32_t reload_ticks;   /* at least 1 */
    Fixed projectile_speed; /* tiles a second, at least 1; 0 hits at once */
    Fixed splash;           /* enemies whose edge is this near the impact are hit too */
    Tags hits;              /* TAG_GROUND, TAG_AIR or both */
    int32_t bonus;          /* more damage to a victim with any of `bonus_against` */
    Tags bonus_against;
    const Modifier *applies; /* to each victim; may be NULL */
    AssetPath sound;
    EffectName muzzle, tracer, trail, impact;
} Weapon;

typedef enum Trigger {
    TRIGGER_CAST,  /* by a command */
    TRIGGER_PULSE, /* by itself, whenever it is ready and paid for: an aura, a healer, a hive */
    TRIGGER_DEATH,
} Trigger;

typedef enum Whom { WHOM_SELF, WHOM_FRIENDS, WHOM_ENEMIES } Whom;

typedef struct Ability {
    char name[NAME_SIZE];
    Label label;
    Price price;
    Trigger trigger;
    Fixed range; /* how far a cast may be aimed; with 0, or another trigger, it centres on the caster */
    Fixed area;  /* the radius of effect, measured to a unit's edge; at most RULES_MAX_SPLASH */
    Whom whom;
    Tags affects;            /* only units with any of these tags are affected */
    int32_t heal, damage;    /* armour counts against the damage */
    const Modifier *applies; /* may be NULL */
    int32_t spawn_type;      /* never one with a footprint */
    int32_t spawn_count;     /* 0 for none */
    EffectName effect;
} Ability;

typedef struct Upgrade {
    char name[NAME_SIZE];
    Label label;
    Price price;
    Tags affects; /* the player's units with any of these tags */
    Boost boost;
} Upgrade;

/* A movement class: one row of the table of where units can go, and how fast. */
typedef struct Movement {
    char name[NAME_SIZE];
    int32_t speed_percent[TERRAIN_KIND_COUNT]; /* 0 where it cannot go */
    Passability passability;
} Movement;

/* A unit, a building or a deposit. */
typedef struct UnitType {
    char name[NAME_SIZE]; /* in lower case */
    Label label;
    AssetPath model;
    EffectName death;
    Tags tags;
    Fixed radius; /* with a footprint, rules_footprint_radius */
    int32_t
        footprint; /* the longer side of the rectangle that it blocks, in tiles; 0 for none. With one it cannot move */
    int32_t footprint_width, footprint_depth; /* along x and z, unless it is turned */
    bool flies;                               /* never with a footprint */
    Fixed speed;                              /* tiles a second; 0 never moves */
    const Movement *movement;
    const Movement *built_on;     /* a footprint's tiles must all be open to this class */
    const Movement *built_beside; /* unless NULL, a tile along its walls must be open to this one */
    bool walkable;                /* its footprint stops other buildings, but no unit */
    bool gate;                    /* its footprint is open to its owner's team */
    int32_t nav_class;            /* shared by the types that go by the same routes; 0 is `ground`, and 1 is `air` */
    int32_t health;
    int32_t armour;
    int32_t sight;        /* whole tiles, at least 1 */
    Fixed leash;          /* how far a defensive unit chases from where it stood */
    const Weapon *weapon; /* NULL when unarmed */
    const Ability *abilities[RULES_MAX_ABILITIES_OF_A_UNIT];
    int32_t ability_count;

    bool in_skirmish; /* the game's starting units can lead to it, or the game lists none */
    Price price;
    int32_t supply_used, supply_given;
    Products makes;  /* in its queue: upgrades, and types with no footprint */
    Products builds; /* on the ground: types with a footprint. Only a type that moves has any */
    int32_t repair_per_second;
    ResourceSet gathers; /* only a type that moves has any */
    ResourceSet accepts; /* only a type with a footprint has any */

    /* A deposit has a footprint, and cannot be attacked. */
    struct {
        int32_t amount; /* 0 if the type is not a deposit */
        int32_t resource;
        int32_t load;  /* what one visit takes; at least 1 */
        int32_t ticks; /* the length of a visit; at least 1 */
        int32_t crew;  /* how many can work at once; at least 1 */
    } deposit;
} UnitType;

typedef struct StartingUnits {
    int32_t type, count;
} StartingUnits;

/* The game as a whole. */
typedef struct GameRules {
    Label label;                /* `about` states the objective */
    const StartingUnits *start; /* what stands on each start place of a level */
    int32_t start_count;
    int32_t supply_cap; /* the most supply that a player can have */
    int32_t unit_limit; /* how many units and buildings a player can have beyond its starting ones */

    /* A player who starts with units of these tags loses with the last of them; any other, with its last unit. */
    Tags vital;
    int32_t goal[RULES_MAX_RESOURCES]; /* unless all are 0, a player with this stock wins */
    int32_t time_limit_ticks;          /* unless 0, the team that has gathered most then wins */
} GameRules;

/* Types, abilities, modifiers and upgrades are sorted by name, so that the order of files does not matter. */
typedef struct Rules {
    UnitType *types;
    int32_t type_count;
    Resource *resources;
    int32_t resource_count;
    Ability *abilities;
    int32_t ability_count;
    Modifier *modifiers;
    int32_t modifier_count;
    Upgrade *upgrades;
    int32_t upgrade_count;
    Movement *movements;
    int32_t movement_count;
    const Movement *ground; /* the class of a unit that names none */
    char tags[RULES_MAX_TAGS][NAME_SIZE];
    int32_t tag_count;
    GameRules game;
    TextFiles sources;    /* the text that rules_parse read */
    uint64_t fingerprint; /* a hash of all that affects a match; not of labels, models, sounds, effects or colours */
} Rules;

/* A file may refer to what another defines. All that `rules` points to is in `arena`. */
bool rules_parse(Arena *arena, const TextFile *files, int32_t file_count, Rules *rules, Diag *diag);

/* The type's index, or -1. */
int32_t rules_find_type(const Rules *rules, const char *name);

/* A search for targets treats a building as a disc of this radius, which covers the middles of its walls. */
static inline Fixed rules_footprint_radius(int32_t footprint) {
    return footprint * FIXED_ONE * 9 / 16;
}

/* Only a footprint that is no square can be turned. */
static inline bool type_can_turn(const UnitType *type) {
    return type->footprint_width != type->footprint_depth;
}

static inline bool product_is_upgrade(Product product) {
    return product >= FIRST_UPGRADE;
}

/* One more than the greatest product, and so the length of an array by product. */
static inline Product product_end(const Rules *rules) {
    return FIRST_UPGRADE + rules->upgrade_count;
}

/* Loops over the types, and then the upgrades. */
#define FOR_PRODUCTS(product, rules)                          \
    for (Product product = 0; (product) < product_end(rules); \
         (product) = (product) + 1 == (rules)->type_count ? FIRST_UPGRADE : (product) + 1)

static inline const Price *product_price(const Rules *rules, Product product) {
    return product_is_upgrade(product) ? &rules->upgrades[product - FIRST_UPGRADE].price : &rules->types[product].price;
}

static inline Label product_label(const Rules *rules, Product product) {
    return product_is_upgrade(product) ? rules->upgrades[product - FIRST_UPGRADE].label : rules->types[product].label;
}

static inline bool products_include(Products products, Product product) {
    for (int32_t i = 0; i < products.count; i++)
        if (products.items[i] == product) return true;
    return false;
}

/* The sum of all resources: a rough measure of what something is worth. */
static inline int32_t price_total(const Price *price) {
    int32_t total = 0;
    for (int resource = 0; resource < RULES_MAX_RESOURCES; resource++) total += price->cost[resource];
    return total;
}

/* Whether a type can go to the same places as the class `ground`, at whatever speeds. */
static inline bool type_goes_as_ground(const Rules *rules, const UnitType *type) {
    return passability_key(type->movement->passability) == passability_key(rules->ground->passability);
}

static inline bool type_is_deposit(const UnitType *type) {
    return type->deposit.amount > 0;
}

static inline bool type_is_worker(const UnitType *type) {
    return type->gathers || type->builds.count;
}

static inline bool type_is_army(const UnitType *type) {
    return type->speed && !type_is_worker(type);
}

static inline bool weapon_can_hit(const Weapon *weapon, const UnitType *victim) {
    return weapon && weapon->hits & victim->tags && !type_is_deposit(victim);
}

/* The damage of one hit, before boosts and armour. */
static inline int32_t weapon_damage_to(const Weapon *weapon, const UnitType *victim) {
    return weapon->damage + (weapon->bonus_against & victim->tags ? weapon->bonus : 0);
}
