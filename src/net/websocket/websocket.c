/* libwebsockets calls back from inside lws_service. The callbacks only queue events, which `next` hands out. */
#include "net/websocket/websocket.h"

#include "net/websocket/http_files.h"
#include "net/websocket/tls.h"
#include "os/clock.h"
#include "os/file.h"
#include "os/network.h"

#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CONNECTIONS = 128, HANDSHAKE_SECONDS = 5, LINGER_SECONDS = 2, LINGER_NS = 300 * NS_PER_MS };
/* Bytes in the kernel's send buffer cannot be overtaken, so that buffer is kept small and the rest waits here. */
enum { MAX_UNSENT_BYTES = 128 << 10 };
enum { READ_BYTES = 64 << 10, MAX_SERVICES = 32 };

#define PROTOCOL_NAME "myriad"

/* A message or an event in a queue. libwebsockets wants room before what it sends. */
typedef struct Packet {
    struct Packet *next;
    ConnectionEventKind kind;
    ConnectionId connection;
    size_t size;
    uint8_t room[LWS_PRE], bytes[];
} Packet;

typedef struct Queue {
    Packet *first, *last;
    size_t bytes;
} Queue;

typedef struct Connection {
    ConnectionId id; /* 0 in a free place */
    struct lws *socket;
    bool open, closing;
    Queue outgoing;
    Packet *incoming; /* the fragments of a message so far */
} Connection;

struct WebSockets {
    struct lws_context *context;
    lws_sorted_usec_list_t alarm;
    Arena arena;
    Invitation server;
    const char *authority; /* of the server, for the Host header */
    int tls_flags;
    HttpFiles site;
    Connection connections[MAX_CONNECTIONS];
    ConnectionId last_id;
    Queue events;
    Packet *taken;
    bool received; /* anything, in the last service */
};

/* Adds to a packet, or to NULL. Its bytes end with a zero that its size does not count. */
static Packet *packet_extend(Packet *packet, const void *bytes, size_t size) {
    size_t before = packet ? packet->size : 0;
    packet = realloc(packet, sizeof *packet + before + size + 1);
    if (!packet) abort();
    if (size) memcpy(packet->bytes + before, bytes, size);
    packet->size = before + size;
    packet->bytes[packet->size] = 0;
    return packet;
}

static void queue_push(Queue *queue, Packet *packet) {
    packet->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = packet;
    queue->last = packet;
    queue->bytes += sizeof *packet + packet->size;
}

static Packet *queue_pop(Queue *queue) {
    Packet *packet = queue->first;
    if (!packet) return NULL;
    queue->first = packet->next;
    queue->bytes -= sizeof *packet + packet->size;
    return packet;
}

static void queue_free(Queue *queue) {
    while (queue->first) free(queue_pop(queue));
}

static void report(WebSockets *sockets, const Connection *connection, ConnectionEventKind kind, Packet *packet) {
    packet->kind = kind;
    packet->connection = connection->id;
    queue_push(&sockets->events, packet);
}

/* With an id of 0, a free place. */
static Connection *find_connection(WebSockets *sockets, ConnectionId id) {
    for (Connection *connection = sockets->connections; connection < sockets->connections + MAX_CONNECTIONS;
         connection++)
        if (connection->id == id) return connection;
    return NULL;
}

static void end_connection(WebSockets *sockets, Connection *connection, const char *why) {
    if (!connection->closing) report(sockets, connection, CONNECTION_CLOSED, packet_extend(NULL, why, strlen(why)));
    if (connection->socket) lws_set_opaque_user_data(connection->socket, NULL);
    queue_free(&connection->outgoing);
    free(connection->incoming);
    *connection = (Connection){0};
}

