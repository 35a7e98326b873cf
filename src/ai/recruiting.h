/* The army that it wants, and the factories to make it in. */
#pragma once

#include "ai/state.h"

/* Each type's share of the army's worth; they sum to FIXED_ONE at most. */
typedef struct Mix {
    Fixed shares[RULES_MAX_TYPES];
} Mix;

/* What best meets the enemies that it knows of: among the types that it can make now, or else all that it ever could.
 */
Mix recruiting_mix(const Ai *ai, bool ready_only);

void recruiting_buy_soldiers(Ai *ai, const Mix *mix);
/* More of those that it has, when its income has outgrown them. */
void recruiting_buy_factories(Ai *ai, const Mix *mix);

/* Finished or coming, of all that makes soldiers. */
int32_t recruiting_factories(const Ai *ai);
