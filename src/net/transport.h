/* Whole messages, in order, over links that may be lost. The server and its guests know no more of the network. */
#pragma once

#include "base/bytes.h"

/* Never 0, and never used twice by one transport. */
typedef int32_t LinkId;

enum { TRANSPORT_MAX_MESSAGE = 1 << 20 };

typedef enum LinkEventKind { LINK_OPENED, LINK_MESSAGE, LINK_CLOSED } LinkEventKind;

/* What it points to lasts until the next event is taken. */
typedef struct LinkEvent {
    LinkEventKind kind;
    LinkId link;
    Bytes message;
    const char *why; /* it closed, or could not be opened */
} LinkEvent;

typedef struct Transport {
    void *self;
    /* Sends what it can, and gives the next event. False if none comes within `wait_ns`, which may be 0. */
    bool (*next)(void *self, int64_t wait_ns, LinkEvent *event);
    /* These three ignore a link that has closed. */
    void (*send)(void *self, LinkId link, Bytes message);
    /* Bytes that the system has not yet taken. */
    size_t (*backlog)(void *self, LinkId link);
    /* Once what waits has been sent, or soon in any case. No event tells of it. */
    void (*close)(void *self, LinkId link);
    /* A guest's transport alone: tries for a link to the server. LINK_OPENED or LINK_CLOSED follows. */
    LinkId (*dial)(void *self);
} Transport;
