/* A replay's file: a save header, and then records in the order that they happened. docs/saves.md has the format.
 * recorder.h writes one, and playback.h plays it. */
#pragma once

#include "save/save_header.h"

#define REPLAY_EXTENSION ".replay"
extern const Format REPLAY_FORMAT;

/* These numbers are stored. */
typedef enum RecordKind {
    RECORD_SCENARIO = 1, /* the rules and the level, from the next RECORD_JUMP on */
    RECORD_JUMP = 2,     /* a saved match that does not follow from what came before, as the first does not */
    RECORD_TURNS = 3,    /* those that lead up to its tick, each followed by a check */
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

/* Packs `plain`, unless it is empty. */
void record_write(RecordKind kind, int32_t tick, Bytes plain, ByteWriter *writer);

/* At each whole second, part of the checksum; and between those, the world's pulse. */
uint32_t replay_tick_hash(const Match *match);

/* An unbroken run of ticks under one scenario. */
typedef struct ReplaySegment {
    Bytes scenario; /* packed; segments that share a scenario have the same pointer */
    int32_t first_tick, last_tick;
    const ReplayRecord *records; /* its RECORD_JUMP, and then turns and saves. Some may lie past `last_tick` */
    int32_t record_count;
} ReplaySegment;

typedef struct Replay {
    SaveHeader save_header;
    const ReplaySegment *segments; /* at least one; no segment starts before the one before it has ended */
    int32_t segment_count;
    int32_t first_tick, last_tick;
    bool cut_short; /* its recorder never finished, or the file has lost its end */
    bool fogged;    /* its match may still be going on, so show only what the recording player saw */
} Replay;

/* The bytes are not trusted. `replay` points into them and into `arena`. */
bool replay_parse(Arena *arena, Bytes bytes, Replay *replay, Diag *diag);
bool replay_read_file(Arena *arena, const char *path, Replay *replay, Diag *diag);
/* Reads only the file's end. -1 if that is missing. */
int32_t replay_last_tick(const char *path);

/* The segment that shows `tick`. For a tick that was not recorded, the one that shows the nearest later tick, or the
 * last.
 */
const ReplaySegment *replay_segment_at(const Replay *replay, int32_t tick);
/* The segment's last RECORD_JUMP or RECORD_SAVE that is no later than `tick`; at worst its first. */
const ReplayRecord *segment_save_before(const ReplaySegment *segment, int32_t tick);
