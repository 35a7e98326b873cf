#include "replay/turn_reader.h"

#include "save/compression.h"
#include "save/saved_game.h"
#include "view/command_codec.h"

bool turn_reader_go_to(TurnReader *reader, const ReplaySegment *segment, int32_t tick, Diag *diag) {
    const ReplayRecord *last = segment->records;
    while (last + 1 < segment->records + segment->record_count && last[1].tick <= tick) last++;
    reader->next = last + 1;
    reader->tick = last->tick;
    reader->left = (Bytes){0};
    while (reader->tick < tick)
        if (!turn_reader_take(reader, &(Turn){0}, &(uint32_t){0}, diag)) return false;
    return true;
}

static bool unpack_next(TurnReader *reader) {
    while (reader->next->kind != RECORD_TURNS) reader->next++;
    arena_free(&reader->record_arena);
    return decompress(&reader->record_arena, reader->next++->packed, STORED_MAX_BYTES, &reader->left);
}

bool turn_reader_take(TurnReader *reader, Turn *turn, uint32_t *check, Diag *diag) {
    arena_free(&reader->turn_arena);
    bool whole = (reader->tick < reader->next[-1].tick || unpack_next(reader)) &&
                 turn_decode(&reader->left, &reader->turn_arena, TURN_MAX_UNITS, turn) &&
                 bytes_take(&reader->left, check, sizeof *check);
    if (!whole) return diag_error(diag, NOWHERE, "the replay is damaged in the turn at tick %d", reader->tick);
    reader->tick++;
    return true;
}

void turn_reader_free(TurnReader *reader) {
    arena_free(&reader->record_arena);
    arena_free(&reader->turn_arena);
}
