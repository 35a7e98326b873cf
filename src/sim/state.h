/* The simulation's state: the inside of a World. Each record is a list of fields, as base/state_table.h explains, and
 * each table is a line in one of three lists below. From those lines follow storage, the checksum, snapshots, range
 * checks, desync reports and renumbering. The units' hot columns are in kernels/layout.h. */
#pragma once

#include "nav/breach_search.h"
#include "nav/flow_field.h"
#include "nav/formation_slots.h"
#include "nav/nav.h"
#include "sim/accelerator.h"
#include "sim/economy/economy_state.h"
#include "sim/mechanics/mechanics_state.h"
#include "sim/slot_sets.h"
#include "sim/timing_wheel.h"
#include "sim/vision/line_of_sight.h"
#include "sim/world.h"

enum { ROUTE_NODES = 7, LONGEST_FLIGHT = 1024 /* ticks */, LONGEST_DISTANCE = 8192 * FIXED_ONE };

/* A unit's pathfinding state, which kernels never read. */
#define AGENT_FIELDS(X)                                                                                                \
    X(Fixed, goal_x, , MAP_X) /* where it is walking to for its order; when idle, where it stays */                    \
    X(Fixed, goal_z, , MAP_Z)                                                                                          \
    X(int32_t, lane, , RANGE(0, FIXED_ONE + 1)) /* one more than its Lane.share, or 0 until it needs one */            \
    X(int32_t, best_cost, , ANY)                /* the least cost in the flow field that it has stood on, or 0 */      \
    X(int32_t, futile_corners, , RANGE(0, 255) STORED_AS(setbacks)) /* corners reached since that cost last fell */    \
    X(int32_t, keeps_back, , FLAG)                                  /* see support.h; or its formation is pending */   \
    X(int32_t, route_for, , ANY)                                    /* the packed node that its route was asked for */ \
    X(int32_t, route_via, , ANY) /* one more than the packed waypoint that its route leads toward, or 0 */             \
    X(int32_t, route_left, , RANGE(0, ROUTE_NODES)) /* how many of the route's nodes remain */                         \
    X(int32_t, route, [ROUTE_NODES], PACKED_TILE)   /* the first is the one that it walks to now */
STATE_RECORD(NavAgent, AGENT_FIELDS);

/* One unit's order. Each slot has its unit's present order, and those that wait behind it are linked in a pool. */
#define ORDER_FIELDS(X)                                                                                              \
    X(int32_t, kind, , RANGE(0, UINT8_MAX) STORED_AS(order)) /* an Order */                                          \
    X(Fixed, goal_x, , MAP_X) /* its formation slot, or where its target is or is to be */                           \
    X(Fixed, goal_z, , MAP_Z)                                                                                        \
    X(UnitId, target, , UNIT_ID)                   /* 0 for a building that is not yet founded */                    \
    X(int32_t, move_group, , ANY STORED_AS(party)) /* MOVEMENT_FIELDS, with the speed before boosts */               \
    X(int32_t, subject, , ANY)                     /* the type to build or to gather from, or the ability to cast */ \
    X(int32_t, turned, , FLAG)                     /* whether the footprint of that type is turned */                \
    X(int32_t, next, , INDEX_IN(orders))           /* the order that waits behind it, or 0 */
STATE_RECORD(UnitOrder, ORDER_FIELDS);

/* A unit's plan for the buildings between it and its order's goal. See movement/siege.h. */
#define SIEGE_FIELDS(X)                                                                   \
    X(int32_t, planned_tick, , TICK) /* one more than when the plan was made, or 0 */     \
    X(int32_t, detours, , FLAG)      /* it heads for `place`, not for its order's goal */ \
    X(UnitId, breach, , UNIT_ID)     /* the building to break from there, or 0 */         \
    X(int32_t, place, , PACKED_TILE)                                                      \
    X(int32_t, besieged, , FLAG) /* it has had a breach under this order */               \
    X(int32_t, waits, , FLAG)    /* it stands until its plan changes */                   \
    X(int32_t, spreads, , FLAG)  /* the crowd has shut it out of the breach */
STATE_RECORD(Siege, SIEGE_FIELDS);

