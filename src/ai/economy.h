/* The economic half of the opponent: resource fields, workers, the tech tree, and what to buy and where to put it. */
#pragma once

#include "ai/state.h"

/* resource_fields.c */

/* A depot this near a field's centre serves the field. */
enum { FIELD_REACH = 11 * FIXED_ONE };

/* Whether even a full deposit is soon spent, as a tree is, so that only a number of them is worth a depot. */
bool fields_is_small(const UnitType *type);
/* Groups the deposits into fields. Call it once, after the first census. */
void fields_find(Ai *ai);
/* Fills Ai.field_states. */
void fields_survey(Ai *ai);
/* The field of the deposit that a worker is gathering from, or NO_FIELD. */
int32_t fields_worked_by(const Ai *ai, const ViewUnit *worker, int32_t *resource);
/* How many workers the player's depots, planned ones included, can keep busy: now, or with `lasting` for a while. */
int32_t fields_worker_capacity(const Ai *ai, bool lasting);
/* The nearest free and safe field that has one of the resources, or NO_FIELD. */
int32_t fields_next(const Ai *ai, ResourceSet resources);

/* workers.c */

void workers_direct(Ai *ai);

/* fishing.c */

/* Whether the type gathers where the builders cannot go, as a fishing boat does. */
static inline bool fishing_is_boat(const Ai *ai, const UnitType *type) {
    return type->gathers && !terrain_regions_at_home(&ai->regions, type);
}
void fishing_buy(Ai *ai);
/* Sends an idle boat to the nearest safe deposit in its water. */
void fishing_employ(Ai *ai, const ViewUnit *boat);

/* tech.c */

enum { STEP_NEVER = -1, STEP_WAIT = -2 };

/* Fills Ai.steps with what to order next for each product: the product itself, something that it needs first,
 * STEP_WAIT when that is coming already, or STEP_NEVER. */
void tech_plan(Ai *ai);

static inline bool tech_is_ready(const Ai *ai, Product product) {
    return ai->steps[product] == product;
}

/* base_layout.c: both return false if there is no room. */

/* Finds a site near `anchor`, out of the way of gathering. */
bool base_layout_place(Ai *ai, const UnitType *type, Point anchor, TileBox *site);
/* Finds a site as near a field's deposits as leaves room for the workers. */
bool base_layout_place_depot(Ai *ai, const UnitType *type, int32_t field, TileBox *site);

/* purchase.c: money is set aside for what cannot be afforded yet, so the order of the calls is their priority. */

typedef enum PurchaseResult { PURCHASE_BOUGHT, PURCHASE_SAVING, PURCHASE_UNABLE } PurchaseResult;

/* Takes a building off sale for a while if the last order for it came to nothing. Call it before tech_plan. */
void purchase_review(Ai *ai);
/* Resets Ai.budget to the player's stock. */
void purchase_begin(Ai *ai);
/* Puts a building in a safe base. */
PurchaseResult purchase(Ai *ai, Product product);
PurchaseResult purchase_near(Ai *ai, int32_t type, Point anchor);
PurchaseResult purchase_depot(Ai *ai, int32_t type, int32_t field);
/* What the player would pay for the product, by the way that tech_plan has found. */
Price purchase_price(const Ai *ai, Product product);
/* Whether Ai.budget holds `times` the price. */
bool purchase_can_afford(const Ai *ai, Product product, int32_t times);

/* shopping.c */

/* How good a type is for one purpose; 0 for no good. `purpose` is what the caller passed on. */
typedef int64_t Merit(const Ai *ai, int32_t type, uint32_t purpose);

/* The type with the most merit for its cost, preferring any that can be had now; or STEP_NEVER. */
int32_t shopping_best(const Ai *ai, Merit *merit, uint32_t purpose);
/* Counts the units, finished or coming, that have any merit. */
int32_t shopping_count(const Ai *ai, Merit *merit, uint32_t purpose);
/* Buys the product, or the next thing that it needs. */
PurchaseResult shopping_pursue(Ai *ai, Product product);
/* Whether some building of the player's, finished or not, could let a unit of the type out where it is of use. */
bool shopping_has_outlet(const Ai *ai, int32_t type);
/* Another building that makes the type, or STEP_WAIT if one is coming. */
Product shopping_new_producer(const Ai *ai, int32_t type);

/* income.c */

/* Builds a depot for a resource that is short, where one kind of depot does not take them all. */
void income_buy_camps(Ai *ai);
void income_buy_farms(Ai *ai);
void income_buy_yielders(Ai *ai);

/* upgrade_worth.c */

/* Lists in Ai.weighed the worth of all that the player has of each type, and returns how many types there are. */
int32_t upgrade_list_holdings(const Ai *ai);
/* Roughly how much worth an upgrade would add to those holdings. */
int64_t upgrade_worth(const Ai *ai, Product upgrade, int32_t holdings);

/* army_mix.c */

/* Each type's share of the army's worth. The shares sum to FIXED_ONE at most. */
typedef struct ArmyMix {
    const Fixed *shares;
    Fixed largest;
} ArmyMix;

void army_mix_init(Ai *ai, Arena *arena);
/* The best counter to the known enemies: among the types that can be made now, or else all that ever could be. It
 * lasts until the next call for the same kind. */
ArmyMix army_mix_choose(Ai *ai, bool ready_only);
void army_mix_buy_soldiers(Ai *ai, const ArmyMix *mix);
/* Whether the type makes fighters. */
bool army_mix_is_factory(const Ai *ai, const UnitType *type);
/* Buys another factory when income has outgrown the present ones. */
void army_mix_buy_factories(Ai *ai, const ArmyMix *mix);

/* build_order.c */

void build_order_decide(Ai *ai);
int32_t build_order_max_workers(const Ai *ai);
/* The Merit of a depot for a ResourceSet. */
int64_t build_order_depot_merit(const Ai *ai, int32_t type, uint32_t resources);
