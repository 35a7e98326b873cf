#include "sim/scene.h"

#include "base/text.h"
#include "map/level.h"
#include "os/system.h"
#include "support/legal_ground.h"
#include "view/site.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char RULES[] =
    "[unit walker]\nhealth = 100\nradius = 0.375\nspeed = 3\nsight = 9\n"
    "[unit hauler]\nhealth = 100\nradius = 0.75\nspeed = 2\nsight = 9\n"
    "[unit runner]\nhealth = 1000000\nradius = 0.375\nspeed = 5\nsight = 9\n"
    "[unit mite]\nhealth = 100\nradius = 0.2\nspeed = 12\nsight = 3\n"
    "[unit giant]\nhealth = 900\narmour = 50\nradius = 1.3\nspeed = 1.5\nsight = 24\n"
    "[unit post]\nhealth = 1000000\nradius = 0.375\nsight = 12\n"
    "[unit trooper]\nhealth = 50\nradius = 0.375\nspeed = 3\nsight = 9\nleash = 6\nweapon = rifle\n"
    "[unit brawler]\nhealth = 100\nradius = 0.375\nspeed = 4\nsight = 8\nleash = 6\nweapon = fist\n"
    "[unit tank]\nhealth = 200\narmour = 3\nradius = 0.75\nspeed = 2\nsight = 10\nweapon = cannon\n"
    "[weapon rifle]\ndamage = 10\nrange = 5\nreload = 1\nprojectile_speed = 10\n"
    "[weapon fist]\ndamage = 10\nrange = 0.15\nreload = 1\n"
    "[weapon cannon]\ndamage = 30\nrange = 7\nreload = 3\nprojectile_speed = 7\nsplash = 1\n";

int scene_enter(void **state) {
    *state = calloc(1, sizeof(Scene));
    return !*state;
}

static void clear(Scene *scene) {
    world_destroy(scene->world);
    arena_free(&scene->arena);
    *scene = (Scene){0};
}

int scene_leave(void **state) {
    clear(*state);
    free(*state);
    return 0;
}

Scene *scene_open(void **state, int32_t width, int32_t depth) {
    return scene_open_with(state, width, depth, NULL, 0);
}

Scene *scene_open_with(void **state, int32_t width, int32_t depth, const TextFile *more, int32_t more_count) {
    Scene *scene = *state;
    Diag diag = {0};
    clear(scene);
    TextFile *files = ARENA_ARRAY(&scene->arena, TextFile, more_count + 1);
    files[0] = (TextFile){"rules", RULES, sizeof RULES - 1};
    for (int32_t i = 0; i < more_count; i++) files[i + 1] = more[i];
    if (!rules_parse(&scene->arena, files, more_count + 1, &scene->rules, &diag)) fail_msg("%s", diag.text);
    scene->terrain = terrain_make(&scene->arena, width, depth);
    scene->desc = (WorldDesc){&scene->terrain, &scene->rules, .capacity = {1024, 1024, 1024, 1024},
                              .machine.kernels = system_has_simd() ? kernels_simd() : NULL};
    return scene;
}

Scene *scene_of(void **state, const char *grids) {
    Scene *scene = scene_open(state, 1, 1);
    const char *text = arena_format(&scene->arena, "MYRIAD_LEVEL 1\n%s", grids);
    Level level;
    Diag diag = {0};
    if (!level_parse(&scene->arena, "scene", text, strlen(text), &level, &diag)) fail_msg("%s", diag.text);
    scene->terrain = level.terrain;
    return scene;
}

void scene_wall(Scene *scene, int32_t x0, int32_t z0, int32_t x1, int32_t z1) {
    grid_fill(&scene->terrain.blocked, (TileBox){x0, z0, x1, z1}, 1);
}

Point point_of(Spot spot) {
    return (Point){(Fixed)lround(spot.x * FIXED_ONE), (Fixed)lround(spot.z * FIXED_ONE)};
}

int32_t scene_type(const Scene *scene, const char *name) {
    int32_t type = rules_find_type(&scene->rules, name);
    assert_true(type >= 0);
    return type;
}

