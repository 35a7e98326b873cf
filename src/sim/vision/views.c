/* Fills a View from the world, leaving out what the fog of war hides from its player. */
#include "base/random.h"
#include "sim/for_scripts.h"
#include "sim/movement/siege.h"
#include "sim/orders.h"
#include "sim/simd_versions.h"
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

enum { BATCH = 32, SHORTEST_BATCH = 4, LONGEST_COPY = 1024, MAX_PARTS = 64 };

/* A view is filled in two parallel loops. Rows are cut into parts, which the first counts and the second copies. The
 * first ends with a task for the fog, and the second starts with OTHER_TASKS for the rest of the view. */
enum { OTHER_TASKS = 3 };
typedef struct ViewJob {
    const World *world;
    View *view;
    Viewer viewer;
    int part_count;
    int32_t part_rows;
    int32_t starts[MAX_PARTS + 1];
    int32_t owners[MAX_PARTS], all_owners; /* a bit for each player who has a unit in sight, in a game with details */
} ViewJob;

/* Copies adjacent rows a few columns at a time, with loops that the compiler turns into SIMD. */
static inline void copy_rows(const UnitTable *units, const uint8_t *order_kinds, int32_t team_bit, ptrdiff_t first,
                             int count, const ViewUnits *into, ptrdiff_t to) {
/* NOLINTNEXTLINE(bugprone-macro-parentheses): `i` is declared */
#define FOR_ROWS(i) INDEPENDENT_ITERATIONS for (int i = 0; (i) < count; (i)++)
    FOR_ROWS (i) {
        into->id[to + i] = units->id[first + i];
        into->health[to + i] = units->health[first + i];
    }
    FOR_ROWS (i) {
        int32_t step = units->step[first + i];
        Point at = {units->x[first + i], units->z[first + i]};
        into->at[to + i].x = at.x;
        into->at[to + i].z = at.z;
        into->was_at[to + i].x = at.x - signed_field_of(step, STEP_X);
        into->was_at[to + i].z = at.z - signed_field_of(step, STEP_Z);
    }
    FOR_ROWS (i) {
        int32_t velocity = units->velocity[first + i];
        uint16_t facing =
            (uint16_t)(field_of(velocity, VELOCITY_HEADING_X) >> 1 | field_of(velocity, VELOCITY_HEADING_Z) >> 1 << 8);
        memcpy(&into->facing[to + i], &facing, sizeof facing);
    }
    int32_t team = lowest_bit(team_bit);
    int32_t spectator = -(team_bit == PRESENCE_TEAMS);
    int32_t slots[LONGEST_COPY];
    FOR_ROWS (i) {
        int32_t body = units->body[first + i];
        int32_t known = spectator | equal(field_of(body, BODY_TEAM), team);
        into->type[to + i] = (uint16_t)field_of(body, BODY_TYPE);
        into->player[to + i] = (uint8_t)field_of(body, BODY_PLAYER);
        into->target[to + i] = units->target[first + i] & known;
        into->stance[to + i] = (uint8_t)(field_of(units->behaviour[first + i], BEHAVIOUR_STANCE) & known);
        into->order[to + i] = (uint8_t)known;
        slots[i] = unit_slot(units->id[first + i]) & known;
    }
#pragma GCC unroll 8
    for (int i = 0; i < count; i++) into->order[to + i] &= order_kinds[slots[i]];
}

/* A unit sees the tile that it stands on, so its own team is always among those that see it. */
static int32_t count_part(const ViewJob *job, int part) {
    const int32_t *seen = job->world->units.seen;
    int32_t end = int_min((part + 1) * job->part_rows, job->world->units.row_count);
    int32_t count = 0;
    for (int32_t row = part * job->part_rows; row < end; row++) count += (seen[row] & job->viewer.team_bit) != 0;
    return count;
}

static int32_t owners_in_part(const ViewJob *job, int part) {
    const UnitTable units = job->world->units;
    int32_t end = int_min((part + 1) * job->part_rows, units.row_count);
    int32_t owners = 0;
    for (int32_t row = part * job->part_rows; row < end; row++)
        owners |= ((units.seen[row] & job->viewer.team_bit) != 0) << field_of(units.body[row], BODY_PLAYER);
    return owners;
}

