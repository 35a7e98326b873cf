/* Saving and loading a game: a serialized match with its own rules and level, compressed into one file. docs/saves.md
 * has the format. */
#pragma once

#include "os/thread.h"
#include "save/save_header.h"
#include "save/scenario.h"

#define SAVED_GAME_EXTENSION ".save"
extern const Format SAVED_GAME_FORMAT;

/* The limit on a save or a replay, and on what any part of one decompresses to. */
#define STORED_MAX_BYTES ((size_t)1 << 30)

typedef struct SavedGame {
    SaveHeader header;
    Scenario scenario;
    Bytes match;  /* for match_restore or match_restore_replica, with the scenario's rules and level */
    Bytes client; /* the ClientState of whoever saved it, which only the client reads; may be empty */
} SavedGame;

/* The bytes of a saved game, in `arena`. Call between two ticks. `player` is who was playing, or SPECTATOR. */
Bytes saved_game_of(const Match *match, int player, Arena *arena);
/* As saved_game_of, with the title and the player of `header`. `client` is as in a SavedGame. */
Bytes saved_game_with_header(const Match *match, const SaveHeader *header, Bytes client, Arena *arena);
/* The slow half of saving, which needs no match and so may run on any thread. */
Bytes saved_game_pack(const SavedGame *saved, Arena *arena);
/* The bytes are not trusted. All that `saved` points to is in `arena`. */
bool saved_game_unpack(Arena *arena, Bytes bytes, SavedGame *saved, Diag *diag);

/* match_restore under the saved rules. `saved` and `library`, which may be empty, must outlive the match. */
Match *saved_game_resume(const SavedGame *saved, Machine machine, TextFiles library, Diag *diag);
/* For a networked save that is loaded alone: the computer takes each person's seat but that of `player`, who may be
 * SPECTATOR. */
void take_over_absent_people(Match *match, int player);

/* A write that fails leaves an earlier file whole. `client` is as in a SavedGame. */
bool saved_game_write_file(const Match *match, const SaveHeader *header, Bytes client, const char *path, Diag *diag);
bool saved_game_read_file(Arena *arena, const char *path, SavedGame *saved, Diag *diag);

/* Background saving: only copying the match's state happens between two ticks. Another thread compresses and writes it.
 */

/* A zeroed writer is idle. It must not be moved once it is used. */
typedef struct SaveWriter {
    BackgroundTask task;
    bool result_pending; /* there is an outcome for save_writer_poll to give */

    /* The background task owns these while it runs. */
    Arena arena;
    const char *path;
    SavedGame game;
    Diag errors;
} SaveWriter;

/* Starts a save, after waiting for the previous one. `client` is as in a SavedGame, and is copied. What the match's
 * rules and level point to must last until the save is written. */
void save_writer_start(SaveWriter *writer, const Match *match, const SaveHeader *header, Bytes client,
                       const char *path);
/* True once for each save, when it has been written or has failed; then it adds any errors. */
bool save_writer_poll(SaveWriter *writer, Diag *errors);
/* Waits until save_writer_poll has the outcome. */
void save_writer_wait(SaveWriter *writer);
