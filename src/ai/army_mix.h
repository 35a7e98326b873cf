/* The army that it wants, and the factories to make it in. */
#pragma once

#include "ai/state.h"

/* Each type's share of the army's worth; they sum to FIXED_ONE at most. */
typedef struct ArmyMix {
    Fixed shares[RULES_MAX_TYPES];
} ArmyMix;

/* What best meets the enemies that it knows of: among the types that it can make now, or else all that it ever could.
 */
ArmyMix army_mix_choose(const Ai *ai, bool ready_only);

void army_mix_buy_soldiers(Ai *ai, const ArmyMix *mix);
/* More of those that it has, when its income has outgrown them. */
void army_mix_buy_factories(Ai *ai, const ArmyMix *mix);

/* Finished or coming, of all that makes soldiers. */
int32_t army_mix_factories(const Ai *ai);
