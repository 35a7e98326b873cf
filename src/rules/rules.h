/* The rules: a game's unit types, weapons, abilities, modifiers (buffs), upgrades and resources. Modders write them as
 * INI-like text in seconds and tiles (docs/rules.md); here they are in ticks and fixed point. */
#pragma once

#include "base/arena.h"
#include "base/model_options.h"
#include "base/terrain_kind.h"
#include "rules/action.h"
#include "rules/stats.h"

/* The sim's arithmetic relies on these bounds. */
enum {
    RULES_MAX_TYPES = 1024, /* also of weapons, abilities and modifiers */
    RULES_MAX_UPGRADE_SECTIONS = 1024,
    RULES_MAX_TAGS = 160, /* the engine's three included */
    RULES_MAX_FACTIONS = 32,
    RULES_MAX_OPTIONS = 16,
    RULES_MAX_CHOICES = 8, /* of one option */
    RULES_MAX_UPGRADES = RULES_MAX_UPGRADE_SECTIONS + RULES_MAX_FACTIONS + RULES_MAX_OPTIONS * RULES_MAX_CHOICES,
    RULES_MAX_MOVEMENTS = 16, /* the built-in ones included */
    RULES_MAX_TERRAIN_PERCENT = 400,
    RULES_MAX_ABILITIES_OF_A_UNIT = 8, /* this and the next include those that modifiers grant */
    RULES_MAX_WEAPONS_OF_A_UNIT = 4,
    RULES_MAX_POOLS_OF_A_UNIT = 6,
    RULES_MAX_MODIFIERS_ON_A_UNIT = 255,
    RULES_MAX_STACKS = 1000,
    RULES_MAX_TARGET_ROWS = 32,
    RULES_MAX_CAPACITY = 1000,
    RULES_MAX_BURST = 64,
    RULES_MAX_BATCH = 256,
    RULES_RADIUS_STEP = FIXED_ONE / 128, /* every radius is a multiple of it */
    RULES_MIN_RADIUS = FIXED_ONE / 8,
    RULES_MAX_RADIUS = 2 * FIXED_ONE,
    RULES_MAX_FOOTPRINT = 12, /* tiles */
    RULES_MAX_SPEED = 12 * FIXED_ONE,
    RULES_MAX_SIGHT = 24, /* tiles */
    RULES_MAX_RANGE = 24 * FIXED_ONE,
    RULES_MAX_CAST_RANGE = 3000 * FIXED_ONE, /* from corner to corner of any map */
    RULES_MAX_SPLASH = 8 * FIXED_ONE,
    RULES_MAX_RELOAD_TICKS = 600 * TICKS_PER_SECOND, /* bounds every duration but the time limit */
    RULES_MAX_SPAWNS = 64,
};

/* A bit for each of Rules.tags. The engine sets the first three, and the rules may add more. */
typedef struct Tags {
    uint32_t bits[RULES_MAX_TAGS / 32];
} Tags;
enum { TAG_GROUND, TAG_AIR, TAG_BUILDING, ENGINE_TAG_COUNT };

/* What a weapon can reach. */
enum { HITS_GROUND = 1, HITS_AIR = 2 };

/* States that a type has always, or that a modifier gives. */
enum {
    UNIT_STUNNED = 1, /* does nothing at all */
    UNIT_ROOTED = 2,
    UNIT_DISARMED = 4,
    UNIT_SILENCED = 8, /* casts nothing */
    UNIT_CLOAKED = 16,
    UNIT_DETECTING = 32, /* its team sees the cloaked within its sight */
    UNIT_INVULNERABLE = 64,
    UNIT_FLAG_COUNT = 7
};
extern const char *const UNIT_FLAG_WORDS[UNIT_FLAG_COUNT];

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

/* The path of a model, a sound, a picture or a font. The sim never reads it. */
typedef struct AssetPath {
    const char *path; /* in the game's folder; empty for none */
    Where where;
} AssetPath;

typedef struct Price {
    int32_t cost[RULES_MAX_RESOURCES];
    int32_t pool_cost[RULES_MAX_POOLS]; /* from the unit that uses an ability or a weapon */
    bool has_cost;                      /* of either sort; set only for those two */
    int32_t ticks;                      /* the build time, at least 1; or an ability's cooldown */
    const Condition *condition;         /* on the player */
    Products prerequisites;             /* what that condition cannot hold without */
} Price;

