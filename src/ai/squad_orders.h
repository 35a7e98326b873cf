/* Orders for soldiers, given only to those who do not have them already. */
#pragma once

#include "ai/state.h"

static inline UnitAssignment *duty_of(const Ai *ai, const AiUnit *piece) {
    return &ai->memory.duties[unit_slot(piece->id)];
}

/* One squad as a whole. */
typedef struct Force {
    Squad squad;
    int32_t count, fighting;
    int64_t power;
    Point heart; /* where its members stand thickest */
    Point front; /* its member who is nearest the enemy's strength */
} Force;

Force squad_force(const Ai *ai, Squad squad);
/* About how far from its goal the edge of so many units comes to rest. */
Fixed squad_spread(int32_t count);

/* `kind` is a move or an attack-move. Members who cannot fight what stands on the ground keep with the others. */
void squad_send(Ai *ai, const Force *force, CommandKind kind, Point goal);
/* The same for those in Ai.named. */
void squad_send_named(Ai *ai, int32_t count, CommandKind kind, Point goal);
