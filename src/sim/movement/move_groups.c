/* Creates and frees move groups, and lends them flow fields from a fixed pool. */
#include "sim/movement/movement.h"

#include "nav/patches.h"
#include "nav/regions.h"
#include "sim/units.h"

enum { MAX_FIELDS = 256, MIN_FIELDS = 16, FIELD_BYTES = 96 << 20, SWEEP_TICKS = 16 };
enum { UNITS_FOR_A_SMALL_FIELD = 128 };

void move_groups_init(World *world) {
    int32_t patch_capacity = nav_usual_patch_capacity(&world->nav);
    int32_t affordable = int_clamp((int32_t)(FIELD_BYTES / flow_field_bytes(patch_capacity)), MIN_FIELDS, MAX_FIELDS);
    /* Twice what can be in use, since a field is not freed the moment that its units leave it. */
    world->large_field_count = int_min(affordable, 2 * (world->capacity / MIN_FOR_A_FIELD));
    int32_t small_count = world->capacity / UNITS_FOR_A_SMALL_FIELD;
    world->field_count = world->large_field_count + small_count;
    world->fields = ARENA_ARRAY(&world->arena, FlowField, world->field_count);
    world->field_move_group = ARENA_ARRAY(&world->arena, int32_t, world->field_count);
    /* One large block comes as untouched pages, where many small ones would each be cleared. */
    enum { ALIGNMENT_ROOM = 256 };
    size_t small_bytes = flow_field_bytes(FLOW_SMALL_PLACES) + FLOW_SMALL_PLACES * sizeof(int32_t);
    arena_reserve(&world->arena,
                  (size_t)world->large_field_count * (flow_field_bytes(patch_capacity) + ALIGNMENT_ROOM) +
                      (size_t)small_count * small_bytes);
    for (int32_t i = 0; i < world->large_field_count; i++)
        flow_field_init(&world->fields[i], &world->arena, patch_capacity);
    for (int32_t i = world->large_field_count; i < world->field_count; i++)
        flow_field_init_small(&world->fields[i], &world->arena);
}

int32_t move_group_create(World *world, const MoveGroup *group) {
    Quota *quota = &world->quotas[group->player].move_groups;
    if (quota->used >= quota->limit) return 0;
    int32_t index = int_max(world->counters.move_group_cursor, 1);
    while (index < world->move_group_count && world->move_groups[index].layer) index++;
    world->counters.move_group_cursor = index;
    if (index == world->move_group_capacity) return 0;
    world->move_group_count = int_max(world->move_group_count, index + 1);
    world->move_groups[index] = *group;
    quota->used++;
    return index;
}

static void start_field(World *world, MoveGroup *group) {
    FlowRequest request = {node_unpack((uint32_t)group->goal), {group->origin_x, group->origin_z}, group->spread};
    world->field_move_group[group->field - 1] = (int32_t)(group - world->move_groups);
    flow_field_start(move_group_field(world, group), move_group_layer(world, group), &request);
    group->flooded = 0;
}

static void return_field(World *world, MoveGroup *group) {
    if (!group->field) return;
    /* The field is emptied now, while the patches that it names still exist. */
    FlowField *field = move_group_field(world, group);
    flow_field_start(field, field->layer, &field->request);
    world->field_move_group[group->field - 1] = 0;
    group->field = group->flooded = 0;
}

static bool lend_field(World *world, MoveGroup *group, int32_t first, int32_t end) {
    while (first < end && world->field_move_group[first]) first++;
    if (first == end) return false;
    group->field = first + 1;
    start_field(world, group);
    return true;
}

/* With every field from `first` to `end` lent, takes one from the smallest move group of the player who holds most,
 * unless that would leave it with fewer than the player who asks. */
static bool take_field(World *world, MoveGroup *group, int32_t first, int32_t end) {
    int32_t held[PLAYER_NUMBERS] = {0};
    for (int32_t i = first; i < end; i++) held[world->move_groups[world->field_move_group[i]].player]++;
    MoveGroup *loser = NULL;
    for (int32_t i = first; i < end; i++) {
        MoveGroup *holder = &world->move_groups[world->field_move_group[i]];
        if (held[holder->player] < held[group->player] + 2) continue;
        if (!loser || held[holder->player] > held[loser->player] ||
            (held[holder->player] == held[loser->player] && holder->count < loser->count))
            loser = holder;
    }
    if (!loser) return false;
    return_field(world, loser);
    return lend_field(world, group, first, end);
}

/* Half of the large fields are kept for floods that outgrow a small one. */
static bool find_field(World *world, MoveGroup *group, bool small_will_do) {
    int32_t large = world->large_field_count;
    int32_t end = small_will_do ? world->field_count : large;
    return lend_field(world, group, 0, large / 2) || lend_field(world, group, large, end) ||
           lend_field(world, group, large / 2, large) || take_field(world, group, 0, large) ||
           take_field(world, group, large, end);
}

static bool fields_fit(const World *world, const MoveGroup *group) {
    return !patches_are_crowded(&move_group_layer(world, group)->patches);
}

