/* A server's connections: the handshake, rate limits, pings and time-outs, and the dispatch of messages. */
#include "net/server_state.h"

#include "save/compression.h"
#include "save/scenario.h"

#include <stdarg.h>
#include <stdio.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum { EVENTS_IN_A_STEP = 512, MAX_WAIT_NS = 20 * NS_PER_MS };

void server_log(const Server *server, const char *format, ...) {
    char line[2 * REFUSAL_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (server->desc.log) server->desc.log(server->desc.self, line);
}

void peer_drop(Server *server, Peer *peer, const char *reason) {
    if (reason) {
        Message refusal = {.kind = MESSAGE_REFUSE};
        protocol_fit_text(refusal.text, sizeof refusal.text, reason);
        peer_send(server, peer, &refusal);
    }
    server->desc.transport.close(server->desc.transport.self, peer->connection);
    arena_free(&peer->transfer_arena);
    Peer gone = *peer;
    *peer = (Peer){0};
    if (!gone.member.number) return;
    server_log(server, "%s is gone%s%s", gone.member.name, reason ? ": " : "", reason ? reason : "");
    lobby_leave(server, &gone);
}

bool peer_charge_rate(Server *server, Peer *peer, Rate rate, int64_t amount) {
    static const char *const EXCESSES[] = {"it sent too many messages", "it sent too many bytes",
                                           "it gave too many orders", "its orders named too many units", NULL};
    const int64_t each_second[RATE_KINDS] = {500, 1 << 19, 10000, 8 * (int64_t)server->unit_capacity + 100000, 2};
    /* A token bucket: unused allowance is kept for a burst, as when a stalled connection comes back. */
    int64_t earliest_ns = server->now_ns - SECONDS(rate == RATE_MESSAGES ? SILENCE_SECONDS : BURST_SECONDS);
    int64_t used_ns = peer->rate_ns[rate] > earliest_ns ? peer->rate_ns[rate] : earliest_ns;
    used_ns += SECONDS(amount) / (each_second[rate] * server->lobby.speed);
    if (used_ns <= server->now_ns) {
        peer->rate_ns[rate] = used_ns;
        return true;
    }
    if (EXCESSES[rate]) peer_drop(server, peer, EXCESSES[rate]);
    return false;
}

uint64_t art_hash(Bytes art) {
    return art.size ? XXH3_64bits(art.at, art.size) | 1 : 0;
}

Server *server_create(const ServerDesc *desc, Diag *diag) {
    Server *server = ARENA_NEW_OWNER(Server);
    server->desc = *desc;
    server->writer.arena = server->turn_writer.arena = &server->arena;
    for (LinkAccess access = 0; access < ACCESS_COUNT; access++) key_generate(server->tokens[access]);
    server->art_hash = art_hash(desc->art);
    bool fits = desc->art.size <= TRANSFER_MAX_BYTES ||
                diag_error(diag, NOWHERE, "the game's art is over %d MiB, which is too large to send",
                           TRANSFER_MAX_BYTES >> 20);
    if (!fits || !lobby_open(server, diag)) {
        server_destroy(server);
        return NULL;
    }
    SCOPED Arena scratch = {0};
    ByteWriter scenario = {.arena = &scratch};
    ByteWriter packed = {.arena = &server->arena};
    scenario_write(desc->match.rules, desc->match.level, &scenario);
    compress_put(&packed, (Bytes){scenario.bytes, scenario.size});
    server->scenario = (Bytes){packed.bytes, packed.size};
    return server;
}

void server_destroy(Server *server) {
    if (!server) return;
    if (server->lobby.phase == LOBBY_PLAYING) autosave_finish(server);
    server->desc.log = NULL;
    for (Peer *peer = server->peers; peer < server->peers + MAX_PEERS; peer++)
        if (peer->connection)
            peer_drop(server, peer, server->lobby.phase == LOBBY_OVER ? NULL : "the host has closed the match");
    for (int player = 1; player < PLAYER_NUMBERS; player++) arena_free(&server->seat_states[player].backlog_arena);
    match_destroy(server->match ? server->match : server->desc.resumed);
    arena_free(&server->snapshot_arena);
    arena_free(&server->arena);
}

/* With no room, the oldest connection that has not been admitted gives way, so that idle ones cannot keep players out.
 */
static void open_connection(Server *server, ConnectionId connection) {
    Peer *place = NULL;
    for (Peer *peer = server->peers; peer < server->peers + MAX_PEERS; peer++)
        if (!peer->member.number && (!place || peer->connection < place->connection)) place = peer;
    if (!place) return;
    if (place->connection) peer_drop(server, place, NULL);
    *place = (Peer){connection, .heard_ns = server->now_ns};
    for (Rate rate = 0; rate < RATE_KINDS; rate++) place->rate_ns[rate] = INT64_MIN;
}
_Static_assert((int)MAX_PEERS > (int)LOBBY_MAX_MEMBERS, "there is always a place for a newcomer");

static void handle_hello(Server *server, Peer *peer, const Hello *hello) {
    Hello own = hello_of_this_build();
    char mismatch[REFUSAL_TEXT_SIZE];
    (void)snprintf(mismatch, sizeof mismatch,
                   "the server runs Myriad %s (protocol %d, sim revision %d), and you run Myriad %s (protocol %d, sim "
                   "revision %d)",
                   own.version, own.protocol, own.revision, hello->version, hello->protocol, hello->revision);
    LinkAccess access = 0;
    while (access < ACCESS_COUNT && !keys_equal(hello->token, server->tokens[access])) access++;
    const char *refusal = hello->protocol != own.protocol || hello->revision != own.revision ? mismatch
                          : access == ACCESS_COUNT
                              ? "the link's token is not this match's; ask the host for the link again"
                              : lobby_admit(server, peer, hello, access);
    if (refusal) peer_drop(server, peer, refusal);
}

static void handle_message(Server *server, Peer *peer, Bytes bytes) {
    Message message = {0};
    if (!peer_charge_rate(server, peer, RATE_MESSAGES, 1) ||
        !peer_charge_rate(server, peer, RATE_BYTES, (int64_t)bytes.size))
        return;
    if (!message_read(bytes, &message) || (message.kind == MESSAGE_HELLO) == (peer->member.number != 0))
        message.kind = MESSAGE_KINDS;
    switch (message.kind) {
    case MESSAGE_HELLO:
        if (lobby_choose_key(server, &message.hello))
            handle_hello(server, peer, &message.hello);
        else
            peer_drop(server, peer, "your seat is in use in another window; close that, and try again in a moment");
        break;
    case MESSAGE_SIT:
    case MESSAGE_CONFIGURE_SEAT:
    case MESSAGE_PICK_FACTION:
    case MESSAGE_SET_OPTION:
    case MESSAGE_READY:
    case MESSAGE_CHAT: lobby_handle(server, peer, &message); break;
    case MESSAGE_PAUSE:
    case MESSAGE_ORDERS:
    case MESSAGE_PLAYED: lockstep_handle(server, peer, &message); break;
    case MESSAGE_REQUEST_TRANSFER: transfers_request(server, peer, (Transfer)message.transfer); break;
    case MESSAGE_PONG:
        /* Only a peer that reads can know the ping's number, so a peer that only writes times out. */
        if (!peer->ping || message.number != peer->ping) break;
        peer->ping = 0;
        peer->heard_ns = server->now_ns;
        peer->member.ping_ms = (int32_t)((server->now_ns - peer->ping_ns) / NS_PER_MS);
        break;
    case MESSAGE_BYE:
        if (peer_plays(peer) && server->match) server->seat_states[peer->member.player].left = true;
        peer_drop(server, peer, NULL);
        break;
    default: peer_drop(server, peer, "it sent a message that makes no sense");
    }
}

static void take_event(Server *server, const ConnectionEvent *event) {
    if (event->kind == CONNECTION_OPENED) open_connection(server, event->connection);
    for (Peer *peer = server->peers; event->kind != CONNECTION_OPENED && peer < server->peers + MAX_PEERS; peer++) {
        if (peer->connection != event->connection) continue;
        if (event->kind == CONNECTION_MESSAGE)
            handle_message(server, peer, event->message);
        else
            peer_drop(server, peer, NULL);
    }
}

static void service_peer(Server *server, Peer *peer) {
    const Transport *transport = &server->desc.transport;
    if (server->now_ns - peer->heard_ns > SECONDS(peer->member.number ? SILENCE_SECONDS : HELLO_SECONDS) ||
        transport->backlog(transport->self, peer->connection) > MAX_BACKLOG_BYTES) {
        peer_drop(server, peer, NULL);
        return;
    }
    if (!peer->member.number) return;
    if (!peer->ping && server->now_ns - peer->ping_ns >= SECONDS(1)) {
        char key[KEY_SIZE];
        key_generate(key);
        peer->ping = XXH3_64bits(key, sizeof key) | 1;
        peer->ping_ns = server->now_ns;
        peer_send(server, peer, &(Message){MESSAGE_PING, .number = peer->ping});
    }
    transfers_step(server, peer);
}

static bool step(Server *server, int64_t now_ns, int most_ticks, int64_t longest_wait_ns) {
    const Transport *transport = &server->desc.transport;
    server->step_ns = server->now_ns ? now_ns - server->now_ns : 0;
    server->now_ns = now_ns;
    /* A stall of the server's own is not its peers' silence. */
    for (Peer *peer = server->peers; peer < server->peers + MAX_PEERS; peer++) {
        if (server->step_ns > SECONDS(1)) peer->heard_ns += server->step_ns;
        if (peer->connection) service_peer(server, peer);
    }
    for (int player = 1; player < PLAYER_NUMBERS && server->step_ns > SECONDS(1); player++)
        server->seat_states[player].absent_ns += server->step_ns;
    bool goes_on = lockstep_step(server, most_ticks);
    lobby_broadcast(server);

    int64_t wait_ns = server->lobby.phase == LOBBY_PLAYING ? server->due_ns - now_ns : MAX_WAIT_NS;
    FOR_MEMBERS (peer, server)
        if (peer->unsent.at && wait_ns > NS_PER_MS) wait_ns = NS_PER_MS;
    wait_ns = wait_ns < 0 ? 0 : wait_ns < longest_wait_ns ? wait_ns : longest_wait_ns;
    ConnectionEvent event;
    for (int count = 0; count < EVENTS_IN_A_STEP && transport->next(transport->self, count ? 0 : wait_ns, &event);
         count++)
        take_event(server, &event);
    return goes_on;
}

bool server_step(Server *server, int64_t now_ns) {
    enum { MAX_TICKS_IN_A_STEP = 4 };
    return step(server, now_ns, MAX_TICKS_IN_A_STEP, MAX_WAIT_NS);
}

bool server_step_once(Server *server, int64_t now_ns) {
    return step(server, now_ns, 1, 0);
}

Invitation server_invitation(const Server *server, Invitation address, LinkAccess access) {
    memcpy(address.token, server->tokens[access], KEY_SIZE);
    return address;
}

const Match *server_match(const Server *server) {
    return server->match;
}
