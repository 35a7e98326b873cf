/* Commands are the only input to the sim: what players, bots and missions ask of it. They are what lockstep sends and
 * replays store. A command to units gives each of them an order. verbs.h describes each kind of command. */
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

/* What a unit is doing. Saves store these numbers, so add new ones at the end. */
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
    ORDER_FOLLOW,
    ORDER_GUARD,
    ORDER_ENTER,
    ORDER_INSIDE,
    ORDER_UNLOAD,
} Order;

typedef enum Stance { STANCE_AGGRESSIVE, STANCE_DEFENSIVE, STANCE_HOLD_FIRE, STANCE_COUNT } Stance;

/* Replays and saves store these numbers, so add new ones at the end. Their order means nothing else. */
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
    /* One of the units puts up `product` at `goal`: the least busy, and then the nearest. The building is paid for at
     * once, and refunded if the order is dropped before the work starts. */
    COMMAND_BUILD,
    COMMAND_REPAIR, /* a friendly `target`; an unfinished one is built */
    COMMAND_MAKE,   /* `count` of `product`, each paid for and put in the shortest of the units' queues */
    /* The item at `queue_index` of each unit's queue, with a refund. An unfinished building is itself taken down, and
     * refunded as far as it is undamaged. */
    COMMAND_CANCEL,
    COMMAND_REPEAT, /* while `on`, each unit that a queue has made joins that queue again */
    COMMAND_RALLY,  /* to `goal`; or, if `target` is a deposit, to gather there */
    /* `ability` at `goal`, or on `target`, by the nearest unit that has it ready. An ability that is not aimed is used
     * at once by all that have it ready, and leaves their orders alone. A toggle goes on, unless all have it on. */
    COMMAND_CAST,
    COMMAND_RESIGN,

    COMMAND_PLACE_FOOTPRINT, /* blocks `footprint` to walkers, but not to sight */
    COMMAND_LIFT_FOOTPRINT,  /* opens `footprint` again, except under buildings */
    /* Finished units of `product` around `goal`. `units` are the ids that they are to have, from world_free_id, so that
     * later commands of the same turn can name them. */
    COMMAND_SPAWN,
    COMMAND_HAND_OVER,  /* `target` becomes the one unit in `units`, whose id is as for a spawn */
    COMMAND_REMOVE,     /* with no death */
    COMMAND_SET_HEALTH, /* to `health` */
    COMMAND_MODIFY,     /* applies `modifier` */
    COMMAND_SET_STOCK,  /* of `owner`'s `resource`, to `amount`; or with `relative`, by `amount` */
    COMMAND_REVEAL,     /* while `on`, `owner`'s team sees the whole map */
    COMMAND_JUDGE,      /* while `on`, only the mission ends the match, and not the rules */
    COMMAND_WIN,        /* for `owner`'s team, because of `text` */
    COMMAND_LOSE,
    COMMAND_OBJECTIVE, /* sets the `objective_state` of the one called `name`, and its `text` if that is given */
    COMMAND_SAY,       /* `name` says `text` */
    COMMAND_MARK,      /* puts the mark called `name` at `goal` with the label `text`, or with no text takes it away */
    COMMAND_LOOK,      /* turns cameras to `goal` */

    COMMAND_DEMOLISH,     /* the units die as in combat; an unfinished building is cancelled */
    COMMAND_FORCE_ATTACK, /* an attack whose `target` may also be the player's own, but not an ally's */
    COMMAND_FOLLOW,       /* keeps near `target`, without fighting, until it dies or is out of sight */
    COMMAND_GUARD,        /* keeps near the friend `target` until it dies, and fights the enemies that come near */
    COMMAND_ENTER,        /* goes inside the friend `target` */
    /* Lets out the cargo of the carriers that it names; with `at_goal`, after going to `goal`. Passengers that it names
       get out too, unless it is for a goal or is queued. */
    COMMAND_UNLOAD,
    COMMAND_AUTOCAST, /* turns that of `ability` `on` or off */

    COMMAND_RUN, /* the actions of `ability`, for each unit, on `target` or else at `goal`; with no units, for `owner`
                  */
    COMMAND_SET_POOL,   /* `pool` to the Fixed `amount`; or with `relative`, by it */
    COMMAND_SET_STACKS, /* of `modifier`, to `count`; 0 takes it off */
    COMMAND_RESEARCH,   /* gives `owner` the upgrade `product` */

    COMMAND_PANEL,  /* `owner`'s panel called `name` now has `count` widgets; 0 hides it */
    COMMAND_WIDGET, /* sets a `field` of that panel's `widget`: a WidgetText to `text`, or a WidgetNumber to `amount` */
    COMMAND_CLICK,  /* a player presses the button whose WIDGET_CLICK is `text` */
    COMMAND_SOUND,  /* `owner` hears the sound called `name`; with `at_goal`, from there */
    COMMAND_MUSIC,  /* plays the playlist called `name`; with none, the music follows the fighting again */
    COMMAND_SPEECH, /* the recording called `name` goes with the last line of dialogue */
    COMMAND_AMBIENCE, /* as COMMAND_MUSIC */
    COMMAND_KINDS,
} CommandKind;

/* The `player` of a mission-only command. */
enum { MISSION_ISSUER = -1 };
enum { LAST_IN_QUEUE = -1 };

/* Each kind reads only the fields that it needs. A new field also goes in command_codec.c. */
typedef struct Command {
    CommandKind kind;
    int player;
    const UnitId *units; /* the dead are skipped */
    int32_t unit_count;
    bool append;      /* after the orders that the units already have */
    bool match_speed; /* all keep to the slowest one's speed */
    bool swarm;       /* all head for `goal` itself, with no formation slots */
    bool turned;      /* what is built or spawned, by a quarter turn; only a footprint that is no square turns */

    Point goal;
    bool at_goal; /* `goal` counts, in a command that need not have one */
    bool in_line; /* spread from `goal` to `line_end` rather than around `goal` */
    Point line_end;
    UnitId target;

    Stance stance;
    int32_t product;     /* a Product */
    int32_t count;       /* how many to make */
    int32_t ability;     /* an index in Rules.abilities */
    int32_t queue_index; /* from 0, or LAST_IN_QUEUE */
    bool on;
    bool relative; /* for a mission's `amount` */

    /* Only mission commands use the rest. */
    TileBox footprint;
    int32_t owner; /* the player whom it concerns */
    int32_t health;
    int32_t modifier; /* an index in Rules.modifiers */
    int32_t resource; /* an index in Rules.resources */
    int32_t pool;     /* an index in Rules.pools */
    int32_t amount;
    int32_t objective_state; /* an ObjectiveState */
    int32_t widget, field;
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

/* Whether only the MISSION_ISSUER may give `kind`, which may be any number. */
bool command_is_mission_only(CommandKind kind);

/* As traces and scripts spell it: "idle", "attack-move". */
const char *order_name(Order order);