/* Those units of one command that have the same radius and can reach each other. They share a flow field. */
#define MOVE_GROUP_FIELDS(X)                                                                                        \
    X(int32_t, layer, , RANGE(0, MAX_LAYERS)) /* their navigation layer; 0 in a free entry */                       \
    X(int32_t, count, , ANY)                                                                                        \
    X(int32_t, goal, , PACKED_TILE)                                                                                 \
    X(Fixed, reach, , RANGE(0, LONGEST_DISTANCE)) /* from the goal to the farthest formation slot */                \
    X(Fixed, origin_x, , MAP_X)                   /* the middle of the units when they were ordered */              \
    X(Fixed, origin_z, , MAP_Z)                                                                                     \
    X(Fixed, spread, , RANGE(0, LONGEST_DISTANCE)) /* how far the units were from the origin */                     \
    X(Fixed, breadth, , RANGE(0, 256 * FIXED_ONE)) /* how wide the group tries to stay round corners */             \
    X(UnitId, target, , UNIT_ID)                   /* what the goal follows, in an attack */                        \
    X(int32_t, team, , TEAM)                                                                                        \
    X(int32_t, player, , PLAYER)                                                                                    \
    X(int32_t, swarms, , FLAG)                         /* its units share their formation slots */                  \
    X(int32_t, in_disc, , FLAG)                        /* its formation slots are the nearest places to the goal */ \
    X(int32_t, walled, , FLAG)                         /* its team has since found a wall among them */             \
    X(UnitId, planner, , UNIT_ID)                      /* the unit whose Siege the others copy */                   \
    X(int32_t, detours, , FLAG)                        /* `goal` is that Siege's place */                           \
    X(int32_t, true_goal, , PACKED_TILE)               /* what `goal` was before the detour */                      \
    X(int32_t, pending, , RANGE(0, ORDER_ATTACK_MOVE)) /* the Order whose formation is yet to be laid out, or 0 */  \
    X(int32_t, ordered_tick, , TICK)                   /* these six are that order's; see pending_formations.c */   \
    X(Fixed, aim_x, , MAP_X)                                                                                        \
    X(Fixed, aim_z, , MAP_Z)                                                                                        \
    X(Fixed, line_x, , MAP_X) /* the end of its line; with none, its aim */                                         \
    X(Fixed, line_z, , MAP_Z)                                                                                       \
    X(int32_t, matches_speed, , FLAG)                                                                               \
    X(int32_t, flows, , FLAG)    /* whether it may use a flow field */                                              \
    X(int32_t, waited, , COUNT)  /* ticks for which its flood has been left waiting, since it last got to a unit */ \
    X(int32_t, field, , COUNT)   /* one more than the index of its flow field, or 0 */                              \
    X(int32_t, flooded, , COUNT) /* the flow field's settled_count, from which a snapshot rebuilds it */
STATE_RECORD(MoveGroup, MOVE_GROUP_FIELDS);

/* A projectile in flight. */
#define SHOT_FIELDS(X)                                                                              \
    X(Fixed, from_x, , MAP_X)                                                                       \
    X(Fixed, from_z, , MAP_Z)                                                                       \
    X(Fixed, to_x, , MAP_X)                                                                         \
    X(Fixed, to_z, , MAP_Z)                                                                         \
    X(UnitId, source, , UNIT_ID) /* 0 only in a save that does not say */                           \
    X(UnitId, target, , UNIT_ID) /* 0 for a miss, or a shot at the ground */                        \
    X(int32_t, type, , TYPE)     /* the shooter's */                                                \
    X(int32_t, weapon, , WEAPON WHILE(source))                                                      \
    X(int32_t, extra_damage, , RANGE(-RULES_MAX_HEALTH, RULES_MAX_HEALTH))                          \
    X(Fixed, extra_splash, , RANGE(-RULES_MAX_SPLASH, RULES_MAX_SPLASH))                            \
    X(int32_t, hidden_from, , COUNT) /* a bit for each team that did not see its cloaked shooter */ \
    X(int32_t, player, , PLAYER)                                                                    \
    X(int32_t, damage_percent, , RANGE(0, 100 + RULES_MAX_PERCENT))                                 \
    X(int32_t, aloft, , FLAG) /* whether its target flies */                                        \
    X(int32_t, fired_tick, , TICK)                                                                  \
    X(int32_t, landing_tick, , TICK)
STATE_RECORD(Shot, SHOT_FIELDS);

