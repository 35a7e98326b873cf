/* Background saving: only copying the match's state happens between two ticks. Another thread compresses and writes it.
 */
#pragma once

#include "os/thread.h"
#include "save/saved_game.h"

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
