#include "sim/parties.h"

#include "nav/patches.h"
#include "nav/regions.h"
#include "sim/units.h"

enum { MOST_FIELDS = 256, FEWEST_FIELDS = 16, FIELD_BYTES = 96 << 20, SWEEP_TICKS = 16 };
enum { UNITS_FOR_A_SMALL_FIELD = 128 };

void parties_init(World *world) {
    int32_t patch_capacity = 0;
    for (int layer = 1; layer <= AIR_LAYER; layer++)
        if (world->layers[layer])
            patch_capacity = int_max(patch_capacity, world->layers[layer]->patches.usual_capacity);
    int32_t affordable =
        int_clamp((int32_t)(FIELD_BYTES / flow_field_bytes(patch_capacity)), FEWEST_FIELDS, MOST_FIELDS);
    /* Twice what can be in use, since a field is not freed the moment that its units leave it. */
    world->large_field_count = int_min(affordable, 2 * (world->capacity / FEWEST_FOR_A_FIELD));
    int32_t small_count = world->capacity / UNITS_FOR_A_SMALL_FIELD;
    world->field_count = world->large_field_count + small_count;
    world->fields = ARENA_ARRAY(&world->arena, FlowField, world->field_count);
    world->field_party = ARENA_ARRAY(&world->arena, int32_t, world->field_count);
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

int32_t party_create(World *world, const Party *party) {
    Quota *quota = &world->quotas[party->player].parties;
    if (quota->used >= quota->limit) return 0;
    int32_t index = int_max(world->counters.party_cursor, 1);
    while (index < world->party_count && world->parties[index].layer) index++;
    world->counters.party_cursor = index;
    if (index == world->party_capacity) return 0;
    world->party_count = int_max(world->party_count, index + 1);
    world->parties[index] = *party;
    quota->used++;
    return index;
}

static void start_field(World *world, Party *party) {
    FlowRequest request = {node_unpack((uint32_t)party->goal), {party->origin_x, party->origin_z}, party->spread};
    world->field_party[party->field - 1] = (int32_t)(party - world->parties);
    flow_field_start(party_field(world, party), world->layers[party->layer], &request);
    party->flooded = 0;
}

static void return_field(World *world, Party *party) {
    if (!party->field) return;
    /* Emptied now, while the patches that it names are still there. */
    FlowField *field = party_field(world, party);
    flow_field_start(field, field->layer, &field->request);
    world->field_party[party->field - 1] = 0;
    party->field = party->flooded = 0;
}

static bool lend_field(World *world, Party *party, int32_t first, int32_t end) {
    while (first < end && world->field_party[first]) first++;
    if (first == end) return false;
    party->field = first + 1;
    start_field(world, party);
    return true;
}

/* With every field from `first` to `end` lent, the player who holds most gives up that of its smallest party, unless
 * that would leave it with fewer than the one who asks. */
static bool take_field(World *world, Party *party, int32_t first, int32_t end) {
    int32_t held[PLAYER_SLOTS] = {0};
    for (int32_t i = first; i < end; i++) held[world->parties[world->field_party[i]].player]++;
    Party *loser = NULL;
    for (int32_t i = first; i < end; i++) {
        Party *holder = &world->parties[world->field_party[i]];
        if (held[holder->player] < held[party->player] + 2) continue;
        if (!loser || held[holder->player] > held[loser->player] ||
            (held[holder->player] == held[loser->player] && holder->count < loser->count))
            loser = holder;
    }
    if (!loser) return false;
    return_field(world, loser);
    return lend_field(world, party, first, end);
}

/* Half of the large fields are kept for floods that outgrow a small one. */
static bool find_field(World *world, Party *party, bool small_will_do) {
    int32_t large = world->large_field_count;
    int32_t end = small_will_do ? world->field_count : large;
    return lend_field(world, party, 0, large / 2) || lend_field(world, party, large, end) ||
           lend_field(world, party, large / 2, large) || take_field(world, party, 0, large) ||
           take_field(world, party, large, end);
}

static bool fields_fit(const World *world, const Party *party) {
    return !patches_are_crowded(&world->layers[party->layer]->patches);
}

bool party_ready_field(World *world, Party *party) {
    bool outgrown = party->field && flow_field_is_full(party_field(world, party));
    if (party->field && !outgrown) return true;
    return_field(world, party);
    party->flows = party->flows && fields_fit(world, party) && find_field(world, party, !outgrown);
    return party->flows;
}

int32_t party_flood(World *world, Party *party, int32_t patch, int32_t budget) {
    int32_t done = flow_field_grow(party_field(world, party), patch, budget);
    party->flooded += done;
    return done;
}

bool party_restore_field(World *world, Party *party) {
    int32_t flooded = party->flooded;
    if (world->field_party[party->field - 1] || !fields_fit(world, party)) return false;
    start_field(world, party);
    return party_flood(world, party, NO_PATCH, flooded) == flooded;
}

static void move_goal(World *world, Party *party, Point goal) {
    Tile node;
    if (!region_nearest_node(world->layers[party->layer], NULL, goal, &node)) return;
    party->goal = (int32_t)node_pack(node);
    if (party->field) start_field(world, party);
}

void parties_before_change(World *world, TileBox tiles) {
    for (int32_t i = 0; i < world->field_count; i++) {
        if (!world->field_party[i]) continue;
        FlowField *field = &world->fields[i];
        flow_field_forget(field, nav_changed_sectors(field->layer, tiles));
        world->parties[world->field_party[i]].flooded = field->settled_count;
    }
}

void parties_after_change(World *world) {
    for (Party *party = world->parties; party < world->parties + world->party_count; party++) {
        const NavLayer *layer = world->layers[party->layer];
        Tile goal = node_unpack((uint32_t)party->goal);
        if (party->field && !fields_fit(world, party)) return_field(world, party);
        if (layer && !layer_is_open(layer, goal)) move_goal(world, party, layer_node_centre(layer, goal));
    }
}

/* The field is flooded again only when the target has left the ground where attackers look for it by themselves. */
static void follow_target(World *world, Party *party) {
    int32_t target = unit_find(world, party->target);
    if (target < 0 || !unit_is_seen_by(world, target, party->team)) return;
    Point goal = layer_node_centre(world->layers[party->layer], node_unpack((uint32_t)party->goal));
    if (!point_within(goal, unit_at(world, target), party->reach)) move_goal(world, party, unit_at(world, target));
}

static void sweep(World *world) {
    enum { UNUSED, AWAITED, UNDER_WAY };
    Frame *frame = &world->frame;
    ArenaMark mark = arena_mark(&world->scratch);
    uint8_t *use = ARENA_ARRAY(&world->scratch, uint8_t, world->party_count);
    for (int32_t entry = 1; entry < world->order_count; entry++)
        use[field_of(world->orders[entry].party, PARTY_INDEX)] = AWAITED;
    for (int32_t row = 0; row < world->frame.row_count; row++)
        if (unit_order(world, row) != ORDER_IDLE) use[field_of(frame->party[row], PARTY_INDEX)] = UNDER_WAY;

    bool freed = false;
    for (int32_t index = world->party_count - 1; index > 0; index--) {
        Party *party = &world->parties[index];
        if (use[index] != UNDER_WAY) return_field(world, party);
        if (use[index] == UNUSED) {
            freed |= party->layer != 0;
            if (party->layer) world->quotas[party->player].parties.used--;
            *party = (Party){0};
            if (index == world->party_count - 1) world->party_count--;
        } else if (party->target && party->flows) {
            follow_target(world, party);
        }
    }
    for (int32_t row = 0; freed && row < world->frame.row_count; row++)
        if (!use[field_of(frame->party[row], PARTY_INDEX)])
            EDIT(world, party, row) = with_field(frame->party[row], PARTY_INDEX, 0);
    world->counters.party_cursor = 0;
    arena_rewind(&world->scratch, mark);
}

void parties_step(World *world) {
    if (world->party_count > 1 && world->counters.tick % SWEEP_TICKS == SWEEP_TICKS - 1) sweep(world);
}
