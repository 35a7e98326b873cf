#include "replay/playback.h"

#include "match/lockstep.h"
#include "match/serialize.h"
#include "match/state.h"
#include "replay/seek_cache.h"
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
    LoadedScenario current, previous;
    TurnReader reader;
    int32_t first_difference;
    SeekCache cache;
};

static void loaded_free(LoadedScenario *loaded) {
    match_destroy(loaded->match);
    arena_free(&loaded->arena);
}

/* Views were made to the first match's size. */
static bool is_same_size(const Match *a, const Match *b) {
    return a->level->terrain.width == b->level->terrain.width && a->level->terrain.depth == b->level->terrain.depth &&
           world_capacity(a->world) == world_capacity(b->world);
}

static bool load_scenario(Playback *playback, const ReplaySegment *segment, Bytes save, Diag *diag) {
    LoadedScenario loaded = {0};
    Scenario *scenario = ARENA_NEW(&loaded.arena, Scenario);
    loaded.scenario = scenario;
    Bytes entries;
    if (replay_decompress(&loaded.arena, segment->scenario, segment->first_tick, &entries, diag) &&
        scenario_read(&loaded.arena, entries, scenario, diag))
        loaded.match =
            match_restore_replica(&(MatchDesc){&scenario->level, &scenario->rules, .machine = playback->desc.machine},
                                  save.at, save.size, diag);
    bool fits =
        loaded.match && (!playback->current.match || is_same_size(loaded.match, playback->current.match) ||
                         diag_error(diag, NOWHERE, "the replay is damaged: at tick %d it turns into another match",
                                    segment->first_tick));
    loaded_free(fits ? &playback->previous : &loaded);
    if (!fits) return false;
    playback->previous = playback->current;
    playback->current = loaded;
    return true;
}

static bool go_to_save(Playback *playback, const ReplaySegment *segment, int32_t tick, Bytes packed, Diag *diag) {
    SCOPED Arena scratch = {0};
    Bytes save;
    bool same_scenario = playback->current.match && segment->scenario.at == playback->segment->scenario.at;
    bool restored = replay_decompress(&scratch, packed, tick, &save, diag) &&
                    (same_scenario ? match_jump(playback->current.match, save.at, save.size, diag)
                                   : load_scenario(playback, segment, save, diag));
    playback->segment = segment;
    return restored &&
           (match_ticks(playback->current.match) == tick ||
            diag_error(diag, NOWHERE, "the replay is damaged: its save of tick %d is of another", tick)) &&
           turn_reader_go_to(&playback->reader, segment, tick, diag);
}

static bool begin_segment(Playback *playback, const ReplaySegment *segment, Diag *diag) {
    return go_to_save(playback, segment, segment->first_tick, segment->records->packed, diag);
}

Playback *playback_create(const PlaybackDesc *desc, Diag *diag) {
    Playback *playback = ARENA_NEW_OWNER(Playback);
    playback->desc = *desc;
    playback->first_difference = NEVER_DIFFERED;
    playback->cache.budget = desc->budget;
    if (begin_segment(playback, desc->replay->segments, diag)) return playback;
    playback_destroy(playback);
    return NULL;
}

void playback_destroy(Playback *playback) {
    if (!playback) return;
    seek_cache_free(&playback->cache);
    turn_reader_free(&playback->reader);
    loaded_free(&playback->current);
    loaded_free(&playback->previous);
    arena_free(&playback->arena);
}

Match *playback_match(const Playback *playback) {
    return playback->current.match;
}

bool playback_changes_scenario(const Playback *playback, int32_t tick) {
    return replay_segment_at(playback->desc.replay, tick)->scenario.at != playback->segment->scenario.at;
}

static void check_for_desync(Playback *playback, uint32_t check) {
    int32_t tick = match_ticks(playback->current.match);
    bool due = playback->desc.verifying || tick % TICKS_PER_SECOND == 0 || tick == playback->segment->last_tick;
    if (due && playback->first_difference == NEVER_DIFFERED && check != replay_tick_hash(playback->current.match))
        playback->first_difference = tick;
}

bool playback_step(Playback *playback, Diag *diag) {
    const ReplaySegment *segment = playback->segment;
    int32_t tick = match_ticks(playback->current.match) + 1;
    if (tick > segment->last_tick) return begin_segment(playback, segment + 1, diag);
    Turn turn;
    uint32_t check;
    if (!turn_reader_take(&playback->reader, &turn, &check, diag)) return false;
    match_play_turn(playback->current.match, turn);
    check_for_desync(playback, check);

    if (tick == segment->last_tick && replay_segment_at(playback->desc.replay, tick) != segment)
        return begin_segment(playback, segment + 1, diag);
    const ReplayRecord *save = playback_is_approximate(playback) ? segment_save_before(segment, tick) : NULL;
    if (save && save->tick == tick) return go_to_save(playback, segment, tick, save->packed, diag);
    seek_cache_offer(&playback->cache, playback->current.match);
    return true;
}

