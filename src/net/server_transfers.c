/* Sends guests the scenario, snapshots, art and saves. A transfer goes a part at a time, as its connection drains, so
 * that turns and pings never queue long behind it. */
#include "net/server_state.h"

#include "match/lockstep.h"
#include "match/serialize.h"
#include "save/compression.h"
#include "save/saved_game.h"

enum { MAX_WAITING_BYTES = 4 * TRANSFER_PART_BYTES };

const Match *server_match_to_save(const Server *server, bool for_host, Arena *arena) {
    SaveFilter filter = {.hides_bots = !for_host};
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (server->lobby.seats[player].name[0]) filter.people |= 1U << player;
    return match_filter(server->match, filter, arena);
}

static Bytes save_for(const Server *server, Peer *peer) {
    const Match *shown = server_match_to_save(server, peer->member.access == ACCESS_HOST, &peer->transfer_arena);
    return saved_game_of(shown, peer->member.player, &peer->transfer_arena);
}

/* A save shows the whole map, so a player gets one only if every rival who still plays has lately asked for one too. */
static bool may_save(const Server *server, const Peer *peer) {
    if (peer->member.access != ACCESS_PLAYER) return true;
    for (int other = 1; other < PLAYER_NUMBERS; other++)
        if (lobby_is_rival(&server->lobby, peer->member.player, other) &&
            server->seat_states[other].agrees_until_ns < server->now_ns)
            return false;
    return true;
}

void transfers_request(Server *server, Peer *peer, Transfer transfer) {
    if (transfer == TRANSFER_SAVE && !server->match) return;
    peer->wanted |= 1U << transfer;
    if (transfer != TRANSFER_SAVE || !peer_plays(peer)) return;
    FOR_MEMBERS (waiting, server)
        if (peer_plays(waiting) && waiting->wanted >> TRANSFER_SAVE & 1)
            server->seat_states[waiting->member.player].agrees_until_ns = server->now_ns + SECONDS(AGREEMENT_SECONDS);
    if (!may_save(server, peer) && peer_charge_rate(server, peer, RATE_CHAT, 1))
        lobby_send_chat(server, &peer->member, CHAT_WANTS_SAVE, "");
}

/* Peers that ask in the same tick, as all do at the start, share one snapshot. */
static Bytes snapshot_for(Server *server, Peer *peer) {
    int32_t tick = match_ticks(server->match);
    if (!server->snapshot.at || server->snapshot_tick != tick) {
        SCOPED Arena scratch = {0};
        Bytes plain;
        plain.at = match_save_for_replica(server->match, &scratch, &plain.size);
        arena_free(&server->snapshot_arena);
        ByteWriter writer = {.arena = &server->snapshot_arena};
        compress_put(&writer, plain);
        server->snapshot = (Bytes){writer.bytes, writer.size};
        server->snapshot_tick = tick;
    }
    peer->gets_turns = true;
    if (server->lobby.phase == LOBBY_OVER) lockstep_send_end(server, peer);
    return bytes_copy(&peer->transfer_arena, server->snapshot);
}

static void load_transfer(Server *server, Peer *peer, Transfer transfer) {
    bool of_the_match = transfer == TRANSFER_SNAPSHOT || transfer == TRANSFER_SAVE;
    /* Making a snapshot or a save stalls the match, so both the peer and the server have a cooldown after each. */
    bool costs =
        of_the_match && server->match &&
        (transfer == TRANSFER_SAVE || !server->snapshot.at || server->snapshot_tick != match_ticks(server->match));
    if (of_the_match &&
        (!server->match || server->now_ns < peer->transfer_ns || (costs && server->now_ns < server->transfer_ns)))
        return;
    if (of_the_match) peer->transfer_ns = server->now_ns + SECONDS(TRANSFER_COOLDOWN_SECONDS);
    if (costs) server->transfer_ns = server->now_ns + SECONDS(TRANSFER_COOLDOWN_SECONDS) / 4;
    peer->wanted &= ~(1U << transfer);
    peer->transfer = transfer;
    peer->unsent = transfer == TRANSFER_SCENARIO   ? server->scenario
                   : transfer == TRANSFER_ART      ? server->desc.art
                   : transfer == TRANSFER_SNAPSHOT ? snapshot_for(server, peer)
                                                   : save_for(server, peer);
    peer->transfer_size = (int32_t)peer->unsent.size;
}

static void send_part(Server *server, const Peer *peer, Transfer transfer, int32_t total, Bytes *unsent) {
    Message part = {MESSAGE_PART, .transfer = (int32_t)transfer, .offset = total - (int32_t)unsent->size,
                    .total = total};
    bytes_split(unsent, unsent->size < TRANSFER_PART_BYTES ? unsent->size : TRANSFER_PART_BYTES, &part.rest);
    peer_send(server, peer, &part);
}

void transfer_send(Server *server, const Peer *peer, Transfer transfer, Bytes bytes) {
    for (int32_t total = (int32_t)bytes.size; bytes.size;) send_part(server, peer, transfer, total, &bytes);
}

void transfers_step(Server *server, Peer *peer) {
    const Transport *transport = &server->desc.transport;
    for (Transfer transfer = 0; transfer < TRANSFER_KINDS && !peer->unsent.at; transfer++)
        if (peer->wanted >> transfer & 1 && (transfer != TRANSFER_SAVE || may_save(server, peer)))
            load_transfer(server, peer, transfer);
    while (peer->unsent.size && transport->backlog(transport->self, peer->connection) < MAX_WAITING_BYTES)
        send_part(server, peer, peer->transfer, peer->transfer_size, &peer->unsent);
    if (peer->unsent.size) return;
    peer->unsent.at = NULL;
    arena_free(&peer->transfer_arena);
}
