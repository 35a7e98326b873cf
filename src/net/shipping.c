/* A cargo goes a part at a time, as its link drains, so that turns and pings never queue long behind it. */
#include "net/referee.h"

#include "match/packing.h"
#include "match/saved_game.h"
#include "match/turns.h"

enum { MOST_WAITING_BYTES = 4 * CARGO_PART_BYTES };

static void set_minders(Server *server, Controller controller) {
    for (int player = 1; player < PLAYER_SLOTS; player++)
        if (server->lobby.seats[player].minded) match_set_controller(server->match, player, controller);
}

static Bytes save_for(Server *server, int player, Arena *arena) {
    set_minders(server, CONTROLLER_NONE);
    Bytes save = saved_game_of(server->match, player, arena);
    set_minders(server, CONTROLLER_NORMAL);
    return save;
}

Bytes server_save(Server *server, Arena *arena) {
    return save_for(server, SPECTATOR, arena);
}

/* Those who ask in one tick, as all do at the start, share the work. */
static Bytes snapshot_for(Server *server, Peer *peer) {
    int32_t tick = match_ticks(server->match);
    if (!server->snapshot.at || server->snapshot_tick != tick) {
        Arena scratch = {0};
        Bytes plain;
        plain.at = match_save_for_followers(server->match, &scratch, &plain.size);
        arena_free(&server->snapshot_arena);
        ByteWriter writer = {.arena = &server->snapshot_arena};
        packing_put(&writer, plain);
        arena_free(&scratch);
        server->snapshot = (Bytes){writer.bytes, writer.size};
        server->snapshot_tick = tick;
    }
    peer->following = true;
    if (server->lobby.phase == LOBBY_OVER) pacing_tell_end(server, peer);
    Bytes shared = server->snapshot;
    return (Bytes){memcpy(ARENA_RAW_ARRAY(&peer->cargo_arena, uint8_t, shared.size), shared.at, shared.size),
                   shared.size};
}

static void load_cargo(Server *server, Peer *peer, Cargo cargo) {
    bool of_the_match = cargo == CARGO_SNAPSHOT || cargo == CARGO_SAVE;
    /* Each stalls the match while it is made, so there is a rest after each for the peer, and for the server. */
    bool costs = of_the_match && server->match &&
                 (cargo == CARGO_SAVE || !server->snapshot.at || server->snapshot_tick != match_ticks(server->match));
    if (of_the_match &&
        (!server->match || server->now_ns < peer->cargo_ns || (costs && server->now_ns < server->cargo_ns)))
        return;
    if (of_the_match) peer->cargo_ns = server->now_ns + SECONDS(CARGO_REST_SECONDS);
    if (costs) server->cargo_ns = server->now_ns + SECONDS(CARGO_REST_SECONDS) / 4;
    peer->wanted &= ~(1U << cargo);
    peer->cargo = cargo;
    peer->unsent = cargo == CARGO_KIT        ? server->kit
                   : cargo == CARGO_ART      ? server->desc.art
                   : cargo == CARGO_SNAPSHOT ? snapshot_for(server, peer)
                                             : save_for(server, peer->member.player, &peer->cargo_arena);
    peer->cargo_size = (int32_t)peer->unsent.size;
}

static void send_part(Server *server, const Peer *peer, Cargo cargo, int32_t total, Bytes *unsent) {
    Message part = {MESSAGE_PART, .cargo = (int32_t)cargo, .offset = total - (int32_t)unsent->size, .total = total};
    bytes_split(unsent, unsent->size < CARGO_PART_BYTES ? unsent->size : CARGO_PART_BYTES, &part.rest);
    peer_send(server, peer, &part);
}

void shipping_send(Server *server, const Peer *peer, Cargo cargo, Bytes bytes) {
    for (int32_t total = (int32_t)bytes.size; bytes.size;) send_part(server, peer, cargo, total, &bytes);
}

void shipping_step(Server *server, Peer *peer) {
    const Transport *transport = &server->desc.transport;
    for (Cargo cargo = 0; cargo < CARGO_KINDS && !peer->unsent.at; cargo++)
        if (peer->wanted >> cargo & 1) load_cargo(server, peer, cargo);
    while (peer->unsent.size && transport->backlog(transport->self, peer->link) < MOST_WAITING_BYTES)
        send_part(server, peer, peer->cargo, peer->cargo_size, &peer->unsent);
    if (peer->unsent.size) return;
    peer->unsent.at = NULL;
    arena_free(&peer->cargo_arena);
}
