/* The parts of a View that only a game with an economy has: the player's stock, the details of units, and the buildings
 * that are remembered or planned. */
#include "sim/economy/jobs.h"
#include "sim/economy/structures.h"
#include "sim/mechanics/abilities.h"
#include "sim/mechanics/cargo.h"
#include "sim/mechanics/modifiers.h"
#include "sim/mechanics/pools.h"
#include "sim/orders.h"
#include "sim/vision/vision.h"

/* The next free entry of each of a view's shared arrays. */
typedef struct Cursors {
    ViewModifier *modifier;
    const ViewModifier *modifiers_end;
    ViewPool *pool;
    ViewAbility *ability;
    int32_t plans_left; /* of the present player. Plans beyond its unit limit could never all be built */
} Cursors;

/* Units whose details are copied together, so that their scattered records are fetched side by side. */
enum { BATCH = 64 };
typedef struct Batch {
    int count;
    int32_t slots[BATCH + SLOTS_IN_A_BLOCK];
} Batch;

static void copy_modifiers(const World *world, int32_t slot, Cursors *next, ViewDetail *detail) {
    detail->modifiers = next->modifier;
    ViewModifier *to = next->modifier;
    const UnitStatus *status = &world->status[slot];
    for (int place = 0; place < MODIFIERS_IN_STATUS && to < next->modifiers_end; place++) {
        *to = (ViewModifier){(uint16_t)status->modifiers[place], (uint16_t)(status->restacks[place] + 1)};
        to += status->until[place] != 0;
    }
    for (ModifierPlace held = modifier_next(world, slot, MODIFIERS_IN_STATUS);
         held.modifier && to < next->modifiers_end; held = modifier_next(world, slot, held.number + 1))
        *to++ = (ViewModifier){(uint16_t)*held.modifier, (uint16_t)(*held.restacks + 1)};
    detail->modifier_count = (uint8_t)(to - detail->modifiers);
    next->modifier = to;
}

static void copy_pools(const World *world, int32_t row, bool friendly, Cursors *next, ViewDetail *detail) {
    detail->pools = next->pool;
    for (int index = 0; index < world->rules->pool_count && detail->pool_count < VIEW_POOLS_OF_A_UNIT; index++) {
        const Pool *pool = &world->rules->pools[index];
        if (!*pool_word(world, row, index) || !(friendly || pool->is_public || pool->absorbs_percent)) continue;
        *next->pool++ = (ViewPool){index, pool_value(world, row, index), pool_max(world, row, index)};
        detail->pool_count++;
    }
}

static void copy_abilities(const World *world, int32_t row, Traits traits, Cursors *next, ViewDetail *detail) {
    const UnitStatus *status = unit_status(world, row);
    detail->abilities = next->ability;
    int places = traits & TRAIT_MODIFIED ? unit_ability_places(world, row) : unit_type(world, row)->ability_count;
    for (int place = 0; place < places; place++) {
        const Ability *ability = unit_ability(world, row, place);
        if (!ability) continue;
        bool is_on = ability->trigger == TRIGGER_TOGGLE ? modifier_stacks(world, row, ability->applies)
                                                        : ability->autocast && !(status->manual >> place & 1);
        Refusal refusal = ability_has_button(ability) ? ability_can_use(world, row, place).refusal : REFUSAL_NONE;
        *next->ability++ =
            (ViewAbility){(uint16_t)(ability - world->rules->abilities), (uint8_t)refusal, is_on, status->ready[place]};
        detail->ability_count++;
    }
}

static void copy_queue(const World *world, const ProductionQueue *production, ViewDetail *detail) {
    detail->has_rally = production->rallies;
    detail->repeats = production->repeats;
    detail->rally = (Point){production->rally_x, production->rally_z};
    detail->stalled = (Verdict){(Refusal)(production->stalled % 256), production->stalled / 256};
    detail->queue_count = production->count;
    for (int32_t place = 0; place < production->count; place++)
        detail->queue[place] = (int16_t)(production->items[place] & ~ITEM_UNPAID);
    if (production->count)
        detail->progress = production->progress * FIXED_ONE / product_price(world->rules, detail->queue[0])->ticks;
}

