/* Cases for ticks and whole matches. A lap is a tick with player 1's view, and a checksum each second. */
#include "inputs.h"
#include "match/bench_scene.h"
#include "match/scripts.h"

enum { SECONDS_PER_MINUTE = 60 };

static void play(Trial *trial, Match *match, int32_t seconds) {
    View view = match_make_view(match, &trial->arena);
    for (int32_t tick = 0; tick < seconds * TICKS_PER_SECOND && match_winner(match) == MATCH_UNDECIDED; tick++) {
        lap_begin(trial);
        match_step(match);
        match_view(match, 1, &view);
        if (tick % TICKS_PER_SECOND == 0) (void)match_checksum(match);
        lap_end(trial, match_alive(match));
    }
    MUST(trial, !match_script_report(match)->error_count);
    match_destroy(match);
}

static void play_scene(Trial *trial, BenchScene scene) {
    Stage *stage = stage_load(trial, NULL, NULL);
    MUST(trial, bench_scene_make(&trial->arena, &(BenchSceneDesc){scene, .units = trial->size}, &stage->rules,
                                 &stage->level, &trial->diag));
    play(trial, stage_start(trial, stage, "none,none"), 6);
}

static void battle(Trial *trial) {
    play_scene(trial, BENCH_BATTLE);
}

static void war(Trial *trial) {
    play_scene(trial, BENCH_WAR);
}

static void field(Trial *trial) {
    int32_t others = trial->size / 32;
    play(trial, field_start(trial, (FieldDesc){.soldiers = trial->size, others, others, .at_war = true}), 10);
}

/* The computer is handed a whole army at once. */
static void opponent(Trial *trial) {
    const char *level = input_write_field(trial, (FieldDesc){.soldiers = trial->size, .has_starts = true});
    play(trial, stage_start(trial, stage_load(trial, NULL, level), "ai:hard,ai:hard"), 20);
}

/* Hard opponents on a generated map. The size is players times minutes, and both grow. */
static void play_skirmish(Trial *trial, Stage *stage) {
    int32_t players = int_sqrt(trial->size);
    int32_t side = generate_usual_side(players, LAND_LAKES);
    MUST(trial,
         random_map_make(&trial->arena, &stage->rules, &(MapRecipe){trial->seed, side, side, players, LAND_LAKES},
                         &stage->level, &trial->diag));
    const char *seats = "ai:hard";
    for (int player = 1; player < players; player++) seats = arena_format(&trial->arena, "%s,ai:hard", seats);
    play(trial, stage_start(trial, stage, seats), trial->size / players * SECONDS_PER_MINUTE);
}

static void skirmish(Trial *trial) {
    play_skirmish(trial, stage_load(trial, trial->with, NULL));
}

static void horde(Trial *trial) {
    Stage *stage = stage_load(trial, trial->with, path_join(&trial->arena, trial->with, "levels/last-stand.level"));
    play(trial, stage_start(trial, stage, path_join(&trial->arena, trial->with, "scripts/bots/warden.lua")),
         trial->size);
}

const Case MATCH_CASES[] = {
    {"tick-battle", battle, 3000, 30000, "units", "unit-tick", NULL},
    {"tick-war", war, 3000, 30000, "units", "unit-tick", NULL},
    {"tick-field", field, 3000, 30000, "units", "unit-tick", NULL},
    {"opponent", opponent, 2000, 20000, "units", "unit-tick", NULL},
    {"match-default", skirmish, 6, 64, "seat-min", "unit-tick", SOURCE_FOLDER "/game"},
    {"match-crowns", skirmish, 6, 64, "seat-min", "unit-tick", SOURCE_FOLDER "/games/crowns"},
    {"match-horde", horde, 12, 120, "seconds", "unit-tick", SOURCE_FOLDER "/games/horde"},
    {0},
};
