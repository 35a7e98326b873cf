#include "match/playback.h"

#include "match/bookmarks.h"
#include "match/packing.h"
#include "match/saved_game.h"
#include "match/state.h"
#include "match/take_over.h"
#include "match/turn_reader.h"
#include "match/turns.h"

/* A match, and the kit that it runs under. */
typedef struct Stage {
    Arena arena;
    const Kit *kit;
    Match *match;
} Stage;

struct Playback {
    Arena arena;
    PlaybackDesc desc;
    const Act *act;
    Stage stage, last_stage;
    TurnReader reader;
    int32_t first_difference;
    Bookmarks bookmarks;
};

static bool unpack(Arena *arena, Bytes packed, int32_t tick, Bytes *plain, Diag *diag) {
    return packing_take(arena, packed, STORED_MAX_BYTES, plain) ||
           diag_error(diag, NOWHERE, "the replay is damaged at tick %d", tick);
}

static void stage_free(Stage *stage) {
    match_destroy(stage->match);
    arena_free(&stage->arena);
}

/* Views were made to the first match's size. */
static bool is_same_size(const Match *a, const Match *b) {
    return a->level->terrain.width == b->level->terrain.width && a->level->terrain.depth == b->level->terrain.depth &&
           world_capacity(a->world) == world_capacity(b->world);
}

static bool follow_anew(Playback *playback, const Act *act, Bytes save, Diag *diag) {
    Stage stage = {0};
    Kit *kit = ARENA_NEW(&stage.arena, Kit);
    stage.kit = kit;
    Bytes entries;
    if (unpack(&stage.arena, act->kit, act->first_tick, &entries, diag) && kit_read(&stage.arena, entries, kit, diag))
        stage.match = match_follow(&(MatchDesc){&kit->level, &kit->rules, .machine = playback->desc.machine}, save.at,
                                   save.size, diag);
    bool fits =
        stage.match &&
        (!playback->stage.match || is_same_size(stage.match, playback->stage.match) ||
         diag_error(diag, NOWHERE, "the replay is damaged: at tick %d it turns into another match", act->first_tick));
    stage_free(fits ? &playback->last_stage : &stage);
    if (!fits) return false;
    playback->last_stage = playback->stage;
    playback->stage = stage;
    return true;
}

static bool go_to_save(Playback *playback, const Act *act, int32_t tick, Bytes packed, Diag *diag) {
    Arena scratch = {0};
    Bytes save;
    bool same_kit = playback->stage.match && act->kit.at == playback->act->kit.at;
    bool restored = unpack(&scratch, packed, tick, &save, diag) &&
                    (same_kit ? match_jump(playback->stage.match, save.at, save.size, diag)
                              : follow_anew(playback, act, save, diag));
    arena_free(&scratch);
    playback->act = act;
    return restored &&
           (match_ticks(playback->stage.match) == tick ||
            diag_error(diag, NOWHERE, "the replay is damaged: its save of tick %d is of another", tick)) &&
           turn_reader_go_to(&playback->reader, act, tick, diag);
}

static bool begin_act(Playback *playback, const Act *act, Diag *diag) {
    return go_to_save(playback, act, act->first_tick, act->records->packed, diag);
}

Playback *playback_create(const PlaybackDesc *desc, Diag *diag) {
    Arena arena = {0};
    Playback *playback = ARENA_NEW(&arena, Playback);
    playback->arena = arena;
    playback->desc = *desc;
    playback->first_difference = NEVER_DIFFERED;
    playback->bookmarks.budget = desc->budget;
    if (begin_act(playback, desc->replay->acts, diag)) return playback;
    playback_destroy(playback);
    return NULL;
}

void playback_destroy(Playback *playback) {
    if (!playback) return;
    bookmarks_free(&playback->bookmarks);
    turn_reader_free(&playback->reader);
    stage_free(&playback->stage);
    stage_free(&playback->last_stage);
    arena_free(&playback->arena);
}

Match *playback_match(const Playback *playback) {
    return playback->stage.match;
}

bool playback_changes_kit(const Playback *playback, int32_t tick) {
    return replay_act_at(playback->desc.replay, tick)->kit.at != playback->act->kit.at;
}

static void compare(Playback *playback, uint32_t check) {
    int32_t tick = match_ticks(playback->stage.match);
    bool due = playback->desc.verifying || tick % TICKS_PER_SECOND == 0 || tick == playback->act->last_tick;
    if (due && playback->first_difference == NEVER_DIFFERED && check != replay_check(playback->stage.match))
        playback->first_difference = tick;
}

bool playback_step(Playback *playback, Diag *diag) {
    const Act *act = playback->act;
    int32_t tick = match_ticks(playback->stage.match) + 1;
    if (tick > act->last_tick) return begin_act(playback, act + 1, diag);
    Turn turn;
    uint32_t check;
    if (!turn_reader_take(&playback->reader, &turn, &check, diag)) return false;
    match_play_turn(playback->stage.match, turn);
    compare(playback, check);

    if (tick == act->last_tick && replay_act_at(playback->desc.replay, tick) != act)
        return begin_act(playback, act + 1, diag);
    const Record *save = playback_is_approximate(playback) ? act_save_before(act, tick) : NULL;
    if (save && save->tick == tick) return go_to_save(playback, act, tick, save->packed, diag);
    bookmarks_offer(&playback->bookmarks, playback->stage.match);
    return true;
}

bool playback_leap(Playback *playback, int32_t tick, Diag *diag) {
    const Act *act = replay_act_at(playback->desc.replay, tick);
    tick = int_max(act->first_tick, int_min(tick, act->last_tick));
    const Record *save = act_save_before(act, tick);
    const Bookmark *bookmark = bookmarks_find(&playback->bookmarks, tick);
    if (bookmark && bookmark->tick <= save->tick) bookmark = NULL;
    int32_t start = bookmark ? bookmark->tick : save->tick;
    int32_t now = match_ticks(playback->stage.match);
    if (act == playback->act && start <= now && now <= tick) return true;
    return go_to_save(playback, act, start, bookmark ? bookmark->packed : save->packed, diag);
}

bool playback_seek(Playback *playback, int32_t tick, Diag *diag) {
    bool whole = playback_leap(playback, tick, diag);
    while (whole && match_ticks(playback->stage.match) < int_min(tick, playback->desc.replay->last_tick))
        whole = playback_step(playback, diag);
    return whole;
}

int32_t playback_first_difference(const Playback *playback) {
    return playback->first_difference;
}

bool playback_is_approximate(const Playback *playback) {
    return playback->first_difference != NEVER_DIFFERED || playback->desc.replay->caption.revision != SIM_REVISION;
}

Bytes playback_take_over(const Playback *playback, int player, Arena *arena, Diag *diag) {
    const Replay *replay = playback->desc.replay;
    const MatchDesc desc = {&playback->stage.kit->level, &playback->stage.kit->rules,
                            .machine = playback->desc.machine};
    Match *match = take_over_revive(&desc, playback->act, match_ticks(playback->stage.match), diag);
    Caption caption = replay->caption;
    caption.player = player;
    Bytes bytes =
        match && take_over_seat(match, player, diag) ? saved_game_captioned(match, &caption, arena) : (Bytes){0};
    match_destroy(match);
    return bytes;
}
