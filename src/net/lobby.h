/* The lobby of a networked match: its members, its seats and its chat. It is plain data that the server broadcasts,
 * before and during the match. */
#pragma once

#include "match/choice_numbers.h"
#include "match/seat.h"
#include "view/view.h"

enum { LOBBY_MAX_MEMBERS = 48, MEMBER_NAME_SIZE = 65, CHAT_TEXT_SIZE = 241 };

/* What a link allows. A server has a token for each. */
typedef enum LinkAccess {
    ACCESS_PLAYER,    /* a seat, and never a view without fog */
    ACCESS_SPECTATOR, /* watching, and never a seat */
    ACCESS_HOST,      /* a seat or watching; this link stays in the process that hosts */
    ACCESS_COUNT,
} LinkAccess;

typedef struct LobbyMember {
    int32_t number; /* from 1, and never used twice by one server */
    char name[MEMBER_NAME_SIZE];
    int32_t player; /* SPECTATOR for one without a seat */
    int32_t access; /* Access */
    int32_t ready;
    int32_t ping_ms;
    int32_t behind_ms; /* how far it lags behind the server; 0 while it keeps up */
} LobbyMember;

typedef struct LobbySeat {
    int32_t controller; /* a Controller: CONTROLLER_NONE is a person's, taken or not */
    int32_t team;
    int32_t offered;  /* whether the level has this seat for people to take or change */
    int32_t optional; /* it is for a person only, and closes if the match begins without one */
    /* Once the match has begun: the seat's holder has lost the connection; the computer has taken over meanwhile. */
    int32_t absent, taken_over;
    char name[MEMBER_NAME_SIZE]; /* of the person who holds it; empty while it is free */
} LobbySeat;

typedef enum LobbyPhase { LOBBY_WAITING, LOBBY_PLAYING, LOBBY_OVER } LobbyPhase;

typedef struct Lobby {
    int32_t phase;       /* LobbyPhase */
    int32_t leader;      /* the member who may configure the seats: the earliest who may sit, or 0 */
    int32_t resumes;     /* the match resumes a save, so only people can change seats */
    int32_t first_tick;  /* of that save */
    int32_t speed;       /* game time as a multiple of real time */
    int32_t paused_by;   /* a player, or 0 */
    int32_t waiting_for; /* the player whom the match is waiting for, or 0 */
    LobbySeat seats[PLAYER_NUMBERS];
    ChoiceNumbers choices; /* a guest must check them against the rules */
    LobbyMember members[LOBBY_MAX_MEMBERS];
    int32_t member_count;
} Lobby;

typedef enum ChatKind {
    CHAT_TO_ALL,
    CHAT_TO_TEAM,
    CHAT_JOINED,
    CHAT_LEFT,
    CHAT_WANTS_SAVE, /* and waits for the other teams' people to ask for one too */
    /* A line that was not delivered, which only its writer is shown. */
    CHAT_TOO_FAST,
    CHAT_TOO_LONG,
    CHAT_DISCONNECTED,
    CHAT_KINDS,
} ChatKind;

/* Both texts are one line of UTF-8 with no control codes. */
typedef struct ChatLine {
    int32_t kind;   /* ChatKind */
    int32_t player; /* may be SPECTATOR, whose team is the other spectators */
    char name[MEMBER_NAME_SIZE];
    char text[CHAT_TEXT_SIZE];
} ChatLine;

static inline bool chat_is_speech(const ChatLine *line) {
    return line->kind == CHAT_TO_ALL || line->kind == CHAT_TO_TEAM;
}

static inline bool chat_has_failed(const ChatLine *line) {
    return line->kind >= CHAT_TOO_FAST;
}

static inline bool lobby_seat_is_free(const LobbySeat *seat) {
    return seat->offered && seat->controller == CONTROLLER_NONE && !seat->name[0];
}

/* Whether `other` is a person who plays against `player`. The fog is kept from a player for such people's sake. */
static inline bool lobby_is_rival(const Lobby *lobby, int player, int other) {
    const LobbySeat *seat = &lobby->seats[other];
    return lobby->phase != LOBBY_OVER && player != SPECTATOR && seat->name[0] && !seat->taken_over &&
           seat->team != lobby->seats[player].team;
}

/* A person picks a faction for their own seat, and the leader for each seat that nobody holds. */
static inline bool lobby_may_pick_faction(const Lobby *lobby, const LobbyMember *member, int player) {
    const LobbySeat *seat = &lobby->seats[player];
    return !lobby->resumes && seat->offered &&
           (seat->name[0] ? member->player == player : member->number == lobby->leader);
}

static inline bool lobby_may_set_options(const Lobby *lobby, const LobbyMember *member) {
    return !lobby->resumes && member->number == lobby->leader;
}

/* NULL if none has that number. */
static inline const LobbyMember *lobby_member(const Lobby *lobby, int32_t number) {
    for (int32_t i = 0; i < lobby->member_count; i++)
        if (lobby->members[i].number == number) return &lobby->members[i];
    return NULL;
}
