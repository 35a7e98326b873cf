/* Formation moves. Splits the units of one command into move groups, by size and region, and gives each unit an order
 * to a formation slot of its own. */
#include "sim/movement/formation.h"
#include "sim/movement/movement.h"

#include "base/random.h"
#include "nav/formation_slots.h"
#include "nav/line.h"
#include "nav/patches.h"
#include "nav/regions.h"
#include "sim/movement/roles.h"
#include "sim/movement/siege.h"
#include "sim/orders.h"
#include "sim/units.h"

#include <string.h>

enum { MAX_BREADTH = 48 * FIXED_ONE, ATTACK_REACH = 6 * FIXED_ONE, UNITS_FOR_THREADS = 2048 };

/* Some of the command's units, with the place that each will start from and its formation slot. */
typedef struct UnitBatch {
    int32_t *rows;
    Point *places, *slots;
    int32_t *regions;
    int32_t count;
    Tile within; /* a node of the region that their formation slots are in */
} UnitBatch;

/* The units of one type in the command. */
typedef struct TypeTally {
    const UnitType *type;
    int32_t count;
    int32_t rank; /* as rank_of gives it */
} TypeTally;

typedef struct FormationLayout {
    const Command *command;
    Order order;
    Point middle; /* of all units */
    Fixed radius; /* of the disc that all units need together */
    Fixed mean_speed;
    Fixed speed_limit;
    Fixed line_depth; /* taken by the ranks laid out so far */
    bool flows;
    bool has_roles;                 /* whether it is a mixed army, laid out by role */
    Fixed role_offsets[ROLE_COUNT]; /* how far beyond the goal each role's middle is */
} FormationLayout;

size_t formation_scratch_bytes(int32_t count) {
    size_t by_type = RULES_MAX_TYPES * (sizeof(TypeTally) + sizeof(int32_t));
    size_t while_pending = 3 * (2 * (size_t)count + 2048) * sizeof(int32_t);
    return (size_t)count * 2 * (sizeof(Point) + sizeof(int32_t)) + by_type + while_pending +
           assignment_scratch_bytes(count) + 1024;
}

static Point middle_of(const Point *points, int32_t count) {
    int64_t x = 0;
    int64_t z = 0;
    for (int32_t i = 0; i < count; i++) {
        x += points[i].x;
        z += points[i].z;
    }
    return count ? (Point){(Fixed)(x / count), (Fixed)(z / count)} : (Point){0};
}

static Fixed farthest_from(Point middle, const Point *points, int32_t count) {
    int64_t farthest = 0;
    for (int32_t i = 0; i < count; i++)
        if (point_distance_squared(points[i], middle) > farthest) farthest = point_distance_squared(points[i], middle);
    return int_sqrt(farthest);
}

static int64_t area_for(Fixed radius) {
    return (int64_t)formation_spacing(radius) * formation_spacing(radius);
}

static Fixed radius_of_disc(int64_t area) {
    return int_sqrt(area * 7 / 22);
}

static UnitBatch batch_part(UnitBatch batch, int32_t first, int32_t count) {
    return (UnitBatch){batch.rows + first, batch.places + first, batch.slots + first, batch.regions + first, count,
                       batch.within};
}

/* The order in which types are laid out: by radius, and then by navigation layer. A disc starts with the largest, so
 * that small units fill in round large ones; a line with the smallest, so that they stand in front. In a mixed army
 * their role comes first in a line, and last in a disc. */
static int32_t rank_of(const FormationLayout *layout, const UnitType *type) {
    int32_t size = type->radius * (MAX_LAYERS + 1) + type_layer(type);
    int32_t role = layout->has_roles ? (int32_t)type_role(type) : 0;
    return layout->command->in_line ? role * (RULES_MAX_RADIUS + 1) * (MAX_LAYERS + 1) + size
                                    : -(size * ROLE_COUNT + role);
}

/* Numbers the regions of a batch as they are met, from that of the unit in the middle, which is likely to be the
 * largest. Leaves each unit's number in `regions`, and adds up the units of each in `counts`. */
