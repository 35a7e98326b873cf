/* A view is a snapshot of the match after a tick, as one player sees it through the fog of war. The screen, scripts and
 * bots read only views, so a hidden enemy cannot leak to them. query.h searches a view. */
#pragma once

#include "map/bit_grid.h"
#include "view/command.h"
#include "view/player_economy.h"

/* The player whose view has no fog. */
enum { SPECTATOR = -1 };

typedef enum EventKind {
    EVENT_SHOT,    /* a `type` at `at` fired the weapon `subject`, or struck, toward `to` */
    EVENT_IMPACT,  /* the projectile of a `type`'s weapon `subject` landed at `at` */
    EVENT_DEATH,   /* `unit`, a `type`, died at `at`; `other` killed it */
    EVENT_ABILITY, /* `unit`, a `type` at `at`, used the ability `subject` on `to`, and on `other` */
    EVENT_FOUNDED, /* work began on `unit`, a `type` at `at` */
    EVENT_DEFEAT,  /* `player` lost or resigned; everyone is told */
    EVENT_HIT, /* `other` took `amount` from `unit`, with the weapon `subject` or with none; see world_report_hits */
    EVENT_MORPHED,   /* `unit`, a `type`, became the type `subject` */
    EVENT_CONVERTED, /* `unit` is gone, and is now `other`, of the player `subject` */
    EVENT_ENTERED,   /* `unit` went inside `other` */
    EVENT_LEFT,      /* `unit` came out of `other` */
    /* The rest reach only `player`. */
    EVENT_TOLD,     /* `unit` ran the `tell` whose Action.number is `subject`, on `other`, at `to` */
    EVENT_REFUSED,  /* all or part of a command was refused; `subject` is Verdict.lacking */
    EVENT_FINISHED, /* the Product `subject` is done: `unit`, at `at`; `other` is the producer of a new unit */
    EVENT_ATTACKED, /* `unit`, a `type` at `at`, was hurt by an enemy; at most one in a tick */
} EventKind;

typedef struct Event {
    uint8_t kind; /* EventKind */
    int8_t player;
    uint8_t refusal; /* Refusal */
    bool aloft;      /* a shot's target flies */
    uint16_t type;
    bool hidden;      /* in the sim, it is cloaked, so only the teams in `seen_by` are told */
    uint16_t seen_by; /* in the sim, a bit for each team from 1 that saw `unit`; 0 in a view */
    int32_t subject;
    int32_t amount;
    UnitId unit, other; /* `other` is NO_UNIT if there is none, or the viewer does not see it */
    Point at, to;
} Event;

/* A direction whose length is about 127. */
typedef struct Facing {
    int8_t x, z;
} Facing;

typedef struct ViewUnits {
    int32_t count;
    UnitId *id;
    Point *at;
    Point *was_at; /* one tick earlier */
    Facing *facing;
    int32_t *health;
    UnitId *target; /* NO_UNIT for an enemy */
    uint16_t *type;
    uint8_t *player;
    uint8_t *order;  /* Order; idle for an enemy */
    uint8_t *stance; /* Stance; aggressive for an enemy */
} ViewUnits;

enum { MAX_QUEUED_PRODUCTS = 16 };

typedef struct ViewModifier {
    uint16_t index; /* in Rules.modifiers */
    uint16_t stacks;
} ViewModifier;

typedef struct ViewPool {
    int32_t index; /* in Rules.pools */
    Fixed value, max;
} ViewPool;

typedef struct ViewAbility {
    uint16_t index;  /* in Rules.abilities */
    uint8_t refusal; /* why it cannot be used now, if it has a button: a Refusal */
    bool is_on;      /* a toggle is on, or autocast is */
    int32_t ready_tick;
} ViewAbility;

/* A view has room for this many of each for a unit, on average. */
enum { VIEW_MODIFIERS_OF_A_UNIT = 16, VIEW_POOLS_OF_A_UNIT = RULES_MAX_POOLS_OF_A_UNIT };

/* State that only some units have: buildings, deposits, workers, casters, and those with pools or modifiers. For the
 * others it is all zero. */
typedef struct ViewDetail {
    UnitId id;
    Fixed unbuilt;    /* the share of its construction that is left; 0 once finished */
    int32_t amount;   /* left in a deposit, or carried by a worker */
    uint8_t resource; /* of that amount */
    bool working;     /* gathering, building or repairing at this moment */
    bool turned;      /* its footprint, by a quarter turn */
    uint8_t flags;    /* UNIT_ flags */
    uint8_t modifier_count, pool_count, ability_count;
    int32_t max_health; /* see view_max_health */
    const ViewModifier *modifiers;
    const ViewPool *pools; /* of an enemy, only those that are public or absorb */

    /* The rest is zero for an enemy. */
    const ViewAbility *abilities; /* its type's, and then those that modifiers grant */
    UnitId site;                  /* the deposit, building or damaged unit that a worker is assigned to */
    UnitId carrier;               /* the unit that it is inside. It is then at that one's place, with ORDER_INSIDE */
    int16_t cargo, capacity;      /* the room that is taken inside it, and all that it has */
    bool has_rally, repeats;
    Point rally;
    Verdict stalled; /* why the first in its queue is waiting */
    Fixed progress;  /* the share of the first in its queue that is done */
    int32_t queue_count;
    int16_t queue[MAX_QUEUED_PRODUCTS]; /* Product */
} ViewDetail;

