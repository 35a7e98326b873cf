/* Writes a saved game while the match goes on: only the copying of its state has to wait between two ticks. */
#pragma once

#include "os/background_task.h"
#include "save/saved_game.h"

/* Zeroed, it is idle. It may not be moved once it is used. */
typedef struct SaveWriter {
    BackgroundTask task;
    bool result_pending; /* there is an outcome for save_writer_poll to give */

    /* The task's while it runs. */
    Arena arena;
    const char *path;
    SavedGame game;
    Diag errors;
} SaveWriter;

/* Waits for the last one first. `client` is as in a SavedGame, and is copied. What the match's rules and level point to
 * must last until it is written. */
void save_writer_start(SaveWriter *writer, const Match *match, const SaveHeader *save_header, Bytes client,
                       const char *path);
/* True once for each save, when it has been written or has failed; then it adds any errors. */
bool save_writer_poll(SaveWriter *writer, Diag *errors);
/* Until save_writer_poll would have the outcome. */
void save_writer_wait(SaveWriter *writer);
