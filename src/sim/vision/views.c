/* Fills a View from the world, leaving out what the fog of war hides from its player. */
#include "base/random.h"
#include "sim/for_scripts.h"
#include "sim/movement/siege.h"
#include "sim/orders.h"
#include "sim/units.h"
#include "sim/vision/vision.h"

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
        if (!sees(viewer, at) || (viewer->visible && shot->hidden_from & viewer->team_bit)) continue;
        if (count == view_projectile_capacity(view->capacity)) {
            view->projectile_count = count;
            return false;
        }
        view->projectiles[count++] = (ViewProjectile){at,
                                                      along(shot, (progress - each_tick) >> FIXED_SHIFT),
                                                      progress >> FIXED_SHIFT,
                                                      (uint16_t)shot->weapon,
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
    if (event->kind >= EVENT_TOLD) return viewer->player == event->player;
    return event->seen_by << 1 & viewer->team_bit ||
           (event->hidden ? viewer->player == event->player : sees(viewer, event->at));
}

static bool knows_unit(const World *world, const Viewer *viewer, UnitId id) {
    int32_t row = unit_find(world, id);
    return !viewer->visible || (row >= 0 ? world->units.seen[row] & viewer->team_bit
                                         : 1 << world->teams[world_owner(world, id)] == viewer->team_bit);
}

static void copy_events(const World *world, const Viewer *viewer, View *view) {
    int32_t count = 0;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (!knows_of(viewer, event)) continue;
        view->events[count] = *event;
        view->events[count].seen_by = view->events[count].hidden = 0;
        if (event->other && !knows_unit(world, viewer, event->other)) view->events[count].other = NO_UNIT;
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
    view_copy_details(world, view);
    view_invalidate_index(view);
}