static int open_connection(WebSockets *sockets, Connection *connection, struct lws *socket) {
    if (!connection && (connection = find_connection(sockets, 0))) connection->id = ++sockets->last_id;
    if (!connection || connection->closing) return -1;
    connection->socket = socket;
    connection->open = true;
    lws_set_opaque_user_data(socket, connection);
    socket_limit_unsent((intptr_t)lws_get_socket_fd(socket), MAX_UNSENT_BYTES);
    report(sockets, connection, CONNECTION_OPENED, packet_extend(NULL, NULL, 0));
    return 0;
}

/* A message that declares too large a size is refused before any of it is kept. */
static int receive(WebSockets *sockets, Connection *connection, const void *bytes, size_t size) {
    size_t so_far = (connection->incoming ? connection->incoming->size : 0) + size;
    if (so_far > TRANSPORT_MAX_MESSAGE ||
        lws_remaining_packet_payload(connection->socket) > TRANSPORT_MAX_MESSAGE - so_far ||
        !lws_frame_is_binary(connection->socket))
        return -1;
    if (connection->closing) return 0;
    sockets->received = true;
    connection->incoming = packet_extend(connection->incoming, bytes, size);
    if (!lws_is_final_fragment(connection->socket)) return 0;
    report(sockets, connection, CONNECTION_MESSAGE, connection->incoming);
    connection->incoming = NULL;
    return 0;
}

static int write_some(Connection *connection) {
    while (connection->outgoing.first && !lws_send_pipe_choked(connection->socket)) {
        Packet *packet = queue_pop(&connection->outgoing);
        int written = lws_write(connection->socket, packet->bytes, packet->size, LWS_WRITE_BINARY);
        free(packet);
        if (written < 0) return -1;
    }
    if (connection->outgoing.first) lws_callback_on_writable(connection->socket);
    return connection->closing && !connection->outgoing.first ? -1 : 0;
}

/* The server's certificate is judged before the request goes out. */
static int check_server(WebSockets *sockets, Connection *connection, struct lws *socket) {
    const char *refusal = sockets->server.secure ? tls_refusal(socket, sockets->server.host) : NULL;
    if (refusal && connection) end_connection(sockets, connection, refusal);
    return refusal ? -1 : 0;
}

static int on_socket(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in, size_t size) {
    WebSockets *sockets = lws_context_user(lws_get_context(socket));
    Connection *connection = lws_get_opaque_user_data(socket);
    switch (reason) {
    case LWS_CALLBACK_ESTABLISHED:
    case LWS_CALLBACK_CLIENT_ESTABLISHED: return open_connection(sockets, connection, socket);
    case LWS_CALLBACK_RECEIVE:
    case LWS_CALLBACK_CLIENT_RECEIVE: return connection ? receive(sockets, connection, in, size) : -1;
    case LWS_CALLBACK_SERVER_WRITEABLE:
    case LWS_CALLBACK_CLIENT_WRITEABLE: return connection ? write_some(connection) : -1;
    case LWS_CALLBACK_OPENSSL_LOAD_EXTRA_CLIENT_VERIFY_CERTS:
        sockets->tls_flags = tls_prepare_client(user, sockets->server.host);
        return 0;
    case LWS_CALLBACK_CLIENT_APPEND_HANDSHAKE_HEADER: return check_server(sockets, connection, socket);
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        if (connection) end_connection(sockets, connection, in ? in : "the connection failed");
        return 0;
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY:
        if (connection) end_connection(sockets, connection, "the connection was closed");
        return 0;
    default: return http_files_on_socket(&sockets->site, socket, reason, user, in, size);
    }
}

static void on_alarm(lws_sorted_usec_list_t *alarm) {
    lws_cancel_service(lws_container_of(alarm, WebSockets, alarm)->context);
}

/* lws_service heeds no time-out but -1, which is none at all, so an alarm ends its wait. */
static void service(WebSockets *sockets, int64_t wait_ns) {
    if (wait_ns > 0) lws_sul_schedule(sockets->context, 0, &sockets->alarm, on_alarm, wait_ns / NS_PER_US + 1);
    lws_service(sockets->context, wait_ns > 0 ? 0 : -1);
    lws_sul_cancel(&sockets->alarm);
}