Group scene_spawn(Scene *scene, int player, const char *type, Spot at, int32_t columns, int32_t rows) {
    if (!scene->world) scene->world = world_create(&scene->desc);
    Group group = {ARENA_ARRAY(&scene->arena, UnitId, columns * rows), columns * rows, player};
    UnitDesc unit = {.type = scene_type(scene, type), .player = player};
    Fixed spacing = scene->rules.types[unit.type].radius * 8 / 3;
    for (int32_t i = 0; i < group.count; i++) {
        unit.at = point_add(point_of(at), (Point){i % columns * spacing, i / columns * spacing});
        group.ids[i] = world_spawn(scene->world, &unit);
        assert_int_not_equal(group.ids[i], NO_UNIT);
    }
    return group;
}

Group scene_join(Scene *scene, Group a, Group b) {
    Group both = {ARENA_ARRAY(&scene->arena, UnitId, a.count + b.count), a.count + b.count, a.player};
    for (int32_t i = 0; i < both.count; i++) both.ids[i] = i < a.count ? a.ids[i] : b.ids[i - a.count];
    return both;
}

void scene_command(Scene *scene, Group group, Command command) {
    assert_true(scene->pending_count < COUNT_OF(scene->pending));
    command.player = group.player;
    command.units = group.ids;
    command.unit_count = group.count;
    scene->pending[scene->pending_count++] = command;
}

void scene_send(Scene *scene, Group group, CommandKind kind, Spot goal) {
    scene_command(scene, group, (Command){.kind = kind, .goal = point_of(goal)});
}

void scene_footprint(Scene *scene, CommandKind kind, TileBox tiles) {
    scene_command(scene, (Group){.player = MISSION_ISSUER}, (Command){.kind = kind, .footprint = tiles});
}

/* The square inside the unit's disc must lie on open, connected tiles, and its step must cross no cliff. */
static void assert_legal(const Scene *scene, Point was_at, Point at, const UnitType *type) {
    if (!step_is_legal_for(&scene->terrain, type->movement->passability, was_at, at, type->flies ? 0 : type->radius))
        fail_msg("illegal ground at %.3f, %.3f, tick %d", at.x / 1024.0, at.z / 1024.0, scene->view.tick);
}

static int team_of(const Scene *scene, int player) {
    return scene->desc.teams[player] ? scene->desc.teams[player] : player;
}

static void assert_none_in_a_footprint(const Scene *scene) {
    const ViewUnits *units = &scene->view.units;
    for (int32_t i = 0; i < units->count; i++) {
        const UnitType *structure = &scene->rules.types[units->type[i]];
        TileBox box = site_box(structure, units->at[i], view_detail(&scene->view, units->id[i])->turned);
        for (int32_t other = 0; structure->footprint && !structure->walkable && other < units->count; other++) {
            Tile tile = tile_at(units->at[other]);
            bool admitted = (structure->gate || units->order[other] == ORDER_INSIDE) &&
                            units->player[other] != NEUTRAL &&
                            team_of(scene, units->player[other]) == team_of(scene, units->player[i]);
            if (other != i && !admitted && !scene->rules.types[units->type[other]].flies && box_contains(box, tile))
                fail_msg("a unit is inside a %s at tick %d", structure->name, scene->view.tick);
        }
    }
}

static void neighbour_info(Scene *scene) {
    world_view(scene->world, SPECTATOR, &scene->view);
    for (const Event *event = scene->view.events; event < scene->view.events + scene->view.event_count; event++)
        if (event->kind == EVENT_REFUSED) scene->refused = (Verdict){(Refusal)event->refusal, event->subject};
    assert_none_in_a_footprint(scene);
    const ViewUnits *units = &scene->view.units;
    for (int32_t i = 0; i < units->count; i++) {
        scene->index[unit_slot(units->id[i])] = i;
        Point step = point_sub(units->at[i], units->was_at[i]);
        if (!step.x && !step.z) continue;
        scene->travel[unit_slot(units->id[i])] += hypot(step.x, step.z) / FIXED_ONE;
        const UnitType *type = &scene->rules.types[units->type[i]];
        assert_legal(scene, units->was_at[i], units->at[i], type);
    }
}

static void start(Scene *scene) {
    if (scene->started) return;
    scene->started = true;
    world_start(scene->world);
    int32_t capacity = world_capacity(scene->world);
    scene->view = view_make(&scene->arena, capacity, scene->terrain.width, scene->terrain.depth);
    scene->index = ARENA_ARRAY(&scene->arena, int32_t, capacity);
    scene->travel = ARENA_ARRAY(&scene->arena, double, capacity);
    neighbour_info(scene);
}