bool move_group_ready_field(World *world, MoveGroup *group) {
    bool outgrown = group->field && flow_field_is_full(move_group_field(world, group));
    if (group->field && !outgrown) return true;
    return_field(world, group);
    group->flows = group->flows && fields_fit(world, group) && find_field(world, group, !outgrown);
    return group->flows;
}

void move_group_give_up_field(World *world, MoveGroup *group) {
    return_field(world, group);
    group->flows = false;
}

int32_t move_group_flood(World *world, MoveGroup *group, int32_t patch, int32_t budget) {
    int32_t done = flow_field_grow(move_group_field(world, group), patch, budget);
    group->flooded += done;
    return done;
}

bool move_group_restore_field(World *world, MoveGroup *group) {
    int32_t flooded = group->flooded;
    if (world->field_move_group[group->field - 1] || !fields_fit(world, group)) return false;
    start_field(world, group);
    return move_group_flood(world, group, NO_PATCH, flooded) == flooded;
}

void move_group_set_goal(World *world, MoveGroup *group, Point goal) {
    Tile node;
    if (!region_nearest_node(move_group_layer(world, group), NULL, goal, &node)) return;
    group->goal = (int32_t)node_pack(node);
    if (group->field) start_field(world, group);
}

void move_groups_before_change(World *world, int32_t teams, TileBox tiles) {
    for (int32_t i = 0; i < world->field_count; i++) {
        if (!world->field_move_group[i] || !(teams >> world->move_groups[world->field_move_group[i]].team & 1))
            continue;
        FlowField *field = &world->fields[i];
        flow_field_forget(field, nav_changed_sectors(field->layer, tiles));
        world->move_groups[world->field_move_group[i]].flooded = field->settled_count;
    }
}

void move_groups_after_change(World *world) {
    for (MoveGroup *group = world->move_groups; group < world->move_groups + world->move_group_count; group++) {
        const NavLayer *layer = move_group_layer(world, group);
        Tile goal = node_unpack((uint32_t)group->goal);
        if (group->field && !fields_fit(world, group)) return_field(world, group);
        if (layer && !layer_is_open(layer, goal)) move_group_set_goal(world, group, layer_node_centre(layer, goal));
    }
}

void move_groups_change_layers(World *world, int team) {
    for (int32_t i = 0; i < world->field_count; i++) {
        MoveGroup *group = &world->move_groups[world->field_move_group[i]];
        if (!world->field_move_group[i] || group->team != team) continue;
        int32_t flooded = group->flooded;
        start_field(world, group);
        move_group_flood(world, group, NO_PATCH, flooded);
    }
}

/* The field is flooded again only when the target has left the ground where attackers look for it by themselves. */
static void follow_target(World *world, MoveGroup *group) {
    int32_t target = unit_find(world, group->target);
    if (target < 0 || !unit_is_seen_by(world, target, group->team)) return;
    Point goal = layer_node_centre(move_group_layer(world, group), node_unpack((uint32_t)group->goal));
    if (!point_within(goal, unit_at(world, target), group->reach))
        move_group_set_goal(world, group, unit_at(world, target));
}

/* Frees the move groups that no order refers to, and takes back the fields of those that are not under way. */
static void sweep(World *world) {
    enum { UNUSED, AWAITED, UNDER_WAY };
    UnitTable *units = &world->units;
    ArenaMark mark = arena_mark(&world->scratch);
    uint8_t *use = ARENA_ARRAY(&world->scratch, uint8_t, world->move_group_count);
    for (int32_t entry = 1; entry < world->order_count; entry++)
        use[field_of(world->orders[entry].move_group, MOVE_GROUP_INDEX)] = AWAITED;
    for (int32_t row = 0; row < world->units.row_count; row++)
        if (!unit_behaves(world, row, BEHAVIOUR_IDLE))
            use[field_of(units->move_group[row], MOVE_GROUP_INDEX)] = UNDER_WAY;

    bool freed = false;
    for (int32_t index = world->move_group_count - 1; index > 0; index--) {
        MoveGroup *group = &world->move_groups[index];
        if (use[index] != UNDER_WAY) return_field(world, group);
        if (use[index] == UNUSED) {
            freed |= group->layer != 0;
            if (group->layer) world->quotas[group->player].move_groups.used--;
            *group = (MoveGroup){0};
            if (index == world->move_group_count - 1) world->move_group_count--;
        } else if (group->target && group->flows && !group->detours) {
            follow_target(world, group);
        }
    }
    for (int32_t row = 0; freed && row < world->units.row_count; row++)
        if (!use[field_of(units->move_group[row], MOVE_GROUP_INDEX)])
            EDIT_FIELD(world, move_group, row, MOVE_GROUP_INDEX, 0);
    world->counters.move_group_cursor = 0;
    arena_rewind(&world->scratch, mark);
}

void move_groups_step(World *world) {
    if (world->move_group_count > 1 && world->counters.tick % SWEEP_TICKS == SWEEP_TICKS - 1) sweep(world);
}