/* The cursors count from the player's first slot. */
#define PLAYER_FIELDS(X)                                                                                         \
    X(int32_t, route_cursor, , COUNT) /* the slot at which the budget for path searches ran out */               \
    X(int32_t, field_cursor, , COUNT) /* the slot at which the budget for flow fields ran out */                 \
    X(int32_t, birth_cursor, , COUNT) /* where to look for a free slot; it goes round, so that slots rest */     \
    X(int32_t, seated, , FLAG)        /* the player started with units */                                        \
    X(int32_t, mortal, , FLAG)        /* the player started with a vital unit */                                 \
    X(int32_t, sees_all, , FLAG)      /* the team with this number has no fog of war */                          \
    X(int32_t, barrier_tick, , TICK)  /* for that team: one more than when it began the surveys in barriers.h */ \
    X(uint32_t, surveyed, [MAX_LAYERS / 32], ANY) /* a bit for each layer, from the first */                     \
    X(uint32_t, barred, [MAX_LAYERS / 32], ANY)                                                                  \
    X(int32_t, defeated, , FLAG)
STATE_RECORD(PlayerState, PLAYER_FIELDS);

#define COUNTER_FIELDS(X)                                                                                       \
    X(int32_t, tick, , RANGE(0, INT32_MAX / 2))                                                                 \
    X(int32_t, free_order, , INDEX_IN(orders))       /* the head of the pool's free list */                     \
    X(int32_t, move_group_cursor, , COUNT)           /* no move group before this one is free */                \
    X(int32_t, changed_tick, [PLAYER_NUMBERS], TICK) /* by team: one more than when its map changed */          \
    X(int32_t, depot_tick, , TICK)                   /* one more than when a depot was last finished */         \
    X(int32_t, sieges_until, , TICK)                 /* see sieges_are_active */                                \
    X(Fixed, largest_radius, ,                                                                                  \
      RANGE(0, RULES_MAX_FOOTPRINT *FIXED_ONE * 9 / 16))      /* of any unit so far; search_reach() reads it */ \
    X(int32_t, mission_judges, , FLAG STORED_AS(host_judges)) /* the rules of victory are off */                \
    X(int32_t, declared, , FLAG)                              /* the mission has ended the match */
STATE_RECORD(WorldCounters, COUNTER_FIELDS);

/* Every line of these three lists starts X(member of World, record, its fields, name in files, ...).
 *
 * Tables with a record for each slot, which is zeroed when a unit is born there. A line ends with when the table is
 * part of the state; otherwise it must stay zero. */
#define SLOT_TABLES(X)                                                              \
    X(agents, NavAgent, AGENT_FIELDS, "plan", true)                                 \
    X(present_orders, UnitOrder, ORDER_FIELDS, "present_order", true)               \
    X(sieges, Siege, SIEGE_FIELDS, "siege", world->has_economy)                     \
    X(jobs, Job, JOB_FIELDS, "job", world->has_economy)                             \
    X(structures, Structure, STRUCTURE_FIELDS, "structure", world->has_economy)     \
    X(productions, ProductionQueue, PRODUCTION_FIELDS, "maker", world->has_economy) \
    X(status, UnitStatus, STATUS_FIELDS, "effects", world->has_economy)             \
    X(guns, Guns, GUNS_FIELDS, "guns", world->rules->uses.guns)

/* Compact lists, which cost only as much as they hold. A line ends with the members for its count and its capacity, and
 * how storage.c works out that capacity. There, `stored` is the list's length in the snapshot being restored, or 0.
 * Entry 0 of `orders` and of `move_groups` is unused, so that 0 can mean none. */
#define LIST_TABLES(X)                                                                                                \
    X(orders, UnitOrder, ORDER_FIELDS, "order", order_count, order_capacity, stored + 1 + limits.orders.limit)        \
    X(move_groups, MoveGroup, MOVE_GROUP_FIELDS, "party", move_group_count, move_group_capacity,                      \
      move_group_room(world))                                                                                         \
    X(shots, Shot, SHOT_FIELDS, "shot", shot_count, shot_capacity, stored + limits.shots.limit)                       \
    X(extra_modifiers, ExtraModifier, EXTRA_MODIFIER_FIELDS, "extra_modifier", extra_modifier_count,                  \
      extra_modifier_capacity, int_max(stored, extra_modifier_room(world)))                                           \
    X(delayed, Delayed, DELAYED_FIELDS, "delayed", delayed_count, delayed_capacity, stored + 2 * limits.delays.limit) \
    X(reveals, Reveal, REVEAL_FIELDS, "reveal", reveal_count, reveal_capacity,                                        \
      stored + world->rules->uses.reveals * PLAYER_NUMBERS * REVEALS_OF_A_PLAYER)                                     \
    X(last_seen, LastSeen, LAST_SEEN_FIELDS, "memory", last_seen_count, last_seen_capacity,                           \
      stored + last_seen_room(world))