static void copy_detail(const World *world, int32_t slot, bool friendly, Cursors *next, ViewDetail *detail) {
    int32_t row = world->units.row_of[slot];
    Traits traits = world->traits[slot];
    *detail = VIEW_NO_DETAIL; /* a copy, since compilers clear a record of this size with a slow string instruction */
    detail->id = world->units.id[row];
    if (traits & (TRAIT_WORKER | TRAIT_AT_JOB)) {
        const Job *job = &world->jobs[slot];
        detail->amount = job->load;
        detail->resource = (uint8_t)job->resource;
        detail->working = job->phase == JOB_WORKS;
        detail->site = friendly && traits & TRAIT_AT_JOB ? unit_order(world, row)->target : NO_UNIT;
    }
    if (traits & TRAIT_STRUCTURE) {
        if (world->structures[slot].unbuilt) detail->unbuilt = structure_unbuilt_share(world, row);
        detail->turned = unit_is_turned(world, row);
        detail->amount = world->structures[slot].amount;
        detail->resource = (uint8_t)unit_type(world, row)->deposit.resource;
    }
    if (traits & TRAIT_BOOSTED) {
        detail->flags = world->stats[slot].flags;
        detail->max_health = world->stats[slot].max_health;
    }
    if (traits & TRAIT_MODIFIED) copy_modifiers(world, slot, next, detail);
    if (traits & TRAIT_UPKEEP) copy_pools(world, row, friendly, next, detail);
    if (friendly && traits & TRAIT_HAS_ABILITIES) copy_abilities(world, row, traits, next, detail);
    if (friendly && traits & TRAIT_INSIDE) detail->carrier = unit_order(world, row)->target;
    if (friendly && traits & TRAIT_CARRIER) {
        detail->cargo = (int16_t)int_min(cargo_used(world, row), INT16_MAX);
        detail->capacity = (int16_t)unit_capacity(world, row);
    }
    if (friendly && traits & TRAIT_PRODUCER) copy_queue(world, &world->productions[slot], detail);
}

static void copy_plans(const World *world, int32_t row, Cursors *next, View *view) {
    int player = unit_player(world, row);
    for (const UnitOrder *order = unit_order(world, row); order; order = order_after(world, order))
        if (order_is_plan(order) && next->plans_left-- > 0)
            view->planned[view->planned_count++] = (ViewSite){.id = world->units.id[row],
                                                              .at = {order->goal_x, order->goal_z},
                                                              .unbuilt = FIXED_ONE,
                                                              .type = (uint16_t)order->subject,
                                                              .player = (uint8_t)player,
                                                              .turned = order->turned};
}

static void copy_last_seen(const World *world, int team, View *view) {
    ViewSite *to = view->remembered;
    const ViewSite *end = to + view_site_capacity(view->capacity);
    FOR_LAST_SEEN (memory, world, team)
        if (!memory->in_sight && to < end)
            *to++ = (ViewSite){memory->id,      {memory->x, memory->z}, memory->health,          memory->amount,
                               memory->unbuilt, (uint16_t)memory->type, (uint8_t)memory->player, memory->turned};
    view->remembered_count = (int32_t)(to - view->remembered);
}