bool playback_jump_near(Playback *playback, int32_t tick, Diag *diag) {
    const ReplaySegment *segment = replay_segment_at(playback->desc.replay, tick);
    tick = int_max(segment->first_tick, int_min(tick, segment->last_tick));
    const ReplayRecord *save = segment_save_before(segment, tick);
    const SeekPoint *seek_point = seek_cache_find(&playback->cache, tick);
    if (seek_point && seek_point->tick <= save->tick) seek_point = NULL;
    int32_t start = seek_point ? seek_point->tick : save->tick;
    int32_t now = match_ticks(playback->current.match);
    if (segment == playback->segment && start <= now && now <= tick) return true;
    return go_to_save(playback, segment, start, seek_point ? seek_point->packed : save->packed, diag);
}

bool playback_seek(Playback *playback, int32_t tick, Diag *diag) {
    bool whole = playback_jump_near(playback, tick, diag);
    while (whole && match_ticks(playback->current.match) < int_min(tick, playback->desc.replay->last_tick))
        whole = playback_step(playback, diag);
    return whole;
}

int32_t playback_first_difference(const Playback *playback) {
    return playback->first_difference;
}

bool playback_is_approximate(const Playback *playback) {
    return playback->first_difference != NEVER_DIFFERED || playback->desc.replay->header.revision != SIM_REVISION;
}

static bool catch_up(Match *match, const ReplaySegment *segment, int32_t from, int32_t to, Diag *diag) {
    TurnReader reader = {0};
    bool whole = turn_reader_go_to(&reader, segment, from, diag);
    while (whole && reader.tick < to) {
        Turn turn;
        whole = turn_reader_take(&reader, &turn, &(uint32_t){0}, diag);
        (void)match_take_orders(match);
        if (whole) match_play_turn(match, turn);
    }
    turn_reader_free(&reader);
    return whole;
}

/* The match at `tick` with its computer players and scripts, which think their way there from the last save while the
 * recorded turns are played. `desc` has the segment's scenario. */
static Match *restore_with_controllers(const MatchDesc *desc, const ReplaySegment *segment, int32_t tick, Diag *diag) {
    const ReplayRecord *record = segment_save_before(segment, tick);
    SCOPED Arena scratch = {0};
    Bytes save;
    if (!replay_decompress(&scratch, record->packed, record->tick, &save, diag)) return NULL;
    Match *match = match_restore(desc, save.at, save.size, diag);
    if (match && catch_up(match, segment, record->tick, tick, diag)) return match;
    match_destroy(match);
    return NULL;
}

/* Makes `player` the one person in a restored match. The computer takes each other seat that has a start place and
 * nobody to play it, unless the level names who does. Refuses a mission whose script was not saved. */
static bool take_over_seat(Match *match, int player, Diag *diag) {
    const Level *level = match->level;
    RunningScript *slots = match->scripts.slots;
    if (player <= NEUTRAL || player >= PLAYER_NUMBERS || match->seats[player].controller == CONTROLLER_CLOSED)
        return diag_error(diag, NOWHERE, "player %d takes no part in this match", player);
    if (level->script.path && !slots[MISSION_INDEX].script)
        return diag_error(diag, NOWHERE, "this mission cannot be played on, since only its host had its script");
    if (match->scripts.has_game_script && !slots[GAME_SCRIPT_INDEX].script)
        return diag_error(diag, NOWHERE, "this match cannot be played on, since only its host had the game's script");
    script_destroy(slots[player].script);
    slots[player].script = NULL;
    match_set_controller(match, player, CONTROLLER_NONE);
    for (int other = NEUTRAL + 1; other < PLAYER_NUMBERS; other++) {
        bool empty = match->seats[other].controller == CONTROLLER_NONE;
        if (other != player && empty && level->starts[other].given && !level->seats[other] && !level->script.path)
            match_set_controller(match, other, CONTROLLER_NORMAL);
    }
    return true;
}

Bytes playback_take_over(const Playback *playback, int player, Arena *arena, Diag *diag) {
    const Replay *replay = playback->desc.replay;
    const MatchDesc desc = {&playback->current.scenario->level, &playback->current.scenario->rules,
                            .machine = playback->desc.machine};
    Match *match = restore_with_controllers(&desc, playback->segment, match_ticks(playback->current.match), diag);
    SaveHeader header = replay->header;
    header.player = player;
    Bytes bytes = match && take_over_seat(match, player, diag)
                      ? saved_game_with_header(match, &header, (Bytes){0}, arena)
                      : (Bytes){0};
    match_destroy(match);
    return bytes;
}
