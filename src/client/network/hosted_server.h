/* The listen server: a Server on a thread of its own, for the player who hosts from the menu. While that player's match
 * runs, the runner's thread borrows the server, so that the two share one sim. */
#pragma once

#include "match/match.h"
#include "net/invitation.h"
#include "net/server.h"
#include "os/game_folder.h"

typedef struct HostedServer HostedServer;

/* Everything that this points to must outlive the hosted server. */
typedef struct HostedServerDesc {
    const GameFolder *game;
    MatchDesc match;         /* with no level, only its machine and its library count */
    const char *save_path;   /* of a saved game to go on with, in the level's place; it is read at once */
    bool on_network;         /* rather than on this machine alone */
    const char *save_folder; /* where the match is autosaved; may be NULL */
} HostedServerDesc;

/* NULL when the match cannot be made, or no port can be opened. `art_errors` lists art that guests will lack. */
HostedServer *hosted_server_start(const HostedServerDesc *desc, Diag *art_errors, Diag *diag);
/* Saves an unfinished match, and ends it for everyone. Takes NULL too. */
void hosted_server_stop(HostedServer *host);

/* Stops the server's thread, and leaves the steps to the caller. NULL if the server has finished. */
Server *hosted_server_borrow(HostedServer *host);
void hosted_server_give_back(HostedServer *host);

/* The ClientState in the resumed save, if that is `player`'s; otherwise empty. */
Bytes hosted_server_client_state(const HostedServer *host, int player);

/* The invitation that gives that access. ACCESS_HOST is for the host's own guest, and leads to loopback. */
Invitation hosted_server_invitation(const HostedServer *host, LinkAccess access);
