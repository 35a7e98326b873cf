#include "replay/replay.h"

#include "match/state.h"
#include "os/file.h"
#include "save/compression.h"
#include "save/saved_game.h"
#include "sim/persist/quick_hash.h"
#include "view/command_codec.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

const Format REPLAY_FORMAT = {"MYRIAD_REPLAY", "replay", 1};

/* A header has its own hash, so that a damaged size cannot pass for a file that was cut short. */
enum { KIND, TICK, SIZE, CONTENTS_HASH, HEADER_HASH, HEADER_WORDS };
typedef uint32_t Header[HEADER_WORDS];

static uint32_t hash_of(const void *bytes, size_t size) {
    return (uint32_t)XXH3_64bits(bytes, size);
}

static uint32_t header_hash(const Header header) {
    return hash_of(header, HEADER_HASH * sizeof *header);
}

void record_write(RecordKind kind, int32_t tick, Bytes plain, ByteWriter *writer) {
    bytes_extend(writer, sizeof(Header));
    size_t start = writer->size;
    if (plain.size) compress_put(writer, plain);
    size_t size = writer->size - start;
    Header header = {kind, (uint32_t)tick, (uint32_t)size, hash_of(writer->bytes + start, size)};
    header[HEADER_HASH] = header_hash(header);
    memcpy(writer->bytes + start - sizeof header, header, sizeof header);
}

uint32_t replay_tick_hash(const Match *match) {
    return match_ticks(match) % TICKS_PER_SECOND ? world_quick_hash(match->world) : (uint32_t)match_checksum(match);
}

typedef enum Taken { TAKEN_WHOLE, TAKEN_CUT, TAKEN_DAMAGED } Taken;

/* A machine that lost power may leave zeros where the end of a file should be. */
static bool is_blank(Bytes bytes) {
    while (bytes.size && !bytes.at[bytes.size - 1]) bytes.size--;
    return !bytes.size;
}

static Taken take_record(Bytes *bytes, ReplayRecord *record) {
    Header header;
    if (!bytes_take(bytes, header, sizeof header)) return TAKEN_CUT;
    if (header[HEADER_HASH] != header_hash(header))
        return !header[KIND] && is_blank(*bytes) ? TAKEN_CUT : TAKEN_DAMAGED;
    *record = (ReplayRecord){(RecordKind)header[KIND], .tick = (int32_t)header[TICK]};
    if (!bytes_split(bytes, header[SIZE], &record->packed)) return TAKEN_CUT;
    return record->tick >= 0 && header[CONTENTS_HASH] == hash_of(record->packed.at, record->packed.size)
               ? TAKEN_WHOLE
               : TAKEN_DAMAGED;
}

typedef struct RecordIndex {
    ReplayRecord *records;
    int32_t record_count;
    ReplaySegment *segments;
    int32_t segment_count;
    Bytes scenario;
    bool fogged;
} RecordIndex;

/* A jump back in time replaces all that it overlaps. */
static ReplaySegment *begin_segment(RecordIndex *index, int32_t tick) {
    while (index->segment_count && index->segments[index->segment_count - 1].first_tick >= tick) index->segment_count--;
    ReplaySegment *segment = &index->segments[index->segment_count++];
    if (segment > index->segments) segment[-1].last_tick = int_min(segment[-1].last_tick, tick);
    *segment = (ReplaySegment){index->scenario, tick, tick, .records = index->records + index->record_count};
    return segment;
}

/* False when the record cannot follow those before it. A record of an unknown kind is skipped. */
static bool index_add(RecordIndex *index, const ReplayRecord *record) {
    ReplaySegment *segment = index->segment_count ? &index->segments[index->segment_count - 1] : NULL;
    switch (record->kind) {
    case RECORD_SCENARIO: index->scenario = record->packed; return true;
    case RECORD_FOGGED:
    case RECORD_FOG_LIFTED: index->fogged = record->kind == RECORD_FOGGED; return true;
    case RECORD_JUMP:
        if (!index->scenario.size) return false;
        segment = begin_segment(index, record->tick);
        break;
    case RECORD_TURNS:
        if (!segment || record->tick <= segment->last_tick || record->tick - segment->last_tick > RECORD_MAX_TURNS)
            return false;
        segment->last_tick = record->tick;
        break;
    case RECORD_SAVE:
        if (!segment || record->tick != segment->last_tick) return false;
        break;
    case RECORD_END: return segment && record->tick == segment->last_tick;
    default: return true;
    }
    index->records[index->record_count++] = *record;
    segment->record_count++;
    return true;
}

static RecordIndex index_make(Arena *arena, Bytes bytes) {
    size_t records = 1;
    size_t jumps = 1;
    for (ReplayRecord record; take_record(&bytes, &record) == TAKEN_WHOLE; records++)
        jumps += record.kind == RECORD_JUMP;
    return (RecordIndex){.records = ARENA_ARRAY(arena, ReplayRecord, records),
                         .segments = ARENA_ARRAY(arena, ReplaySegment, jumps)};
}

