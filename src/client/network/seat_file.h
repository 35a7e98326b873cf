/* A seat file holds what a player needs to rejoin a networked match: the seat's key, their control groups and camera,
 * and their helpers. Each seat has a private file of its own, so no window or match overwrites another's. */
#pragma once

#include "base/bytes.h"
#include "net/invitation.h"
#include "os/thread.h"

typedef struct SeatFile {
    Invitation rejoin_link;
    int64_t changed_ns;
    Bytes client;  /* an encoded ClientState; may be empty */
    Bytes helpers; /* from scripts_write; may be empty */
} SeatFile;

typedef struct SeatFiles {
    SeatFile *items; /* newest first */
    int32_t count;
} SeatFiles;

/* Lists the seats of matches that were not seen to end, and removes files that are a week old. `folder` may be NULL. */
SeatFiles seat_files_list(Arena *arena, const char *folder);
/* The newest keys for the match with that token. */
SeatKeys seat_files_keys(const char *folder, const char token[KEY_SIZE]);
/* Turns the `last-match.txt` of release 0.1, if there is one at `old_path`, into a seat's file. */
void seat_files_migrate(const char *folder, const char *old_path, Diag *diag);

/* Keeps one seat's file up to date, writing in the background. Zeroed, it has no seat, and writes nothing. */
typedef struct SeatWriter {
    Arena arena, wanted_arena, writing_arena;
    const char *path;
    SeatFile found; /* as the seat was left by its last window */
    Bytes wanted, writing;
    bool changed, error_reported;
    BackgroundTask task;
    Diag errors;
} SeatWriter;

void seat_writer_open(SeatWriter *writer, const char *folder, const Invitation *rejoin_link);
void seat_writer_set(SeatWriter *writer, Bytes client, Bytes helpers);
/* Call once a frame. Only the first write that fails is reported. */
void seat_writer_poll(SeatWriter *writer, Diag *errors);
/* Finishes the file, or removes it if the seat is gone for good, and zeroes the writer. */
void seat_writer_close(SeatWriter *writer, bool gone);
