/* One tick of the simulation. world_tick, at the end, is the table of contents: it lists every pass in order. */
#include "sim/cells.h"
#include "sim/combat/combat.h"
#include "sim/commands.h"
#include "sim/economy/economy.h"
#include "sim/economy/jobs.h"
#include "sim/mechanics/abilities.h"
#include "sim/mechanics/actions.h"
#include "sim/mechanics/cargo.h"
#include "sim/mechanics/modifiers.h"
#include "sim/movement/footprints.h"
#include "sim/movement/formation.h"
#include "sim/movement/movement.h"
#include "sim/movement/siege.h"
#include "sim/movement/support.h"
#include "sim/offload.h"
#include "sim/orders.h"
#include "sim/victory.h"
#include "sim/vision/vision.h"

#include <string.h>

typedef struct RowJob {
    World *world;
    void (*pass)(World *world, int32_t first, int32_t end);
} RowJob;

void world_run(const World *world, Task *task, void *context, int count) {
    static const Executor THIS_THREAD = {0};
    executor_run(world->units.row_count > 2 * ROWS_IN_A_TASK ? &world->machine.executor : &THIS_THREAD, task, context,
                 count);
}

static void run_rows(void *context, int index, int worker) {
    (void)worker;
    const RowJob *job = context;
    job->pass(job->world, index * ROWS_IN_A_TASK, int_min((index + 1) * ROWS_IN_A_TASK, job->world->units.row_count));
}

void world_each_row(World *world, void (*pass)(World *world, int32_t first, int32_t end)) {
    world_run(world, run_rows, &(RowJob){world, pass}, (world->units.row_count + ROWS_IN_A_TASK - 1) / ROWS_IN_A_TASK);
}

static void target_rows(World *world, int32_t first, int32_t end) {
    world->machine.kernels->target(&world->units, first, end);
}

static void steer_rows(World *world, int32_t first, int32_t end) {
    world->machine.kernels->steer(&world->units, first, end);
}

static void move_rows(World *world, int32_t first, int32_t end) {
    world->machine.kernels->move(&world->units, first, end);
}

static void ended(const World *world, const char *pass) {
    if (world->machine.hook.ended) world->machine.hook.ended(world->machine.hook.self, pass);
}

void world_tick(World *world, const Turn *turn) {
    world->event_count = world->alarmed = world->alarms_left = 0;
    memset(world->refusals, 0, sizeof world->refusals);
    memset(world->units_ordered, 0, sizeof world->units_ordered);
    actions_begin_tick(world);
    world->units.tick = world->counters.tick;
    /* Modifiers expire before anything can apply one, so that each lasts exactly its time. */
    if (world->has_economy) modifiers_step(world);
    commands_apply(world, turn);
    formations_step(world);
    move_groups_step(world);
    siege_step(world);
    ended(world, "commands");
    if (world->has_economy) {
        jobs_step(world);
        production_step(world);
        abilities_step(world);
        ended(world, "economy");
    }
    if (!offload_run(world, STAGE_TARGET)) world_each_row(world, target_rows);
    ended(world, "target");
    support_step(world);
    navigator_step(world);
    ended(world, "navigate");
    pathfinding_serve(world);
    ended(world, "paths");

    if (!offload_run(world, STAGE_MOTION)) {
        world_each_row(world, steer_rows);
        ended(world, "steer");
        world_each_row(world, move_rows);
    }
    ended(world, "move");

    /* The kernels have left requests (arrived, fire, trade), which the next passes serve in order of slot. */
    orders_advance(world);
    ended(world, "orders");
    world->runs.is_late = true;
    combat_step(world);
    victory_step(world);
    footprints_settle(world);
    last_seen_forget_dead(world);
    if (world->cargo) cargo_follow(world);
    world_clear_requests(world);
    ended(world, "combat");
    cells_sort(world);
    ended(world, "sort");
    vision_step(world);
    ended(world, "vision");
    world->counters.tick++;
}
