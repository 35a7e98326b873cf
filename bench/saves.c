/* Times saves and replays: of the benchmark's battle, and of an ordinary match between two computer players. The sim
 * has one thread. Usage: bench_saves GAME_FOLDER SCRATCH_FOLDER [UNITS] */
#include "match/bench_scene.h"
#include "match/lockstep.h"
#include "os/clock.h"
#include "os/system.h"
#include "project/game.h"
#include "replay/playback.h"
#include "replay/recorder.h"
#include "replay/seek_cache.h"
#include "save/saved_game.h"

#include <stdlib.h>

/* The battle is long enough for the recorder to take a save in the middle of it. */
enum { BATTLE_TICKS = 100 * TICKS_PER_SECOND, DUEL_TICKS = 15 * 60 * TICKS_PER_SECOND, SAVE_TICK = 300 };
enum { ROUNDS = 5, SEEKS = 8 };

static Diag diag;

static void must(bool done) {
    if (done) return;
    (void)fputs(diag.text, stderr);
    exit(1);
}

/* A time by the clock, and by the calling thread's own processor time, which a busy machine disturbs less. */
typedef struct Lap {
    int64_t wall_ns, thread_ns;
} Lap;

static Lap lap_now(void) {
    return (Lap){clock_now_ns(), clock_thread_ns()};
}

static Lap lap_since(Lap start) {
    Lap now = lap_now();
    return (Lap){now.wall_ns - start.wall_ns, now.thread_ns - start.thread_ns};
}

static Lap lap_worst(Lap a, Lap b) {
    return (Lap){a.wall_ns > b.wall_ns ? a.wall_ns : b.wall_ns, a.thread_ns > b.thread_ns ? a.thread_ns : b.thread_ns};
}

static void report(const char *what, Lap lap) {
    printf("  %-44s %9.2f %9.2f\n", what, (double)lap.wall_ns / NS_PER_MS, (double)lap.thread_ns / NS_PER_MS);
}

static void report_size(const char *what, const char *path) {
    size_t size = 0;
    must(file_size(path, &size));
    printf("  %-44s %9.2f MB\n", what, (double)size / 1e6);
}

static void time_saving(const Match *match, Machine machine, const char *path) {
    Lap saving = {0};
    Lap loading = {0};
    SaveHeader header = save_header_of(match, 1);
    for (int round = 0; round < ROUNDS; round++) {
        Lap start = lap_now();
        must(saved_game_write_file(match, &header, (Bytes){0}, path, &diag));
        saving = lap_worst(saving, lap_since(start));
        Arena arena = {0};
        SavedGame saved;
        start = lap_now();
        must(saved_game_read_file(&arena, path, &saved, &diag));
        Match *loaded = saved_game_resume(&saved, machine, (TextFiles){0}, &diag);
        loading = lap_worst(loading, lap_since(start));
        must(loaded && match_checksum(loaded) == match_checksum(match));
        match_destroy(loaded);
        arena_free(&arena);
    }
    report("save, to the disk, worst of 5", saving);
    report("load, worst of 5", loading);
    report_size("the saved game", path);
    must(file_remove(path, &diag));
}

/* With no path for a replay, the match is not recorded, and saving is timed on the way. */
static void time_ticks(const MatchDesc *desc, int32_t ticks, const char *replay_path, const char *save_path,
                       int32_t save_tick) {
    Match *match = match_create(desc, &diag);
    must(match);
    SaveHeader header = save_header_of(match, 1);
    Recorder *recorder = replay_path ? recorder_start(replay_path, &header, match, &diag) : NULL;
    must(recorder || !replay_path);
    Lap total = {0};
    Lap worst = {0};
    Lap worst_recording = {0};
    while (match_ticks(match) < ticks) {
        if (!recorder && match_ticks(match) == save_tick) time_saving(match, desc->machine, save_path);
        Lap start = lap_now();
        match_step(match);
        Lap stepped = lap_now();
        if (recorder) recorder_add_turn(recorder, match, match_last_turn(match));
        Lap lap = lap_since(start);
        worst_recording = lap_worst(worst_recording, lap_since(stepped));
        worst = lap_worst(worst, lap);
        total = (Lap){total.wall_ns + lap.wall_ns, total.thread_ns + lap.thread_ns};
    }
    must(recorder_finish(recorder, match, &diag));
    report(replay_path ? "mean tick, recorded" : "mean tick", (Lap){total.wall_ns / ticks, total.thread_ns / ticks});
    report(replay_path ? "worst tick, recorded" : "worst tick", worst);
    if (replay_path) report("most that recording added to a tick", worst_recording);
    if (replay_path) report_size("the replay", replay_path);
    match_destroy(match);
}

