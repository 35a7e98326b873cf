/* The opponent's state. Only AiMemory carries over from one think (one call of ai_think) to the next: the rest follows
 * from its AiDesc, or from the present view. */
#pragma once

#include "ai/ai.h"
#include "ai/terrain_regions.h"
#include "ai/unit_ratings.h"
#include "base/random.h"
#include "base/state_table.h"
#include "view/query.h"

enum { SECOND = TICKS_PER_SECOND, MINUTE = 60 * SECOND, MAX_FIELDS = 256, NO_FIELD = -1 };

/* What is remembered is declared in lists of fields, as base/state_table.h explains. These macros add value
 * ranges that only the opponent's lists use. */
#define HOLDS_UNIT_COUNT HOLDS_RANGE(0, MAX_UNITS)
#define HOLDS_SUM HOLDS_RANGE(0, INT64_C(1) << 40)
#define HOLDS_BALANCE HOLDS_RANGE(-(INT64_C(1) << 40), INT64_C(1) << 40)

/* What sets the difficulties apart. */
typedef struct DifficultySettings {
    int32_t think_ticks;
    int32_t max_workers, max_factories, max_towers_per_base;
    int32_t expand_percent;          /* it expands once its resource fields are this full of workers */
    int32_t tech_percent;            /* of all that is gathered, for upgrades and new kinds of building */
    int32_t delay_percent;           /* of a soldier's build time, to wait before ordering the next */
    int32_t first_attack_ticks;      /* no attack sets out before this */
    int32_t rest_ticks;              /* between one attack's start and the next */
    int32_t first_wave, wave_growth; /* in units */
    bool caps_waves;                 /* no more than one wave is sent, or kept at home */
    bool spends_surplus;             /* idle money goes on upgrades and towers, whatever their budgets */
    bool plans_supply, scouts, counters, retreats, reinforces, casts, repairs, focuses;
} DifficultySettings;

/* Units in order of slot, so that nothing depends on the order of a view's rows. */
typedef struct AiUnits {
    ViewUnit *items;
    int32_t count;
} AiUnits;

#define FOR_UNITS(unit, units) \
    for (const ViewUnit *(unit) = (units).items; (unit) < (units).items + (units).count; (unit)++)

/* The view's units, sorted by what they are to this player. */
typedef struct Census {
    AiUnits workers, soldiers, buildings; /* the player's own; its farms are among the buildings and the deposits */
    AiUnits passengers;                   /* its own too, and in no other list */
    AiUnits allies;
    AiUnits enemies; /* mobile units in sight */
    AiUnits enemy_buildings, deposits;
    int32_t *coming;          /* by product: planned, being built, or in a queue */
    uint32_t squads;          /* a bit for each Squad that had members when the think began */
    bool has_mobile_producer; /* among the workers or the soldiers */

    /* Scratch for sorting the view's units. */
    uint32_t *in_view;   /* a bit for each slot */
    uint8_t *list_of;    /* by slot */
    ViewUnit **entry_of; /* by slot */
} Census;

/* A mobile enemy unit, as it was last seen. */
#define SIGHTING_FIELDS(X)                           \
    X(UnitId, id, , UNIT_ID)                         \
    X(Point, at, , PLACE)                            \
    X(int32_t, health, , RANGE(0, RULES_MAX_HEALTH)) \
    X(int32_t, tick, , TICK)                         \
    X(int32_t, type, , TYPE)                         \
    X(bool, gone, , FLAG) /* from that place, which has since been seen empty */
STATE_RECORD(EnemySighting, SIGHTING_FIELDS);

/* One influence map. It keeps what each cell has spread over it, so that a think spreads only the changes. */
typedef struct InfluenceMap {
    int64_t *values;  /* by cell */
    int64_t *spread;  /* by cell */
    int32_t *sources; /* the cells that have spread something */
    int32_t source_count;
} InfluenceMap;

/* What influence_update has worked out for one of Census.soldiers. */
typedef struct SoldierInfluence {
    int64_t power;
    int32_t cell;
} SoldierInfluence;

