/* The scripts that one match is made with: its level's, its bots', the helpers and the library. They are its own
 * copies, so that the files and the shelf can change under it. */
#pragma once

#include "client/shelf.h"
#include "match/match.h"

/* Zeroed, it is empty. */
typedef struct Cast {
    Arena arena;
    LevelScript mission;
    TextFile bots[PLAYER_SLOTS]; /* by player; with no name for a seat that has none */
    TextFiles helpers, library;
} Cast;

/* `level` may be NULL. */
Cast cast_copy(const Level *level, const Seat seats[PLAYER_SLOTS]);
/* The cast as its files are now, with the shelf's helpers and library. What cannot be read or is at fault keeps its
 * text. */
Cast cast_read_again(const Cast *cast, const Shelf *shelf, Diag *faults);
/* All but the library, as one list that points into the cast. */
TextFiles cast_sources(const Cast *cast, Arena *arena);
