/* The server's lobby: admitting guests, seating them, rejoining by a seat's key, and chat. */
#include "net/server_state.h"

#include "match/lockstep.h"
#include "match/serialize.h"

#include <stdio.h>

#define HOW_TO_WATCH "to watch, ask the host for the watch link"

bool lobby_open(Server *server, Diag *diag) {
    const ServerDesc *desc = &server->desc;
    Lobby *lobby = &server->lobby;
    /* A new match is made here only to find errors before anyone has joined. */
    Match *match = desc->resumed ? desc->resumed : match_create(&desc->match, diag);
    if (!match) return false;
    *lobby =
        (Lobby){.resumes = desc->resumed != NULL, .first_tick = match_ticks(match), .speed = int_max(desc->speed, 1)};
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        /* A match that was played on alone has the computer in the others' seats. */
        if (match_seat_is_networked(match, player)) match_set_controller(match, player, CONTROLLER_NONE);
        Seat seat = match_seat(match, player);
        bool optional = !desc->resumed && desc->match.seats[player].is_optional;
        lobby->seats[player] =
            (LobbySeat){(int32_t)(optional ? CONTROLLER_NONE : seat.controller), seat.team,
                        .offered = match_level_offers(desc->match.level, player), .optional = optional};
    }
    lobby->choices = *match_choices(match);
    if (desc->resumed) return true;
    match_destroy(match);
    return choices_resolve(&desc->match.choices, desc->match.level, desc->match.rules, &lobby->choices, diag);
}

void lobby_send_chat(Server *server, const LobbyMember *speaker, ChatKind kind, const char *text) {
    const LobbySeat *seats = server->lobby.seats;
    Message message = {MESSAGE_CHAT, .member = speaker->number, .chat = {(int32_t)kind, .player = speaker->player}};
    memcpy(message.chat.name, speaker->name, sizeof speaker->name);
    protocol_fit_text(message.chat.text, sizeof message.chat.text, text);
    FOR_MEMBERS (peer, server) {
        int player = peer->member.player;
        bool same_side = player == speaker->player ||
                         (player > 0 && speaker->player > 0 && seats[player].team == seats[speaker->player].team);
        bool hears = kind == CHAT_TOO_FAST ? peer->member.number == speaker->number : kind != CHAT_TO_TEAM || same_side;
        if (hears) peer_send(server, peer, &message);
    }
}

static void sit(Server *server, Peer *peer, int player) {
    LobbySeat *seats = server->lobby.seats;
    if (peer_plays(peer)) seats[peer->member.player].name[0] = '\0';
    peer->member.player = player;
    if (player != SPECTATOR) memcpy(seats[player].name, peer->member.name, sizeof peer->member.name);
    server->lobby_changed = true;
}

static int spectator_count(Server *server) {
    int count = 0;
    FOR_MEMBERS (peer, server) count += !peer_plays(peer);
    return count;
}

/* The seat that the hello's key belongs to, or else, before the match, the first free one. */
static int seat_for(const Server *server, const Hello *hello) {
    for (int player = 1; hello->seat_key[0] && player < PLAYER_NUMBERS; player++)
        if (keys_equal(hello->seat_key, server->seat_states[player].key)) return player;
    for (int player = 1; !hello->spectates && !server->match && player < PLAYER_NUMBERS; player++)
        if (lobby_seat_is_free(&server->lobby.seats[player])) return player;
    return SPECTATOR;
}

static void rejoin_seat(Server *server, Peer *peer, int player) {
    LobbySeat *seat = &server->lobby.seats[player];
    memcpy(peer->member.name, seat->name, sizeof seat->name);
    if (seat->taken_over) match_set_controller(server->match, player, CONTROLLER_NONE);
    seat->absent = seat->taken_over = server->seat_states[player].left = false;
}