/* Weapons, abilities and upgrades, by their addresses. */
typedef struct Parts {
    const void *const *items;
    int32_t count;
} Parts;

typedef struct Weapon Weapon;
typedef struct Ability Ability;
typedef struct Modifier Modifier;

typedef struct Weapons {
    const Weapon *const *items;
    int32_t count;
} Weapons;

typedef struct Abilities {
    const Ability *const *items;
    int32_t count;
} Abilities;

typedef struct Modifiers {
    const Modifier *const *items;
    int32_t count;
} Modifiers;

typedef struct Resource {
    char name[NAME_SIZE];
    Label label;
    AssetPath icon;
    uint32_t colour; /* 0xRRGGBB */
    int32_t start;   /* each player's stock */
} Resource;

typedef enum PoolStyle { POOL_BAR, POOL_PIPS, POOL_NUMBER, POOL_HIDDEN } PoolStyle;

/* A counter that each unit of some types has: shields, energy, ammunition, experience. */
typedef struct Pool {
    char name[NAME_SIZE];
    Label label;
    uint32_t colour;
    PoolStyle style;
    Change start;        /* a number, and a percentage of the unit's maximum */
    Fixed rate;          /* a second; may be negative */
    int32_t delay_ticks; /* after a unit takes damage, before the pool rises again */
    int32_t absorbs_percent;
    bool is_public; /* enemies see it too */
} Pool;

enum { MODIFIER_FOREVER = 0 };

/* A buff or debuff: a change to one unit. Applying a modifier again restarts its time. */
struct Modifier {
    char name[NAME_SIZE];
    Label label;
    AssetPath icon;
    int32_t ticks;               /* at least 1, or MODIFIER_FOREVER */
    const Condition *held_while; /* on its unit */
    int32_t max_stacks;
    Boost boost;               /* for each stack */
    Parts boost_only;          /* unless empty, the boost is for these alone */
    int32_t health_per_second; /* damage over time when negative, whatever the armour */
    uint32_t flags;            /* UNIT_ flags */
    Tags tags;
    Weapons weapons;
    Abilities abilities;
    int32_t period_ticks;
    const Action *on_pulse, *on_end, *on_death; /* self is the unit that applied it, and the target is its holder */
    bool is_rank;                               /* it shows as a chevron */
    EffectName effect;
};

/* A line of a weapon's table of damage, or of its preferred targets. */
typedef struct TargetRow {
    const Condition *condition;
    Change damage;
} TargetRow;

typedef struct TargetTable {
    const TargetRow *rows;
    int32_t count;
} TargetTable;

enum { NO_DAMAGE_TYPE = NO_SUBJECT };

struct Weapon {
    char name[NAME_SIZE];
    Label label;
    int32_t damage; /* less the victim's armour, but at least 1; 0 does none */
    int32_t damage_type;
    Fixed range, min_range; /* between the two units' edges */
    int32_t reload_ticks;   /* at least 1 */
    int32_t windup_ticks;   /* from choosing a target to the first shot */
    int32_t burst, burst_ticks;
    Fixed projectile_speed; /* tiles a second, at least 1; 0 hits at once */
    int32_t accuracy_percent;
    Fixed spread; /* how far from its aim a shot may land */
    Fixed splash; /* units whose edge is this near the impact are hit too */
    int32_t falloff_percent;
    bool friendly_fire, fires_moving;
    const Condition *targets, *usable_while;
    TargetTable prefers; /* the first row that fits ranks highest */
    TargetTable against; /* every row that fits changes the damage; ends with the bonus */
    int32_t bonus;
    const Condition *bonus_against;
    const Modifier *applies;          /* may be NULL; it is also in on_hit */
    const Action *on_hit, *on_impact; /* for each victim, and once where a shot lands */
    Price price;                      /* of a burst */
    AssetPath sound;
    EffectName muzzle, tracer, trail, impact;

    /* What follows from the keys. */
    uint32_t hits;         /* HITS_ flags */
    bool is_picky;         /* it cannot take whatever target is in those planes */
    bool is_boosted_alone; /* some boost is for it alone */
};