/* Influence maps, with a number for each cell of a coarse grid. */
typedef struct InfluenceMaps {
    int32_t width, depth;
    uint64_t per_tile_across, per_tile_down; /* 2^32 over the map's sides, rounded up */
    int32_t reach;                           /* of a unit's influence, in cells */
    InfluenceMap threat, support;            /* the power of enemies and of friends */
    InfluenceMap territory;                  /* above 0 near the team's buildings */
    int64_t *mass;                           /* scratch by cell, and 0 between maps */
    int32_t *massed;                         /* the cells that have some */
    int32_t massed_count;
    BitGrid centres; /* one row, with a bit for each column of tiles that has the cells' centres */
    SoldierInfluence *soldiers;
    int32_t *own_power; /* by type, as the next three: of one unit, against what the other side is known to have */
    int32_t *enemy_power;
    int64_t *enemy_worth; /* of the enemy's known soldiers and towers */
    int64_t *own_worth;
    int64_t own_army, enemy_army; /* the power of own soldiers, and of all remembered enemies */
} InfluenceMaps;

/* Somewhere that the enemy is, or may be. */
typedef struct EnemyPlace {
    Point at;
    const UnitType *victim; /* what stands there; NULL if that is not known */
} EnemyPlace;

enum { MAX_ENEMY_PLACES = 16, NO_FERRY = -1 };

/* What was last found for a soldier of one type, which holds for the next in the same region. */
typedef struct RegionVerdict {
    Region region;
    bool known, stranded;
} RegionVerdict;

/* A sample of the enemy's places, and who can get at them. */
typedef struct Reach {
    EnemyPlace places[MAX_ENEMY_PLACES];
    int32_t count;
    bool knows_enemy;        /* the places are its buildings or its start, and not guesses */
    uint32_t *suited;        /* a bit for each place that the type is worth making for; each has some type */
    uint32_t *ferried;       /* those of the places that it needs a ferry to get to */
    int32_t ferry;           /* the type that is to carry them, or NO_FERRY */
    bool *stranded;          /* by a soldier's slot */
    RegionVerdict *verdicts; /* by type */
} Reach;

/* Deposits that lie together. */
#define FIELD_FIELDS(X)              \
    X(Point, centre, , PLACE)        \
    X(int32_t, scouted_tick, , TICK) \
    X(int32_t, retry_tick, , TICK) /* no depot is ordered here before it */
STATE_RECORD(ResourceField, FIELD_FIELDS);

/* How many workers a field can use now, and how many it has. */
typedef struct FieldState {
    int32_t capacity[RULES_MAX_RESOURCES], workers[RULES_MAX_RESOURCES];
    int32_t lasting_capacity[RULES_MAX_RESOURCES]; /* at deposits that are not about to run out */
    const ViewUnit *deposit[RULES_MAX_RESOURCES];  /* the fullest */
    ResourceSet served, claimed;                   /* by a finished depot, and by any depot, planned ones included */
    bool taken;                                    /* by another player */
} FieldState;

typedef enum Squad { SQUAD_GUARD, SQUAD_WAVE, SQUAD_SCOUT, SQUAD_FERRY, SQUAD_LEFT_WING, SQUAD_RIGHT_WING } Squad;

/* The squad and the last order of one of the player's units. */
#define ASSIGNMENT_FIELDS(X)                                                                                          \
    X(UnitId, id, , UNIT_ID)                                                                                          \
    X(Point, goal, , POINT)                                                                                           \
    X(int32_t, tick, , TICK)                                                                                          \
    X(int32_t, busy_tick, , TICK)                      /* until this tick it is on an errand, apart from its squad */ \
    X(int32_t, cast_tick, , TICK)                      /* its last cast should be over by this tick */                \
    X(int32_t, converts_to, , RANGE(0, PRODUCT_LIMIT)) /* the Product that this cast yields, plus 1; or 0 */          \
    X(int32_t, switch_tick, , TICK)                    /* it changes no mode or cargo before this tick */             \
    X(int32_t, mode_tick, , TICK)                      /* it keeps a fighting mode until this tick */                 \
    X(int32_t, health, , RANGE(0, RULES_MAX_HEALTH))   /* at the last think, in a game with cloaking */               \
    X(uint8_t, squad, , ANY)                                                                                          \
    X(uint8_t, kind, , ANY) /* CommandKind */                                                                         \
    X(bool, rearms, , FLAG)                                                                                           \
    X(bool, ordered, , FLAG)
STATE_RECORD(UnitAssignment, ASSIGNMENT_FIELDS);

