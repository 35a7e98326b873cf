/* Myriad as a library: load a game and a level, give commands, step, look, snapshot and restore. It needs no graphics.
 *
 * The same game, level, players, seed and commands give the same match on every machine. Places are in tiles, with
 * (0, 0) at the top left of the map. Players count from 1, and 0 is neutral. Names are those of the game's rules, in
 * lower case, and a name that a function returns lasts as long as its match.
 *
 * One thread at a time may use a match and its views. Different matches may run on different threads. */
#ifndef MYRIAD_MYRIAD_H
#define MYRIAD_MYRIAD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct MyrMatch MyrMatch;
typedef struct MyrView MyrView;

/* The same for a unit's whole life, through snapshots too. Never 0. Buildings and deposits are units.
 *
 * A player's view numbers enemies in the order in which that player first saw them, so that their numbers tell nothing
 * of what the fog hides. So two views may have different numbers for one unit. Every function takes any of them. */
typedef int32_t MyrUnit;

enum { MYR_TICKS_PER_SECOND = 30 };
enum { MYR_SPECTATOR = -1 };               /* sees through the fog */
enum { MYR_UNDECIDED = -1, MYR_DRAW = 0 }; /* in place of a winner */

/* As "0.1.0". */
const char *myr_version(void);
/* The folder of the game that is installed with the library. */
const char *myr_default_game(void);
/* Why this thread's last failed call failed: a line for each error, as `file:line:column: error: ...` where it has a
 * place. The functions that can fail say so. */
const char *myr_error(void);

/* ---- Matches ---- */

/* `game` is a game's folder; NULL means the one that holds the level, or else the default game. `level` is a file, or
 * the name of one of the game's levels, as "duel". `players` says who plays 1, 2 and so on, as for `myriad run
 * --players`: "none,ai:hard" or "ai:easy,my_bot.lua". Your program plays those that are `none`. NULL follows the level.
 * Fails with NULL. */
MyrMatch *myr_match_create(const char *game, const char *level, const char *players, uint64_t seed);
/* Likewise, with factions and options in place of the level's. `factions` is for players 1, 2 and so on, as
 * "elves,random", and `options` is as "armies=massive,pace=calm". Either may be NULL. */
MyrMatch *myr_match_create_with(const char *game, const char *level, const char *players, const char *factions,
                                const char *options, uint64_t seed);
/* Frees its views too. Takes NULL. */
void myr_match_destroy(MyrMatch *match);

/* One tick, which starts by carrying out the commands given since the last. */
void myr_match_step(MyrMatch *match);
/* How many ticks have been played. */
int32_t myr_match_ticks(const MyrMatch *match);
/* The first player of the team that has won, MYR_DRAW or MYR_UNDECIDED. */
int myr_match_winner(const MyrMatch *match);
/* A mission or a Lua bot that fails stops, and the match goes on. This is the latest such error, with its file and
 * line, since the match was created or restored; NULL if there has been none. */
const char *myr_match_script_fault(const MyrMatch *match);
/* Of the whole world. Compare checksums only within one version of Myriad. */
uint64_t myr_match_checksum(const MyrMatch *match);

int32_t myr_match_width(const MyrMatch *match);
int32_t myr_match_depth(const MyrMatch *match);
/* 0 for neutral, and for a player who takes no part. */
int myr_match_team(const MyrMatch *match, int player);
/* NULL for a player who takes no part, and if the rules have no factions. */
const char *myr_match_faction(const MyrMatch *match, int player);
/* The match's choice for an option; NULL if the rules lack it. */
const char *myr_match_option(const MyrMatch *match, const char *option);
/* False if the level gives the player no start place. */
bool myr_match_start_position(const MyrMatch *match, int player, double *x, double *z);
/* The rules' unit types, resources, pools, modifiers and factions, from index 0 until NULL. */
const char *myr_match_type_name(const MyrMatch *match, size_t index);
const char *myr_match_resource_name(const MyrMatch *match, size_t index);
const char *myr_match_pool_name(const MyrMatch *match, size_t index);
const char *myr_match_modifier_name(const MyrMatch *match, size_t index);
const char *myr_match_faction_name(const MyrMatch *match, size_t index);

/* ---- Snapshots ---- */

/* The whole match, with its computer players, its scripts and the commands that wait. The bytes may be stored, and
 * restored by another process or machine. Release them with free(). Fails with NULL. */
void *myr_match_snapshot(const MyrMatch *match, size_t *size);
/* Continues from a snapshot of any match on the same level, with that one's seed, players, factions and options. Fails
 * with false, and then leaves the match as it was. */
bool myr_match_restore(MyrMatch *match, const void *snapshot, size_t size);

/* ---- Commands ----
 *
 * A command is a few words, and goes to `count` of the player's units. `then` before it, as in "then move", puts it
 * after the orders that they already have. These fail with false when the words or the arguments make no sense, or
 * when 262,144 commands already wait for the next tick. Whether the player can do it is judged in that tick: see
 * myr_view_refusal. */

/* "stop", "hold", "make TYPE", "make UPGRADE", "cancel" (the last in a queue, or an unfinished building), "repeat yes",
 * "repeat no", "stance aggressive", "stance defensive", "stance hold-fire", "cast ABILITY" (one with no range, or a
 * toggle), "autocast ABILITY yes", "autocast ABILITY no", "unload" (carriers, or single passengers), "demolish", which
 * destroys the units, and "resign" and "click HANDLER VALUE", for a script's button, which need no units. */