/* How many rows from `first` the team sees, up to `most`. */
static inline int32_t run_in_sight(const int32_t *seen, int32_t first, int32_t most, int32_t team_bit) {
    int32_t run = 0;
    for (; run + BATCH <= most; run += BATCH) {
        int32_t lacking = 0;
        INDEPENDENT_ITERATIONS for (int i = 0; i < BATCH; i++) lacking |= !(seen[first + run + i] & team_bit);
        if (lacking) break;
    }
    while (run < most && seen[first + run] & team_bit) run++;
    return run;
}

/* A run of rows in sight is copied in whole batches where there is room, and the next overwrites the excess. */
static void copy_part(const ViewJob *job, int part) {
    const World *world = job->world;
    const UnitTable units = world->units;
    const ViewUnits into = job->view->units;
    int32_t team_bit = job->viewer.team_bit;
    int32_t end = job->starts[part + 1];
    bool has_sieges = sieges_hold_units(world);
    for (int32_t row = part * job->part_rows, to = job->starts[part]; to < end;) {
        while (!(units.seen[row] & team_bit)) row++;
        int32_t run = run_in_sight(units.seen, row, int_min(end - to, LONGEST_COPY), team_bit);
        int32_t batches = int_min(run + BATCH - SHORTEST_BATCH, end - to) / BATCH;
        copy_rows(&units, world->order_kinds, team_bit, row, batches * BATCH, &into, to);
        for (int32_t i = batches * BATCH; i < run; i++)
            copy_rows(&units, world->order_kinds, team_bit, row + i, 1, &into, to + i);
        /* A unit that waits for a way to open shows as idle, so that its player or script can give it something to do.
         */
        for (int32_t i = 0; has_sieges && i < run; i++)
            if (into.order[to + i] == ORDER_MOVE && unit_siege(world, row + i)->waits) into.order[to + i] = ORDER_IDLE;
        row += run;
        to += run;
    }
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

static void copy_fog(const World *world, View *view) {
    bool spectator = view->player == SPECTATOR;
    const TeamVision *vision = spectator ? NULL : &world->vision[world->teams[view->player]];
    copy_bits(&view->visible, vision ? &vision->visible : NULL, spectator ? 0xff : 0);
    copy_bits(&view->explored, vision ? &vision->explored : NULL, spectator ? 0xff : 0);
}

static void first_task(void *context, int index, int worker) {
    (void)worker;
    ViewJob *job = context;
    if (index == job->part_count) {
        copy_fog(job->world, job->view);
        return;
    }
    job->starts[index + 1] = count_part(job, index);
    if (job->world->has_economy) job->owners[index] = owners_in_part(job, index);
}
SIMD_VERSIONS_OF_TASK(first_task)

static void second_task(void *context, int index, int worker) {
    (void)worker;
    const ViewJob *job = context;
    if (index == 0)
        view_copy_details(job->world, job->all_owners, job->view);
    else if (index == 1)
        copy_projectiles(job->world, &job->viewer, job->view);
    else if (index == 2)
        copy_events(job->world, &job->viewer, job->view);
    else
        copy_part(job, index - OTHER_TASKS);
}
SIMD_VERSIONS_OF_TASK(second_task)

void world_view(const World *world, int player, View *view) {
    view->tick = world->counters.tick;
    view->player = player;
    memcpy(view->teams, world->teams, sizeof view->teams);
    bool spectator = player == SPECTATOR;
    Viewer viewer = {player, spectator ? PRESENCE_TEAMS : 1 << world->teams[player], spectator ? NULL : &view->visible};
    int parts = int_min(world->units.row_count / (4 * ROWS_IN_A_TASK) + 1, MAX_PARTS);
    ViewJob job = {world, view, viewer, parts, .part_rows = world->units.row_count / parts + 1};
    world_run(world, SIMD_VERSION(&world->machine, first_task), &job, parts + 1);
    for (int part = 0; part < parts; part++) {
        job.starts[part + 1] += job.starts[part];
        job.all_owners |= job.owners[part];
    }
    view->units.count = job.starts[parts];
    world_run(world, SIMD_VERSION(&world->machine, second_task), &job, OTHER_TASKS + parts);
    view_invalidate_index(view);
}
