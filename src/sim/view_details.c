#include "sim/view_details.h"

#include "sim/modifiers.h"
#include "sim/structures.h"
#include "sim/work.h"

#include <string.h>

static void copy_queue(const World *world, const Maker *maker, ViewDetail *detail) {
    detail->has_rally = maker->rallies;
    detail->repeats = maker->repeats;
    detail->rally = (Point){maker->rally_x, maker->rally_z};
    detail->stalled = (Verdict){(Refusal)(maker->stalled % 256), maker->stalled / 256};
    detail->queue_count = maker->count;
    for (int32_t place = 0; place < maker->count; place++)
        detail->queue[place] = (int16_t)(maker->items[place] & ~ITEM_UNPAID);
    if (maker->count)
        detail->progress = maker->progress * FIXED_ONE / product_price(world->rules, detail->queue[0])->ticks;
}

static ViewDetail detail_of(const World *world, int32_t slot, bool friendly) {
    int32_t row = world->frame.row_of[slot];
    uint8_t roles = world->roles[slot];
    ViewDetail detail = {.id = world->frame.id[row]};
    if (roles & ROLE_WORKER) {
        const Job *job = &world->jobs[slot];
        detail.amount = job->load;
        detail.resource = (uint8_t)job->resource;
        detail.working = job->phase == JOB_WORKS;
        detail.site = friendly ? job->target : NO_UNIT;
    }
    if (roles & ROLE_STRUCTURE) {
        detail.unbuilt = structure_unbuilt_share(world, row);
        detail.amount = world->structures[slot].amount;
        detail.resource = (uint8_t)unit_type(world, row)->deposit.resource;
    }
    if (roles & ROLE_MODIFIED)
        FOR_MODIFIERS (held, world, slot)
            if (detail.modifier_count < MAX_MODIFIERS_SHOWN)
                detail.modifiers[detail.modifier_count++] = (uint8_t)*held.modifier;
    if (friendly && roles & ROLE_ABLE)
        memcpy(detail.ready_ticks, world->effects[slot].ready, sizeof detail.ready_ticks);
    if (friendly && roles & ROLE_MAKER) copy_queue(world, &world->makers[slot], &detail);
    return detail;
}

/* `listed` counts each player's plans. Those past its slots could never all be built. */
static void copy_plans(const World *world, int32_t row, int32_t listed[PLAYER_SLOTS], View *view) {
    int player = unit_player(world, row);
    UnitOrder present = unit_work_orders(world, row);
    for (const UnitOrder *order = &present; order; order = order_after(world, order))
        if (order_is_plan(order) && listed[player]++ < world_slots_of(world, player))
            view->planned[view->planned_count++] = (ViewSite){.id = world->frame.id[row],
                                                              .at = {order->goal_x, order->goal_z},
                                                              .unbuilt = FIXED_ONE,
                                                              .type = (uint8_t)order->subject,
                                                              .player = (uint8_t)player};
}

static void copy_memories(const World *world, int team, View *view) {
    for (const Memory *memory = world->memories; memory < world->memories + world->memory_count; memory++)
        if (memory->team == team && !memory->in_sight && view->remembered_count < view_site_capacity(view->capacity))
            view->remembered[view->remembered_count++] =
                (ViewSite){memory->id,      {memory->x, memory->z}, memory->health,         memory->amount,
                           memory->unbuilt, (uint8_t)memory->type,  (uint8_t)memory->player};
}

void view_details_copy(const World *world, View *view) {
    bool spectator = view->player == SPECTATOR;
    int team = spectator ? NEUTRAL : world->teams[view->player];
    view->standing = spectator ? (Standing){0} : world->standings[view->player];
    for (int player = 0; player < PLAYER_SLOTS; player++) view->defeated[player] = world->players[player].defeated;
    view->detail_count = view->remembered_count = view->planned_count = 0;
    if (!world->has_economy) return;

    int32_t listed[PLAYER_SLOTS] = {0};
    FOR_ROLES (slot, world, (uint8_t)~ROLE_FLYER) {
        int32_t row = world->frame.row_of[slot];
        if (!spectator && !unit_is_seen_by(world, row, team)) continue;
        bool friendly = spectator || unit_team(world, row) == team;
        view->detail_of[slot] = view->detail_count;
        view->details[view->detail_count++] = detail_of(world, slot, friendly);
        if (friendly && world->roles[slot] & ROLE_WORKER) copy_plans(world, row, listed, view);
    }
    if (!spectator) copy_memories(world, team, view);
}
