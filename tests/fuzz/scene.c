#include "fuzz/scene.h"

#include "match/match.h"
#include "match/serialize.h"
#include "match/state.h"
#include "view/verbs.h"

#include <string.h>

/* It renumbers the types, and changes what a saved unit must fit. */
static const char *changed_text(Arena *arena, const char *text) {
    static const char *const CHANGES[][2] = {
        {"[unit vein]", "[unit ant]\nhealth = 5\nradius = 0.2\nspeed = 1\n[resource ash]\n[unit vein]"},
        {"footprint = 3", "footprint = 4"},
        {"radius = 0.375", "radius = 0.625"},
        {"flies = yes", "health = 9"},
        {"snare, mend, call", "call"},
        {"time = 0.2", "time = 0.1"},
    };
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        const char *at = strstr(text, CHANGES[i][0]);
        REQUIRE(at);
        text = arena_format(arena, "%.*s%s%s", (int)(at - text), text, CHANGES[i][1], at + strlen(CHANGES[i][0]));
    }
    return text;
}

static void parse_rules(Arena *arena, const char *text, Rules *rules) {
    Diag diag = {0};
    REQUIRE_SOUND(rules_parse(arena, &(TextFile){"rules.ini", text, strlen(text)}, 1, rules, &diag), &diag);
}

static void read_files(Scene *scene) {
    Arena *arena = &scene->arena;
    Diag diag = {0};
    const char *rules = (const char *)bytes_of_source(arena, SCENE_RULES).at;
    const char *level = arena_format(arena, "%sscript mission.lua\n", bytes_of_source(arena, SCENE_LEVEL).at);
    Bytes script = bytes_of_source(arena, "tests/fuzz/scene/mission.lua");
    parse_rules(arena, rules, &scene->scenario.rules);
    REQUIRE_SOUND(level_parse(arena, "level", level, strlen(level), &scene->scenario.level, &diag), &diag);
    scene->scenario.level.script.source = (TextFile){"mission.lua", (const char *)script.at, script.size};
    scene->desc = (MatchDesc){&scene->scenario.level, &scene->scenario.rules, .machine = machine_of_one_thread(),
                              .seats[2].controller = CONTROLLER_HARD};

    Rules *changed = ARENA_NEW(arena, Rules);
    parse_rules(arena, changed_text(arena, rules), changed);
    scene->changed = scene->desc;
    scene->changed.rules = changed;
    REQUIRE(match_plan_world(&scene->desc, &scene->world, &diag));
    REQUIRE(match_plan_world(&scene->changed, &scene->changed_world, &diag));
}

/* So that saves have queues, sites, casts and commands that wait. The sim sorts out which unit can do what. */
static void keep_busy(Match *match) {
    Arena arena = {0};
    View view = match_make_view(match, &arena);
    match_view(match, 1, &view);
    int32_t count = 0;
    for (int32_t row = 0; row < view.units.count; row++)
        if (view.units.player[row] == 1) view.units.id[count++] = view.units.id[row];
    const Command commands[] = {
        {COMMAND_BUILD, .goal = {3 * FIXED_ONE, 10 * FIXED_ONE}, .product = rules_find_type(match->rules, "tower")},
        {COMMAND_MAKE, .product = rules_find_type(match->rules, "witch"), .count = 2},
        {COMMAND_MAKE, .product = FIRST_UPGRADE, .count = 1},
        {COMMAND_CAST, .goal = {14 * FIXED_ONE, 4 * FIXED_ONE}, .ability = match->rules->ability_count - 1},
        {COMMAND_PATROL, .goal = {16 * FIXED_ONE, 12 * FIXED_ONE}, .append = true},
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Command command = commands[i];
        command.player = 1;
        command.units = view.units.id;
        command.unit_count = count;
        match_submit(match, &command);
    }
    arena_free(&arena);
}

const Scene *scene_get(void) {
    static const int32_t TICKS[SCENE_MOMENTS] = {0, 4, 28, 85};
    static Scene scene;
    if (scene.desc.level) return &scene;
    read_files(&scene);
    Diag diag = {0};
    Match *match = match_create(&scene.desc, &diag);
    REQUIRE_SOUND(match, &diag);
    for (int i = 0; i < SCENE_MOMENTS; i++) {
        Moment *moment = &scene.moments[i];
        while (match_ticks(match) < TICKS[i]) match_step(match);
        keep_busy(match);
        moment->tick = TICKS[i];
        moment->save.at = match_save(match, &scene.arena, &moment->save.size);
        moment->snapshot.at = world_snapshot(match->world, &scene.arena, &moment->snapshot.size);
    }
    match_destroy(match);
    return &scene;
}

static bool is_product(const Rules *rules, Product product) {
    return product_is_upgrade(product) ? product - FIRST_UPGRADE < rules->upgrade_count
                                       : product >= 0 && product < rules->type_count;
}

