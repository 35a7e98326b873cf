/* A replay, as a byte of options and a list of records, which are packed and hashed here. A record is its kind, a byte
 * that picks its tick, and a run: the bytes of turns, or edits to one of the scene's saves. It is then played, sought
 * in and taken over. */
#include "fuzz/edits.h"
#include "fuzz/scene.h"
#include "match/lockstep.h"
#include "replay/playback.h"
#include "view/command_codec.h"

enum { MAX_RECORDS = 8, MAX_STEPS = 32, OTHER_REVISION = 1, VERIFYING = 2, TAKEN_OVER = 4, SOUGHT = 8 };

static void write_record(Arena *arena, Bytes *input, int32_t *tick, ByteWriter *file) {
    const Scene *scene = scene_get();
    RecordKind kind = input_byte(input) % (RECORD_END + 1);
    uint8_t choice = input_byte(input);
    Bytes plain = input_run(input);
    if (kind == RECORD_SCENARIO) {
        ByteWriter scenario = {.arena = arena};
        scenario_write(choice % 2 ? scene->changed.rules : scene->desc.rules, scene->desc.level, &scenario);
        plain = bytes_of_writer(&scenario);
    } else if (kind == RECORD_JUMP || kind == RECORD_SAVE) {
        const Moment *moment = &scene->moments[choice % SCENE_MOMENTS];
        plain = edits_apply(arena, moment->save, plain);
        if (kind == RECORD_JUMP && choice < 128) *tick = moment->tick;
    } else {
        *tick += (int8_t)choice;
    }
    record_write(kind, *tick, plain, file);
}

static bool watch(Arena *arena, Playback *playback, const Replay *replay, uint8_t options, Diag *diag) {
    for (int step = 0; step < MAX_STEPS && match_ticks(playback_match(playback)) < replay->last_tick; step++)
        if (!playback_step(playback, diag)) return false;
    scene_inspect(playback_match(playback));
    if (options & TAKEN_OVER && !playback_take_over(playback, 1, arena, diag).size) return false;
    if (!(options & SOUGHT)) return true;
    if (!playback_jump_near(playback, replay->last_tick, diag) || !playback_seek(playback, options / 16, diag))
        return false;
    scene_inspect(playback_match(playback));
    return true;
}

static bool take(Arena *arena, Bytes input) {
    uint8_t options = input_byte(&input);
    ByteWriter file = {.arena = arena};
    save_header_write(&(SaveHeader){.player = 1, .revision = SIM_REVISION + (options & OTHER_REVISION)}, &REPLAY_FORMAT,
                      &file);
    int32_t tick = 0;
    for (int count = 0; input.size && count < MAX_RECORDS; count++) write_record(arena, &input, &tick, &file);

    Replay replay;
    Diag diag = {0};
    if (!fuzz_verdict(replay_parse(arena, bytes_of_writer(&file), &replay, &diag), &diag)) return false;
    Playback *playback = playback_create(
        &(PlaybackDesc){&replay, scene_get()->desc.machine, PLAYBACK_USUAL_BUDGET, options & VERIFYING}, &diag);
    bool played = playback && watch(arena, playback, &replay, options, &diag);
    playback_destroy(playback);
    return fuzz_verdict(played, &diag);
}

static void put_record(ByteWriter *seed, RecordKind kind, int choice, Bytes run) {
    seed_put_byte(seed, (int)kind);
    seed_put_byte(seed, choice);
    seed_put_run(seed, run);
}

static void sow(Arena *arena, SeedSink sink) {
    const Scene *scene = scene_get();
    Diag diag = {0};
    Match *match = match_create(&scene->desc, &diag);
    REQUIRE_SOUND(match, &diag);
    ByteWriter turns = {.arena = arena};
    while (match_ticks(match) < scene->moments[1].tick) {
        match_step(match);
        turn_encode(match_last_turn(match), &turns);
        bytes_put_word(&turns, replay_tick_hash(match));
    }
    match_destroy(match);

    ByteWriter seed = {.arena = arena};
    put_record(&seed, RECORD_SCENARIO, 0, (Bytes){0});
    put_record(&seed, RECORD_JUMP, 0, (Bytes){0});
    put_record(&seed, RECORD_TURNS, scene->moments[1].tick, bytes_of_writer(&turns));
    seed_sow_kind(arena, sink, VERIFYING, bytes_of_writer(&seed));
    put_record(&seed, RECORD_SAVE, 1, (Bytes){0});
    put_record(&seed, RECORD_SCENARIO, 1, (Bytes){0});
    put_record(&seed, RECORD_JUMP, 2, (Bytes){0});
    put_record(&seed, RECORD_END, 0, (Bytes){0});
    seed_sow_kind(arena, sink, OTHER_REVISION | TAKEN_OVER | SOUGHT, bytes_of_writer(&seed));
}

const FuzzTarget FUZZ_REPLAY = {"replay", take, .sow = sow};
