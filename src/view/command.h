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

typedef enum Order { ORDER_IDLE, ORDER_MOVE, ORDER_ATTACK_MOVE, ORDER_ATTACK, ORDER_PATROL, ORDER_HOLD } Order;
typedef enum Stance { STANCE_AGGRESSIVE, STANCE_DEFENSIVE, STANCE_HOLD_FIRE } Stance;

typedef enum CommandKind {
    COMMAND_MOVE,
    COMMAND_ATTACK_MOVE,
    COMMAND_PATROL,
    COMMAND_ATTACK,
    COMMAND_HOLD,
    COMMAND_STOP,
    COMMAND_STANCE,
    /* From the HOST alone: puts down or lifts a footprint, which stops feet but not sight. */
    COMMAND_PLACE_FOOTPRINT,
    COMMAND_LIFT_FOOTPRINT,
} CommandKind;

/* The issuer of commands that no player may give. */
enum { HOST = -1 };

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

    UnitId target;     /* attack */
    Stance stance;     /* stance */
    TileBox footprint; /* place and lift */
} Command;

/* The commands for one tick, applied in order. */
typedef struct Turn {
    const Command *commands;
    int32_t count;
} Turn;

/* As traces spell it: "idle", "attack-move". */
const char *order_name(Order order);