/* Gives a seat the faction that a hello asks for. Returns why it cannot, or NULL. */
static const char *take_faction(Server *server, const Hello *hello, int player) {
    if (!hello->faction[0] || player == SPECTATOR || server->match) return NULL;
    FactionChoice asked = {0};
    memcpy(asked.name, hello->faction, sizeof asked.name);
    Diag error = {0};
    int32_t faction = faction_find(server->desc.match.rules, &asked, &error);
    uint8_t *own = &server->lobby.choices.factions[player];
    if (faction < 0) {
        error.text[strcspn(error.text, "\n")] = '\0';
        protocol_fit_text(server->refusal, sizeof server->refusal, strstr(error.text, "the rules"));
        return server->refusal;
    }
    if (!server->lobby.resumes) *own = (uint8_t)faction;
    return faction == *own || faction == FACTION_RANDOM
               ? NULL
               : "the match goes on from a save, in which the free seat has another faction";
}

const char *lobby_admit(Server *server, Peer *peer, const Hello *hello, LinkAccess access) {
    if (access == ACCESS_PLAYER && hello->spectates) return "this link is for players; " HOW_TO_WATCH;
    /* A rejoining guest's old connection may not yet be known to be dead. */
    FOR_MEMBERS (old, server)
        if (old->member.access == (int32_t)access && keys_equal(hello->seat_key, old->key))
            peer_drop(server, old, "the seat has been taken back from another connection");
    int player = access == ACCESS_SPECTATOR ? SPECTATOR : seat_for(server, hello);
    if (player == SPECTATOR && access == ACCESS_PLAYER)
        return server->match ? "the match has begun; a player gets back in with Rejoin, or by the link that has the "
                               "seat's key; " HOW_TO_WATCH
                             : "every seat is taken; ask the host to open one and join again, or " HOW_TO_WATCH;
    if (player == SPECTATOR && spectator_count(server) == MAX_SPECTATORS)
        return "the match has no room for another spectator";
    const char *refusal = take_faction(server, hello, player);
    if (refusal) return refusal;
    peer->member =
        (LobbyMember){++server->members_admitted, .player = SPECTATOR, (int32_t)access, .ready = hello->ready};
    protocol_fit_text(peer->member.name, sizeof peer->member.name, hello->name);
    if (!peer->member.name[0])
        (void)snprintf(peer->member.name, sizeof peer->member.name, "Guest %d", peer->member.number);
    if (server->match && player != SPECTATOR) {
        rejoin_seat(server, peer, player);
        memcpy(peer->key, hello->seat_key, KEY_SIZE);
    } else {
        key_generate(peer->key);
    }
    peer->always_ready = hello->ready;
    sit(server, peer, player);
    peer->wanted = 1U << TRANSFER_SCENARIO | 1U << TRANSFER_SNAPSHOT;

    Message welcome = {MESSAGE_WELCOME, .member = peer->member.number, .number = server->art_hash};
    memcpy(welcome.key, peer->key, KEY_SIZE);
    peer_send(server, peer, &welcome);
    lobby_broadcast(server);
    lobby_send_chat(server, &peer->member, CHAT_JOINED, "");
    if (peer_plays(peer))
        server_log(server, "%s has come, as player %d", peer->member.name, player);
    else
        server_log(server, "%s has come, to watch", peer->member.name);
    return NULL;
}

void lobby_leave(Server *server, const Peer *peer) {
    server->lobby_changed = true;
    lobby_send_chat(server, &peer->member, CHAT_LEFT, "");
    if (!peer_plays(peer)) return;
    LobbySeat *seat = &server->lobby.seats[peer->member.player];
    seat->absent = server->match != NULL;
    server->seat_states[peer->member.player].absent_ns = server->now_ns;
    if (!server->match) seat->name[0] = '\0';
}

/* The members agreed to other settings, so they must say that they are ready again. */
static void settings_changed(Server *server) {
    FOR_MEMBERS (other, server) other->member.ready = other->always_ready;
    server->lobby_changed = true;
}

static void pick_faction(Server *server, const Peer *peer, const Message *message) {
    int32_t count = server->desc.match.rules->faction_count;
    if (!lobby_may_pick_faction(&server->lobby, &peer->member, message->player) || !count ||
        (message->choice >= count && message->choice != FACTION_RANDOM))
        return;
    server->lobby.choices.factions[message->player] = (uint8_t)message->choice;
    settings_changed(server);
}

static void set_option(Server *server, const Peer *peer, const Message *message) {
    const Rules *rules = server->desc.match.rules;
    if (!lobby_may_set_options(&server->lobby, &peer->member) || message->option >= rules->option_count ||
        message->choice >= rules->options[message->option].choice_count)
        return;
    server->lobby.choices.options[message->option] = (uint8_t)message->choice;
    settings_changed(server);
}

