/* Whole messages, in order, over links that may be lost. The server and its guests know no more of the network. */
#pragma once

#include "base/bytes.h"

/* Never 0, and never used twice by one transport. */
typedef int32_t ConnectionId;

enum { TRANSPORT_MAX_MESSAGE = 1 << 20 };

typedef enum ConnectionEventKind { CONNECTION_OPENED, CONNECTION_MESSAGE, CONNECTION_CLOSED } ConnectionEventKind;

/* What it points to lasts until the next event is taken. */
typedef struct ConnectionEvent {
    ConnectionEventKind kind;
    ConnectionId connection;
    Bytes message;
    const char *why; /* it closed, or could not be opened */
} ConnectionEvent;

typedef struct Transport {
    void *self;
    /* Sends what it can, and gives the next event. False if none comes within `wait_ns`, which may be 0. */
    bool (*next)(void *self, int64_t wait_ns, ConnectionEvent *event);
    /* These three ignore a link that has closed. */
    void (*send)(void *self, ConnectionId connection, Bytes message);
    /* Bytes that the system has not yet taken. */
    size_t (*backlog)(void *self, ConnectionId connection);
    /* Once what waits has been sent, or soon in any case. No event tells of it. */
    void (*close)(void *self, ConnectionId connection);
    /* A guest's transport alone: tries for a link to the server. CONNECTION_OPENED or CONNECTION_CLOSED follows. */
    ConnectionId (*dial)(void *self);
} Transport;
