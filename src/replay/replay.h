/* The replay file format: a save header, and then records of turns and saves in the order that they happened.
 * docs/saves.md has the details. recorder.h writes a replay, and playback.h plays it. */
#pragma once

#include "save/save_header.h"

#define REPLAY_EXTENSION ".replay"
extern const Format REPLAY_FORMAT;

/* These numbers are stored. */
typedef enum RecordKind {
    RECORD_SCENARIO = 1, /* the rules and the level, from the next RECORD_JUMP on */
    RECORD_JUMP = 2,     /* a saved match that does not follow from the turns before it; a replay starts with one */
    RECORD_TURNS = 3,    /* the turns that lead up to its tick, each followed by replay_tick_hash */
    RECORD_SAVE = 4,     /* the saved match that the turns have led to */
    RECORD_END = 5,
    RECORD_FOGGED = 6,     /* empty: a player of a networked match records it, who must not yet see the whole map */
    RECORD_FOG_LIFTED = 7, /* empty: the match was decided, so nothing in it is secret any more */
} RecordKind;

enum { RECORD_MAX_TURNS = 1024 };

typedef struct ReplayRecord {
    RecordKind kind;
    int32_t tick;
    Bytes packed;
} ReplayRecord;

/* Appends a record, with `plain` compressed. */
void record_write(RecordKind kind, int32_t tick, Bytes plain, ByteWriter *writer);

/* The hash that is recorded after each turn, to detect a desync: part of the checksum at each whole second, and the
 * world's quick hash in between. */
uint32_t replay_tick_hash(const Match *match);

/* An unbroken run of ticks under one scenario. */
typedef struct ReplaySegment {
    Bytes scenario; /* compressed; segments that share a scenario have the same pointer */
    int32_t first_tick, last_tick;
    const ReplayRecord *records; /* its RECORD_JUMP, and then turns and saves. Some may lie past `last_tick` */
    int32_t record_count;
    Product first_upgrade; /* FIRST_UPGRADE, in the program that recorded the turns */
} ReplaySegment;

typedef struct Replay {
    SaveHeader header;
    const ReplaySegment *segments; /* at least one; no segment starts before the one before it has ended */
    int32_t segment_count;
    int32_t first_tick, last_tick;
    bool cut_short; /* its recorder never finished, or the file has lost its end */
    bool fogged;    /* its match may still be going on, so show only what the recording player saw */
} Replay;

/* The bytes are not trusted. `replay` points into them and into `arena`. */
bool replay_parse(Arena *arena, Bytes bytes, Replay *replay, Diag *diag);
bool replay_read_file(Arena *arena, const char *path, Replay *replay, Diag *diag);
/* A replay's last tick, from only the end of its file. -1 if the end is missing. */
int32_t replay_last_tick(const char *path);

/* The segment that shows `tick`. For a tick that was not recorded, the one that shows the nearest later tick, or the
 * last.
 */
const ReplaySegment *replay_segment_at(const Replay *replay, int32_t tick);
/* The segment's last RECORD_JUMP or RECORD_SAVE that is no later than `tick`; at worst its first. */
const ReplayRecord *segment_save_before(const ReplaySegment *segment, int32_t tick);

/* Decompresses a record or a save of that tick, or reports that the replay is damaged. */
bool replay_decompress(Arena *arena, Bytes packed, int32_t tick, Bytes *plain, Diag *diag);

/* Reads the turns of one segment in order, decompressing a record at a time. Zero it, then call turn_reader_go_to. */
typedef struct TurnReader {
    const ReplayRecord *next; /* record to unpack */
    int32_t tick;             /* at which the next turn is played */
    Bytes left;
    Product first_upgrade; /* the segment's */
    Arena record_arena, turn_arena;
} TurnReader;

/* `tick` must be in the segment. This and turn_reader_take return false when the replay is damaged. */
bool turn_reader_go_to(TurnReader *reader, const ReplaySegment *segment, int32_t tick, Diag *diag);
/* Call only before the segment's last tick. The turn lasts until the next call, and `check` is the hash recorded after
 * it. */
bool turn_reader_take(TurnReader *reader, Turn *turn, uint32_t *check, Diag *diag);
void turn_reader_free(TurnReader *reader);
