/* What the controls add to a refusal, so that the HUD can say more than the sim does. Each is a Verdict.lacking, and 0
 * stands for the sim's own refusals, which do not tell. A REFUSAL_NOT_READY has the UNIT_ flags that stop its caster.
 */
#pragma once

#include "view/player_economy.h"

/* For a REFUSAL_PLACE. */
typedef enum Obstacle { OBSTACLE_UNTOLD, OBSTACLE_GROUND, OBSTACLE_THING } Obstacle;

/* For a REFUSAL_CONDITION: which condition fails. Add the number of the product, the type or the ability. */
enum {
    UNMET_REQUIRES = 1,
    UNMET_SITE = UNMET_REQUIRES + PRODUCT_LIMIT,
    UNMET_ABILITY_REQUIRES = UNMET_SITE + RULES_MAX_TYPES,
    UNMET_ABILITY_WHEN = UNMET_ABILITY_REQUIRES + RULES_MAX_TYPES,
    UNMET_ABILITY_TARGETS = UNMET_ABILITY_WHEN + RULES_MAX_TYPES,
};

/* Names the condition in a verdict on making `product`. */
static inline Verdict verdict_on_product(Verdict verdict, Product product) {
    if (verdict.refusal == REFUSAL_CONDITION) verdict.lacking = UNMET_REQUIRES + product;
    return verdict;
}