void scene_tick(Scene *scene) {
    start(scene);
    world_tick(scene->world, &(Turn){scene->pending, scene->pending_count});
    scene->pending_count = 0;
    neighbour_info(scene);
}

void scene_run(Scene *scene, double seconds) {
    start(scene);
    for (long ticks = lround(seconds * TICKS_PER_SECOND); ticks > 0; ticks--) scene_tick(scene);
}

double scene_run_until_idle(Scene *scene, Group group, double seconds) {
    for (int32_t ticks = 1;; ticks++) {
        scene_tick(scene);
        int32_t busy = 0;
        while (busy < group.count &&
               (!scene_has(scene, group.ids[busy]) || scene_order(scene, group.ids[busy]) == ORDER_IDLE))
            busy++;
        if (busy == group.count) return (double)ticks / TICKS_PER_SECOND;
        Spot at = scene_spot(scene, group.ids[busy]);
        if (ticks >= seconds * TICKS_PER_SECOND)
            fail_msg("seed %d: still under orders at %.2f, %.2f", (int)scene->desc.seed, at.x, at.z);
    }
}

void scene_run_beside_a_copy(Scene *scene, double seconds) {
    size_t size;
    const uint8_t *bytes = world_snapshot(scene->world, &scene->arena, &size);
    WorldDesc desc = scene->desc;
    desc.machine.kernels = kernels_scalar();
    Diag diag = {0};
    World *copy = world_restore(&desc, bytes, size, &diag);
    if (!copy) fail_msg("%s", diag.text);
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        scene_tick(scene);
        world_tick(copy, &(Turn){0});
        assert_int_equal(world_checksum(copy), world_checksum(scene->world));
    }
    world_destroy(copy);
}

bool scene_has(const Scene *scene, UnitId id) {
    int32_t index = scene->index[unit_slot(id)];
    return index < scene->view.units.count && scene->view.units.id[index] == id;
}

static int32_t index_of(const Scene *scene, UnitId id) {
    assert_true(scene_has(scene, id));
    return scene->index[unit_slot(id)];
}

Spot scene_spot(const Scene *scene, UnitId id) {
    Point at = scene->view.units.at[index_of(scene, id)];
    return (Spot){(double)at.x / FIXED_ONE, (double)at.z / FIXED_ONE};
}

double scene_distance(const Scene *scene, UnitId id, Spot to) {
    Spot at = scene_spot(scene, id);
    return hypot(at.x - to.x, at.z - to.z);
}

int32_t scene_health(const Scene *scene, UnitId id) {
    return scene->view.units.health[index_of(scene, id)];
}

Order scene_order(const Scene *scene, UnitId id) {
    return (Order)scene->view.units.order[index_of(scene, id)];
}

UnitId scene_target(const Scene *scene, UnitId id) {
    return scene->view.units.target[index_of(scene, id)];
}

View scene_view_of(Scene *scene, int player) {
    start(scene);
    View view = view_make(&scene->arena, scene->view.capacity, scene->terrain.width, scene->terrain.depth);
    world_view(scene->world, player, &view);
    return view;
}

bool view_has(const View *view, UnitId id) {
    for (int32_t i = 0; i < view->units.count; i++)
        if (view->units.id[i] == id) return true;
    return false;
}

void assert_at_rest(Scene *scene) {
    const ViewUnits *units = &scene->view.units;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        scene_tick(scene);
        for (int32_t i = 0; i < units->count; i++)
            if (!point_equal(units->at[i], units->was_at[i]))
                fail_msg("seed %d: still moving at %.2f, %.2f", (int)scene->desc.seed, units->at[i].x / 1024.0,
                         units->at[i].z / 1024.0);
    }
    for (int32_t a = 0; a < units->count; a++)
        for (int32_t b = 0; b < a; b++) {
            Fixed span = scene->rules.types[units->type[a]].radius + scene->rules.types[units->type[b]].radius;
            if (point_within(units->at[a], units->at[b], span * 4 / 5))
                fail_msg("seed %d: overlap at %.2f, %.2f", (int)scene->desc.seed, units->at[a].x / 1024.0,
                         units->at[a].z / 1024.0);
        }
}

void check_between(double value, double low, double high, const char *what, const char *file, int line) {
    if (value < low || value > high)
        fail_msg("%s:%d: %s is %.3f, not from %g to %g", file, line, what, value, low, high);
}