bool replay_parse(Arena *arena, Bytes bytes, Replay *replay, Diag *diag) {
    const uint8_t *start = bytes.at;
    if (!save_header_take(&bytes, &REPLAY_FORMAT, &replay->header, diag)) return false;
    RecordIndex index = index_make(arena, bytes);
    ReplayRecord record = {0};
    Taken taken = TAKEN_WHOLE;
    while (taken == TAKEN_WHOLE && record.kind != RECORD_END) {
        size_t place = (size_t)(bytes.at - start);
        taken = take_record(&bytes, &record);
        if (taken == TAKEN_DAMAGED || (taken == TAKEN_WHOLE && !index_add(&index, &record)))
            return diag_error(diag, NOWHERE, "the replay is damaged in the record at byte %zu", place);
    }
    if (!index.segment_count) return diag_error(diag, NOWHERE, "the replay is cut short before its first tick");
    for (int32_t i = 0; i < index.segment_count; i++)
        index.segments[i].first_upgrade = replay->header.revision == 1 ? REVISION_1_FIRST_UPGRADE : FIRST_UPGRADE;
    replay->segments = index.segments;
    replay->segment_count = index.segment_count;
    replay->first_tick = index.segments[0].first_tick;
    replay->last_tick = index.segments[index.segment_count - 1].last_tick;
    replay->fogged = index.fogged;
    replay->cut_short = taken == TAKEN_CUT;
    return replay->cut_short || !bytes.size || diag_error(diag, NOWHERE, "the replay has bytes past its end");
}

bool replay_read_file(Arena *arena, const char *path, Replay *replay, Diag *diag) {
    FileContents file;
    Diag errors = {0};
    return file_read(arena, path, STORED_MAX_BYTES, &file, diag) &&
           (replay_parse(arena, (Bytes){(const uint8_t *)file.bytes, file.size}, replay, &errors) ||
            diag_append_at(diag, path, &errors));
}

int32_t replay_last_tick(const char *path) {
    Header header;
    Bytes end = {(const uint8_t *)header, sizeof header};
    size_t size;
    ReplayRecord record;
    bool ends = file_size(path, &size) && size >= end.size &&
                file_read_part(path, size - end.size, header, &end.size, &(Diag){0}) &&
                take_record(&end, &record) == TAKEN_WHOLE && record.kind == RECORD_END;
    return ends ? record.tick : -1;
}

const ReplaySegment *replay_segment_at(const Replay *replay, int32_t tick) {
    const ReplaySegment *segment = replay->segments;
    while (segment + 1 < replay->segments + replay->segment_count &&
           (tick > segment->last_tick || tick >= segment[1].first_tick))
        segment++;
    return segment;
}

const ReplayRecord *segment_save_before(const ReplaySegment *segment, int32_t tick) {
    const ReplayRecord *save = segment->records;
    for (const ReplayRecord *record = save; record < segment->records + segment->record_count && record->tick <= tick;
         record++)
        if (record->kind == RECORD_SAVE) save = record;
    return save;
}

bool replay_decompress(Arena *arena, Bytes packed, int32_t tick, Bytes *plain, Diag *diag) {
    return decompress(arena, packed, STORED_MAX_BYTES, plain) ||
           diag_error(diag, NOWHERE, "the replay is damaged at tick %d", tick);
}

bool turn_reader_go_to(TurnReader *reader, const ReplaySegment *segment, int32_t tick, Diag *diag) {
    const ReplayRecord *last = segment->records;
    while (last + 1 < segment->records + segment->record_count && last[1].tick <= tick) last++;
    reader->next = last + 1;
    reader->tick = last->tick;
    reader->left = (Bytes){0};
    reader->first_upgrade = segment->first_upgrade;
    while (reader->tick < tick)
        if (!turn_reader_take(reader, &(Turn){0}, &(uint32_t){0}, diag)) return false;
    return true;
}

static bool unpack_next(TurnReader *reader) {
    while (reader->next->kind != RECORD_TURNS) reader->next++;
    arena_free(&reader->record_arena);
    return decompress(&reader->record_arena, reader->next++->packed, STORED_MAX_BYTES, &reader->left);
}

/* The turn is the reader's own copy. A number that named no upgrade is left for the sim to refuse. */
static void renumber_upgrades(Turn turn, Product first_upgrade) {
    for (int32_t i = 0; first_upgrade != FIRST_UPGRADE && i < turn.count; i++) {
        Command *command = (Command *)&turn.commands[i];
        if (command->kind == COMMAND_MAKE && command->product >= first_upgrade && command->product < PRODUCT_LIMIT)
            command->product += FIRST_UPGRADE - first_upgrade;
    }
}

bool turn_reader_take(TurnReader *reader, Turn *turn, uint32_t *check, Diag *diag) {
    arena_free(&reader->turn_arena);
    bool whole = (reader->tick < reader->next[-1].tick || unpack_next(reader)) &&
                 turn_decode(&reader->left, &reader->turn_arena, TURN_MAX_UNITS, turn) &&
                 bytes_take(&reader->left, check, sizeof *check);
    if (!whole) return diag_error(diag, NOWHERE, "the replay is damaged in the turn at tick %d", reader->tick);
    renumber_upgrades(*turn, reader->first_upgrade);
    reader->tick++;
    return true;
}

void turn_reader_free(TurnReader *reader) {
    arena_free(&reader->record_arena);
    arena_free(&reader->turn_arena);
}
