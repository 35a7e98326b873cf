/* Aliases: the ids that bots, helpers and C programs see for the units of their enemies.
 *
 * A unit's own id counts its player's births, so it would tell how much that player has made in the fog. No cipher can
 * hide that from a bot that knows the seed. So each player numbers such units in the order in which it first sees them,
 * and an alias follows from nothing but what that player has been shown. */
#pragma once

#include "base/bytes.h"
#include "match/match.h"

/* Each user has its own numbering, so that a program's look at a view cannot change what a bot does. */
typedef enum AliasUser { ALIASES_OF_SCRIPTS, ALIASES_OF_PROGRAM, ALIAS_USERS } AliasUser;

/* Ids in the order in which they were added, with a hash table of their indices. */
typedef struct IdSet {
    UnitId *ids;
    int32_t *buckets; /* twice `capacity` of them; each is one more than an index in `ids`, or 0 */
    int32_t count, capacity;
} IdSet;

typedef struct Aliases {
    IdSet seen[ALIAS_USERS][PLAYER_NUMBERS];
    /* The units of a save from before there were aliases. Its scripts hold their ids, so they keep them. */
    IdSet unaliased;
} Aliases;

/* Gives an alias to each enemy that the view shows for the first time, and puts the view's deaths
 * in the order of their aliases. A SPECTATOR's view needs none. */
void aliases_assign(Match *match, AliasUser user, View *view);
/* What `player` calls a unit: its id if it is neutral or of the same team, and NO_UNIT if no view has shown it. */
UnitId alias_from_id(const Match *match, AliasUser user, int player, UnitId id);
/* The id of the unit that `player` calls `alias`, or else one that no unit has. A SPECTATOR knows every unit by its id
 * and by all its aliases. */
UnitId alias_to_id(const Match *match, AliasUser user, int player, UnitId alias);

/* These write and read two sections of a save. */
void aliases_write(const Match *match, ByteWriter *writer);
bool aliases_read(Match *match, Bytes section);
void aliases_write_unaliased(const Match *match, ByteWriter *writer);
bool aliases_read_unaliased(Match *match, Bytes section);
