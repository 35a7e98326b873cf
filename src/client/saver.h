/* Writes a saved game while the match goes on: only the copying of its state has to wait between two ticks. */
#pragma once

#include "client/client_state.h"
#include "match/saved_game.h"
#include "os/errand.h"

/* Zeroed, it is idle. It may not be moved once it is used. */
typedef struct Saver {
    Errand errand;
    bool untold; /* there is an outcome for saver_poll to give */

    /* The errand's while it runs. */
    Arena arena;
    const char *path;
    SavedGame game;
    Diag faults;
} Saver;

/* Waits for the last one first. What the match's rules and level point to must last until it is written. */
void saver_start(Saver *saver, const Match *match, const Caption *caption, const ClientState *state, const char *path);
/* True once for each save, when it has been written or has failed; then it adds any faults. */
bool saver_poll(Saver *saver, Diag *faults);
/* Until saver_poll would have the outcome. */
void saver_wait(Saver *saver);
