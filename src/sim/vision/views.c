/* Fills a View from the world, leaving out what the fog of war hides from its player. */
#include "base/random.h"
#include "sim/combat/modifiers.h"
#include "sim/economy/jobs.h"
#include "sim/economy/structures.h"
#include "sim/for_scripts.h"
#include "sim/movement/siege.h"
#include "sim/orders.h"
#include "sim/units.h"

#include <string.h>

typedef struct Viewer {
    int player;
    int32_t team_bit;       /* all bits for a spectator */
    const BitGrid *visible; /* NULL for a spectator */
} Viewer;

static bool sees(const Viewer *viewer, Point point) {
    return !viewer->visible || bit_grid_get(viewer->visible, point.x >> FIXED_SHIFT, point.z >> FIXED_SHIFT);
}

/* Copies adjacent rows with short loops, which the compiler turns into SIMD. */
static void copy_run(const World *world, int32_t team_bit, int32_t first, int32_t count, const ViewUnits *into) {
    const UnitTable units = world->units;
    size_t to = (size_t)into->count;
    memcpy(into->id + to, units.id + first, (size_t)count * sizeof *into->id);
    memcpy(into->health + to, units.health + first, (size_t)count * sizeof *into->health);
    Point *at = into->at + to;
    Point *was_at = into->was_at + to;
    for (int32_t i = 0; i < count; i++) {
        at[i] = (Point){units.x[first + i], units.z[first + i]};
        was_at[i] = (Point){units.x[first + i] - signed_field_of(units.step[first + i], PAIR_X),
                            units.z[first + i] - signed_field_of(units.step[first + i], PAIR_Z)};
    }
    Facing *facing = into->facing + to;
    for (int32_t i = 0; i < count; i++)
        facing[i] = (Facing){(int8_t)(signed_field_of(units.velocity[first + i], VELOCITY_HEADING_X) >> 1),
                             (int8_t)(signed_field_of(units.velocity[first + i], VELOCITY_HEADING_Z) >> 1)};
    uint16_t *type = into->type + to;
    uint8_t *player = into->player + to;
    for (int32_t i = 0; i < count; i++) {
        int32_t body = units.body[first + i];
        type[i] = (uint16_t)field_of(body, BODY_TYPE);
        player[i] = (uint8_t)field_of(body, BODY_PLAYER);
    }
    UnitId *target = into->target + to;
    uint8_t *order = into->order + to;
    uint8_t *stance = into->stance + to;
    int32_t team = lowest_bit(team_bit);
    int32_t spectator = -(team_bit == PRESENCE_TEAMS);
    for (int32_t i = 0; i < count; i++)
        target[i] = units.target[first + i] & (spectator | equal(field_of(units.body[first + i], BODY_TEAM), team));
    for (int32_t i = 0; i < count; i++) {
        int32_t known = spectator | equal(field_of(units.body[first + i], BODY_TEAM), team);
        order[i] = (uint8_t)known;
        stance[i] = (uint8_t)(field_of(units.behaviour[first + i], BEHAVIOUR_STANCE) & known);
    }
    const uint8_t *kinds = world->order_kinds;
    for (int32_t i = 0; i < count; i++) order[i] &= kinds[unit_slot(units.id[first + i])];
    /* A unit that waits for a way to open shows as idle, so that its player or script can give it something to do. */
    for (int32_t i = 0; sieges_are_active(world) && i < count; i++)
        if (order[i] == ORDER_MOVE && unit_siege(world, first + i)->waits) order[i] = ORDER_IDLE;
}

enum { MAX_PARTS = 64 };

/* Rows are cut into parts, which are counted and then copied, on any thread. */
typedef struct UnitCopyJob {
    const World *world;
    const ViewUnits *into;
    int32_t team_bit;
    int32_t part_rows;
    int32_t starts[MAX_PARTS + 1];
} UnitCopyJob;

/* A unit sees the tile that it stands on, so its own team is always among those that see it. */
static void count_part(void *context, int part, int worker) {
    (void)worker;
    UnitCopyJob *job = context;
    const int32_t *seen = job->world->units.seen;
    int32_t end = int_min((part + 1) * job->part_rows, job->world->units.row_count);
    int32_t count = 0;
    for (int32_t row = part * job->part_rows; row < end; row++) count += (seen[row] & job->team_bit) != 0;
    job->starts[part + 1] = count;
}

static void copy_part(void *context, int part, int worker) {
    (void)worker;
    const UnitCopyJob *job = context;
    const int32_t *seen = job->world->units.seen;
    int32_t end = int_min((part + 1) * job->part_rows, job->world->units.row_count);
    ViewUnits into = *job->into;
    into.count = job->starts[part];
    for (int32_t row = part * job->part_rows; row < end; row++) {
        int32_t first = row;
        while (row < end && seen[row] & job->team_bit) row++;
        if (row > first) copy_run(job->world, job->team_bit, first, row - first, &into);
        into.count += row - first;
    }
}

static void copy_units(const World *world, const Viewer *viewer, ViewUnits *into) {
    int parts = int_min(world->units.row_count / (2 * ROWS_IN_A_TASK) + 1, MAX_PARTS);
    UnitCopyJob job = {world, into, viewer->team_bit, world->units.row_count / parts + 1, {0}};
    world_run(world, count_part, &job, parts);
    for (int part = 0; part < parts; part++) job.starts[part + 1] += job.starts[part];
    world_run(world, copy_part, &job, parts);
    into->count = job.starts[parts];
}