typedef enum WavePhase { WAVE_NONE, WAVE_ASSEMBLING, WAVE_ASSAULT, WAVE_HUNT } WavePhase;

#define WAVE_FIELDS(X)                                                                                \
    X(WavePhase, phase, , RANGE(WAVE_NONE, WAVE_HUNT))                                                \
    X(int32_t, phase_tick, , TICK)                                                                    \
    X(int32_t, launch_tick, , TICK)                                                                   \
    X(int32_t, launches, , UNIT_COUNT)                                                                \
    X(int32_t, progress_tick, , TICK) /* when the wave last changed target, or fought */              \
    X(int32_t, retreat_tick, , TICK)  /* until this tick, those who fell back do not turn to fight */ \
    X(Point, target, , PLACE)                                                                         \
    X(Point, stage, , PLACE)   /* the staging point, where it assembles */                            \
    X(Point, shunned, , POINT) /* a target that could not be reached */
STATE_RECORD(AttackWave, WAVE_FIELDS);

/* Memory that survives a change of rules. */
#define LASTING_FIELDS(X)                                                                                        \
    X(Random, dice, , ANY)                                                                                       \
    X(int32_t, think_phase, , UNIT_COUNT) /* tick % think_ticks at a think */                                    \
    X(int32_t, first_count, , UNIT_COUNT) /* the units that the player began with, which its limit leaves out */ \
    X(bool, resigned, , FLAG)                                                                                    \
    X(bool, has_economy, , FLAG)  /* the player began with a producer or a builder */                            \
    X(int64_t, income, , BALANCE) /* gathered in about the last half minute */                                   \
    X(int64_t, spent_on_tech, , SUM)                                                                             \
    X(int64_t, spent_on_towers, , SUM)                                                                           \
    X(int64_t, spent_on_income, , SUM)                                                                           \
    X(int32_t, gathered, , COUNT) /* PlayerEconomy's totals at the last think */                                 \
    X(int32_t, destroyed, , COUNT)                                                                               \
    X(int32_t, lost, , COUNT)                                                                                    \
    X(int32_t, wary_tick, , TICK)     /* it wants detectors until this tick */                                   \
    X(Point, ambush, , PLACE)         /* where something unseen last struck */                                   \
    X(int32_t, ambush_tick, , TICK)   /* that is urgent until this tick */                                       \
    X(int32_t, convoy_tick, , TICK)   /* loaded ferries wait for the others until this tick */                   \
    X(int32_t, crossing_tick, , TICK) /* when a ferry last set out */                                            \
    X(int32_t, rebalance_tick, , TICK)                                                                           \
    X(int32_t, build_tick, , TICK)   /* when it may next place a building */                                     \
    X(int32_t, recruit_tick, , TICK) /* when it may next order a soldier */                                      \
    X(int32_t, scout_tick, , TICK)                                                                               \
    X(int32_t, hopeful_tick, , TICK) /* when it last had a chance to win */                                      \
    X(Point, alarm, , PLACE)         /* where the strongest invader is, or was */                                \
    X(int32_t, alarm_tick, , TICK)   /* it counts as invaded until this tick */

/* Memory that is dropped when the rules change, as the resource fields and sightings are. */
#define LEARNT_FIELDS(X)                                                                                       \
    X(bool, settled, , FLAG) /* `home` has been chosen */                                                      \
    X(Point, home, , PLACE)                                                                                    \
    X(int32_t, peak_workers, , UNIT_COUNT)                                                                     \
    X(int32_t, ordered_type, , TYPE)   /* the building that was last ordered */                                \
    X(int32_t, ordered_count, , COUNT) /* how many of it there should be now; 0 once that has been checked */  \
    X(int32_t, retry_ticks, [RULES_MAX_TYPES], TICK)    /* a type that found no site is off sale until then */ \
    X(int32_t, taste, [RULES_MAX_TYPES], RANGE(0, 200)) /* this seed's preference for each type */             \
    X(int64_t, appetite, [RULES_MAX_RESOURCES], SUM)    /* spent in about the last minute */                   \
    X(int64_t, saving, [RULES_MAX_RESOURCES], SUM)      /* set aside for what cannot be afforded yet */        \
    X(int32_t, cast_ticks, [RULES_MAX_TYPES], TICK)     /* by ability: when it may next be cast */

