/* Inside a world. Each table of state is declared once, here or in kernels/layout.h, and that one list gives its
 * storage, its checksum and its place in a snapshot. */
#pragma once

#include "nav/flow_field.h"
#include "nav/formation_slots.h"
#include "nav/jump_search.h"
#include "nav/nav.h"
#include "sim/accelerator.h"
#include "sim/economy/economy_state.h"
#include "sim/vision/line_of_sight.h"
#include "sim/world.h"

/* The part of a unit that kernels never read, by slot. */
#define AGENT_FIELDS(X)                                                                 \
    X(goal_x) /* where it is walking to for its order; when idle, its post */           \
    X(goal_z)                                                                           \
    X(lane)       /* one more than its Lane.share, or 0 until it first needs one */     \
    X(best_cost)  /* the least cost in the field that it has stood on, or 0 */          \
    X(setbacks)   /* corners that it has reached since */                               \
    X(route_for)  /* the packed node that its route was asked for */                    \
    X(route_left) /* how many of the route's nodes remain; route0 is the present one */ \
    X(route0)                                                                           \
    X(route1)                                                                           \
    X(route2)                                                                           \
    X(route3)                                                                           \
    X(route4)                                                                           \
    X(route5)                                                                           \
    X(route6)

enum { ROUTE_NODES = 7 };

typedef union NavAgent {
    struct {
        AGENT_FIELDS(STATE_MEMBER)
    };
    struct {
        int32_t before_route[7];
        int32_t route[ROUTE_NODES];
    };
} NavAgent;
_Static_assert(offsetof(NavAgent, route) == offsetof(NavAgent, route0), "route must lie over route0");

/* One unit's order. Each slot has its unit's present order, and those that wait behind it are linked in a pool. */
#define ORDER_FIELDS(X)                                                             \
    X(kind)   /* an Order */                                                        \
    X(goal_x) /* its formation slot, or where its target is or is to be */          \
    X(goal_z)                                                                       \
    X(target)     /* 0 for a building that is not yet founded */                    \
    X(move_group) /* MOVE_GROUP_ fields, with the speed before boosts */            \
    X(subject)    /* the type to build or to gather from, or the ability to cast */ \
    X(next)       /* the entry of World.orders that waits behind it, or 0 */

typedef struct UnitOrder {
    ORDER_FIELDS(STATE_MEMBER)
} UnitOrder;

/* Those units of one command that have the same radius and can reach each other. Entry 0 is no move group. */
#define MOVE_GROUP_FIELDS(X)                                                \
    X(layer) /* 0 in a free entry */                                        \
    X(count)                                                                \
    X(goal)     /* a packed node */                                         \
    X(reach)    /* from the goal to its farthest slot */                    \
    X(origin_x) /* the middle of its units when they were ordered */        \
    X(origin_z)                                                             \
    X(spread)  /* how far they were from there */                           \
    X(breadth) /* how wide it tries to stay round corners */                \
    X(target)  /* what its goal follows, in an attack */                    \
    X(team)                                                                 \
    X(player)                                                               \
    X(flows)   /* whether it may use a flow field */                        \
    X(field)   /* one more than the index of the field that it has, or 0 */ \
    X(flooded) /* that field's settled_count, from which a snapshot rebuilds it */

typedef struct MoveGroup {
    MOVE_GROUP_FIELDS(STATE_MEMBER)
} MoveGroup;

#define SHOT_FIELDS(X)                      \
    X(from_x)                               \
    X(from_z)                               \
    X(to_x)                                 \
    X(to_z)                                 \
    X(target)                               \
    X(type)                                 \
    X(player)                               \
    X(damage_percent)                       \
    X(aloft) /* whether its target flies */ \
    X(fired_tick)                           \
    X(landing_tick)

typedef struct Shot {
    SHOT_FIELDS(STATE_MEMBER)
} Shot;

#define PLAYER_FIELDS(X)                                                                   \
    X(route_cursor) /* the slot at which the search budget ran out */                      \
    X(field_cursor) /* likewise the budget for floods */                                   \
    X(birth_cursor) /* where to look for a free slot; it goes round, so that slots rest */ \
    X(seated)       /* it started with units */                                            \
    X(mortal)       /* it started with a vital unit */                                     \
    X(sees_all)     /* of the team with this number */                                     \
    X(defeated)

typedef struct PlayerState {
    PLAYER_FIELDS(STATE_MEMBER)
} PlayerState;

#define COUNTER_FIELDS(X)                                                 \
    X(tick)                                                               \
    X(free_order)        /* the head of the pool's free list */           \
    X(move_group_cursor) /* no move group before this one is free */      \
    X(changed_tick)      /* one more than when footprints last changed */ \
    X(mission_judges)    /* the rules of victory are off */               \
    X(declared)          /* the host has ended the match */

typedef struct WorldCounters {
    COUNTER_FIELDS(STATE_MEMBER)
} WorldCounters;

typedef struct TeamVision {
    BitGrid visible, explored; /* no words in a team that has no players */
} TeamVision;