static bool is_on_map(const Terrain *terrain, Point at) {
    return at.x >= 0 && at.z >= 0 && at.x < terrain->width * FIXED_ONE && at.z < terrain->depth * FIXED_ONE;
}

static void check_detail(const ViewDetail *detail, const Rules *rules) {
    REQUIRE(detail->resource < int_max(rules->resource_count, 1));
    REQUIRE((unsigned)detail->stalled.refusal < REFUSAL_COUNT);
    for (int i = 0; i < detail->modifier_count; i++) REQUIRE(detail->modifiers[i].index < rules->modifier_count);
    for (int32_t i = 0; i < detail->queue_count; i++) REQUIRE(is_product(rules, detail->queue[i]));
}

static void check_view(const View *view, const Terrain *terrain, const Rules *rules) {
    const ViewUnits *units = &view->units;
    for (int32_t row = 0; row < units->count; row++) {
        REQUIRE(units->type[row] < rules->type_count && units->player[row] < PLAYER_NUMBERS);
        REQUIRE(order_has(units->order[row], ~0U) && units->stance[row] <= STANCE_HOLD_FIRE);
        REQUIRE(unit_slot(units->id[row]) < view->capacity);
        REQUIRE(!units->target[row] || unit_slot(units->target[row]) < view->capacity);
        REQUIRE(is_on_map(terrain, units->at[row]));
        check_detail(view_detail(view, units->id[row]), rules);
    }
    for (int32_t i = 0; i < view->remembered_count; i++) REQUIRE(view->remembered[i].type < rules->type_count);
    for (int32_t i = 0; i < view->planned_count; i++) REQUIRE(view->planned[i].type < rules->type_count);
    for (int32_t i = 0; i < view->projectile_count; i++)
        REQUIRE(view->projectiles[i].type < rules->type_count && view->projectiles[i].flight_ticks);
    for (const Event *event = view->events; event < view->events + view->event_count; event++) {
        REQUIRE(event->refusal < REFUSAL_COUNT);
        REQUIRE(event->kind != EVENT_FINISHED || is_product(rules, event->subject));
        REQUIRE(event->kind != EVENT_ABILITY || (event->subject >= 0 && event->subject < rules->ability_count));
    }
}

void scene_inspect_world(const World *world, const Terrain *terrain, const Rules *rules) {
    static const int PLAYERS[] = {SPECTATOR, 1, 2};
    static NavDebugLine lines[NAV_DEBUG_MAX_LINES];
    static Waypoints waypoints;
    Arena arena = {0};
    View view = view_make(&arena, world_capacity(world), terrain->width, terrain->depth);
    NavDebug nav_debug = {lines, .regions = grid_make(&arena, terrain->width, terrain->depth)};
    for (int i = 0; i < COUNT_OF(PLAYERS); i++) {
        world_view(world, PLAYERS[i], &view);
        check_view(&view, terrain, rules);
        if (PLAYERS[i] == SPECTATOR) continue;
        world_nav_debug(world, PLAYERS[i], view.units.id, view.units.count, &nav_debug);
        world_waypoints(world, PLAYERS[i], view.units.id, view.units.count, &waypoints);
    }
    REQUIRE(world_winner(world) >= WORLD_UNDECIDED && world_winner(world) < PLAYER_NUMBERS);
    arena_free(&arena);
}

static void check_mission_log(const MissionLog *mission_log, const Terrain *terrain) {
    REQUIRE(is_on_map(terrain, mission_log->look_at));
    for (const PlaceMark *mark = mission_log->marks; mark < mission_log->marks + mission_log->mark_count; mark++)
        REQUIRE(is_on_map(terrain, mark->at) && span_expect_prose(span_of(mark->label), &(Diag){0}));
}

void scene_inspect(const Match *match) {
    check_mission_log(&match->mission_log, &match->level->terrain);
    scene_inspect_world(match->world, &match->level->terrain, match->rules);
}

bool scene_play_out(Match *match, int32_t ticks) {
    if (!match) return false;
    scene_inspect(match);
    while (ticks--) match_step(match);
    scene_inspect(match);
    match_destroy(match);
    return true;
}

bool scene_play_new(const MatchDesc *desc, int32_t ticks, Diag *diag) {
    Match *match = match_create(desc, diag);
    if (!match) return false;
    while (ticks--) match_step(match);
    Arena arena = {0};
    size_t size;
    const uint8_t *save = match_save(match, &arena, &size);
    Diag errors = {0};
    Match *twin = match_restore(desc, save, size, &errors);
    REQUIRE_SOUND(twin, &errors);
    REQUIRE(match_checksum(twin) == match_checksum(match));
    scene_inspect(match);
    match_destroy(twin);
    match_destroy(match);
    arena_free(&arena);
    return true;
}