typedef enum Trigger {
    TRIGGER_CAST,  /* by a command, or by autocast */
    TRIGGER_PULSE, /* by itself, whenever it is ready and paid for: an aura, a healer, a hive */
    TRIGGER_DEATH,
    TRIGGER_TOGGLE, /* a command puts its modifier on, and takes it off */
    /* The rest have no cooldown unless they name one. */
    TRIGGER_HIT,  /* its unit has damaged the target */
    TRIGGER_HURT, /* the target has damaged its unit */
    TRIGGER_KILL,
    TRIGGER_FIRE,
    TRIGGER_FINISHED,
    TRIGGER_CONDITION, /* `when` has become true */
    TRIGGER_LOAD,      /* the target has come inside its unit */
    TRIGGER_RUN,       /* only `run` and scripts start it */
} Trigger;

typedef enum Whom { WHOM_TARGET, WHOM_SELF, WHOM_FRIENDS, WHOM_ENEMIES, WHOM_ALL } Whom;

struct Ability {
    char name[NAME_SIZE];
    Label label;
    AssetPath icon;
    Price price;
    Trigger trigger;
    const Condition *when;     /* on its unit */
    const Condition *targets;  /* unless NULL, a cast is aimed at a unit that fits, and other triggers need one */
    const Condition *autocast; /* unless NULL, it is cast unasked on a unit that fits */
    Fixed range;               /* how far a cast may be aimed; with 0, or another trigger, it centres on the caster */
    int32_t windup_ticks;
    bool repeats;          /* its order lasts, and casts whenever it is ready */
    const Action *actions; /* all that it does, the short keys below included */
    EffectName effect;

    Fixed area; /* the radius of effect, measured to a unit's edge; at most RULES_MAX_SPLASH */
    Whom whom;
    const Condition *affects;
    int32_t heal, damage;    /* armour counts against the damage */
    const Modifier *applies; /* may be NULL; a toggle's is on while the toggle is */
    int32_t spawn_type;      /* never one with a footprint */
    int32_t spawn_count;     /* 0 for none */
};

typedef struct StartingUnits {
    int32_t type, count;
} StartingUnits;

/* What stands on a start place of a level. */
typedef struct StartList {
    const StartingUnits *items;
    int32_t count;
} StartList;

/* GameRules.supply_cap, unit_limit and time_limit_ticks. They are no stats, since they belong to no type of unit. */
typedef enum GameLimit { GAME_LIMIT_SUPPLY, GAME_LIMIT_UNITS, GAME_LIMIT_TICKS, GAME_LIMITS } GameLimit;

/* A lasting change to a player. Factions and the choices of options are upgrades that it has from the start. */
typedef struct Upgrade {
    char name[NAME_SIZE];
    Label label;
    AssetPath icon; /* its path is NULL in an option's choice */
    Price price;
    bool automatic;              /* it comes free as soon as its condition holds */
    int32_t raises[GAME_LIMITS]; /* added to each of the game's limits */
    const Condition *affects;    /* by type */
    Boost boost;
    Parts boost_only; /* unless empty, the boost is for these alone */
    StartList start;  /* of a faction; empty for the game's */
} Upgrade;

/* A setting of a match, such as `armies`. The first choice is the default. */
typedef struct Option {
    char name[NAME_SIZE];
    Label label;
    char choices[RULES_MAX_CHOICES][NAME_SIZE];
    int32_t choice_count;
    int32_t first_upgrade; /* in Rules.upgrades, which has one for each choice, named as `armies=massive` */
} Option;

/* A movement class: one row of the table of where units can go, and how fast. */
typedef struct Movement {
    char name[NAME_SIZE];
    int32_t speed_percent[TERRAIN_KIND_COUNT]; /* 0 where it cannot go */
    TerrainKinds own_speeds;                   /* the game's own kinds that it names */
    Passability passability;
} Movement;

