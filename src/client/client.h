/* One player at one match: input in, frames out. */
#pragma once

#include "client/runner.h"
#include "gpu/gpu.h"
#include "platform/input.h"

typedef struct Client Client;

typedef struct ClientDesc {
    Gpu *gpu;
    Match *match; /* the client's own until client_destroy */
    int player;   /* may be SPECTATOR */
    int width, height;
    TickHook hook;
} ClientDesc;

/* The match starts to run at once. NULL on failure. */
Client *client_create(const ClientDesc *desc, Diag *diag);
void client_destroy(Client *client);

/* Takes the input and draws one frame, without ever waiting for the sim. False if there was nothing to draw to. */
bool client_frame(Client *client, const Input *input);