static bool next(void *self, int64_t wait_ns, ConnectionEvent *event) {
    WebSockets *sockets = self;
    free(sockets->taken);
    /* One service reads only so much, which may be part of a message. */
    for (int count = 0; !sockets->events.first && (!count || sockets->received) && count < MAX_SERVICES; count++) {
        sockets->received = false;
        service(sockets, count ? 0 : wait_ns);
    }
    const Packet *packet = sockets->taken = queue_pop(&sockets->events);
    if (packet)
        *event = (ConnectionEvent){
            packet->kind, packet->connection, {packet->bytes, packet->size}, (const char *)packet->bytes};
    return packet != NULL;
}

static void send_message(void *self, ConnectionId id, Bytes message) {
    Connection *connection = id ? find_connection(self, id) : NULL;
    if (!connection || !connection->open || connection->closing) return;
    queue_push(&connection->outgoing, packet_extend(NULL, message.at, message.size));
    lws_callback_on_writable(connection->socket);
}

static size_t backlog(void *self, ConnectionId id) {
    const Connection *connection = id ? find_connection(self, id) : NULL;
    return connection ? connection->outgoing.bytes : 0;
}

static void close_connection(void *self, ConnectionId id) {
    Connection *connection = id ? find_connection(self, id) : NULL;
    if (!connection || connection->closing) return;
    connection->closing = true;
    if (connection->socket) lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, LINGER_SECONDS);
    if (connection->open) lws_callback_on_writable(connection->socket);
}

static ConnectionId dial(void *self) {
    WebSockets *sockets = self;
    const Invitation *server = &sockets->server;
    ConnectionId id = ++sockets->last_id;
    Connection *connection = find_connection(sockets, 0);
    /* With no room no event comes, and the caller times out. */
    if (!connection) return id;
    connection->id = id;
    int tls = LCCSCF_USE_SSL | sockets->tls_flags;
    struct lws *socket =
        lws_client_connect_via_info(&(struct lws_client_connect_info){.context = sockets->context,
                                                                      .address = server->host,
                                                                      .port = server->port,
                                                                      .ssl_connection = server->secure ? tls : 0,
                                                                      .path = "/",
                                                                      .host = sockets->authority,
                                                                      .protocol = PROTOCOL_NAME,
                                                                      .alpn = "http/1.1",
                                                                      .opaque_user_data = connection});
    if (connection->id == id && socket) connection->socket = socket;
    if (connection->id == id && !socket) end_connection(sockets, connection, "the connection could not be made");
    return id;
}

Transport websockets_transport(WebSockets *sockets) {
    return (Transport){sockets, next, send_message, backlog, close_connection, dial};
}

static WebSockets *create(struct lws_context_creation_info *info) {
    static const struct lws_protocols PROTOCOLS[] = {
        {PROTOCOL_NAME, on_socket, sizeof(HttpDownload), .rx_buffer_size = READ_BYTES}, {0}};
    WebSockets *sockets = calloc(1, sizeof *sockets);
    if (!sockets) abort();
    lws_set_log_level(0, NULL);
    info->protocols = PROTOCOLS;
    info->user = sockets;
    info->pt_serv_buf_size = READ_BYTES;
    /* All ones keeps the user and the group. Their types are signed in some versions of libwebsockets. */
    memset(&info->uid, 0xff, sizeof info->uid);
    memset(&info->gid, 0xff, sizeof info->gid);
    info->alpn = "http/1.1";
    info->fd_limit_per_thread = MAX_SOCKETS;
    info->timeout_secs = HANDSHAKE_SECONDS;
    /* Without this, libwebsockets would use the environment's proxy, even for loopback. */
    info->http_proxy_address = "";
    info->options |= LWS_SERVER_OPTION_EXPLICIT_VHOSTS;
    sockets->context = lws_create_context(info);
    return sockets;
}

