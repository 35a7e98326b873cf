#include "sim/vision/view_details.h"

#include "sim/combat/modifiers.h"
#include "sim/economy/jobs.h"
#include "sim/economy/structures.h"
#include "sim/orders.h"

#include <string.h>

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

static ViewDetail detail_of(const World *world, int32_t slot, bool friendly) {
    int32_t row = world->units.row_of[slot];
    uint8_t traits = world->traits[slot];
    ViewDetail detail = {.id = world->units.id[row]};
    if (traits & TRAIT_WORKER) {
        const Job *job = &world->jobs[slot];
        detail.amount = job->load;
        detail.resource = (uint8_t)job->resource;
        detail.working = job->phase == JOB_WORKS;
        detail.site =
            friendly && order_has(unit_order_kind(world, row), ORDER_IS_JOB) ? unit_order(world, row)->target : NO_UNIT;
    }
    if (traits & TRAIT_STRUCTURE) {
        detail.unbuilt = structure_unbuilt_share(world, row);
        detail.amount = world->structures[slot].amount;
        detail.resource = (uint8_t)unit_type(world, row)->deposit.resource;
    }
    if (traits & TRAIT_MODIFIED)
        FOR_MODIFIERS (held, world, slot)
            if (detail.modifier_count < MAX_MODIFIERS_SHOWN)
                detail.modifiers[detail.modifier_count++] = (uint8_t)*held.modifier;
    if (friendly && traits & TRAIT_HAS_ABILITIES)
        memcpy(detail.ready_ticks, world->status[slot].ready, sizeof detail.ready_ticks);
    if (friendly && traits & TRAIT_PRODUCER) copy_queue(world, &world->productions[slot], &detail);
    return detail;
}

/* `listed` counts each player's plans. Plans beyond the player's unit limit could never all be built. */
static void copy_plans(const World *world, int32_t row, int32_t listed[PLAYER_NUMBERS], View *view) {
    int player = unit_player(world, row);
    for (const UnitOrder *order = unit_order(world, row); order; order = order_after(world, order))
        if (order_is_plan(order) && listed[player]++ < world_slots_of(world, player))
            view->planned[view->planned_count++] = (ViewSite){.id = world->units.id[row],
                                                              .at = {order->goal_x, order->goal_z},
                                                              .unbuilt = FIXED_ONE,
                                                              .type = (uint8_t)order->subject,
                                                              .player = (uint8_t)player};
}

static void copy_last_seen(const World *world, int team, View *view) {
    for (const LastSeen *memory = world->last_seen; memory < world->last_seen + world->last_seen_count; memory++)
        if (memory->team == team && !memory->in_sight && view->remembered_count < view_site_capacity(view->capacity))
            view->remembered[view->remembered_count++] =
                (ViewSite){memory->id,      {memory->x, memory->z}, memory->health,         memory->amount,
                           memory->unbuilt, (uint8_t)memory->type,  (uint8_t)memory->player};
}

void view_details_copy(const World *world, View *view) {
    bool spectator = view->player == SPECTATOR;
    int team = spectator ? NEUTRAL : world->teams[view->player];
    view->economy = spectator ? (PlayerEconomy){0} : world->economies[view->player];
    for (int player = 0; player < PLAYER_NUMBERS; player++) view->defeated[player] = world->players[player].defeated;
    view->detail_count = view->remembered_count = view->planned_count = 0;
    view_invalidate_index(view);
    if (!world->has_economy) return;

    int32_t listed[PLAYER_NUMBERS] = {0};
    FOR_TRAITS(slot, world, (uint8_t)~TRAIT_FLYER) {
        int32_t row = world->units.row_of[slot];
        if (!spectator && !unit_is_seen_by(world, row, team)) continue;
        bool friendly = spectator || unit_team(world, row) == team;
        view->detail_of[slot] = view->detail_count;
        view->details[view->detail_count++] = detail_of(world, slot, friendly);
        if (friendly && world->traits[slot] & TRAIT_WORKER) copy_plans(world, row, listed, view);
    }
    if (!spectator) copy_last_seen(world, team, view);
}
