/* A match in deterministic lockstep: the same turns give the same world on every machine. One match makes the turns
 * from its controllers. A replica, which is a replay's playback or a guest's match, only plays the turns that it is
 * given. match_step is match_play_turn(match, match_take_orders(match)). */
#pragma once

#include "match/match.h"

/* SIM_REVISION rises once in each release whose sim gives other checksums than the last. tests/match/golden_test.c
 * tells when. */
enum { SIM_REVISION = 2 };

/* Lets the match's own controllers think, and takes their commands and all that were submitted. They last until the
 * next call. */
Turn match_take_orders(Match *match);
/* Whether any command has been submitted since match_take_orders. */
bool match_has_orders(const Match *match);
/* One tick with just these commands. Afterwards the match's own scripts run. */
void match_play_turn(Match *match, Turn turn);
/* What match_step last played. It lasts until the next step. */
Turn match_last_turn(const Match *match);

/* As match_save, but with no controller's state and no waiting command: all that a replica needs. */
const uint8_t *match_save_for_replica(const Match *match, Arena *arena, size_t *size);
/* Makes a replica from either kind of save. The mission, the level's orders and the saved controllers do not run in it,
 * since their commands come in the turns. The computer players and bots in `desc` are the replica's own. */
Match *match_restore_replica(const MatchDesc *desc, const uint8_t *bytes, size_t size, Diag *diag);
/* Moves a replica to another save of the same match and rules, earlier or later. Its own controllers go on. A failure
 * leaves it unchanged. */
bool match_jump(Match *match, const uint8_t *bytes, size_t size, Diag *diag);

/* Lets a replica show the world of `leader`, a match in the same process that is at the same tick, in place of its own.
 * The two must then be used by one thread at a time, and the leader must not be destroyed. */
void match_share_world(Match *replica, const Match *leader);
/* NULL unless the replica shares a world. */
const Match *match_leader(const Match *replica);
/* In place of match_play_turn, after each match_step of the leader: the rest of a tick, such as the helpers' runs. */
void match_follow(Match *replica);
/* Gives the replica a copy of the world that it shares. A failure leaves it sharing. */
bool match_stop_sharing(Match *replica, Diag *diag);

/* The most units that the match can hold. */
int32_t match_capacity(const Match *match);

/* Hands an open seat to the computer, or with CONTROLLER_NONE takes it back. */
void match_set_controller(Match *match, int player, Controller controller);