bool myr_command(MyrMatch *match, int player, const char *words, const MyrUnit *units, size_t count);
/* "move", "attack-move", "patrol", "rally", "unload", "build TYPE" and "cast ABILITY". "move swarm" and "attack-move
 * swarm" send all to the place itself, with no formation. "build TYPE turned" swaps the width and depth of its
 * footprint. */
bool myr_command_at(MyrMatch *match, int player, const char *words, const MyrUnit *units, size_t count, double x,
                    double z);
/* "move", "attack-move" and "patrol", to spread the units along the line from (x0, z0) to (x1, z1). */
bool myr_command_along(MyrMatch *match, int player, const char *words, const MyrUnit *units, size_t count, double x0,
                       double z0, double x1, double z1);
/* "attack", "gather", "repair", which also helps to build, and "rally" on a deposit, where new workers then gather.
 * "follow" keeps near a unit without fighting, and "guard" keeps near a friend and fights for it. "force-attack" is an
 * attack that may also be on one of the player's own. "enter" goes inside a friend, and "cast ABILITY" is for one that
 * has `targets`. */
bool myr_command_on(MyrMatch *match, int player, const char *words, const MyrUnit *units, size_t count, MyrUnit target);

/* ---- Views ---- */

/* What a player, or MYR_SPECTATOR, knows now. It belongs to the match, and stays as it is until this is next called for
 * the same player. Fails with NULL. */
const MyrView *myr_match_view(MyrMatch *match, int player);

/* -1 for a resource that the rules lack. A spectator's stock and supply are 0. */
int32_t myr_view_stock(const MyrView *view, const char *resource);
int32_t myr_view_supply_used(const MyrView *view);
int32_t myr_view_supply_limit(const MyrView *view);
/* Why commands of the player's were refused in the last tick: a sentence for each, from index 0 until NULL. */
const char *myr_view_refusal(const MyrView *view, size_t index);
/* The same as single words, such as "resources", "pool" or "no-room". docs/lua.md lists them. */
const char *myr_view_refusal_name(const MyrView *view, size_t index);
/* Whether the ground has room for a building of this type, as far as the player knows. */
bool myr_view_can_build(const MyrView *view, const char *type, double x, double z);
bool myr_view_can_build_turned(const MyrView *view, const char *type, double x, double z);

/* The units in sight, and the buildings and deposits that are remembered in the fog, in order of id. */
const MyrUnit *myr_view_units(const MyrView *view, size_t *count);
/* The part of that list whose centres lie between two opposite corners, or within `radius` of a place, edges included.
 * The time taken depends on the area and what is in it, not on the rest of the map. The area may reach off the map; a
 * negative radius or a NaN finds nothing. The result is valid until the view is next searched or updated. */
const MyrUnit *myr_view_units_in_box(const MyrView *view, double x0, double z0, double x1, double z1, size_t *count);
const MyrUnit *myr_view_units_in_circle(const MyrView *view, double x, double z, double radius, size_t *count);

/* For a unit that is not among myr_view_units, these give NULL, false or -1. */
const char *myr_unit_type(const MyrView *view, MyrUnit unit);
int myr_unit_owner(const MyrView *view, MyrUnit unit);
bool myr_unit_position(const MyrView *view, MyrUnit unit, double *x, double *z);
int32_t myr_unit_health(const MyrView *view, MyrUnit unit);
/* After upgrades and modifiers. */
int32_t myr_unit_max_health(const MyrView *view, MyrUnit unit);
/* What is in a pool, and the most; either pointer may be NULL. False if it lacks the pool, or is an enemy and the pool
 * is secret. */
bool myr_unit_pool(const MyrView *view, MyrUnit unit, const char *pool, double *value, double *most);
/* How many stacks of a modifier it has; -1 for a modifier that the rules lack. */
int32_t myr_unit_stacks(const MyrView *view, MyrUnit unit, const char *modifier);
/* "stunned", "rooted", "disarmed", "silenced", "cloaked", "detecting" or "invulnerable". */
bool myr_unit_has_flag(const MyrView *view, MyrUnit unit, const char *flag);
/* Whether a friend could cast an ability now: it has it, its cooldown is over, and it can pay. */
bool myr_unit_can_cast(const MyrView *view, MyrUnit unit, const char *ability);
/* The unit that a friend is inside, or 0. A passenger is among myr_view_units, at its carrier's place. */
MyrUnit myr_unit_carrier(const MyrView *view, MyrUnit unit);
/* What is left in a deposit, or what a worker carries. */
int32_t myr_unit_amount(const MyrView *view, MyrUnit unit);
bool myr_unit_is_in_sight(const MyrView *view, MyrUnit unit);
bool myr_unit_is_finished(const MyrView *view, MyrUnit unit);
/* Whether its footprint has its width and depth swapped. Never so for a square. */
bool myr_unit_is_turned(const MyrView *view, MyrUnit unit);
/* "idle", "move", "attack-move", "attack", "patrol", "hold", "gather", "build", "repair", "cast", "follow",
 * "guard", "enter", "inside" or "unload". An enemy is always "idle". */
const char *myr_unit_order(const MyrView *view, MyrUnit unit);
/* How many things wait in its queue to be made; 0 for an enemy. */
int32_t myr_unit_queue_length(const MyrView *view, MyrUnit unit);

#ifdef __cplusplus
}
#endif

#endif
