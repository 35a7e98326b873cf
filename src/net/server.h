/* The authoritative lockstep server of a networked match. It runs the match, with its computer players and its mission,
 * puts the guests' commands into turns, and broadcasts every turn with a checksum each second. It reads no clock, and
 * one thread at a time may use it. */
#pragma once

#include "match/match.h"
#include "net/invitation.h"
#include "net/lobby.h"
#include "net/transport.h"

typedef struct Server Server;

/* Everything here must outlive the server. */
typedef struct ServerDesc {
    Transport transport;
    MatchDesc match; /* a seat with CONTROLLER_NONE waits for a person */
    Match *resumed;  /* NULL, or a loaded match of that level and those rules, which the server then owns */
    Bytes art;       /* for guests who ask; may be empty */
    bool timed;
    int32_t ticks; /* the time limit, if `timed` */
    int32_t speed; /* game time as a multiple of real time; 0 is 1 */
    bool no_takeover;
    /* Where it saves the match as it goes, and at the end; may be NULL. Unless `keeps_save`, the file is only a
     * safeguard, and is removed once the match has been decided or has reached its time limit. */
    const char *save_path;
    bool keeps_save;
    uint64_t match_id; /* for that save's SaveHeader */
    void *self;
    /* Both may be NULL. `ticked` is called when the match begins and after each tick. */
    void (*ticked)(void *self, const Match *match);
    void (*log)(void *self, const char *line);
} ServerDesc;

/* NULL if the match could not be made. */
Server *server_create(const ServerDesc *desc, Diag *diag);
/* Saves an unfinished match, and tells its guests that it is closing. Takes NULL too. */
void server_destroy(Server *server);

/* The hash by which a guest finds a cached copy of the server's art. 0 for no art. */
uint64_t art_hash(Bytes art);

/* `address`, with the token that gives that access. Any thread may call this. */
Invitation server_invitation(const Server *server, Invitation address, LinkAccess access);

/* Does all that is due at `now_ns`, then waits a few milliseconds at most for messages. False once the match is over
 * and every guest has seen its end, or has had time to. */
bool server_step(Server *server, int64_t now_ns);
/* As server_step, but it never waits and plays one tick at most, for a caller that has work to do after each. */
bool server_step_once(Server *server, int64_t now_ns);
/* Ends the match at the present tick, as its limit would. */
void server_end(Server *server);

/* NULL until it begins. */
const Match *server_match(const Server *server);
/* Once the match has ended: false, with the reason, if it could not be saved. */
bool server_check_save(const Server *server, Diag *diag);
