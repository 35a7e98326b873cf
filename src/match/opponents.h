/* A match's computer players. Each is shown its own player's view, and nothing else of the world. */
#pragma once

#include "ai/ai.h"
#include "match/command_queue.h"
#include "match/seat.h"

/* What one computer player needs while it thinks. */
typedef struct Thinker {
    Arena arena;
    Ai *ai;
    View view;
    CommandQueue commands;
} Thinker;

typedef struct Opponents {
    Ai *ais[PLAYER_NUMBERS]; /* by player; NULL for one that the computer does not play */
    Executor executor;
    Thinker *thinkers[MAX_PLAYERS]; /* shared: one for each computer player that can think at the same time */
    int thinker_count;
    AiDesc shared;
    uint32_t networked_seats;     /* where the computer only stands in: SaveFilter.people of the save that was loaded */
    Arena arenas[PLAYER_NUMBERS]; /* by player; the neutral one holds the ratings */
} Opponents;

/* Opponents with no computer player seated yet. */
Opponents opponents_make(const MatchDesc *desc, const Seat seats[PLAYER_NUMBERS], int32_t unit_capacity);
/* Replaces the seat's computer player with a fresh one, or with none for another kind of controller. */
void opponents_seat(Opponents *opponents, int player, Controller controller);
void opponents_free(Opponents *opponents);

/* Lets the computer players that are due give their commands for the coming tick, in order of player. Several think
 * at once, on the executor. */
void opponents_think(const Opponents *opponents, const World *world, CommandSink sink);

/* Serializes each computer player as a section of an archive. */
void opponents_write(const Opponents *opponents, ByteWriter *writer);
/* As ai_read. */
bool opponents_read(const Opponents *opponents, Bytes entries, int32_t now, bool rules_changed);
