/* Grows the flow fields that units wait for. Each move group's field is one job, which any thread may run. */
#include "sim/movement/path_requests.h"

#include "nav/patches.h"
#include "sim/movement/movement.h"

enum {
    /* The budget for one tick: a floor, and a share for each living unit, so that it keeps in step with the tick's
       cost. */
    FLOOD_PATCHES = 1024,
    UNITS_FOR_A_FLOOD_PATCH = 32,

    /* A player's share goes to a few fields at a time, since many fields that are half done are of use to nobody. */
    FLOODS_AT_ONCE = 8,
    LEAST_ALLOWANCE = 512,

    /* A group gives up its flow field after waiting this long. A large one, whose routes would cost more, waits longer.
     */
    FLOOD_PATIENCE_TICKS = 16,
    UNITS_FOR_A_PATIENT_TICK = 64,

    NO_SLOT = -1,
};

typedef struct Flood {
    MoveGroup *group;
    int32_t slot, last_slot; /* the list of its units that wait; `slot` is NO_SLOT once none does */
    int32_t allowance, work; /* in this batch */
    int share;
} Flood;

struct Floods {
    Flood *all;                                         /* by player, each in the order of its turns */
    int32_t first[PLAYER_NUMBERS], end[PLAYER_NUMBERS]; /* those before `first` are done */
    int32_t *of_group;  /* one more than a move group's index in `all`, while they are listed */
    int32_t *next_slot; /* by slot */
    Flood *batch[PLAYER_NUMBERS * FLOODS_AT_ONCE];
};

void floods_init(World *world) {
    Floods *floods = world->floods = ARENA_NEW(&world->arena, Floods);
    floods->all = ARENA_ARRAY(&world->arena, Flood, world->move_group_capacity);
    floods->of_group = ARENA_ARRAY(&world->arena, int32_t, world->move_group_capacity);
    floods->next_slot = ARENA_ARRAY(&world->arena, int32_t, world->capacity);
}

/* Lists a player's floods from `count` on, and returns the new count. */
static int32_t list_floods(World *world, int player, int32_t count) {
    Floods *floods = world->floods;
    floods->first[player] = count;
    FOR_REQUESTS_IN_TURN(slot, world, REQUEST_FIELD, player, world->players[player].field_cursor) {
        MoveGroup *group = unit_move_group(world, world->units.row_of[slot]);
        int32_t *number = &floods->of_group[group - world->move_groups];
        if (!*number) {
            floods->all[count] = (Flood){.group = group, .slot = slot, .last_slot = slot};
            *number = ++count;
        }
        Flood *flood = &floods->all[*number - 1];
        floods->next_slot[flood->last_slot] = slot;
        flood->last_slot = slot;
        floods->next_slot[slot] = NO_SLOT;
    }
    return floods->end[player] = count;
}

/* Grows a field as far as each of its units in turn, until the allowance is spent or a small field is full. */
static void run_flood(void *context, int index, int worker) {
    (void)worker;
    World *world = context;
    Flood *flood = world->floods->batch[index];
    const FlowField *field = move_group_field(world, flood->group);
    flood->work = 0;
    /* A later group of the batch has taken the field. The units ask again. */
    if (!field) flood->slot = NO_SLOT;
    for (; flood->slot != NO_SLOT; flood->slot = world->floods->next_slot[flood->slot]) {
        int32_t row = world->units.row_of[flood->slot];
        int32_t patch = patches_at(&unit_layer(world, row)->patches, unit_node(world, row));
        flood->work += move_group_flood(world, flood->group, patch, flood->allowance - flood->work);
        if (flood->work == flood->allowance || flow_field_is_full(field)) return;
        flood->group->waited = 0;
    }
}

/* Adds a player's next floods to the batch, and returns its new size. */
static int choose_floods(World *world, Shares *shares, int index, int count) {
    Floods *floods = world->floods;
    struct Share *share = &shares->of[index];
    int32_t *first = &floods->first[share->player];
    int32_t allowance = int_max(share->left / FLOODS_AT_ONCE + 1, LEAST_ALLOWANCE);
    for (int32_t i = *first; i < floods->end[share->player] && share->left; i++) {
        Flood *flood = &floods->all[i];
        if (flood->slot != NO_SLOT && !move_group_ready_field(world, flood->group)) flood->slot = NO_SLOT;
        if (flood->slot == NO_SLOT) continue;
        flood->share = index;
        flood->allowance = int_min(allowance, share->left);
        share->left -= flood->allowance;
        floods->batch[count++] = flood;
    }
    while (*first < floods->end[share->player] && floods->all[*first].slot == NO_SLOT) ++*first;
    share->is_served = *first == floods->end[share->player];
    return count;
}

static void spend_on_floods(World *world, Shares *shares, void *context) {
    (void)context;
    for (;;) {
        int count = 0;
        for (int i = 0; i < shares->count; i++) count = choose_floods(world, shares, i, count);
        if (!count) return;
        world_run(world, run_flood, world, count);
        for (Flood **flood = world->floods->batch; count--; flood++)
            shares->of[(*flood)->share].left += (*flood)->allowance - (*flood)->work;
    }
}

/* Counts a tick against a group that is left waiting. One that has waited too long gives up its flow field, and its
 * units find routes. */
static void keep_waiting(World *world, MoveGroup *group) {
    if (group->waited < FLOOD_PATIENCE_TICKS + group->count / UNITS_FOR_A_PATIENT_TICK)
        group->waited++;
    else
        move_group_give_up_field(world, group);
}

void floods_serve(World *world, Shares *shares, int32_t units) {
    Floods *floods = world->floods;
    int32_t count = 0;
    for (int i = 0; i < shares->count; i++) count = list_floods(world, shares->of[i].player, count);
    shares_spend(world, shares, FLOOD_PATCHES + units / UNITS_FOR_A_FLOOD_PATCH, spend_on_floods, NULL);
    for (int i = 0; i < shares->count; i++) {
        int player = shares->of[i].player;
        if (floods->first[player] == floods->end[player]) continue;
        int32_t cursor = floods->all[floods->first[player]].slot - world->first_slot[player];
        world->players[player].field_cursor = int_clamp(cursor, 0, world_slots_of(world, player));
    }
    for (Flood *flood = floods->all; flood < floods->all + count; flood++) {
        floods->of_group[flood->group - world->move_groups] = 0;
        if (flood->slot != NO_SLOT) keep_waiting(world, flood->group);
    }
}
