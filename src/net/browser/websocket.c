/* The transport over the browser's own WebSocket, which web/connections.js holds. It has one connection, and cannot
 * listen. */
#include "net/websocket/websocket.h"

#include <emscripten.h>
#include <stdlib.h>

struct WebSockets {
    Arena arena;
    uint8_t *taken; /* the last event's bytes */
    const char *url;
    ConnectionId connection; /* 0 for none */
};

EM_JS(int, page_socket_dial, (const char *url), { return Module.page.connections.dial(UTF8ToString(url)); })
EM_JS(void, page_socket_close, (int connection), { Module.page.connections.close(connection); })
EM_JS(void, page_socket_send, (int connection, const void *bytes, size_t size),
      { Module.page.connections.send(connection, HEAPU8.slice(bytes, bytes + size)); })
EM_JS(size_t, page_socket_backlog, (int connection), { return Module.page.connections.backlog(connection); })
/* The size of the next event's message, or of its reason; -1 with no event. */
EM_JS(int, page_socket_peek, (int connection), { return Module.page.connections.peek(connection); })
/* Takes the next event, and returns its ConnectionEventKind. */
EM_JS(int, page_socket_take, (int connection, void *bytes),
      { return Module.page.connections.take(connection, HEAPU8.subarray(bytes)); })

/* A page may not wait. */
static bool next(void *self, int64_t wait_ns, ConnectionEvent *event) {
    (void)wait_ns;
    WebSockets *sockets = self;
    int size = page_socket_peek(sockets->connection);
    if (size < 0) return false;
    free(sockets->taken);
    uint8_t *bytes = sockets->taken = calloc((size_t)size + 1, 1);
    if (!bytes) abort();
    *event = (ConnectionEvent){(ConnectionEventKind)page_socket_take(sockets->connection, bytes),
                               sockets->connection,
                               {bytes, (size_t)size},
                               (const char *)bytes};
    return true;
}

static void send_message(void *self, ConnectionId connection, Bytes message) {
    (void)self;
    page_socket_send(connection, message.at, message.size);
}

static size_t backlog(void *self, ConnectionId connection) {
    (void)self;
    return page_socket_backlog(connection);
}

static void close_connection(void *self, ConnectionId connection) {
    (void)self;
    page_socket_close(connection);
}

static ConnectionId dial(void *self) {
    WebSockets *sockets = self;
    page_socket_close(sockets->connection);
    return sockets->connection = page_socket_dial(sockets->url);
}

Transport websockets_transport(WebSockets *sockets) {
    return (Transport){sockets, next, send_message, backlog, close_connection, dial};
}

WebSockets *websockets_listen(const ListenDesc *desc, Invitation *invitation, Diag *diag) {
    (void)desc, (void)invitation;
    diag_error(diag, NOWHERE, "a browser cannot host a match");
    return NULL;
}

WebSockets *websockets_create_client(const Invitation *invitation, Diag *diag) {
    (void)diag;
    WebSockets *sockets = ARENA_NEW_OWNER(WebSockets);
    sockets->url = invitation_format(&sockets->arena, invitation);
    return sockets;
}

void websockets_destroy(WebSockets *sockets) {
    if (!sockets) return;
    page_socket_close(sockets->connection);
    free(sockets->taken);
    arena_free(&sockets->arena);
}
