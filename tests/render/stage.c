#include "render/stage.h"

#include "base/random.h"

int stage_enter(void **state) {
    Arena arena = {0};
    Stage *stage = ARENA_NEW(&arena, Stage);
    stage->terrain = terrain_make(&arena, STAGE_WIDTH, STAGE_DEPTH);
    for (int32_t z = 0; z < STAGE_DEPTH; z++)
        for (int32_t x = 48; x < STAGE_WIDTH; x++) *grid_at(&stage->terrain.height, x, z) = 4;
    stage->surface = surface_make(&arena, &stage->terrain);

    /* Each type has the weapon of its own number. */
    Weapon *weapons = ARENA_ARRAY(&arena, Weapon, STAGE_TYPE_COUNT);
    weapons[RIFLEMAN] = (Weapon){.range = 5 * FIXED_ONE, .projectile_speed = 20 * FIXED_ONE};
    weapons[CANNON] = (Weapon){.range = 7 * FIXED_ONE, .projectile_speed = 10 * FIXED_ONE, .splash = FIXED_ONE};
    weapons[SWORDSMAN] = (Weapon){.range = FIXED_ONE / 8};
    UnitType *types = ARENA_ARRAY(&arena, UnitType, STAGE_TYPE_COUNT);
    types[RIFLEMAN] = (UnitType){"rifleman", .radius = FIXED_ONE * 3 / 8, .health = STAGE_HEALTH};
    types[CANNON] = (UnitType){"cannon", .radius = FIXED_ONE * 3 / 4, .health = STAGE_HEALTH};
    types[SWORDSMAN] = (UnitType){"swordsman", .radius = FIXED_ONE * 3 / 8, .health = STAGE_HEALTH};
    static const Movement GROUND = {"ground", .passability.open = TERRAIN_UNBLOCKED};
    for (int type = 0; type < STAGE_TYPE_COUNT; type++) {
        types[type].index = type;
        types[type].movement = &GROUND;
        types[type].weapon = &weapons[type];
        types[type].weapons = (Weapons){&types[type].weapon, 1};
    }
    stage->rules =
        (Rules){.types = types, .type_count = STAGE_TYPE_COUNT, .weapons = weapons, .weapon_count = STAGE_TYPE_COUNT};

    stage->view = view_make(&arena, STAGE_CAPACITY, STAGE_WIDTH, STAGE_DEPTH);
    stage->view.player = 1;
    stage->view.tick = 100;
    for (int player = 0; player < PLAYER_NUMBERS; player++) stage->view.teams[player] = (uint8_t)player;
    stage->view.teams[3] = 1;
    stage->eye = eye_look(vector(32, 36, 50), vector(32, 0, 24), SCREEN_WIDTH, SCREEN_HEIGHT);
    stage->arena = arena;
    *state = stage;
    return 0;
}

int stage_leave(void **state) {
    arena_free(&((Stage *)*state)->arena);
    return 0;
}

Point point_at(float x, float z) {
    return (Point){(Fixed)(x * FIXED_ONE), (Fixed)(z * FIXED_ONE)};
}

int32_t stage_add(Stage *stage, int player, int type, float x, float z) {
    ViewUnits *units = &stage->view.units;
    int32_t row = units->count++;
    units->id[row] = 1 << UNIT_SLOT_BITS | row;
    units->at[row] = units->was_at[row] = point_at(x, z);
    units->facing[row] = (Facing){0, 127};
    units->health[row] = STAGE_HEALTH;
    units->type[row] = (uint16_t)type;
    units->player[row] = (uint8_t)player;
    return row;
}

vec2s stage_pixel(const Stage *stage, float x, float z) {
    ScreenPoint point = eye_project(&stage->eye, surface_at(&stage->surface, point_at(x, z)));
    return (vec2s){{point.x, point.y}};
}

Terrain terrain_random(Arena *arena, uint64_t seed, int32_t longest) {
    Random random = random_seeded(seed);
    int32_t width = 1 + random_below(&random, longest);
    Terrain terrain = terrain_make(arena, width, 1 + random_below(&random, longest));
    const Grid *grids[] = {&terrain.height, &terrain.ramp, &terrain.material, &terrain.blocked};
    const int32_t limits[] = {4, RAMP_NORTH + 1, MATERIAL_FIRST_OWN + 1, 2};
    for (int32_t patch = 0; patch < terrain.width * terrain.depth / 8 + 4; patch++) {
        int which = patch % COUNT_OF(limits);
        int32_t x0 = random_below(&random, terrain.width);
        int32_t z0 = random_below(&random, terrain.depth);
        int32_t reach = random_below(&random, grids[which] == &terrain.ramp ? 2 : 5);
        TileBox box = grid_clip(grids[which], (TileBox){x0, z0, x0 + 1, z0 + 1}, reach);
        uint8_t value = (uint8_t)random_below(&random, limits[which]);
        for (int32_t z = box.z0; z < box.z1; z++)
            for (int32_t x = box.x0; x < box.x1; x++) *grid_at(grids[which], x, z) = value;
    }
    return terrain;
}