/* Tables of a fixed size. A line ends with its array bounds. */
#define FIXED_TABLES(X)                                                \
    X(players, PlayerState, PLAYER_FIELDS, "player", [PLAYER_NUMBERS]) \
    X(counters, WorldCounters, COUNTER_FIELDS, "world", )

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are parts of declarations */
#define SLOT_TABLE_MEMBER(member, Type, ...) Type *member;
#define LIST_TABLE_MEMBERS(member, Type, FIELDS, name, count, capacity, room) \
    Type *member;                                                             \
    int32_t count, capacity;
#define FIXED_TABLE_MEMBER(member, Type, FIELDS, name, bounds) Type member bounds;
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct TeamVision {
    BitGrid visible, explored; /* no words in a team that has no players */
    BitGrid hidden; /* the footprints of buildings that it has never seen; no words where there can be none */
} TeamVision;

/* One player's part of a pool. A restored match may start with more used than its limit. */
typedef struct Quota {
    int32_t used, limit;
} Quota;

typedef struct Quotas {
    Quota shots, orders, move_groups, delays;
} Quotas;

/* What one player has been told in this tick. */
typedef struct Refusals {
    int32_t count;
    uint32_t reasons; /* a bit for each Refusal */
} Refusals;

typedef struct Floods Floods;
/* Work done since the world was made, by which tests hold it in proportion to its cause. No result depends on it. */
typedef struct WorkCounts {
    int64_t places_tried, layer_updates;
} WorkCounts;

typedef struct FootprintChanges FootprintChanges;
typedef struct Gates Gates;
typedef struct Placement Placement;
typedef struct RouteFinder RouteFinder;
typedef struct Sorter Sorter;
typedef struct TeamMap TeamMap;
typedef struct Workplaces Workplaces;

struct World {
    Arena arena;
    Arena scratch; /* sized once, and rewound after each use */
    const Terrain *terrain;
    const Rules *rules;
    Machine machine;
    Attachment *attachment; /* to its accelerator, or NULL */
    uint64_t seed;
    int32_t capacity;
    int32_t first_slot[PLAYER_NUMBERS + 1];
    int player_end; /* no player from this one on has any slots */
    uint8_t teams[PLAYER_NUMBERS];

    /* State, with Nav.footprints. */
    UnitTable units;
    SLOT_TABLES(SLOT_TABLE_MEMBER)
    LIST_TABLES(LIST_TABLE_MEMBERS)
    FIXED_TABLES(FIXED_TABLE_MEMBER)
    int32_t *generations; /* by slot */
    int32_t *pools;       /* by slot, a word for each of Rules.pools; see mechanics/pools.h */
    TeamVision vision[PLAYER_NUMBERS];
    PlayerEconomy economies[PLAYER_NUMBERS];

    /* What follows from the state and the rules. */
    bool has_economy; /* whether the rules have more than units that walk and fire one plain weapon */
    int32_t alive[PLAYER_NUMBERS], vital[PLAYER_NUMBERS];
    Quotas quotas[PLAYER_NUMBERS];
    Traits *traits;     /* by slot; see world_set_traits */
    SlotSets slot_sets; /* of those traits, and SLOTS_LIVING */
    TimingWheel job_wheel, modifier_wheel, ability_wheel;
    uint8_t *order_kinds; /* by slot: a copy of each present order's kind, small enough for views to gather from */
    Boost *boosts[PLAYER_NUMBERS]; /* by type: from the upgrades that are for all of its parts */
    UnitStats *stats;              /* by slot */
    CargoLinks *cargo;             /* by slot; NULL in a game with no carriers */
    Nav nav;
    const NavLayer *layers[MAX_LAYERS + 1];      /* NULL where no type needs one */
    Workplaces *workplaces;                      /* NULL without an economy */
    const NavLayer *bare_layers[MAX_LAYERS + 1]; /* the same with no footprints; see unit_bare_layer */
    Gates *gates;                                /* NULL in a game without them */
    TeamMap *team_maps[PLAYER_NUMBERS];          /* NULL for a team that has no players, but never for NEUTRAL */
    const NavLayer *team_layers[PLAYER_NUMBERS][MAX_LAYERS + 1]; /* what each team routes by; see team_maps.h */
    bool team_maps_started;
    int32_t ground_changed; /* a bit for each team whose map changed within the last REVIEW_TICKS */
    Sight sight;
    FlowField *fields;
    int32_t *field_move_group;              /* which move group has each field, or 0 */
    int32_t field_count, large_field_count; /* the large ones come first */