static void copy_batch(const World *world, Batch *batch, bool friendly, Cursors *next, View *view) {
    int32_t team_bit = view->player == SPECTATOR ? PRESENCE_TEAMS : 1 << world->teams[view->player];
    int count = 0;
    for (int i = 0; i < batch->count; i++) {
        int32_t slot = batch->slots[count] = batch->slots[i];
        count += (world->units.seen[world->units.row_of[slot]] & team_bit) != 0;
    }
    for (int i = 0; i < count; i++) {
        int32_t slot = batch->slots[i];
        Traits traits = world->traits[slot];
        /* Trees lie in much the same order by slot and by row. */
        if (traits == TRAIT_STRUCTURE) continue;
        __builtin_prefetch(&world->units.id[world->units.row_of[slot]]);
        __builtin_prefetch(&world->units.body[world->units.row_of[slot]]);
        __builtin_prefetch(&view->detail_of[slot], 1);
        if (traits & TRAIT_HAS_ABILITIES) __builtin_prefetch(world->status[slot].ready);
        if (traits & TRAIT_MODIFIED) __builtin_prefetch(world->status[slot].until);
        if (traits & TRAIT_WORKER) __builtin_prefetch(&world->jobs[slot]);
        if (traits & TRAIT_WORKER) __builtin_prefetch(&world->present_orders[slot]);
    }
    for (int i = 0; i < count; i++) {
        int32_t slot = batch->slots[i];
        view->detail_of[slot] = view->detail_count;
        copy_detail(world, slot, friendly, next, &view->details[view->detail_count++]);
        if (friendly && world->traits[slot] & TRAIT_WORKER) copy_plans(world, world->units.row_of[slot], next, view);
    }
    batch->count = 0;
}

/* Copies the details of one player's units in sight, in order of slot. */
static void copy_details_of(const World *world, int player, Cursors *next, View *view) {
    enum {
        SHOWN_TO_ALL = TRAIT_STRUCTURE | TRAIT_WORKER | TRAIT_AT_JOB | TRAIT_BOOSTED | TRAIT_MODIFIED | TRAIT_UPKEEP,
        SHOWN_TO_FRIENDS = SHOWN_TO_ALL | TRAIT_HAS_ABILITIES | TRAIT_INSIDE | TRAIT_CARRIER | TRAIT_PRODUCER
    };
    bool friendly = view->player == SPECTATOR || world->teams[player] == world->teams[view->player];
    SlotWords wanted;
    for (int set = 0; set < SLOT_SET_COUNT; set++)
        wanted.of[set] = (friendly ? SHOWN_TO_FRIENDS : SHOWN_TO_ALL) >> set & 1 ? UINT32_MAX : 0;
    next->plans_left = world_slots_of(world, player);
    Batch batch;
    batch.count = 0;
    int32_t end = world->first_slot[player + 1];
    for (int32_t from = world->first_slot[player];
         (from = slot_sets_next_block(&world->slot_sets, SLOTS_LIVING, from, end)) < end; from = (from | 31) + 1) {
        const SlotWords *block = &world->slot_sets.blocks[from >> SLOT_BLOCK_SHIFT];
        uint32_t members = 0;
        for (int set = 0; set < SLOT_SET_COUNT; set++) members |= block->of[set] & wanted.of[set];
        members &= UINT32_MAX << (from & 31) & UINT32_MAX >> int_max((from | 31) + 1 - end, 0);
        for (; members; members &= members - 1) batch.slots[batch.count++] = (from & ~31) + __builtin_ctz(members);
        if (batch.count >= BATCH) copy_batch(world, &batch, friendly, next, view);
    }
    copy_batch(world, &batch, friendly, next, view);
}

void view_copy_details(const World *world, int32_t owners, View *view) {
    bool spectator = view->player == SPECTATOR;
    int team = spectator ? NEUTRAL : world->teams[view->player];
    view->economy = spectator ? (PlayerEconomy){0} : world->economies[view->player];
    for (int player = 0; player < PLAYER_NUMBERS; player++) view->defeated[player] = world->players[player].defeated;
    view->detail_count = view->remembered_count = view->planned_count = 0;
    if (!world->has_economy) return;

    Cursors next = {view->modifiers,
                    view->modifiers + (ptrdiff_t)VIEW_MODIFIERS_OF_A_UNIT * view->capacity +
                        RULES_MAX_MODIFIERS_ON_A_UNIT,
                    view->pools, view->abilities, 0};
    for (; owners; owners &= owners - 1) copy_details_of(world, lowest_bit(owners), &next, view);
    if (!spectator) copy_last_seen(world, team, view);
}
