/* `map` and `place`: the ground, the fog, and where a building fits. */
#include "rules/terrain.h"
#include "script/api/api.h"
#include "script/sandbox/budget.h"
#include "view/site.h"

static const Terrain *terrain_of(lua_State *lua) {
    return &script_of(lua)->desc.level->terrain;
}

const BitGrid *api_taken_ground(lua_State *lua) {
    Script *script = script_of(lua);
    const View *view = argument_view(lua);
    if (script->taken_marked) return &script->taken;
    if (!script->taken.words) {
        script->taken = bit_grid_make(&script->arena, view->visible.width, view->visible.depth);
        script->closed = bit_grid_make(&script->arena, view->visible.width, view->visible.depth);
    }
    site_mark_taken(view, script->desc.rules, &script->taken);
    site_mark_closed(view, script->desc.rules, &script->closed);
    script->taken_marked = true;
    return &script->taken;
}

/* The taken ground that units cannot walk over. */
static const BitGrid *closed_ground(lua_State *lua) {
    api_taken_ground(lua);
    return &script_of(lua)->closed;
}

static int size(lua_State *lua) {
    lua_pushinteger(lua, terrain_of(lua)->width);
    lua_pushinteger(lua, terrain_of(lua)->depth);
    return 2;
}

static int start(lua_State *lua) {
    const ScriptDesc *desc = &script_of(lua)->desc;
    int player = lua_isnoneornil(lua, 1) ? desc->player : argument_player(lua, 1);
    lua_pushnil(lua);
    if (desc->level->starts[player].given && desc->seated >> player & 1)
        push_place(lua, desc->level->starts[player].at);
    return 1;
}

static int region(lua_State *lua) {
    static const char *const KEYS[] = {"x0", "z0", "x1", "z1"};
    LevelRegion box = argument_region(lua, 1);
    const Fixed edges[] = {box.low.x, box.low.z, box.high.x, box.high.z};
    push_place(lua, (Point){(box.low.x + box.high.x) / 2, (box.low.z + box.high.z) / 2});
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        push_distance(lua, edges[i]);
        lua_setfield(lua, -2, KEYS[i]);
    }
    return 1;
}

static int mark(lua_State *lua) {
    const ScriptCallbacks *callbacks = &script_of(lua)->desc.callbacks;
    argument_view(lua);
    const MissionLog *mission_log = callbacks->mission_log(callbacks->self);
    int32_t index = mission_log_find_mark(mission_log, argument_text(lua, 1, NAME_SIZE, "a mark's name"));
    lua_pushnil(lua);
    if (index >= 0) push_place(lua, mission_log->marks[index].at);
    return 1;
}

static bool is_free(const Terrain *terrain, const BitGrid *taken, Tile tile) {
    return terrain_is_open(terrain, tile.x, tile.z) && !bit_grid_get(taken, tile.x, tile.z);
}

static int is_open(lua_State *lua) {
    lua_pushboolean(lua, is_free(terrain_of(lua), closed_ground(lua), tile_at(argument_place(lua, 1))));
    return 1;
}

static int height(lua_State *lua) {
    Tile tile = tile_at(argument_place_on_map(lua, 1));
    lua_pushinteger(lua, *grid_at(&terrain_of(lua)->height, tile.x, tile.z));
    return 1;
}

static int terrain_name(lua_State *lua) {
    Tile tile = tile_at(argument_place_on_map(lua, 1));
    const TerrainRules *kinds = rules_terrain(script_of(lua)->desc.rules);
    lua_pushstring(lua, kinds->types[terrain_kind(terrain_of(lua), tile.x, tile.z)].name);
    return 1;
}

static int push_bit(lua_State *lua, const BitGrid *grid) {
    Tile tile = tile_at(argument_place(lua, 1));
    lua_pushboolean(lua,
                    grid_contains(&terrain_of(lua)->blocked, tile.x, tile.z) && bit_grid_get(grid, tile.x, tile.z));
    return 1;
}

static int is_visible(lua_State *lua) {
    return push_bit(lua, &argument_view(lua)->visible);
}

static int is_explored(lua_State *lua) {
    return push_bit(lua, &argument_view(lua)->explored);
}

static const UnitType *argument_building(lua_State *lua, int index) {
    const UnitType *type = &script_of(lua)->desc.rules->types[argument_type(lua, index)];
    if (!type->footprint) script_fail(lua, "`%s` is not a building", type->name);
    return type;
}

