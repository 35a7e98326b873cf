/* A level being played: its world, its timed orders, its computer players, its scripts, and the commands waiting for
 * the next tick. One thread at a time may use a match. */
#pragma once

#include "match/choice_numbers.h"
#include "match/history.h"
#include "match/seat.h"
#include "sim/world.h"

typedef struct Match Match;

/* The fastest kernels that this CPU has, run on the caller's thread. */
Machine machine_of_one_thread(void);

/* NULL when the level and the rules do not fit each other, or a script cannot be loaded. */
Match *match_create(const MatchDesc *desc, Diag *diag);
/* Takes NULL too. */
void match_destroy(Match *match);

/* Copies the command and its units for the next tick. */
void match_submit(Match *match, const Command *command);
/* False when the waiting commands, with this one, would be more than a snapshot can hold. */
bool match_has_room_for(const Match *match, const Command *command);
/* Plays one tick, with the mission's commands, the level's orders that are due, the computer players' commands, and
 * then the rest of what was submitted. Afterwards scripts run, and submit for the next tick. */
void match_step(Match *match);

const Level *match_level(const Match *match);
const Rules *match_rules(const Match *match);
/* As world_kernel_name. */
const char *match_kernel_name(const Match *match);
int32_t match_ticks(const Match *match);
/* The ticks until the match was decided, though it may have been played on. */
int32_t match_length(const Match *match);
int32_t match_alive(const Match *match);
/* Whether a unit has an order to go somewhere, and no path for it yet. */
bool match_awaits_path(const Match *match, UnitId id);
uint64_t match_checksum(const Match *match);

/* A player that the level gives nothing to is CONTROLLER_CLOSED. The team is never 0. */
Seat match_seat(const Match *match, int player);
/* The factions, with the random ones drawn, and the options. Any thread may call these two. */
const ChoiceNumbers *match_choices(const Match *match);
/* NULL if the rules have no factions. */
const char *match_faction_name(const Match *match, int player);
/* The economy and the history see through the fog, so show them only to a spectator or once the match is over. */
const PlayerEconomy *match_economy(const Match *match, int player);
const MatchHistory *match_history(const Match *match);

enum { MATCH_UNDECIDED = WORLD_UNDECIDED, MATCH_DRAWN = WORLD_DRAWN };
/* Once at most one of several teams is undefeated: that team's first player, or MATCH_DRAWN. */
int match_winner(const Match *match);
bool match_is_defeated(const Match *match, int player);

/* An empty view of the right size for match_view. */
View match_make_view(const Match *match, Arena *arena);
void match_view(const Match *match, int player, View *view);
void match_nav_debug(const Match *match, int player, const UnitId *units, int32_t unit_count, NavDebug *nav_debug);
void match_waypoints(const Match *match, int player, const UnitId *units, int32_t unit_count, Waypoints *waypoints);