/* A building or a deposit that is not among the view's units: one remembered in the fog, or one only planned. */
typedef struct ViewSite {
    UnitId id; /* for a planned building, its builder's */
    Point at;
    int32_t health, amount;
    Fixed unbuilt;
    uint16_t type;
    uint8_t player;
    bool turned;
} ViewSite;

typedef struct ViewProjectile {
    Point at, was_at;
    Fixed progress;  /* from 0 at the muzzle to 1 at the impact */
    uint16_t weapon; /* in Rules.weapons */
    uint16_t type;   /* of the unit that fired it */
    uint8_t player;
    bool aloft;            /* its target flies */
    uint16_t flight_ticks; /* from the muzzle to the impact; at least 1 */
} ViewProjectile;

/* What VIEW_BATCH_ROWS adjacent rows hold. A sim's rows lie in order of place, so the box is small. */
enum { VIEW_BATCH_ROWS = 64 };
typedef struct ViewBatch {
    Point low, high;
    uint32_t players; /* a bit for each */
    uint64_t types;   /* a bit for each type, modulo 64 */
} ViewBatch;

/* Memory for query.c, which builds each part when it is first needed. */
typedef struct ViewIndex {
    bool has_slots;
    int32_t *row_of_slot, *site_of_slot; /* never cleared, so a lookup checks what it finds */
    int32_t *earlier_site; /* with the same slot, or -1: a building that died in the fog is still remembered */
    bool has_batches;
    ViewBatch *batches;
    int32_t ad_hoc_work; /* of the searches that sorted only their own units */
    bool has_entries[2];
    uint64_t *entries[2]; /* the spatial index, grouped by player; and in [true] by type as well */
    uint64_t *spare;
    UnitId *found, *spare_ids;
} ViewIndex;

typedef struct View {
    int32_t capacity; /* in units */
    int32_t tick;
    int player;
    uint8_t teams[PLAYER_NUMBERS];
    bool defeated[PLAYER_NUMBERS];
    PlayerEconomy economy; /* the player's own; zero for a spectator */
    ViewUnits units;       /* in no stated order */
    ViewDetail *details;
    int32_t detail_count;
    ViewModifier *modifiers; /* this and the next two are what the details point into */
    ViewPool *pools;
    ViewAbility *abilities;
    int32_t *detail_of;   /* by slot; use view_detail */
    ViewSite *remembered; /* in the fog. Every team knows the deposits from the start */
    int32_t remembered_count;
    ViewSite *planned; /* by its own team; for each player, no more than it has room for units */
    int32_t planned_count;
    ViewProjectile *projectiles; /* an even sample, if more are in sight than view_projectile_capacity */
    int32_t projectile_count;
    Event *events; /* of the last tick alone */
    int32_t event_count;
    BitGrid visible, explored;
    ViewIndex *index;
} View;

/* The most projectiles that a view of `capacity` units holds. */
static inline int32_t view_projectile_capacity(int32_t capacity) {
    return 2 * capacity + 64;
}

/* Past this many refusals in a tick, a player is told only of reasons that are new. */
enum { MAX_REFUSALS_IN_A_TICK = 256 };

/* In one tick a unit is at most founded, finished, fires and dies, and a player is refused, attacked and defeated. The
 * rest of the room is for what mechanics add. When it is full, impacts, abilities and hits are dropped first. */
static inline int32_t view_event_capacity(int32_t capacity) {
    return 5 * capacity + (PLAYER_NUMBERS + 1) * (MAX_REFUSALS_IN_A_TICK + REFUSAL_COUNT + 2);
}

/* The most remembered sites: all that can stand at once, and some that were destroyed unseen. */
static inline int32_t view_site_capacity(int32_t capacity) {
    return capacity + int_min(capacity, 16384);
}

View view_make(Arena *arena, int32_t capacity, int32_t width, int32_t depth);

/* Whoever changes a view's units or remembered sites must call this before the next query. */
void view_invalidate_index(const View *view);

extern const ViewDetail VIEW_NO_DETAIL;

/* Never NULL: a unit that has no details gets a record of zeros. */
static inline const ViewDetail *view_detail(const View *view, UnitId id) {
    int32_t index = view->detail_of[unit_slot(id)];
    return index < view->detail_count && view->details[index].id == id ? &view->details[index] : &VIEW_NO_DETAIL;
}

/* The greatest health of a unit, which upgrades and modifiers may have changed. */
static inline int32_t view_max_health(const ViewDetail *detail, const UnitType *type) {
    return detail->max_health ? detail->max_health : type->health;
}

/* A unit's entry for one of Rules.abilities, or for one of Rules.pools; NULL if it has none. */
const ViewAbility *view_ability(const ViewDetail *detail, int32_t ability);
const ViewPool *view_pool(const ViewDetail *detail, int32_t pool);
/* How many stacks of one of Rules.modifiers a unit has. */
int32_t view_stacks(const ViewDetail *detail, int32_t modifier);
/* What a unit's modifiers, and the upgrades of `economy` unless that is NULL, do to one stat. `part` is as in
 * economy_change. */
Change view_change(const Rules *rules, const PlayerEconomy *economy, const UnitType *type, const ViewDetail *detail,
                   Stat stat, const void *part);

/* A refusal as one word, for programs: "resources", "no-way". */
const char *refusal_name(Refusal refusal);
/* A refusal as a sentence for the player. */
const char *refusal_text(Refusal refusal);
