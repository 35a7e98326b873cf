/* A match that is told its turns: a replay, or a peer in a networked match. match_step is
 * match_play_turn(match, match_take_orders(match)). */
#pragma once

#include "match/match.h"

/* It rises once in each release whose sim gives other checksums than the last. tests/match/golden_test.c tells when. */
enum { SIM_REVISION = 2 };

/* Lets the match's own controllers think, and takes their commands and all that were submitted. They last until the
 * next call. */
Turn match_take_orders(Match *match);
/* Whether anything has been submitted since. */
bool match_has_orders(const Match *match);
/* One tick with just these commands. Afterwards the match's own scripts run. */
void match_play_turn(Match *match, Turn turn);
/* What match_step last played. It lasts until the next step. */
Turn match_last_turn(const Match *match);

/* As match_save, but with no controller's state and no waiting command: all that a follower needs. */
const uint8_t *match_save_for_replica(const Match *match, Arena *arena, size_t *size);
/* As match_restore, from either kind of save, but the mission, the level's orders and the saved controllers stay
 * behind, since their commands come in the turns. The computer players and bots in `desc` are the follower's own. */
Match *match_restore_replica(const MatchDesc *desc, const uint8_t *bytes, size_t size, Diag *diag);
/* Puts a follower at another save of the same match and rules, earlier or later. Its own controllers go on. On failure
 * it is as it was. */
bool match_jump(Match *match, const uint8_t *bytes, size_t size, Diag *diag);

/* The most units that it can hold. */
int32_t match_capacity(const Match *match);

/* Hands an open seat to the computer, or with CONTROLLER_NONE takes it back. */
void match_set_controller(Match *match, int player, Controller controller);
