/* The scripts that one match is made with: its level's, its bots' and the library. They are its own copies, so that
 * the files and the shelf can change under it. */
#pragma once

#include "client/shelf.h"
#include "match/match.h"

/* Zeroed, it is empty. */
typedef struct Cast {
    Arena arena;
    LevelScript mission;
    TextFile bots[PLAYER_SLOTS]; /* by player; with no name for a seat that has none */
    TextFiles library;
} Cast;

/* `level` may be NULL. */
Cast cast_copy(const Level *level, const Seat seats[PLAYER_SLOTS]);
/* The cast as its files are now, with the shelf's library. What cannot be read or is at fault keeps its text. */
Cast cast_read_again(const Cast *cast, const Shelf *shelf, Diag *faults);
/* Gives its texts, and the shelf's helpers, to the scripts that are running. The match keeps the cast's library. */
bool cast_renew_match(const Cast *cast, const Shelf *shelf, Match *match, Diag *faults);