/* Each seek is to the tick before a multiple of `period`, which is as far from a save as a tick can be. */
static Lap worst_seek(Playback *playback, int32_t last_tick, int32_t period) {
    Lap worst = {0};
    for (int seek = SEEKS; seek > 0; seek--) {
        Lap start = lap_now();
        must(playback_seek(playback, int_max(last_tick / period * seek / SEEKS, 1) * period - 1, &diag));
        worst = lap_worst(worst, lap_since(start));
    }
    return worst;
}

static void time_seeking(const char *path, Machine machine) {
    Arena arena = {0};
    Replay replay;
    must(replay_read_file(&arena, path, &replay, &diag));
    Playback *playback = playback_create(&(PlaybackDesc){&replay, machine, .budget = PLAYBACK_USUAL_BUDGET}, &diag);
    must(playback);
    Lap worst = {0};
    for (int32_t tick = replay.last_tick - 1; tick > 0; tick = segment_save_before(replay.segments, tick)->tick - 1) {
        Lap start = lap_now();
        must(playback_seek(playback, tick, &diag));
        worst = lap_worst(worst, lap_since(start));
    }
    report("worst seek to what has not been watched", worst);
    report("worst seek to what has been watched",
           worst_seek(playback, replay.last_tick, SEEK_POINT_FIRST_PERIOD_TICKS));
    must(!playback_is_approximate(playback));
    playback_destroy(playback);
    arena_free(&arena);
    must(file_remove(path, &diag));
}

static void time_all(const char *title, const MatchDesc *desc, int32_t ticks, int32_t save_tick, const char *folder) {
    Arena arena = {0};
    const char *replay = path_join(&arena, folder, "bench_saves" REPLAY_EXTENSION);
    printf("%-46s %9s %9s\n", title, "ms", "thread ms");
    time_ticks(desc, ticks, NULL, path_join(&arena, folder, "bench_saves" SAVED_GAME_EXTENSION), save_tick);
    time_ticks(desc, ticks, replay, NULL, 0);
    time_seeking(replay, desc->machine);
    arena_free(&arena);
}

int main(int argc, char **argv) {
    long units = argc == 4 ? strtol(argv[3], NULL, 10) : 65536;
    if (argc < 3 || argc > 4 || units < 2 || units > MAX_UNITS) {
        (void)fputs("usage: bench_saves GAME_FOLDER SCRATCH_FOLDER [UNITS]\n", stderr);
        return 2;
    }
    Arena arena = {0};
    Rules rules;
    Level level;
    MatchDesc desc = {&level, &rules, .machine.kernels = system_has_simd() ? kernels_simd() : NULL};
    must(bench_scene_make(&arena, &(BenchSceneDesc){BENCH_BATTLE, .units = (int32_t)units}, &rules, &level, &diag));
    time_all(arena_format(&arena, "a battle of %ld units, 100 s", units), &desc, BATTLE_TICKS, SAVE_TICK, argv[2]);

    must(game_load_rules(&arena, &(GameFolder){.own = argv[1]}, &rules, &diag) &&
         game_load_level(&arena, path_join(&arena, argv[1], "levels/duel.level"), &level, &diag));
    desc.seats[1].controller = desc.seats[2].controller = CONTROLLER_HARD;
    time_all("`duel` between hard opponents, 15 min", &desc, DUEL_TICKS, DUEL_TICKS * 2 / 3, argv[2]);
    arena_free(&arena);
    return 0;
}