/* One player's part of a pool. A restored match may start with more used than its limit. */
typedef struct Quota {
    int32_t used, limit;
} Quota;

typedef struct Quotas {
    Quota shots, orders, move_groups;
} Quotas;

/* What one player has been told in this tick. */
typedef struct Refusals {
    int32_t count;
    uint32_t reasons; /* a bit for each Refusal */
} Refusals;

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
    uint8_t teams[PLAYER_NUMBERS];

    /* State, with Nav.footprints. */
    UnitTable units;
    NavAgent *agents;
    int32_t *generations;      /* by slot */
    UnitOrder *present_orders; /* by slot */
    UnitOrder *orders;
    int32_t order_count, order_capacity;
    MoveGroup *move_groups;
    int32_t move_group_count, move_group_capacity;
    Shot *shots;
    int32_t shot_count, shot_capacity;
    PlayerState players[PLAYER_NUMBERS];
    WorldCounters counters;
    TeamVision vision[PLAYER_NUMBERS];
    PlayerEconomy economies[PLAYER_NUMBERS]; /* its counts of units and supply follow from the rest */
    bool has_economy;                        /* else the four tables by slot stay zero, and are no part of the state */
    Job *jobs;
    Structure *structures;
    ProductionQueue *productions;
    UnitStatus *status;
    ExtraModifier
        *extra_modifiers; /* a page of `capacity` for each place after those in UnitStatus, once one is needed */
    int32_t extra_modifier_count, extra_modifier_capacity;
    LastSeen *last_seen;
    int32_t last_seen_count, last_seen_capacity;

    /* What follows from it. */
    int32_t alive[PLAYER_NUMBERS], vital[PLAYER_NUMBERS];
    Quotas quotas[PLAYER_NUMBERS];
    uint8_t *traits;      /* by slot */
    uint8_t *order_kinds; /* by slot: a copy of each present order's kind, small enough for views to gather from */
    Boost *boosts;        /* from upgrades, by BODY_KIND */
    Nav nav;
    Nav sky;                               /* open everywhere; built only if some type flies */
    const NavLayer *layers[AIR_LAYER + 1]; /* NULL where no type needs one */
    Sight sight;
    FlowField *fields;
    int32_t *field_move_group;              /* which move group has each field, or 0 */
    int32_t field_count, large_field_count; /* the large ones come first */

    /* What lasts a tick or less. */
    Event *events;
    int32_t event_count;
    Refusals refusals[PLAYER_NUMBERS + 1]; /* the host's come first */
    int32_t dead_rows[PLAYER_NUMBERS];     /* of units that have died since the last sort */
    int32_t units_ordered[PLAYER_NUMBERS]; /* so far in this tick */
    int32_t alarmed;                       /* a bit for each player who has had an EVENT_ATTACKED */
    Search search;
    FormationGround formation_ground;
    int32_t *source_row;
    int32_t *spare_columns[EXECUTOR_MAX_WORKERS];
};

/* A word of a unit's row, as in `EDIT(world, mind, row) |= BEHAVIOUR_REAIM`. */
#define EDIT(world, column, row) (*units_edit(&(world)->units, COLUMN_##column, row))

/* Runs tasks on the executor's threads, unless the army is too small to be worth waking them. */
void world_run(const World *world, Task *task, void *context, int count);
/* Runs `pass` over all rows in that way. */
void world_each_row(World *world, void (*pass)(World *world, int32_t first, int32_t end));

static inline int32_t world_slots_of(const World *world, int player) {
    return world->first_slot[player + 1] - world->first_slot[player];
}

/* Drops every other impact and ability of each player. False when there is none. */
bool world_thin_events(World *world);

static inline void world_report(World *world, Event event) {
    if (world->event_count < view_event_capacity(world->capacity) || world_thin_events(world))
        world->events[world->event_count++] = event;
}

/* `player` may be MISSION_ISSUER. */
void world_refuse(World *world, int player, Verdict verdict);

static inline bool world_contains(const World *world, Point point) {
    return point.x >= 0 && point.z >= 0 && point.x <= world->units.last_x && point.z <= world->units.last_z;
}

/* The first slot from `slot` up to `end` whose byte has one of the `wanted` bits, else `end`. */
int32_t slots_next_with(const uint8_t *bytes, int32_t slot, int32_t end, uint8_t wanted);

static inline int32_t world_next_requested(const World *world, int32_t slot, int32_t end, uint8_t wanted) {
    return slots_next_with(world->units.requests, slot, end, wanted);
}

/* Loops over the slots from `first` up to `end` whose unit has one of `wanted` traits. */
#define FOR_TRAITS_IN(slot, world, wanted, first, end) \
    for (int32_t slot = (first); ((slot) = slots_next_with((world)->traits, slot, end, wanted)) < (end); (slot)++)
#define FOR_TRAITS(slot, world, wanted) FOR_TRAITS_IN(slot, world, wanted, 0, (world)->capacity)