static void number_regions(Arena *scratch, UnitBatch batch, int32_t *counts) {
    uint32_t size = 2 * (uint32_t)batch.count;
    int32_t *numbers = ARENA_ARRAY(scratch, int32_t, size); /* a hash table, of one more than a number */
    int32_t *regions = ARENA_RAW_ARRAY(scratch, int32_t, batch.count);
    for (int32_t step = 0, met = 0; step < batch.count; step++) {
        int32_t *region = &batch.regions[(batch.count / 2 + step) % batch.count];
        uint32_t at = (uint32_t)random_hash((uint64_t)*region) % size;
        while (numbers[at] && regions[numbers[at] - 1] != *region) at = (at + 1) % size;
        if (!numbers[at]) regions[(numbers[at] = ++met) - 1] = *region;
        *region = numbers[at] - 1;
        counts[*region]++;
    }
}

/* Brings the units of each region together. */
static void sort_by_region(Arena *scratch, UnitBatch batch) {
    int32_t same = 1;
    while (same < batch.count && batch.regions[same] == batch.regions[0]) same++;
    if (same >= batch.count) return;
    ArenaMark mark = arena_mark(scratch);
    int32_t *starts = ARENA_ARRAY(scratch, int32_t, batch.count + 1);
    number_regions(scratch, batch, starts + 1);
    for (int32_t i = 0; i < batch.count; i++) starts[i + 1] += starts[i];
    int32_t *rows =
        memcpy(ARENA_RAW_ARRAY(scratch, int32_t, batch.count), batch.rows, (size_t)batch.count * sizeof *rows);
    const Point *places = memcpy(batch.slots, batch.places, (size_t)batch.count * sizeof *places);
    for (int32_t i = 0; i < batch.count; i++) {
        int32_t to = starts[batch.regions[i]]++;
        batch.rows[to] = rows[i];
        batch.places[to] = places[i];
    }
    for (int32_t i = 0, number = 0; i < batch.count; i++) batch.regions[i] = number += i == starts[number];
    arena_rewind(scratch, mark);
}

/* Where in the whole formation a move group belongs. In a mixed army its role decides. Else it is where it is in the
 * group now, but toward the rear if it is slow and will arrive late, so that it need not push through the rest. */
static Point move_group_centre(const World *world, const FormationLayout *layout, UnitBatch batch) {
    Point offset = point_sub(middle_of(batch.places, batch.count), layout->middle);
    Point trip = point_sub(layout->command->goal, layout->middle);
    if (layout->has_roles) {
        Fixed forward = layout->role_offsets[type_role(unit_type(world, batch.rows[0]))];
        return point_add(layout->command->goal, point_scale(point_unit(trip), forward));
    }
    if (!layout->command->match_speed)
        offset = point_add(
            offset, point_scale(trip, int_min(unit_type(world, batch.rows[0])->speed * FIXED_ONE / layout->mean_speed -
                                                  FIXED_ONE,
                                              FIXED_ONE)));
    Fixed slack = layout->radius - radius_of_disc(batch.count * area_for(unit_radius(world, batch.rows[0])));
    if (!point_within(offset, (Point){0}, slack)) offset = point_scale(point_unit(offset), slack);
    return point_add(layout->command->goal, offset);
}

/* lay_out_disc and lay_out_line fill the batch's formation slots, and set the move group's goal and reach. */
static void lay_out_disc(World *world, const FormationLayout *layout, UnitBatch batch, bool largest, MoveGroup *group) {
    const NavLayer *layer = move_group_layer(world, group);
    FormationRequest request = {layer, unit_radius(world, batch.rows[0]), batch.count};
    Point goal = layout->command->goal;
    Tile centre;
    region_nearest_node(layer, &batch.within, goal, &centre);
    Point aside = move_group_centre(world, layout, batch);
    if ((largest || layout->has_roles) && line_is_clear(layer, layer_node_centre(layer, centre), aside, LINE_WIDE))
        centre = layer_node_at(layer, aside);
    group->goal = (int32_t)node_pack(centre);
    if (batch.count == 1 && layout->radius <= formation_spacing(request.radius) * 2 / 3)
        formation_slot_nearest(layer, &batch.within, request.radius, goal, batch.slots);
    else
        group->reach = formation_slots_around(&world->formation_ground, &request, centre, batch.slots);
}

