/* Cases for saved games and replays, of a battle among buildings. */
#include "inputs.h"
#include "match/lockstep.h"
#include "replay/playback.h"
#include "replay/recorder.h"
#include "save/saved_game.h"

enum { ROUNDS = 3, RECORDED_TICKS = 12 * TICKS_PER_SECOND, SEEKS = 6 };

static Match *start_battle(Trial *trial) {
    FieldDesc field = {
        .soldiers = trial->size, .workers = trial->size / 32, .buildings = trial->size / 16, .at_war = true};
    if (trial->with) field = (FieldDesc){.buildings = trial->size};
    Match *match = field_start(trial, field);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) match_step(match);
    return match;
}

static const char *write_save(Trial *trial, const Match *match) {
    const char *path = input_path(trial, "bench" SAVED_GAME_EXTENSION);
    SaveHeader header = save_header_of(match, 1);
    MUST(trial, saved_game_write_file(match, &header, (Bytes){0}, path, &trial->diag));
    return path;
}

static void save(Trial *trial) {
    Match *match = start_battle(trial);
    for (int round = 0; round < ROUNDS; round++) {
        lap_begin(trial);
        write_save(trial, match);
        lap_end(trial, match_alive(match));
    }
    match_destroy(match);
}

static void load(Trial *trial) {
    Match *match = start_battle(trial);
    const char *path = write_save(trial, match);
    for (int round = 0; round < ROUNDS; round++) {
        SCOPED Arena arena = {0};
        SavedGame saved;
        lap_begin(trial);
        MUST(trial, saved_game_read_file(&arena, path, &saved, &trial->diag));
        Match *loaded = saved_game_resume(&saved, machine_of_one_thread(), (TextFiles){0}, &trial->diag);
        lap_end(trial, match_alive(match));
        MUST(trial, loaded && match_checksum(loaded) == match_checksum(match));
        match_destroy(loaded);
    }
    match_destroy(match);
}

/* The laps are what recording adds to each tick. */
static const char *write_replay(Trial *trial, bool timed) {
    const char *path = input_path(trial, "bench" REPLAY_EXTENSION);
    Match *match = start_battle(trial);
    SaveHeader header = save_header_of(match, 1);
    Recorder *recorder = recorder_start(path, &header, match, &trial->diag);
    MUST(trial, recorder);
    while (match_ticks(match) < RECORDED_TICKS) {
        match_step(match);
        lap_begin(trial);
        recorder_add_turn(recorder, match, match_last_turn(match));
        if (timed) lap_end(trial, match_alive(match));
    }
    MUST(trial, recorder_finish(recorder, match, &trial->diag));
    match_destroy(match);
    return path;
}

static void record(Trial *trial) {
    write_replay(trial, true);
}

/* The viewer drags the slider to and fro. */
static void seek(Trial *trial) {
    Replay replay;
    MUST(trial, replay_read_file(&trial->arena, write_replay(trial, false), &replay, &trial->diag));
    Playback *playback = playback_create(
        &(PlaybackDesc){&replay, machine_of_one_thread(), .budget = PLAYBACK_USUAL_BUDGET}, &trial->diag);
    MUST(trial, playback);
    for (int round = 0; round < SEEKS; round++) {
        int32_t tick = RECORDED_TICKS - 1 - round * 97 % (RECORDED_TICKS - TICKS_PER_SECOND);
        lap_begin(trial);
        MUST(trial, playback_seek(playback, tick, &trial->diag));
        lap_end(trial, match_alive(playback_match(playback)));
    }
    MUST(trial, !playback_is_approximate(playback));
    playback_destroy(playback);
}

const Case SAVE_CASES[] = {
    {"save", save, 6000, 60000, "units", "unit", NULL},
    {"load", load, 6000, 60000, "units", "unit", NULL},
    {"load-city", load, 2000, 20000, "units", "unit", "only buildings"},
    {"record", record, 2000, 20000, "units", "unit-tick", NULL},
    {"seek", seek, 2000, 20000, "units", "unit", NULL},
    {0},
};