    /* Scratch, which lasts a tick or less. */
    Event *events;
    int32_t event_count;
    Refusals refusals[PLAYER_NUMBERS + 1]; /* the mission's come first */
    int32_t dead_rows[PLAYER_NUMBERS];     /* of units that have died since the last sort */
    int32_t units_ordered[PLAYER_NUMBERS]; /* so far in this tick */
    int32_t alarmed;                       /* a bit for each player who has had an EVENT_ATTACKED */
    int32_t alarms_left;                   /* see combat/alarm.h */
    ActionRuns runs;
    Blow *blows; /* by slot */
    bool reports_hits;
    int32_t *incoming; /* by slot: the damage of the shots in flight while shots are launched, and otherwise 0 */
    RouteFinder *route_finders;
    int32_t route_finder_count;
    Floods *floods;
    BreachSearch breach_search;
    FormationGround formation_ground;
    Placement *placement;
    FootprintChanges *footprint_changes;
    WorkCounts work;
    Sorter *sorter;
};

/* A word of a unit's row, as in `EDIT(world, behaviour, row) |= BEHAVIOUR_REAIM`. */
#define EDIT(world, column, row) (*units_edit(&(world)->units, COLUMN_##column, row))

/* Runs tasks on the executor's threads, unless the army is too small to be worth waking them. */
void world_run(const World *world, Task *task, void *context, int count);
/* Runs `pass` over all rows, in tasks for world_run. */
void world_each_row(World *world, void (*pass)(World *world, int32_t first, int32_t end));

static inline int32_t world_slots_of(const World *world, int player) {
    return world->first_slot[player + 1] - world->first_slot[player];
}

/* Makes room for events by dropping every other impact, ability and hit of each player. False when there is none. */
bool world_thin_events(World *world);

/* The place for one more event, or NULL when there is no room. */
static inline Event *world_new_event(World *world) {
    bool has_room = world->event_count < view_event_capacity(world->capacity) || world_thin_events(world);
    return has_room ? &world->events[world->event_count++] : NULL;
}

static inline void world_report(World *world, Event event) {
    Event *place = world_new_event(world);
    if (place) *place = event;
}

/* `player` may be MISSION_ISSUER. */
void world_refuse(World *world, int player, Verdict verdict);

static inline bool world_contains(const World *world, Point point) {
    return point.x >= 0 && point.z >= 0 && point.x <= world->units.last_x && point.z <= world->units.last_z;
}

/* With the traits, the set of the slots that have a unit. */
enum { SLOTS_LIVING = 1 << 15 };

/* Sets a slot's traits, which include SLOTS_LIVING unless its unit is gone. */
void world_set_traits(World *world, int32_t slot, uint32_t traits);

/* The first slot from `slot` up to `end` that has one of the `wanted` REQUEST_ bits, else `end`. Only the living may
 * have requests. */
int32_t world_next_requested(const World *world, int32_t slot, int32_t end, Requests wanted);
void world_clear_requests(World *world);

static inline bool world_step_traits(const World *world, Traits wanted, int32_t *slot, int32_t *ahead, int32_t end) {
    while (slot_sets_step(&world->slot_sets, wanted, slot, ahead, end))
        if (world->traits[*slot] & wanted) return true;
    return false;
}

/* Loops over the slots from `first` up to `end` whose unit has one of `wanted` traits. A unit that gains the trait
 * meanwhile may be left out. */
#define FOR_TRAITS_IN(slot, world, wanted, first, end) \
    for (int32_t slot = (first), slot##_ahead = -1; world_step_traits(world, wanted, &(slot), &slot##_ahead, end);)
#define FOR_TRAITS(slot, world, wanted) FOR_TRAITS_IN (slot, world, wanted, 0, (world)->capacity)