/* A unit, a building or a deposit. */
typedef struct UnitType {
    char name[NAME_SIZE]; /* in lower case */
    int32_t index;        /* in Rules.types */
    Label label;
    AssetPath model;
    AssetPath icon, portrait;
    AssetPath voice; /* a folder's name in `voices` */
    AssetPath arm_model;
    EffectName death, move;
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
    int32_t sight;      /* whole tiles, at least 1 */
    Fixed leash;        /* how far a defensive unit chases from where it stood */
    int32_t max_detour; /* unless 0, the longest walk in tiles that it prefers to breaking a building */
    Change resists[RULES_MAX_DAMAGE_TYPES]; /* as STAT_RESISTS */
    uint32_t flags;                         /* UNIT_ flags */
    int32_t pool_max[RULES_MAX_POOLS];      /* 0 for a pool that it lacks */
    Modifiers modifiers;                    /* it has each whenever that one's `while` holds */
    Weapons weapons;
    const Ability *abilities[RULES_MAX_ABILITIES_OF_A_UNIT];
    int32_t ability_count;

    int32_t capacity, size; /* room for cargo, and the room that it takes as cargo */
    const Condition *carries;
    bool cargo_fires, cargo_survives;

    /* What follows from those. */
    const Weapon *weapon; /* the first, or NULL when unarmed */
    uint32_t hits;        /* the HITS_ flags of all its weapons */
    uint32_t triggers;    /* a bit for each Trigger that one of its abilities has */
    bool is_gunner;       /* its weapons need more than the kernels' one target and one reload */
    bool is_picky;        /* one of them is */
    bool has_pools;

    bool in_skirmish; /* the game's starting units can lead to it, or the game lists none */
    Price price;
    const Condition *site; /* on the place where it is built */
    int32_t batch;         /* how many one purchase yields */
    int32_t supply_used, supply_given;
    Products makes;  /* in its queue: upgrades, and types with no footprint */
    Products builds; /* on the ground: types with a footprint. Only a type that moves has any */
    int32_t repair_per_second;
    ResourceSet gathers; /* only a type that moves has any */
    ResourceSet accepts; /* only a type with a footprint has any */

    /* A deposit has a footprint. */
    struct {
        int32_t amount; /* 0 if the type is not a deposit */
        int32_t resource;
        int32_t load;    /* what one visit takes; at least 1 */
        int32_t ticks;   /* the length of a visit; at least 1 */
        int32_t crew;    /* how many can work at once; at least 1 */
        bool is_private; /* only its own team gathers from it, and others can attack it */
        DepositPlaces places;
    } deposit;
} UnitType;

/* The game as a whole. */
typedef struct GameRules {
    Label label; /* `about` states the objective */
    StartList start;
    int32_t supply_cap; /* the most supply that a player can have */
    int32_t unit_limit; /* how many units and buildings a player can have beyond its starting ones */

    /* A player who starts with units that fit this loses with the last of them; any other, with its last unit. */
    const Condition *vital;
    int32_t goal[RULES_MAX_RESOURCES]; /* unless all are 0, a player with this stock wins */
    int32_t time_limit_ticks;          /* unless 0, the team that has gathered most then wins */
} GameRules;

/* The mechanics that a game has at all. It pays for no others. */
typedef struct Mechanics {
    bool stats[STAT_COUNT]; /* something changes this one */
    uint32_t flags;         /* UNIT_ flags */
    uint32_t triggers;      /* a bit for each Trigger */
    bool guns;              /* some unit can be a gunner */
    bool watches;           /* some modifier or trigger waits for a condition */
    bool parts;             /* some upgrade is `only` for some weapons, abilities or upgrades */
    bool granted_weapons, cargo, autocast, delays, reveals, automatic_upgrades;
    uint32_t raisers[RULES_MAX_UPGRADES / 32]; /* a bit for each upgrade that raises a GameLimit */
} Mechanics;

/* In rules/terrain.h. */
typedef struct TerrainRules TerrainRules;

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
    Weapon *weapons;
    int32_t weapon_count;
    Pool *pools;
    int32_t pool_count;
    Upgrade *upgrades; /* then the factions, and then the options' choices */
    int32_t upgrade_count;
    int32_t first_faction, faction_count; /* in `upgrades` */
    Option *options;
    int32_t option_count;
    const Action *const *actions; /* of every list, by Action.number */
    int32_t action_count;
    char damage_types[RULES_MAX_DAMAGE_TYPES][NAME_SIZE];
    int32_t damage_type_count;
    Mechanics uses;
    Movement *movements;
    int32_t movement_count;
    const Movement *ground;      /* the class of a unit that names none */
    const TerrainRules *terrain; /* read it by rules_terrain */
    char tags[RULES_MAX_TAGS][NAME_SIZE];
    int32_t tag_count;
    GameRules game;
    const ModelBook *models;
    const struct InterfaceRules *ui; /* in rules/interface_rules.h */
    TextFiles sources;               /* the text that rules_parse read */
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