static Point along(const Shot *shot, Fixed progress) {
    Point from = {shot->from_x, shot->from_z};
    return point_add(from, point_scale(point_sub((Point){shot->to_x, shot->to_z}, from), progress));
}

/* Copies one in `stride` of the projectiles in sight, picked so that each stays for its whole flight. False when they
 * do not fit. */
static bool sample_projectiles(const World *world, const Viewer *viewer, uint64_t stride, View *view) {
    int32_t count = 0;
    for (const Shot *shot = world->shots; shot < world->shots + world->shot_count; shot++) {
        uint64_t name = (uint64_t)shot->fired_tick << 32 ^ (uint64_t)shot->from_x << 16 ^ (uint64_t)shot->from_z;
        if (stride > 1 && random_hash(name) % stride) continue;
        int32_t each_tick = FIXED_ONE * FIXED_ONE / (shot->landing_tick - shot->fired_tick);
        int32_t progress = (world->counters.tick - shot->fired_tick) * each_tick;
        Point at = along(shot, progress >> FIXED_SHIFT);
        if (!sees(viewer, at)) continue;
        if (count == view_projectile_capacity(view->capacity)) {
            view->projectile_count = count;
            return false;
        }
        view->projectiles[count++] = (ViewProjectile){at,
                                                      along(shot, (progress - each_tick) >> FIXED_SHIFT),
                                                      progress >> FIXED_SHIFT,
                                                      (uint16_t)shot->type,
                                                      (uint8_t)shot->player,
                                                      shot->aloft,
                                                      (uint16_t)(shot->landing_tick - shot->fired_tick)};
    }
    view->projectile_count = count;
    return true;
}

static void copy_projectiles(const World *world, const Viewer *viewer, View *view) {
    uint64_t stride = 1;
    while (!sample_projectiles(world, viewer, stride, view) && stride < (uint64_t)world->shot_count) stride *= 2;
}

/* A flyer or a building can be in sight while the tile under its centre is not. */
static bool knows_of(const Viewer *viewer, const Event *event) {
    if (!viewer->visible || event->kind == EVENT_DEFEAT) return true;
    if (event->kind >= EVENT_REFUSED) return viewer->player == event->player;
    return event->seen_by << 1 & viewer->team_bit || sees(viewer, event->at);
}

static void copy_events(const World *world, const Viewer *viewer, View *view) {
    int32_t count = 0;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (!knows_of(viewer, event)) continue;
        view->events[count] = *event;
        view->events[count].seen_by = 0;
        if (viewer->player != event->player && !sees(viewer, event->to)) view->events[count].to = event->at;
        count++;
    }
    view->event_count = count;
}

uint32_t world_event_kinds(const World *world) {
    uint32_t kinds = 0;
    for (const Event *event = world->events; event < world->events + world->event_count; event++)
        kinds |= 1U << event->kind;
    return kinds;
}

static void copy_bits(const BitGrid *to, const BitGrid *from, int fill) {
    size_t bytes = (size_t)bit_grid_word_count(to) * sizeof *to->words;
    if (from && from->words)
        memcpy(to->words, from->words, bytes);
    else
        memset(to->words, fill, bytes);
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
        detail.turned = unit_is_turned(world, row);
        detail.amount = world->structures[slot].amount;
        detail.resource = (uint8_t)unit_type(world, row)->deposit.resource;
    }
    if (traits & TRAIT_MODIFIED)
        FOR_MODIFIERS (held, world, slot)
            if (detail.modifier_count < MAX_MODIFIERS_SHOWN)
                detail.modifiers[detail.modifier_count++] = (uint16_t)*held.modifier;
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
                                                              .player = (uint8_t)player,
                                                              .turned = order->turned};
}

static void copy_last_seen(const World *world, int team, View *view) {
    for (const LastSeen *memory = world->last_seen; memory < world->last_seen + world->last_seen_count; memory++)
        if (memory->team == team && !memory->in_sight && view->remembered_count < view_site_capacity(view->capacity))
            view->remembered[view->remembered_count++] =
                (ViewSite){memory->id,      {memory->x, memory->z}, memory->health,          memory->amount,
                           memory->unbuilt, (uint16_t)memory->type, (uint8_t)memory->player, memory->turned};
}

/* The player's economy, unit details, and remembered and planned buildings. */
static void copy_details(const World *world, View *view) {
    bool spectator = view->player == SPECTATOR;
    int team = spectator ? NEUTRAL : world->teams[view->player];
    view->economy = spectator ? (PlayerEconomy){0} : world->economies[view->player];
    for (int player = 0; player < PLAYER_NUMBERS; player++) view->defeated[player] = world->players[player].defeated;
    view->detail_count = view->remembered_count = view->planned_count = 0;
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

void world_view(const World *world, int player, View *view) {
    bool spectator = player == SPECTATOR;
    const TeamVision *vision = spectator ? NULL : &world->vision[world->teams[player]];
    copy_bits(&view->visible, vision ? &vision->visible : NULL, spectator ? 0xff : 0);
    copy_bits(&view->explored, vision ? &vision->explored : NULL, spectator ? 0xff : 0);
    view->tick = world->counters.tick;
    view->player = player;
    memcpy(view->teams, world->teams, sizeof view->teams);

    Viewer viewer = {player, spectator ? PRESENCE_TEAMS : 1 << world->teams[player], spectator ? NULL : &view->visible};
    copy_units(world, &viewer, &view->units);
    copy_projectiles(world, &viewer, view);
    copy_events(world, &viewer, view);
    copy_details(world, view);
    view_invalidate_index(view);
}
