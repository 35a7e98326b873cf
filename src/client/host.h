/* A server on a thread of its own, for the player who hosts from the menu. */
#pragma once

#include "match/match.h"
#include "net/invitation.h"
#include "os/game_folder.h"

typedef struct Host Host;

/* What it points to must outlive the host. */
typedef struct HostDesc {
    const GameFolder *game;
    MatchDesc match;       /* with no level, only its machine and its library count */
    const char *save_path; /* of a saved game to go on with, in the level's place; it is read at once */
    bool on_network;       /* rather than on this machine alone */
    const char *vault;     /* where the match is autosaved; may be NULL */
} HostDesc;

/* NULL when the match cannot be made, or no port opened. `art_faults` hears of art that guests will lack. */
Host *host_start(const HostDesc *desc, Diag *art_faults, Diag *diag);
/* Saves an unfinished match, and ends it for everyone. Takes NULL too. */
void host_stop(Host *host);

/* The ClientState in the save that it goes on from, if that is `player`'s; otherwise empty. */
Bytes host_client_state(const Host *host, int player);

/* For players, for spectators, and for a guest in this process, who may be either. */
Invitation host_invitation(const Host *host);
Invitation host_watch_invitation(const Host *host);
Invitation host_own_invitation(const Host *host);