static int can_build(lua_State *lua) {
    const UnitType *type = argument_building(lua, 1);
    Point at = argument_place(lua, 2);
    TileBox box = site_box(type, at, !lua_isnoneornil(lua, 3) && argument_flag(lua, 3));
    lua_pushboolean(lua, site_fits(terrain_of(lua), api_taken_ground(lua), type, box));
    return 1;
}

/* The water that a dock stands on or beside counts as a gap. */
static bool has_gap(const Terrain *terrain, const BitGrid *taken, const UnitType *type, TileBox box, int32_t gap) {
    TerrainKinds kinds = TERRAIN_UNBLOCKED | type->built_on->passability.open |
                         (type->built_beside ? type->built_beside->passability.open : 0);
    for (int32_t z = box.z0 - gap; z < box.z1 + gap; z++)
        for (int32_t x = box.x0 - gap; x < box.x1 + gap; x++)
            if (!terrain_is_of(terrain, kinds, x, z) || bit_grid_get(taken, x, z)) return false;
    return true;
}

static int find_site(lua_State *lua) {
    enum { MAX_RING = 32, MAX_GAP = 8 };
    const Terrain *terrain = terrain_of(lua);
    const UnitType *type = argument_building(lua, 1);
    Point near = argument_place_on_map(lua, 2);
    int32_t gap = lua_isnoneornil(lua, 3) ? 1 : argument_whole(lua, 3, 0, MAX_GAP, "a gap");
    bool turned = !lua_isnoneornil(lua, 4) && argument_flag(lua, 4);
    const BitGrid *taken = api_taken_ground(lua);
    Point best = {0};
    int64_t nearest = INT64_MAX;
    for (int32_t ring = 0; ring <= MAX_RING && nearest == INT64_MAX; ring++) {
        budget_charge(lua, (ring + 1) * 8 * (type->footprint + gap));
        for (int32_t z = -ring; z <= ring; z++)
            for (int32_t x = -ring; x <= ring; x += int_abs(z) == ring ? 1 : 2 * ring) {
                TileBox box = site_box(type, point_add(near, (Point){x * FIXED_ONE, z * FIXED_ONE}), turned);
                int64_t distance = point_distance_squared(site_centre(box), near);
                if (distance >= nearest || !site_fits(terrain, taken, type, box) ||
                    !has_gap(terrain, taken, type, box, gap))
                    continue;
                nearest = distance;
                best = site_centre(box);
            }
    }
    lua_pushnil(lua);
    if (nearest != INT64_MAX) push_place(lua, best);
    return 1;
}

/* A walk may begin and end under a building, but cannot cross one between. */
typedef struct Walk {
    const Terrain *terrain;
    const BitGrid *taken;
    int32_t half_footprint;
    Tile from, to;
} Walk;

static bool is_under_building_at(const Walk *walk, Tile tile, Tile end) {
    return bit_grid_get(walk->taken, end.x, end.z) &&
           int_max(int_abs(tile.x - end.x), int_abs(tile.z - end.z)) <= walk->half_footprint;
}

static bool walk_allows(const Walk *walk, Tile tile, Tile next, Side side) {
    if (!terrain_connects(walk->terrain, tile.x, tile.z, side)) return false;
    bool under = bit_grid_get(walk->taken, tile.x, tile.z);
    if (under && is_under_building_at(walk, tile, walk->from)) return true;
    return bit_grid_get(walk->taken, next.x, next.z) ? is_under_building_at(walk, next, walk->to) : !under;
}

static int32_t steps_between(Tile a, Tile b) {
    return int_abs(a.x - b.x) + int_abs(a.z - b.z);
}

/* The tiles that a search has yet to go on from. Each joins at most once. */
typedef struct TileStack {
    Tile *tiles;
    int32_t count;
    BitGrid joined;
} TileStack;

static TileStack tile_stack_make(Arena *arena, const Terrain *terrain) {
    return (TileStack){ARENA_RAW_ARRAY(arena, Tile, terrain->width * terrain->depth),
                       .joined = bit_grid_make(arena, terrain->width, terrain->depth)};
}

static void tile_stack_push(TileStack *stack, Tile tile) {
    if (bit_grid_get(&stack->joined, tile.x, tile.z)) return;
    bit_grid_put(&stack->joined, tile.x, tile.z, true);
    stack->tiles[stack->count++] = tile;
}

