#include "replay/playback.h"

#include "match/lockstep.h"
#include "match/state.h"
#include "replay/seek_cache.h"
#include "replay/take_over.h"
#include "replay/turn_reader.h"
#include "save/compression.h"
#include "save/saved_game.h"

/* A match, and the scenario that it runs under. */
typedef struct LoadedScenario {
    Arena arena;
    const Scenario *scenario;
    Match *match;
} LoadedScenario;

struct Playback {
    Arena arena;
    PlaybackDesc desc;
    const ReplaySegment *segment;
    LoadedScenario stage, last_stage;
    TurnReader reader;
    int32_t first_difference;
    SeekCache seek_cache;
};

static bool unpack(Arena *arena, Bytes packed, int32_t tick, Bytes *plain, Diag *diag) {
    return decompress(arena, packed, STORED_MAX_BYTES, plain) ||
           diag_error(diag, NOWHERE, "the replay is damaged at tick %d", tick);
}

static void stage_free(LoadedScenario *stage) {
    match_destroy(stage->match);
    arena_free(&stage->arena);
}

/* Views were made to the first match's size. */
static bool is_same_size(const Match *a, const Match *b) {
    return a->level->terrain.width == b->level->terrain.width && a->level->terrain.depth == b->level->terrain.depth &&
           world_capacity(a->world) == world_capacity(b->world);
}

static bool follow_anew(Playback *playback, const ReplaySegment *segment, Bytes save, Diag *diag) {
    LoadedScenario stage = {0};
    Scenario *scenario = ARENA_NEW(&stage.arena, Scenario);
    stage.scenario = scenario;
    Bytes entries;
    if (unpack(&stage.arena, segment->scenario, segment->first_tick, &entries, diag) &&
        scenario_read(&stage.arena, entries, scenario, diag))
        stage.match =
            match_restore_replica(&(MatchDesc){&scenario->level, &scenario->rules, .machine = playback->desc.machine},
                                  save.at, save.size, diag);
    bool fits =
        stage.match && (!playback->stage.match || is_same_size(stage.match, playback->stage.match) ||
                        diag_error(diag, NOWHERE, "the replay is damaged: at tick %d it turns into another match",
                                   segment->first_tick));
    stage_free(fits ? &playback->last_stage : &stage);
    if (!fits) return false;
    playback->last_stage = playback->stage;
    playback->stage = stage;
    return true;
}

static bool go_to_save(Playback *playback, const ReplaySegment *segment, int32_t tick, Bytes packed, Diag *diag) {
    Arena scratch = {0};
    Bytes save;
    bool same_scenario = playback->stage.match && segment->scenario.at == playback->segment->scenario.at;
    bool restored = unpack(&scratch, packed, tick, &save, diag) &&
                    (same_scenario ? match_jump(playback->stage.match, save.at, save.size, diag)
                                   : follow_anew(playback, segment, save, diag));
    arena_free(&scratch);
    playback->segment = segment;
    return restored &&
           (match_ticks(playback->stage.match) == tick ||
            diag_error(diag, NOWHERE, "the replay is damaged: its save of tick %d is of another", tick)) &&
           turn_reader_go_to(&playback->reader, segment, tick, diag);
}

static bool begin_segment(Playback *playback, const ReplaySegment *segment, Diag *diag) {
    return go_to_save(playback, segment, segment->first_tick, segment->records->packed, diag);
}

Playback *playback_create(const PlaybackDesc *desc, Diag *diag) {
    Arena arena = {0};
    Playback *playback = ARENA_NEW(&arena, Playback);
    playback->arena = arena;
    playback->desc = *desc;
    playback->first_difference = NEVER_DIFFERED;
    playback->seek_cache.budget = desc->budget;
    if (begin_segment(playback, desc->replay->segments, diag)) return playback;
    playback_destroy(playback);
    return NULL;
}

void playback_destroy(Playback *playback) {
    if (!playback) return;
    seek_cache_free(&playback->seek_cache);
    turn_reader_free(&playback->reader);
    stage_free(&playback->stage);
    stage_free(&playback->last_stage);
    arena_free(&playback->arena);
}

Match *playback_match(const Playback *playback) {
    return playback->stage.match;
}

bool playback_changes_scenario(const Playback *playback, int32_t tick) {
    return replay_segment_at(playback->desc.replay, tick)->scenario.at != playback->segment->scenario.at;
}

static void compare(Playback *playback, uint32_t check) {
    int32_t tick = match_ticks(playback->stage.match);
    bool due = playback->desc.verifying || tick % TICKS_PER_SECOND == 0 || tick == playback->segment->last_tick;
    if (due && playback->first_difference == NEVER_DIFFERED && check != replay_tick_hash(playback->stage.match))
        playback->first_difference = tick;
}

bool playback_step(Playback *playback, Diag *diag) {
    const ReplaySegment *segment = playback->segment;
    int32_t tick = match_ticks(playback->stage.match) + 1;
    if (tick > segment->last_tick) return begin_segment(playback, segment + 1, diag);
    Turn turn;
    uint32_t check;
    if (!turn_reader_take(&playback->reader, &turn, &check, diag)) return false;
    match_play_turn(playback->stage.match, turn);
    compare(playback, check);

    if (tick == segment->last_tick && replay_segment_at(playback->desc.replay, tick) != segment)
        return begin_segment(playback, segment + 1, diag);
    const ReplayRecord *save = playback_is_approximate(playback) ? segment_save_before(segment, tick) : NULL;
    if (save && save->tick == tick) return go_to_save(playback, segment, tick, save->packed, diag);
    seek_cache_offer(&playback->seek_cache, playback->stage.match);
    return true;
}

bool playback_jump_near(Playback *playback, int32_t tick, Diag *diag) {
    const ReplaySegment *segment = replay_segment_at(playback->desc.replay, tick);
    tick = int_max(segment->first_tick, int_min(tick, segment->last_tick));
    const ReplayRecord *save = segment_save_before(segment, tick);
    const SeekPoint *seek_point = seek_cache_find(&playback->seek_cache, tick);
    if (seek_point && seek_point->tick <= save->tick) seek_point = NULL;
    int32_t start = seek_point ? seek_point->tick : save->tick;
    int32_t now = match_ticks(playback->stage.match);
    if (segment == playback->segment && start <= now && now <= tick) return true;
    return go_to_save(playback, segment, start, seek_point ? seek_point->packed : save->packed, diag);
}

bool playback_seek(Playback *playback, int32_t tick, Diag *diag) {
    bool whole = playback_jump_near(playback, tick, diag);
    while (whole && match_ticks(playback->stage.match) < int_min(tick, playback->desc.replay->last_tick))
        whole = playback_step(playback, diag);
    return whole;
}

int32_t playback_first_difference(const Playback *playback) {
    return playback->first_difference;
}

bool playback_is_approximate(const Playback *playback) {
    return playback->first_difference != NEVER_DIFFERED || playback->desc.replay->save_header.revision != SIM_REVISION;
}

Bytes playback_take_over(const Playback *playback, int player, Arena *arena, Diag *diag) {
    const Replay *replay = playback->desc.replay;
    const MatchDesc desc = {&playback->stage.scenario->level, &playback->stage.scenario->rules,
                            .machine = playback->desc.machine};
    Match *match = take_over_revive(&desc, playback->segment, match_ticks(playback->stage.match), diag);
    SaveHeader save_header = replay->save_header;
    save_header.player = player;
    Bytes bytes =
        match && take_over_seat(match, player, diag) ? saved_game_with_header(match, &save_header, arena) : (Bytes){0};
    match_destroy(match);
    return bytes;
}
