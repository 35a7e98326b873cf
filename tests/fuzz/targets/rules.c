/* Rules text. Under rules that parse, the computer plays a match with one of each unit, and the scene's save is carried
 * over to them. */
#include "fuzz/scene.h"
#include "match/serialize.h"
#include "support/random_rules.h"

#include <string.h>

enum { MAX_TYPES = 16, MAX_STARTING_UNITS = 50, MAX_UNIT_LIMIT = 20, TICKS = 12, RANDOM_SEEDS = 3 };

static Level *level_for(Arena *arena, const Rules *rules) {
    Level *level = ARENA_NEW(arena, Level);
    level->terrain = terrain_make(arena, 28, 20);
    level->spawns = ARENA_ARRAY(arena, LevelSpawn, 2 * MAX_TYPES);
    for (int player = 1; player <= 2; player++) {
        level->starts[player] = (LevelStart){true, {(18 * player - 13) * FIXED_ONE, 10 * FIXED_ONE}};
        for (int32_t type = 0; type < int_min(rules->type_count, MAX_TYPES); type++) {
            LevelSpawn *spawn = &level->spawns[level->spawn_count++];
            *spawn = (LevelSpawn){type_is_deposit(&rules->types[type]) ? NEUTRAL : player,
                                  .at = {(8 + 4 * player) * FIXED_ONE, (2 + type) * FIXED_ONE}, 1, 1};
            memcpy(spawn->type, rules->types[type].name, NAME_SIZE);
        }
    }
    return level;
}

static bool take(Arena *arena, Bytes input) {
    Rules *rules = ARENA_NEW(arena, Rules);
    Diag diag = {0};
    const TextFile file = {"rules.ini", (const char *)input.at, input.size};
    if (!fuzz_verdict(rules_parse(arena, &file, 1, rules, &diag), &diag)) return false;
    int32_t starting = 0;
    StartList start = rules_start(rules, 0);
    for (int32_t i = 0; i < start.count; i++) starting += start.items[i].count;
    if (!rules->type_count || starting > MAX_STARTING_UNITS) return true;
    rules->game.unit_limit = int_min(rules->game.unit_limit, MAX_UNIT_LIMIT);

    MatchDesc desc = scene_get()->desc;
    desc.rules = rules;
    Bytes save = scene_get()->moments[input.size % SCENE_MOMENTS].save;
    fuzz_verdict(scene_play_out(match_restore(&desc, save.at, save.size, &diag), TICKS), &diag);
    desc.level = level_for(arena, rules);
    desc.seats[1].controller = CONTROLLER_NORMAL;
    return fuzz_verdict(scene_play_new(&desc, input.size % 4 ? TICKS : 8 * TICKS, &diag), &diag);
}

static void sow(Arena *arena, SeedSink sink) {
    sink.put(sink.self, bytes_of_source(arena, SCENE_RULES));
    for (uint64_t seed = 0; seed < RANDOM_SEEDS; seed++)
        sink.put(sink.self, bytes_of_text(rules_text_at_random(arena, seed)));
    sink.put(sink.self, bytes_of_text("[unit a]\ntitle = A #1\nmodel = models/a.glb\ndeath_effect = none\nhealth = 9\n"
                                      "radius = 2\nspeed = 12\nsight = 24\nweapon = w\nmade_by = a\ntime = 0.03\n"
                                      "[weapon w]\ndamage = 1000000\nrange = 24\nreload = 0.03\nsplash = 8\n"
                                      "projectile_speed = 120\nsound = sounds/w.wav\n"));
}

const FuzzTarget FUZZ_RULES = {"rules", take, .sow = sow, .is_text = true};