static void lay_out_line(World *world, FormationLayout *layout, UnitBatch batch, MoveGroup *group) {
    const NavLayer *layer = move_group_layer(world, group);
    FormationRequest request = {layer, unit_radius(world, batch.rows[0]), batch.count};
    Point start = layout->command->goal;
    Point span = point_sub(layout->command->line_end, start);
    Point rearward = point_unit(point_right(span));
    if (point_dot(rearward, point_sub(layout->middle, start)) < 0) rearward = (Point){-rearward.x, -rearward.z};
    if (layout->line_depth) start = point_add(start, point_scale(rearward, layout->line_depth + request.radius / 2));
    Fixed depth = formation_slots_in_line(&world->formation_ground, &request, batch.within, start,
                                          point_add(start, span), rearward, batch.slots);
    layout->line_depth = int_min(layout->line_depth + depth, MAX_MAP_SIDE * FIXED_ONE / 2);

    Tile centre;
    region_nearest_node(layer, &batch.within, middle_of(batch.slots, batch.count), &centre);
    group->goal = (int32_t)node_pack(centre);
    group->reach = farthest_from(layer_node_centre(layer, centre), batch.slots, batch.count);
}

static void lay_out_swarm(const World *world, const FormationLayout *layout, UnitBatch batch, MoveGroup *group) {
    const NavLayer *layer = move_group_layer(world, group);
    formation_slot_nearest(layer, &batch.within, unit_radius(world, batch.rows[0]), layout->command->goal, batch.slots);
    group->goal = (int32_t)node_pack(layer_node_at(layer, batch.slots[0]));
    for (int32_t i = 1; i < batch.count; i++) batch.slots[i] = batch.slots[0];
}

static void lay_out_chase(const World *world, const FormationLayout *layout, UnitBatch batch, MoveGroup *group) {
    Tile node;
    region_nearest_node(move_group_layer(world, group), NULL, layout->command->goal, &node);
    group->goal = (int32_t)node_pack(node);
    group->reach = ATTACK_REACH;
    group->target = layout->command->target;
    for (int32_t i = 0; i < batch.count; i++) batch.slots[i] = layout->command->goal;
}

/* The move group of a patrol's return trip, whose formation slots are where its units started. */
static MoveGroup move_group_returning(const World *world, MoveGroup out, Tile within) {
    const NavLayer *layer = move_group_layer(world, &out);
    Point far_end = layer_node_centre(layer, node_unpack((uint32_t)out.goal));
    Tile home;
    region_nearest_node(layer, &within, (Point){out.origin_x, out.origin_z}, &home);
    MoveGroup back = out;
    back.goal = (int32_t)node_pack(home);
    back.reach = out.spread;
    back.origin_x = far_end.x;
    back.origin_z = far_end.z;
    back.spread = out.reach;
    return back;
}

static bool give_orders(World *world, const FormationLayout *layout, UnitBatch batch, const MoveGroup *group) {
    const Command *command = layout->command;
    bool patrols = layout->order == ORDER_PATROL;
    int32_t index = batch.count > 1 ? move_group_create(world, group) : 0;
    int32_t back_index = 0;
    if (index && patrols) {
        MoveGroup back = move_group_returning(world, *group, unit_node(world, batch.rows[0]));
        back_index = move_group_create(world, &back);
    }
    int32_t *words = batch.regions; /* which have done their work */
    for (int32_t i = 0; i < batch.count; i++)
        words[i] =
            with_field(index, MOVE_GROUP_SPEED, int_min(unit_type(world, batch.rows[i])->speed, layout->speed_limit));
    UnitOrder order = {.kind = (int32_t)layout->order, .target = group->target};
    if (!command->append) orders_give_each(world, &(OrderBatch){order, batch.count, batch.rows, batch.slots, words});

    bool all_fit = true;
    for (int32_t i = 0; i < batch.count && (patrols || command->append); i++) {
        int32_t row = batch.rows[i];
        order_set_goal(&order, batch.slots[i]);
        order.move_group = words[i];
        UnitOrder back = {ORDER_PATROL, batch.places[i].x, batch.places[i].z,
                          .move_group = with_field(words[i], MOVE_GROUP_INDEX, back_index)};
        if (patrols && command->append && orders_end_in_patrol(world, row))
            all_fit &= orders_extend_patrol(world, row, &order);
        else
            all_fit &= (!command->append || orders_give(world, row, &order, true)) &&
                       (!patrols || orders_give(world, row, &back, true));
    }
    return all_fit;
}

