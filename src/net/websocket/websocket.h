/* The Transport over WebSocket: libwebsockets on the desktop, and the browser's own in net/browser. */
#pragma once

#include "net/invitation.h"
#include "net/transport.h"

typedef struct WebSockets WebSockets;

typedef struct ListenDesc {
    const char *address;    /* an IP address of this machine, or 0.0.0.0 or :: for all; NULL for loopback */
    int32_t port;           /* 0 picks a free one */
    const char *cert, *key; /* PEM files for TLS; both or neither */
    const char *site;       /* a folder to serve over HTTP, or NULL. The text must outlive the sockets */
} ListenDesc;

/* Fills in all of `invitation` but its keys. With all addresses, it names the first that is not loopback. */
WebSockets *websockets_listen(const ListenDesc *desc, Invitation *invitation, Diag *diag);
/* For a guest. Nothing is tried until its transport dials. */
WebSockets *websockets_create_client(const Invitation *invitation, Diag *diag);
/* Waits a moment for unsent messages to go. Takes NULL too. */
void websockets_destroy(WebSockets *sockets);

Transport websockets_transport(WebSockets *sockets);
