#include "replay/recorder.h"

#include "match/serialize.h"
#include "match/state.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/thread.h"
#include "replay/replay.h"
#include "save/saved_game.h"
#include "view/command_codec.h"

enum {
    /* A big save is taken less often, to keep the file small. */
    SAVE_PERIOD_SECONDS = 30,
    UNITS_FOR_EACH_SECOND_MORE = 1000,
    /* Each batch starts a thread, so a match that runs far ahead of the clock sends several seconds in one. */
    BATCH_GAP_NS = 100 * NS_PER_MS,
};

/* A record that is yet to be compressed. */
typedef struct PendingRecord {
    RecordKind kind;
    int32_t tick;
    Bytes plain;
    struct PendingRecord *next;
} PendingRecord;

typedef struct Batch {
    Arena arena;
    ArenaMark empty;
    PendingRecord *first, *last;
} Batch;

struct Recorder {
    Arena arena;
    int32_t tick, save_tick, next_save_tick;
    int64_t next_batch_ns;
    bool hides_bots;
    ByteWriter turns; /* since the last record */
    Batch filling;
    BackgroundTask task;
    atomic_bool failed;

    /* The background task owns these while it runs. */
    ByteWriter save; /* used again and again, since fresh pages would cost more than the copying does */
    Batch sent;
    FileWriter file;
    size_t file_size;
    Diag errors;
};

/* Called at once, while errno still has the reason. */
static void stop_writing(Recorder *recorder) {
    file_commit(&recorder->file, &recorder->errors);
    recorder->failed = true;
}

static void write_out(Recorder *recorder, const ByteWriter *bytes) {
    recorder->file_size += bytes->size;
    if (recorder->file_size > STORED_MAX_BYTES)
        diag_error(&recorder->errors, (Where){.file = recorder->file.path},
                   "the replay stops early, at the limit of %zu bytes", STORED_MAX_BYTES);
    else if (fwrite(bytes->bytes, 1, bytes->size, recorder->file.stream) == bytes->size &&
             !fflush(recorder->file.stream))
        return;
    stop_writing(recorder);
}

/* A batch keeps its first block of memory, which is enough for a second's turns. */
static Batch batch_make(void) {
    Batch batch = {0};
    arena_reserve(&batch.arena, 1);
    batch.empty = arena_mark(&batch.arena);
    return batch;
}

static void write_batch(void *context) {
    Recorder *recorder = context;
    ByteWriter packed = {.arena = &recorder->sent.arena};
    for (const PendingRecord *record = recorder->sent.first; record && !recorder->failed; record = record->next) {
        packed.size = 0;
        record_write(record->kind, record->tick, record->plain, &packed);
        write_out(recorder, &packed);
    }
    /* The first batch has the rules and a save, so from then on the file plays, and can replace an older one. */
    if (!recorder->failed && recorder->file.temporary && !file_publish(&recorder->file)) stop_writing(recorder);
    arena_rewind(&recorder->sent.arena, recorder->sent.empty);
    recorder->sent.first = NULL;
}

static void send_batch(Recorder *recorder) {
    background_task_wait(&recorder->task);
    recorder->next_batch_ns = clock_now_ns() + BATCH_GAP_NS;
    SWAP(Batch, &recorder->sent, &recorder->filling);
    recorder->turns = (ByteWriter){.arena = &recorder->filling.arena};
    background_task_start(&recorder->task, write_batch, recorder);
}

static void add_record(Recorder *recorder, RecordKind kind, const ByteWriter *plain) {
    Batch *batch = &recorder->filling;
    PendingRecord *record = ARENA_NEW(&batch->arena, PendingRecord);
    *record = (PendingRecord){kind, recorder->tick, .plain = {plain->bytes, plain->size}};
    *(batch->first ? &batch->last->next : &batch->first) = record;
    batch->last = record;
}

static void flush_turns(Recorder *recorder) {
    if (recorder->turns.size) add_record(recorder, RECORD_TURNS, &recorder->turns);
    recorder->turns = (ByteWriter){.arena = &recorder->filling.arena};
}

