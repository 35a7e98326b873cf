/* Commands: the only way to steer a world. */
#pragma once

#include "base/limits.h"
#include "map/grid.h"

/* Stable for a unit's life, and not reused soon after. Never 0. */
typedef int32_t UnitId;
enum { NO_UNIT = 0, UNIT_SLOT_BITS = 20 };

/* A small number that no two living units share, for indexing tables; under View.capacity. */
static inline int32_t unit_slot(UnitId id) {
    return id & ((1 << UNIT_SLOT_BITS) - 1);
}

typedef enum Order {
    ORDER_IDLE,
    ORDER_MOVE,
    ORDER_ATTACK_MOVE,
    ORDER_ATTACK,
    ORDER_PATROL,
    ORDER_HOLD,
    ORDER_GATHER,
    ORDER_BUILD,
    ORDER_REPAIR,
    ORDER_CAST,
} Order;

typedef enum Stance { STANCE_AGGRESSIVE, STANCE_DEFENSIVE, STANCE_HOLD_FIRE } Stance;

typedef enum CommandKind {
    COMMAND_MOVE,
    COMMAND_ATTACK_MOVE,
    COMMAND_PATROL,
    COMMAND_ATTACK, /* on a remembered building, an attack-move to it */
    COMMAND_HOLD,
    COMMAND_STOP,
    COMMAND_STANCE,
    /* From the deposit `target`, seen or remembered; workers spread to those beside it. If `target` is a depot of the
     * player's, they take their loads there and go back to work. */
    COMMAND_GATHER,
    /* One of the units puts up `product` at `goal`: the least busy, and then the nearest. It is paid for at once, and
     * refunded if the order is dropped before the work starts. */
    COMMAND_BUILD,
    COMMAND_REPAIR, /* a friendly `target`; an unfinished one is built */
    COMMAND_MAKE,   /* `count` of `product`, each paid for and put in the shortest of the units' queues */
    /* The item at place `count` of each unit's queue, or its last given -1, with a refund. An unfinished building is
     * itself taken down, and refunded as far as it is undamaged. */
    COMMAND_CANCEL,
    COMMAND_REPEAT, /* whether a unit that a queue has made goes to the back of it again: `count` is 1 or 0 */
    COMMAND_RALLY,  /* to `goal`; or, if `target` is a deposit, to gather there */
    /* `ability` at `goal`, by the nearest unit that has it ready. One with no range is used at once by all that have it
     * ready, and leaves their orders alone. */
    COMMAND_CAST,
    COMMAND_RESIGN,

    /* From here on, only the MISSION_ISSUER may give them. */
    COMMAND_PLACE_FOOTPRINT, /* which stops feet but not sight */
    COMMAND_LIFT_FOOTPRINT,  /* but for that of any building */
    /* Finished units of `product` around `goal`. `units` are the ids that they are to have, from world_free_id, so that
     * later commands of the same turn can name them. They pass over the `count` innermost places. */
    COMMAND_SPAWN,
    COMMAND_HAND_OVER,  /* `target` becomes the one unit in `units`, whose id is as for a spawn */
    COMMAND_REMOVE,     /* with no death */
    COMMAND_SET_HEALTH, /* to `count` */
    COMMAND_MODIFY,     /* applies the modifier `ability` */
    COMMAND_SET_STOCK,  /* of `owner`'s resource `product`, to `count`; or with `append`, by `count` */
    COMMAND_REVEAL,     /* whether `owner`'s team sees the whole map: `count` is 1 or 0 */
    COMMAND_JUDGE,      /* whether the host alone ends the match, and not the rules: `count` is 1 or 0 */
    COMMAND_WIN,        /* for `owner`'s team, because of `text` */
    COMMAND_LOSE,
    /* These leave the world alone, and go on the match's MissionLog. */
    COMMAND_OBJECTIVE, /* sets the ObjectiveState `count` of the one called `name`, and its `text` if that is given */
    COMMAND_SAY,       /* `name` says `text` */
    COMMAND_MARK,      /* puts the mark called `name` at `goal` with the label `text`, or with no text takes it away */
    COMMAND_LOOK,      /* turns cameras to `goal` */
    COMMAND_KINDS,
} CommandKind;

/* The issuer of commands that no player may give. */
enum { MISSION_ISSUER = -1 };

typedef struct Command {
    CommandKind kind;
    int player;
    const UnitId *units; /* the dead are skipped */
    int32_t unit_count;
    bool append; /* after the orders that the units already have */

    /* Move, attack-move and patrol. */
    Point goal;
    bool in_line; /* spread from `goal` to `line_end` rather than around `goal` */
    Point line_end;
    bool match_speed; /* all keep to the slowest one's speed */

    UnitId target;
    Stance stance;
    int32_t product; /* a Product */
    int32_t ability; /* an index in Rules.abilities */
    int32_t count;

    /* The host's. */
    TileBox footprint;
    int32_t owner;
    const char *name, *text; /* UTF-8; either may be NULL */
} Command;

typedef struct CommandSink {
    void *self;
    /* The command, its units and its texts last only for the call. */
    void (*submit)(void *self, const Command *command);
} CommandSink;

/* The commands for one tick, applied in order. */
typedef struct Turn {
    const Command *commands;
    int32_t count;
} Turn;

static inline bool command_is_mission_only(CommandKind kind) {
    return kind >= COMMAND_PLACE_FOOTPRINT && kind < COMMAND_KINDS;
}

/* As traces spell it: "idle", "attack-move". */
const char *order_name(Order order);
