#include "sim/movement/gates.h"

#include "sim/economy/structures.h"

_Static_assert((int)GATE_LAYERS == NAV_MAX_SIZE, "each size of node has a grid of gates");

void gates_init(World *world) {
    const Rules *rules = world->rules;
    bool has_gates = false;
    for (int32_t type = 0; type < rules->type_count; type++) has_gates |= rules->types[type].gate;
    if (!has_gates) return;
    Arena *arena = &world->arena;
    UnitTable *units = &world->units;
    Gates *gates = world->gates = ARENA_NEW(arena, Gates);
    gates->teams = grid_make(arena, world->terrain->width, world->terrain->depth);
    nav_init_empty(&gates->open, arena, world->terrain);
    gates->open.moves_only = true;
    units->first_gate_layer = units->last_layer + 1;
    for (const UnitType *type = rules->types; type < rules->types + rules->type_count; type++) {
        int32_t size = type_size(type);
        if (!gates->nodes[size - 1]) gates->nodes[size - 1] = ARENA_ARRAY(arena, uint8_t, units->moves_size);
        units->moves[units->first_gate_layer + size - 1] = gates->nodes[size - 1];
        units->last_layer = int_max(units->last_layer, units->first_gate_layer + size - 1);
        if (type->flies) continue;
        units->moves[type_layer(type)] =
            nav_add_class_layer(&gates->open, arena, type->nav_class, type->movement->passability, size)->moves.bytes;
    }
}

/* The team whose gates lie under a node: NEUTRAL with none, and GATE_OF_NOBODY with those of two teams. */
static int team_under(const Grid *teams, Tile node, int32_t size) {
    int found = NEUTRAL;
    for (int32_t z = node.z; z < int_min(node.z + size, teams->depth); z++)
        for (int32_t x = node.x; x < int_min(node.x + size, teams->width); x++) {
            int team = *grid_at(teams, x, z);
            if (team != NEUTRAL) found = found == NEUTRAL || found == team ? team : GATE_OF_NOBODY;
        }
    return found;
}

static void update_nodes(const World *world, TileBox tiles, int32_t size) {
    const Grid *teams = &world->gates->teams;
    const Grid nodes = {teams->width, teams->depth, world->units.moves_stride, world->gates->nodes[size - 1]};
    TileBox box = grid_clip(teams, tiles, size);
    for (int32_t z = box.z0; z < box.z1; z++)
        for (int32_t x = box.x0; x < box.x1; x++) {
            /* A node and its neighbours cover a square two tiles wider than it. */
            bool near = false;
            TileBox around = grid_clip(teams, (TileBox){x, z, x + size, z + size}, 1);
            for (int32_t line = around.z0; line < around.z1; line++)
                for (int32_t column = around.x0; column < around.x1; column++) near |= *grid_at(teams, column, line);
            *grid_at(&nodes, x, z) = (uint8_t)(near ? GATE_IS_NEAR | team_under(teams, (Tile){x, z}, size) : 0);
        }
}

static void update_moves(World *world, TileBox tiles) {
    Gates *gates = world->gates;
    for (int32_t z = tiles.z0; z < tiles.z1; z++)
        for (int32_t x = tiles.x0; x < tiles.x1; x++)
            bit_grid_put(&gates->open.footprints, x, z,
                         bit_grid_get(&world->nav.footprints, x, z) && *grid_at(&gates->teams, x, z) == NEUTRAL);
    nav_update(&gates->open, tiles);
}

static void update_all_sizes(const World *world, TileBox tiles) {
    for (int32_t size = 1; size <= NAV_MAX_SIZE; size++)
        if (world->gates->nodes[size - 1]) update_nodes(world, tiles, size);
}

void gates_update(World *world, TileBox tiles) {
    if (!world->gates) return;
    update_moves(world, tiles);
    update_all_sizes(world, tiles);
}

void gates_restore(World *world) {
    if (!world->gates) return;
    FOR_TRAITS (slot, world, TRAIT_STRUCTURE) {
        int32_t row = world->units.row_of[slot];
        if (!unit_type(world, row)->gate) continue;
        grid_fill(&world->gates->teams, structure_box(world, row), (uint8_t)unit_team(world, row));
        update_all_sizes(world, structure_box(world, row));
    }
    update_moves(world, (TileBox){0, 0, world->terrain->width, world->terrain->depth});
}

bool gates_let_stand(const World *world, int32_t row) {
    int32_t number = type_layer(unit_type(world, row));
    const NavLayer *layer = world->layers[number];
    Tile node = layer_node_at(layer, unit_at(world, row));
    if (layer_is_open(layer, node)) return true;
    if (!world->gates || layer->passability.flies || !grid_contains(&layer->moves, node.x, node.z)) return false;
    return nav_has_node(&world->gates->open.layers[number], node) &&
           team_under(&world->gates->teams, node, layer->size) == unit_team(world, row);
}