static void send_save(Recorder *recorder, RecordKind kind, const Match *match) {
    flush_turns(recorder);
    background_task_wait(&recorder->task);
    recorder->tick = recorder->save_tick = match_ticks(match);
    recorder->next_save_tick =
        recorder->tick + (SAVE_PERIOD_SECONDS + match_alive(match) / UNITS_FOR_EACH_SECOND_MORE) * TICKS_PER_SECOND;
    if (recorder->hides_bots) match = match_filter(match, (SaveFilter){.hides_bots = true}, &recorder->filling.arena);
    match_save_over(match, match->is_replica, &recorder->save);
    add_record(recorder, kind, &recorder->save);
    send_batch(recorder);
}

void recorder_jump(Recorder *recorder, const Match *match) {
    send_save(recorder, RECORD_JUMP, match);
}

void recorder_change_rules(Recorder *recorder, const Match *match) {
    flush_turns(recorder);
    ByteWriter scenario = {.arena = &recorder->filling.arena};
    scenario_write(match_rules(match), match_level(match), &scenario);
    add_record(recorder, RECORD_SCENARIO, &scenario);
    recorder_jump(recorder, match);
}

static Recorder *create(const char *path, const SaveHeader *header, const Match *match, bool hides_bots, Diag *diag) {
    Recorder *recorder = ARENA_NEW_OWNER(Recorder);
    if (!file_begin(&recorder->file, arena_format(&recorder->arena, "%s", path), diag)) {
        arena_free(&recorder->arena);
        return NULL;
    }
    recorder->tick = match_ticks(match);
    recorder->hides_bots = hides_bots;
    recorder->filling = batch_make();
    recorder->sent = batch_make();
    recorder->save.arena = &recorder->arena;
    ByteWriter start = {.arena = &recorder->arena};
    save_header_write(header, &REPLAY_FORMAT, &start);
    write_out(recorder, &start);
    if (match->is_replica && header->player != SPECTATOR) add_record(recorder, RECORD_FOGGED, &(ByteWriter){0});
    recorder_change_rules(recorder, match);
    return recorder;
}

Recorder *recorder_start(const char *path, const SaveHeader *header, const Match *match, Diag *diag) {
    return create(path, header, match, false, diag);
}

Recorder *recorder_start_without_bots(const char *path, const SaveHeader *header, const Match *match, Diag *diag) {
    return create(path, header, match, true, diag);
}

void recorder_add_turn(Recorder *recorder, const Match *match, Turn turn) {
    if (recorder->failed) return;
    recorder->tick = match_ticks(match);
    turn_encode(turn, &recorder->turns);
    bytes_put_word(&recorder->turns, replay_tick_hash(match));
    if (recorder->tick % TICKS_PER_SECOND) return;
    flush_turns(recorder);
    if (recorder->tick >= recorder->next_save_tick)
        send_save(recorder, RECORD_SAVE, match);
    else if (clock_now_ns() >= recorder->next_batch_ns && !background_task_is_busy(&recorder->task))
        send_batch(recorder);
}

bool recorder_has_failed(const Recorder *recorder) {
    return recorder->failed;
}

bool recorder_finish(Recorder *recorder, const Match *match, Diag *diag) {
    if (!recorder) return true;
    /* A final save keeps the true end, even if a later sim plays the turns differently. */
    if (recorder->save_tick != recorder->tick && !recorder->failed) send_save(recorder, RECORD_SAVE, match);
    if (match->is_replica && match_winner(match) != MATCH_UNDECIDED)
        add_record(recorder, RECORD_FOG_LIFTED, &(ByteWriter){0});
    add_record(recorder, RECORD_END, &(ByteWriter){0});
    send_batch(recorder);
    background_task_wait(&recorder->task);
    bool whole = !recorder->failed && file_commit(&recorder->file, diag);
    diag_append(diag, &recorder->errors);
    arena_free(&recorder->filling.arena);
    arena_free(&recorder->sent.arena);
    arena_free(&recorder->arena);
    return whole;
}