typedef struct AiMemory {
    LASTING_FIELDS(STATE_MEMBER)
    LEARNT_FIELDS(STATE_MEMBER)
    AttackWave wave;
    ResourceField fields[MAX_FIELDS];
    int32_t field_count;
    EnemySighting *sightings;
    int32_t sighting_count;
    UnitAssignment *assignments; /* by slot */
    int16_t *field_of;           /* by a deposit's slot */
    int32_t *seen_tick;          /* by cell */
} AiMemory;

typedef struct WeighedType {
    int32_t type;
    int64_t weight;
} WeighedType;

/* The tables behind army_mix.c, all by type. */
typedef struct MixTables {
    /* A cache: each fighter's summed advantage over the `guessed` types that walk, and over those that fly. */
    bool *guessed;
    int32_t *over_guessed[2];
    int32_t guessed_count[2];

    Fixed *shares[2]; /* for an ArmyMix of each kind */
    int64_t *preferences;
    uint32_t *defends;
    Fixed *fine_shares;
    bool *passed;
} MixTables;

struct Ai {
    AiDesc desc;
    const Rules *rules;
    const DifficultySettings *settings;
    UnitRatings ratings;
    WalkDistance ground;
    TerrainRegions regions;
    AiMemory memory;

    /* For one think. */
    const View *view;
    int32_t now;
    CommandSink sink;
    Census census;
    InfluenceMaps influence;
    Reach reach;
    FieldState field_states[MAX_FIELDS];
    Product *steps;                 /* see tech_plan */
    const Conversion **conversions; /* by product: the cast that yields it, or NULL if it is made or built */
    int16_t *upgrade_percents;      /* a cache for upgrade_worth, by upgrade and type */
    int32_t supply_cap, unit_limit; /* the player's own */
    int32_t batch;                  /* the fewest soldiers that a purchase yields; its numbers of soldiers grow by it */
    int32_t units_bought;           /* in this think */
    PlayerEconomy budget;           /* less what is bought or being saved for */
    Point rally_point;              /* where the guard waits */
    Point rally_front;              /* this and the next are what the rally point was last worked out from */
    int32_t rally_steps;            /* plus 1 */
    MixTables mix;
    WeighedType *weighed;      /* scratch for a list of types */
    bool *castable;            /* scratch, by ability */
    UnitId *command_units;     /* scratch for a command's units */
    const ViewUnit **shooters; /* scratch for focus fire */
    Fixed *range_boosts;       /* from upgrades, for focus fire */
    BitGrid taken;             /* scratch for placing buildings */
};

static inline const UnitType *ai_type_of(const Ai *ai, const ViewUnit *unit) {
    return &ai->rules->types[unit->type];
}

static inline int32_t ai_max_health(const Ai *ai, const ViewUnit *unit) {
    return view_max_health(unit->detail, ai_type_of(ai, unit));
}

/* A unit's health, and what its absorbing pools hold. */
static inline int32_t ai_toughness(const Ai *ai, const ViewUnit *unit) {
    int32_t toughness = unit->health;
    for (int i = 0; i < unit->detail->pool_count; i++)
        if (ai->rules->pools[unit->detail->pools[i].index].absorbs_percent)
            toughness += unit->detail->pools[i].value / FIXED_ONE;
    return toughness;
}

static inline UnitAssignment *assignment_of(const Ai *ai, const ViewUnit *unit) {
    return &ai->memory.assignments[unit_slot(unit->id)];
}

static inline bool ai_is_enemy(const Ai *ai, int player) {
    return player != NEUTRAL && ai->view->teams[player] != ai->view->teams[ai->desc.player] &&
           !ai->view->defeated[player];
}

/* Whether soldiers come in such batches that the army will outgrow its base, and any one road. */
static inline bool ai_buys_squads(const Ai *ai) {
    return ai->batch >= 5;
}

static inline bool ai_is_invaded(const Ai *ai) {
    return ai->now < ai->memory.alarm_tick;
}

/* Gives the command to the first `count` of Ai.command_units, unless there are none. */
static inline void ai_command(Ai *ai, int32_t count, Command command) {
    command.player = ai->desc.player;
    command.units = ai->command_units;
    command.unit_count = count;
    if (count) ai->sink.submit(ai->sink.self, &command);
}

static inline void ai_command_one(Ai *ai, UnitId unit, Command command) {
    ai->command_units[0] = unit;
    ai_command(ai, 1, command);
}
