/* The network transport: whole messages, in order, over connections that may be lost. The server and its guests know no
 * more of the network than this, so tests can run them in one process. */
#pragma once

#include "base/bytes.h"

/* Never 0, and never used twice by one transport. */
typedef int32_t ConnectionId;

enum { TRANSPORT_MAX_MESSAGE = 1 << 20 };

typedef enum ConnectionEventKind { CONNECTION_OPENED, CONNECTION_MESSAGE, CONNECTION_CLOSED } ConnectionEventKind;

/* An event's pointers are valid until the next event is taken. */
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
    /* `send`, `backlog` and `close` ignore a connection that has closed. */
    void (*send)(void *self, ConnectionId connection, Bytes message);
    /* Bytes that the system has not yet taken. */
    size_t (*backlog)(void *self, ConnectionId connection);
    /* Closes once the backlog has been sent, or soon in any case. No event reports it. */
    void (*close)(void *self, ConnectionId connection);
    /* Only in a guest's transport: connects to the server. CONNECTION_OPENED or CONNECTION_CLOSED follows. */
    ConnectionId (*dial)(void *self);
} Transport;