static void configure_seat(Server *server, const Peer *peer, const Message *message) {
    LobbySeat *seat = &server->lobby.seats[message->player];
    bool leads = peer->member.number == server->lobby.leader;
    if (server->lobby.resumes || !seat->offered || !(leads || peer->member.player == message->player)) return;
    seat->team = message->team;
    bool refused = seat->optional && controller_is_ai((Controller)message->controller);
    if (!seat->name[0] && !refused) seat->controller = message->controller;
    settings_changed(server);
}

void lobby_handle(Server *server, Peer *peer, const Message *message) {
    if (message->kind == MESSAGE_CHAT) {
        ChatKind kind = message->chat.kind == CHAT_TO_TEAM ? CHAT_TO_TEAM : CHAT_TO_ALL;
        if (message->chat.text[0])
            lobby_send_chat(server, &peer->member, peer_charge_rate(server, peer, RATE_CHAT, 1) ? kind : CHAT_TOO_FAST,
                            message->chat.text);
    } else if (server->match || peer->member.access == ACCESS_SPECTATOR) {
        return;
    } else if (message->kind == MESSAGE_CONFIGURE_SEAT) {
        configure_seat(server, peer, message);
    } else if (message->kind == MESSAGE_PICK_FACTION) {
        pick_faction(server, peer, message);
    } else if (message->kind == MESSAGE_SET_OPTION) {
        set_option(server, peer, message);
    } else if (message->kind == MESSAGE_READY) {
        peer->member.ready = message->on;
        server->lobby_changed = true;
    } else if (message->player == SPECTATOR ? spectator_count(server) < MAX_SPECTATORS
                                            : lobby_seat_is_free(&server->lobby.seats[message->player])) {
        sit(server, peer, message->player);
    }
}

bool lobby_choose_key(const Server *server, Hello *hello) {
    bool in_use = false;
    for (int32_t i = 0; server->match && !hello->seat_key[0] && i < hello->kept.count; i++)
        for (int player = 1; hello->kept.keys[i][0] && player < PLAYER_NUMBERS; player++) {
            if (!keys_equal(hello->kept.keys[i], server->seat_states[player].key)) continue;
            in_use = !server->lobby.seats[player].absent;
            if (!in_use) memcpy(hello->seat_key, hello->kept.keys[i], KEY_SIZE);
        }
    return !in_use;
}

bool lobby_is_complete(Server *server) {
    bool anyone = false;
    for (const LobbySeat *seat = server->lobby.seats + 1; seat < server->lobby.seats + PLAYER_NUMBERS; seat++) {
        if (lobby_seat_is_free(seat) && !seat->optional) return false;
        anyone |= seat->controller != CONTROLLER_CLOSED && !lobby_seat_is_free(seat);
    }
    FOR_MEMBERS (peer, server)
        if (!peer->member.ready && (peer_plays(peer) || peer->member.number == server->lobby.leader)) return false;
    return anyone;
}

void lobby_close(Server *server) {
    FOR_MEMBERS (peer, server) {
        if (peer_plays(peer) && peer->member.access == ACCESS_HOST) server->host_player = peer->member.player;
        if (peer_plays(peer))
            memcpy(server->seat_states[peer->member.player].key, peer->key, KEY_SIZE);
        else if (peer->member.access == ACCESS_PLAYER)
            peer_drop(server, peer, "the match has begun, and you had no seat; " HOW_TO_WATCH);
    }
}

void lobby_broadcast(Server *server) {
    Lobby *lobby = &server->lobby;
    if (!server->lobby_changed && server->now_ns - server->lobby_ns < SECONDS(1)) return;
    server->lobby_changed = false;
    server->lobby_ns = server->now_ns;
    lobby->member_count = lobby->leader = 0;
    FOR_MEMBERS (peer, server) {
        lobby->members[lobby->member_count++] = peer->member;
        if (peer->member.access != ACCESS_SPECTATOR && (!lobby->leader || peer->member.number < lobby->leader))
            lobby->leader = peer->member.number;
    }
    FOR_MEMBERS (peer, server) peer_send(server, peer, &(Message){MESSAGE_LOBBY, .lobby = lobby});
}