WebSockets *websockets_listen(const ListenDesc *desc, Invitation *invitation, Diag *diag) {
    const char *address = desc->address ? desc->address : "127.0.0.1";
    Address parsed = address_parse(address);
    size_t size;
    if (parsed.family == NOT_AN_ADDRESS) {
        diag_error(diag, NOWHERE, "cannot listen on %s: give an IP address of this machine, or 0.0.0.0 for all",
                   span_quote(span_of(address)).text);
        return NULL;
    }
    const char *missing = !desc->cert                     ? NULL
                          : !file_size(desc->cert, &size) ? desc->cert
                          : !file_size(desc->key, &size)  ? desc->key
                                                          : NULL;
    if (missing) {
        diag_error(diag, (Where){.file = missing}, "there is no such file");
        return NULL;
    }
    struct lws_context_creation_info info = {.port = desc->port,
                                             .iface = parsed.is_wildcard ? NULL : address,
                                             .ssl_cert_filepath = desc->cert,
                                             .ssl_private_key_filepath = desc->key};
    info.options = LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                   (parsed.family == ADDRESS_IPV4 ? LWS_SERVER_OPTION_DISABLE_IPV6 : 0) |
                   (desc->cert ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0);
    WebSockets *sockets = create(&info);
    sockets->site.folder = desc->site;
    struct lws_vhost *host = sockets->context ? lws_create_vhost(sockets->context, &info) : NULL;
    if (!host) {
        diag_error(
            diag, NOWHERE,
            "cannot listen on %s, port %d: the port is in use or not allowed, the address is not this machine's%s",
            address, desc->port, desc->cert ? ", or the certificate and the key are not a pair of PEM files" : "");
        websockets_destroy(sockets);
        return NULL;
    }
    *invitation = (Invitation){desc->cert != NULL, .port = lws_get_vhost_listen_port(host)};
    (void)snprintf(invitation->host, HOSTNAME_SIZE, "%s", address);
    if (parsed.is_wildcard) address_of_machine(parsed.family, invitation->host, HOSTNAME_SIZE);
    return sockets;
}

WebSockets *websockets_create_client(const Invitation *invitation, Diag *diag) {
    struct lws_context_creation_info info = {.port = CONTEXT_PORT_NO_LISTEN};
    info.options = (invitation->secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0) |
                   (address_parse(invitation->host).family == ADDRESS_IPV4 ? LWS_SERVER_OPTION_DISABLE_IPV6 : 0);
    WebSockets *sockets = create(&info);
    sockets->server = *invitation;
    sockets->authority = invitation_authority(&sockets->arena, invitation);
    if (sockets->context && lws_create_vhost(sockets->context, &info)) return sockets;
    diag_error(diag, NOWHERE, "the network library could not be started");
    websockets_destroy(sockets);
    return NULL;
}

static bool is_sending(const WebSockets *sockets) {
    for (const Connection *connection = sockets->connections; connection < sockets->connections + MAX_CONNECTIONS;
         connection++)
        if (connection->outgoing.first || (connection->open && connection->closing)) return true;
    return false;
}

void websockets_destroy(WebSockets *sockets) {
    if (!sockets) return;
    for (int64_t end_ns = clock_now_ns() + LINGER_NS; is_sending(sockets) && clock_now_ns() < end_ns;)
        service(sockets, 10 * NS_PER_MS);
    if (sockets->context) lws_context_destroy(sockets->context);
    for (Connection *connection = sockets->connections; connection < sockets->connections + MAX_CONNECTIONS;
         connection++) {
        queue_free(&connection->outgoing);
        free(connection->incoming);
    }
    queue_free(&sockets->events);
    free(sockets->taken);
    arena_free(&sockets->arena);
    free(sockets);
}
