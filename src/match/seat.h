/* How a match is set up: a seat says who plays one player (a person, the computer or a bot) and on which team, and a
 * MatchDesc adds the level and the rules. */
#pragma once

#include "map/level.h"
#include "sim/world.h"

typedef enum Controller {
    CONTROLLER_NONE, /* obeys the level's orders, and whatever is submitted: a person's seat */
    CONTROLLER_EASY,
    CONTROLLER_NORMAL,
    CONTROLLER_HARD,
    CONTROLLER_CLOSED, /* nobody: the level's start and spawns for this player are left out */
    CONTROLLER_BOT,    /* a Lua script */
} Controller;

static inline bool controller_is_ai(Controller controller) {
    return controller >= CONTROLLER_EASY && controller <= CONTROLLER_HARD;
}

typedef struct Seat {
    Controller controller;
    uint8_t team;        /* 0 keeps the level's */
    const TextFile *bot; /* it must last until the match is made */
    bool is_optional;    /* of a closed seat: a lobby offers it, but does not wait for anyone to take it */
} Seat;

/* The profile that a match's scripts begin with: see match_profile.h. Either text may be NULL for an empty one. */
typedef struct MatchProfile {
    const char *name; /* of the player's file that the match counts for */
    const char *text; /* as script/profile.h describes it */
} MatchProfile;

typedef struct MatchDesc {
    const Level *level; /* this and the rules must outlive the match */
    const Rules *rules;
    uint64_t seed;
    Machine machine;
    Seat seats[PLAYER_NUMBERS]; /* by player */
    TextFiles library;          /* what its scripts may `require`; it must outlive the match, or match_reload_scripts */
    TextFile game_script;       /* with no name if the game has none. A restored match has its own */
    Choices choices;            /* in place of the level's. A restored match has its own */
    MatchProfile profile;       /* copied. A restored match keeps its own, unless this has the same name */
} MatchDesc;

/* Whether the level gives the player a start place, any units or a `player` record. */
bool match_level_seats(const Level *level, int player);
/* Whether a person can take that seat in a lobby. */
bool match_level_offers(const Level *level, int player);

/* Parses a list such as "none,ai:hard@2,my_bot.lua", for players 1 and on. `@` adds a team, and a bot's file is read
 * into `arena` unless that is NULL. Returns how many seats it lists, or 0 for an error. `what` names the list in
 * messages. */
int seats_parse(Arena *arena, const char *list, const char *what, Seat seats[PLAYER_NUMBERS], Diag *diag);
/* Gives the seats after the first `chosen` to whom the level's `player` records say. */
void seats_follow_level(Seat seats[PLAYER_NUMBERS], int chosen, const Level *level);
/* Refuses the computer or a bot in a seat that the level does not have. */
bool seats_fit_level(const Seat seats[PLAYER_NUMBERS], const char *what, const Level *level, Diag *diag);

/* As seats_parse spells it; "bot" for any bot. */
const char *controller_name(Controller controller);