static inline bool tags_have(const Tags *tags, int32_t tag) {
    return bits_have(tags->bits, tag);
}

static inline void tags_add(Tags *tags, const Tags *more) {
    for (int word = 0; word < COUNT_OF(tags->bits); word++) tags->bits[word] |= more->bits[word];
}

/* Whether a condition can hold, and whether it always does, for a target of this type. */
static inline bool condition_may_fit(const Condition *condition, const UnitType *type) {
    return !condition || bits_have(condition->may, type->index);
}

static inline bool condition_must_fit(const Condition *condition, const UnitType *type) {
    return !condition || bits_have(condition->must, type->index);
}

static inline bool parts_include(Parts parts, const void *part) {
    for (int32_t i = 0; i < parts.count; i++)
        if (parts.items[i] == part) return true;
    return false;
}

/* `sum`, and what some stacks of a modifier do to a stat of a unit, or of its weapon or ability `part`. */
static inline Change modifier_add_change(const Modifier *modifier, int32_t stacks, Stat stat, const void *part,
                                         Change sum) {
    bool counts = !modifier->boost_only.count || parts_include(modifier->boost_only, part);
    return counts ? change_add(sum, modifier->boost.of[stat], stacks) : sum;
}

/* What stands on a start place for a player of this faction, which counts from 0 and is ignored if there are none. */
static inline StartList rules_start(const Rules *rules, int32_t faction) {
    StartList own = rules->faction_count ? rules->upgrades[rules->first_faction + faction].start : (StartList){0};
    return own.count ? own : rules->game.start;
}

static inline bool ability_has_area(const Ability *ability) {
    return ability->whom > WHOM_SELF;
}

/* Whether a cast of it needs a place or a unit to aim at. */
static inline bool ability_is_aimed(const Ability *ability) {
    return ability->trigger == TRIGGER_CAST && (ability->range || ability->targets);
}

static inline bool ability_has_button(const Ability *ability) {
    return ability->trigger == TRIGGER_CAST || ability->trigger == TRIGGER_TOGGLE;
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

/* Nothing can attack or affect a deposit that belongs to all. */
static inline bool type_is_inert(const UnitType *type) {
    return type_is_deposit(type) && !type->deposit.is_private;
}

/* The HITS_ flag that a weapon needs to reach it. */
static inline uint32_t type_plane(const UnitType *type) {
    return type->flies ? HITS_AIR : HITS_GROUND;
}

static inline bool type_is_worker(const UnitType *type) {
    return type->gathers || type->builds.count;
}

static inline bool type_is_army(const UnitType *type) {
    return type->speed && !type_is_worker(type);
}

/* Whether it can hit some unit of this type. */
static inline bool weapon_can_hit(const Weapon *weapon, const UnitType *victim) {
    return weapon && condition_may_fit(weapon->targets, victim) && !type_is_inert(victim);
}

/* Whether a unit of this type keeps the modifier on itself: as one of its `modifiers`, or by a toggle. */
static inline bool type_holds_modifier(const UnitType *type, const Modifier *modifier) {
    for (int32_t i = 0; i < type->modifiers.count; i++)
        if (type->modifiers.items[i] == modifier) return true;
    for (int32_t i = 0; i < type->ability_count; i++)
        if (type->abilities[i]->trigger == TRIGGER_TOGGLE && type->abilities[i]->applies == modifier) return true;
    return false;
}

/* The first of a type's weapons that can hit `victim`, or NULL. */
static inline const Weapon *type_weapon_for(const UnitType *type, const UnitType *victim) {
    for (int32_t i = 0; i < type->weapons.count; i++)
        if (weapon_can_hit(type->weapons.items[i], victim)) return type->weapons.items[i];
    return NULL;
}

/* The damage of one hit, as far as the victim's type decides it, before boosts and armour. */
static inline int32_t weapon_damage_to(const Weapon *weapon, const UnitType *victim) {
    Change change = {0};
    const TargetRow *rows = weapon->against.rows;
    for (int32_t i = 0; i < weapon->against.count; i++)
        if (condition_must_fit(rows[i].condition, victim)) change = change_add(change, rows[i].damage, 1);
    return int_max(change_apply(change, weapon->damage), 0);
}