static bool order_move_group(World *world, FormationLayout *layout, UnitBatch batch, bool largest) {
    batch.within = unit_node(world, batch.rows[0]);
    Point origin = middle_of(batch.places, batch.count);
    MoveGroup group = {
        .layer = type_layer(unit_type(world, batch.rows[0])),
        .count = batch.count,
        .origin_x = origin.x,
        .origin_z = origin.z,
        .spread = farthest_from(origin, batch.places, batch.count),
        .breadth = int_min(layout->radius * 3 / 2, MAX_BREADTH),
        .team = unit_team(world, batch.rows[0]),
        .player = unit_player(world, batch.rows[0]),
        .flows = layout->flows && batch.count > 1,
    };
    if (order_has((int32_t)layout->order, ORDER_PURSUES | ORDER_ESCORTS)) {
        lay_out_chase(world, layout, batch, &group);
        return give_orders(world, layout, batch, &group);
    }
    const Command *command = layout->command;
    Point middle = command->in_line ? middle_of((Point[]){command->goal, command->line_end}, 2) : command->goal;
    batch.within = siege_goal_side(world, batch.rows[0], layout->order, middle);
    if (command->in_line)
        lay_out_line(world, layout, batch, &group);
    else if (command->swarm)
        lay_out_swarm(world, layout, batch, &group);
    else
        lay_out_disc(world, layout, batch, largest, &group);
    group.in_disc = !command->in_line && !command->swarm;
    /* In a yard that is too small for them, units share formation slots, and come to rest as a swarm does. */
    for (int32_t i = 1; i < batch.count && !command->in_line; i++)
        group.swarms |= point_equal(batch.slots[i], batch.slots[0]);
    const Executor *executor = batch.count > UNITS_FOR_THREADS ? &world->machine.executor : &(Executor){0};
    if (!command->swarm) assignment_solve(&world->scratch, executor, batch.places, batch.slots, batch.count);
    return give_orders(world, layout, batch, &group);
}

static bool order_move_groups(World *world, FormationLayout *layout, UnitBatch alike, bool largest) {
    sort_by_region(&world->scratch, alike);
    bool all_fit = true;
    for (int32_t first = 0, end = 0; first < alike.count; first = end) {
        while (end < alike.count && alike.regions[end] == alike.regions[first]) end++;
        all_fit &= order_move_group(world, layout, batch_part(alike, first, end - first), largest);
    }
    return all_fit;
}

/* The types among a command's units. */
typedef struct Census {
    TypeTally *tallies;
    int32_t count;
} Census;

static Census take_census(World *world, CommandUnits named, int32_t *by_type) {
    Census census = {ARENA_RAW_ARRAY(&world->scratch, TypeTally, world->rules->type_count), 0};
    for (int32_t i = 0; i < named.count; i++) by_type[unit_type_index(world, named.rows[i])]++;
    for (int32_t type = 0; type < world->rules->type_count; type++)
        if (by_type[type]) census.tallies[census.count++] = (TypeTally){&world->rules->types[type], by_type[type], 0};
    return census;
}

/* Each role takes a band across the formation, as deep as its share of the units' area. */
static void measure_army(FormationLayout *layout, Census census, int32_t count) {
    int64_t areas[ROLE_COUNT] = {0};
    int64_t area = 0;
    int64_t speeds = 0;
    for (const TypeTally *tally = census.tallies; tally < census.tallies + census.count; tally++) {
        areas[type_role(tally->type)] += tally->count * area_for(tally->type->radius);
        area += tally->count * area_for(tally->type->radius);
        speeds += (int64_t)tally->count * tally->type->speed;
    }
    layout->radius = radius_of_disc(area);
    layout->mean_speed = int_max((Fixed)(speeds / int_max(count, 1)), 1);
    if (order_has((int32_t)layout->order, ORDER_PURSUES | ORDER_ESCORTS)) return;
    int64_t in_front = 0;
    for (int role = 0; role < ROLE_COUNT; in_front += areas[role++]) {
        layout->has_roles |= areas[role] && in_front;
        layout->role_offsets[role] = (Fixed)((area - 2 * in_front - areas[role]) * layout->radius * 3 / 2 / (area + 1));
    }
}

static void rank_types(const FormationLayout *layout, Census census) {
    for (int32_t i = 0; i < census.count; i++) {
        TypeTally tally = census.tallies[i];
        tally.rank = rank_of(layout, tally.type);
        int32_t at = i;
        for (; at && census.tallies[at - 1].rank > tally.rank; at--) census.tallies[at] = census.tallies[at - 1];
        census.tallies[at] = tally;
    }
}

typedef struct Survey {
    const World *world;
    UnitBatch all;
    bool appends;
} Survey;