/* Hadlock's search: a walk is two steps longer for each step away from its goal, so tiles are taken in order of how
 * many of those they need. Open ground is crossed rather than flooded. */
static int32_t count_steps(Arena *arena, const Walk *walk, int32_t *visited) {
    TileStack now = tile_stack_make(arena, walk->terrain);
    TileStack later = tile_stack_make(arena, walk->terrain);
    tile_stack_push(&now, walk->from);
    for (int32_t steps = steps_between(walk->from, walk->to); now.count; steps += 2) {
        while (now.count) {
            Tile tile = now.tiles[--now.count];
            int32_t left = steps_between(tile, walk->to);
            ++*visited;
            if (!left) return steps;
            /* The step along the longer way is pushed last, and so tried first. */
            int first_side = int_abs(tile.x - walk->to.x) > int_abs(tile.z - walk->to.z);
            for (int turn = 0; turn < 4; turn++) {
                Side side = (Side)((first_side + 2 * turn + turn / 2) % 4);
                Tile next = {tile.x + side_step(side).x, tile.z + side_step(side).z};
                if (grid_contains(&walk->terrain->blocked, next.x, next.z) &&
                    !bit_grid_get(&now.joined, next.x, next.z) && walk_allows(walk, tile, next, side))
                    tile_stack_push(steps_between(next, walk->to) < left ? &now : &later, next);
            }
        }
        while (later.count) tile_stack_push(&now, later.tiles[--later.count]);
    }
    return -1;
}

/* At least 3, which also leads out from under a few small buildings that touch. */
static int32_t half_of_largest_footprint(const Rules *rules) {
    int32_t half = 3;
    for (int32_t type = 0; type < rules->type_count; type++) half = int_max(half, rules->types[type].footprint / 2);
    return half;
}

static int steps(lua_State *lua) {
    Arena *scratch = &script_of(lua)->scratch;
    const Terrain *terrain = terrain_of(lua);
    Walk walk = {terrain, .half_footprint = half_of_largest_footprint(script_of(lua)->desc.rules)};
    walk.from = tile_at(argument_place_on_map(lua, 1));
    walk.to = tile_at(argument_place_on_map(lua, 2));
    walk.taken = closed_ground(lua);
    int32_t visited = 0;
    ArenaMark mark = arena_mark(scratch);
    int32_t count = count_steps(scratch, &walk, &visited);
    arena_rewind(scratch, mark);
    budget_charge(lua, 1000 + visited + terrain->width * terrain->depth / 256);
    lua_pushnil(lua);
    if (count >= 0) lua_pushinteger(lua, count);
    return 1;
}

const luaL_Reg MAP_API[] = {
    {"can_build", can_build},
    {"find_site", find_site},
    {"height", height},
    {"is_explored", is_explored},
    {"is_open", is_open},
    {"is_visible", is_visible},
    {"mark", mark},
    {"region", region},
    {"size", size},
    {"start", start},
    {"steps", steps},
    {"terrain", terrain_name},
    {NULL, NULL},
};

/* `place`: geometry, in fixed point so that it is the same on every machine. */

static int distance(lua_State *lua) {
    Point from = argument_place(lua, 1);
    push_distance(lua, point_distance(from, argument_place(lua, 2)));
    return 1;
}

static int offset(lua_State *lua) {
    Point from = argument_place(lua, 1);
    Fixed x = argument_distance(lua, 2);
    push_place(lua, point_add(from, (Point){x, argument_distance(lua, 3)}));
    return 1;
}

static int toward(lua_State *lua) {
    Point from = argument_place(lua, 1);
    Point way = point_sub(argument_place(lua, 2), from);
    int64_t ahead = argument_distance(lua, 3);
    int64_t right = lua_isnoneornil(lua, 4) ? 0 : argument_distance(lua, 4);
    if (!way.x && !way.z) way.x = 1;
    int64_t length = point_distance(way, (Point){0, 0});
    push_place(lua, (Point){from.x + (Fixed)((way.x * ahead - way.z * right) / length),
                            from.z + (Fixed)((way.z * ahead + way.x * right) / length)});
    return 1;
}

const luaL_Reg PLACE_API[] = {{"distance", distance}, {"offset", offset}, {"toward", toward}, {NULL, NULL}};