static void find_places(void *context, int index, int worker) {
    (void)worker;
    const Survey survey = *(const Survey *)context;
    const UnitBatch all = survey.all;
    for (int32_t i = index * UNITS_FOR_THREADS; i < int_min((index + 1) * UNITS_FOR_THREADS, all.count); i++) {
        const NavLayer *layer = unit_layer(survey.world, all.rows[i]);
        Point at = unit_at(survey.world, all.rows[i]);
        int32_t patch = patches_at(&layer->patches, layer_node_at(layer, at));
        all.regions[i] = patch == NO_PATCH ? NO_REGION : layer->patches.all[patch].region;
        all.places[i] = survey.appends ? orders_last_place(survey.world, all.rows[i]) : at;
    }
}

/* Lists the units in the order of the census. */
static UnitBatch muster(World *world, const Command *command, CommandUnits named, Census census, int32_t *by_type) {
    Arena *scratch = &world->scratch;
    UnitBatch all = {.rows = ARENA_RAW_ARRAY(scratch, int32_t, named.count),
                     .places = ARENA_RAW_ARRAY(scratch, Point, named.count),
                     .slots = ARENA_RAW_ARRAY(scratch, Point, named.count),
                     .regions = ARENA_RAW_ARRAY(scratch, int32_t, named.count),
                     .count = named.count};
    for (int32_t i = 0, first = 0; i < census.count; first += census.tallies[i++].count)
        by_type[census.tallies[i].type->index] = first;
    for (int32_t i = 0; i < named.count; i++)
        all.rows[by_type[unit_type_index(world, named.rows[i])]++] = named.rows[i];
    world_run(world, find_places, &(Survey){world, all, command->append}, (all.count - 1) / UNITS_FOR_THREADS + 1);
    return all;
}

static bool give_formation(World *world, const Command *command, Order order, Fixed speed_limit, CommandUnits named) {
    ArenaMark mark = arena_mark(&world->scratch);
    FormationLayout layout = {command, order, .speed_limit = speed_limit, .flows = named.count >= MIN_FOR_A_FIELD};
    int32_t *by_type = ARENA_ARRAY(&world->scratch, int32_t, world->rules->type_count);
    Census census = take_census(world, named, by_type);
    measure_army(&layout, census, named.count);
    rank_types(&layout, census);
    UnitBatch all = muster(world, command, named, census, by_type);
    layout.middle = middle_of(all.places, all.count);

    bool reserves = !order_has((int32_t)order, ORDER_PURSUES | ORDER_ESCORTS) && !command->in_line && !command->swarm;
    bool all_fit = true;
    for (int32_t i = 0, done = 0; i < census.count;) {
        UnitBatch alike = batch_part(all, done, 0);
        for (int32_t rank = census.tallies[i].rank; i < census.count && census.tallies[i].rank == rank; i++)
            alike.count += census.tallies[i].count;
        all_fit &= order_move_groups(world, &layout, alike, !done);
        done += alike.count;
        if (reserves && done < all.count)
            formation_slots_reserve(&world->formation_ground, unit_radius(world, alike.rows[0]), alike.slots,
                                    alike.count);
    }
    formation_slots_release(&world->formation_ground);
    int32_t *ordered = &world->units_ordered[unit_player(world, all.rows[0])];
    *ordered = int_min(*ordered + all.count, MAX_UNITS);
    arena_rewind(&world->scratch, mark);
    return all_fit;
}

bool formation_form_up(World *world, const Command *command, Order order, CommandUnits named, bool at_once) {
    int32_t walkers = 0;
    int32_t count = 0;
    Fixed slowest = RULES_MAX_SPEED;
    for (int32_t i = 0; i < named.count; i++) {
        int32_t row = named.rows[i];
        const UnitType *type = unit_type(world, row);
        if (!type->speed) continue;
        slowest = int_min(slowest, type->speed);
        named.rows[count++] = row;
        if (type->flies) continue;
        named.rows[count - 1] = named.rows[walkers];
        named.rows[walkers++] = row;
    }
    Fixed limit = command->match_speed ? slowest : RULES_MAX_SPEED;
    if (!at_once && formation_postpone(world, command, order, limit, (CommandUnits){named.rows, count})) return true;
    bool all_fit = !walkers || give_formation(world, command, order, limit, (CommandUnits){named.rows, walkers});
    return (count == walkers ||
            give_formation(world, command, order, limit, (CommandUnits){named.rows + walkers, count - walkers})) &&
           all_fit;
}
