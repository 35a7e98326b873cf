/* The server's half of lockstep: it plays the match on its own clock and broadcasts the turns. A command joins the
 * first turn after it arrives, so nobody waits for anybody's input. The match waits only for a player who lags behind,
 * and only while that player's lag allowance lasts. The computer takes over a seat whose player stays absent. */
#include "net/server_state.h"

#include "match/lockstep.h"
#include "view/command_codec.h"

enum {
    TOLERATED_TICKS = 45,                 /* behind, over and above the round trip */
    LAG_REFUND_NS_A_TICK = 2 * NS_PER_MS, /* regained by playing, so a slow player costs the others 6% at most */
    HELD_WAIT_NS = 10 * NS_PER_MS,
};

/* A player's share of one turn. */
enum { MAX_COMMANDS = TURN_MAX_COMMANDS / (2 * MAX_PLAYERS), MAX_UNITS_NAMED = TURN_MAX_UNITS / (2 * MAX_PLAYERS) };

static int64_t units_named(Turn turn) {
    int64_t units = 0;
    for (int32_t i = 0; i < turn.count; i++) units += turn.commands[i].unit_count;
    return units;
}

/* Through a long pause orders can pile up past what one turn carries. Those wait for the next turns, in order. */
static void submit_backlog(Server *server, SeatState *seat_state) {
    SCOPED Arena scratch = {0};
    while (seat_state->backlog_read < seat_state->backlog.size && seat_state->commands <= MAX_COMMANDS &&
           seat_state->units <= MAX_UNITS_NAMED) {
        Bytes rest = {seat_state->backlog.bytes + seat_state->backlog_read,
                      seat_state->backlog.size - seat_state->backlog_read};
        Turn turn = {0};
        (void)turn_decode(&rest, &scratch, MAX_UNITS_NAMED, &turn);
        seat_state->commands += turn.count;
        seat_state->units += units_named(turn);
        if (seat_state->commands > MAX_COMMANDS || seat_state->units > MAX_UNITS_NAMED) break;
        for (int32_t i = 0; i < turn.count; i++) match_submit(server->match, &turn.commands[i]);
        seat_state->backlog_read = seat_state->backlog.size - rest.size;
    }
    if (seat_state->backlog_read == seat_state->backlog.size) seat_state->backlog_read = seat_state->backlog.size = 0;
}

static void take_orders(Server *server, Peer *peer, Bytes bytes) {
    SCOPED Arena scratch = {0};
    Turn turn = {0};
    Bytes rest = bytes;
    bool valid = turn_decode(&rest, &scratch, MAX_UNITS_NAMED, &turn) && !rest.size && peer_plays(peer);
    for (const Command *command = turn.commands; valid && command && command < turn.commands + turn.count; command++)
        valid = command->player == peer->member.player && (unsigned)command->kind < COMMAND_KINDS &&
                !command_is_mission_only(command->kind) && command->unit_count >= 0 && !command->name &&
                (!command->text || command->kind == COMMAND_CLICK);
    SeatState *seat_state = valid ? &server->seat_states[peer->member.player] : NULL;
    if (!valid) {
        peer_drop(server, peer, "it gave an order that is not its to give");
    } else if (turn.count > MAX_COMMANDS || seat_state->backlog.size > MAX_WAITING_ORDER_BYTES) {
        peer_drop(server, peer, "it gave too many orders");
    } else if (peer_charge_rate(server, peer, RATE_COMMANDS, turn.count) &&
               peer_charge_rate(server, peer, RATE_UNITS, units_named(turn)) && server->lobby.phase == LOBBY_PLAYING) {
        seat_state->backlog.arena = &seat_state->backlog_arena;
        bytes_put(&seat_state->backlog, bytes.at, bytes.size);
        submit_backlog(server, seat_state);
    }
}

static void set_paused(Server *server, int player) {
    server->lobby.paused_by = player;
    server->paused_ns = server->now_ns;
    server->lobby_changed = true;
}

void lockstep_handle(Server *server, Peer *peer, const Message *message) {
    if (!server->match) return;
    if (message->kind == MESSAGE_ORDERS) {
        take_orders(server, peer, message->rest);
        return;
    }
    SeatState *seat_state = peer_plays(peer) ? &server->seat_states[peer->member.player] : NULL;
    if (message->kind == MESSAGE_PAUSE) {
        if (!seat_state || message->on == (server->lobby.paused_by != 0) ||
            (message->on && seat_state->pauses == MAX_PAUSES))
            return;
        seat_state->pauses += message->on;
        set_paused(server, message->on ? peer->member.player : 0);
        return;
    }
    int32_t played = int_min(message->tick, match_ticks(server->match));
    if (seat_state && peer->loaded && played > peer->played) {
        int64_t lag_allowance_ns = seat_state->lag_allowance_ns +
                                   (int64_t)(played - peer->played) * LAG_REFUND_NS_A_TICK * server->lobby.speed;
        seat_state->lag_allowance_ns =
            lag_allowance_ns < SECONDS(LAG_ALLOWANCE_SECONDS) ? lag_allowance_ns : SECONDS(LAG_ALLOWANCE_SECONDS);
    }
    peer->played = int_max(peer->played, played);
    peer->loaded = peer->gets_turns;
}

static void begin(Server *server) {
    MatchDesc desc = server->desc.match;
    desc.choices = choices_named(&server->lobby.choices, desc.rules);
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        LobbySeat *seat = &server->lobby.seats[player];
        if (seat->optional && lobby_seat_is_free(seat)) seat->controller = CONTROLLER_CLOSED;
        desc.seats[player].controller = (Controller)seat->controller;
        desc.seats[player].team = (uint8_t)seat->team;
        server->seat_states[player].lag_allowance_ns = SECONDS(LAG_ALLOWANCE_SECONDS);
    }
    Diag diag = {0};
    server->match = server->desc.resumed ? server->desc.resumed : match_create(&desc, &diag);
    if (!server->match) {
        diag.text[strcspn(diag.text, "\n")] = '\0';
        server_log(server, "%s", diag.text);
        FOR_MEMBERS (peer, server)
            peer_drop(server, peer, "the match could not be made with these seats; the host is told why");
        lobby_open(server, &diag);
        return;
    }
    lobby_close(server);
    server->unit_capacity = match_capacity(server->match);
    server->lobby.phase = LOBBY_PLAYING;
    server->lobby_changed = true;
    server->began_ns = server->due_ns = server->attended_ns = server->now_ns;
    server_log(server, "the match begins");
    if (server->desc.ticked) server->desc.ticked(server->desc.self, server->match);
}

void lockstep_send_end(Server *server, const Peer *peer) {
    peer_send(server, peer,
              &(Message){MESSAGE_END, .on = true, .tick = match_ticks(server->match),
                         .number = match_checksum(server->match)});
}

void server_end(Server *server) {
    if (server->lobby.phase == LOBBY_OVER) return;
    server->lobby.phase = LOBBY_OVER;
    server->lobby.paused_by = server->lobby.waiting_for = 0;
    server->lobby_changed = true;
    server->ended_ns = server->now_ns;
    if (server->match) autosave_finish(server);
    FOR_MEMBERS (peer, server) {
        if (peer->gets_turns) lockstep_send_end(server, peer);
        if (!server->match) peer_drop(server, peer, "the host has closed the match");
    }
}

static void play_tick(Server *server) {
    Match *match = server->match;
    match_step(match);
    for (SeatState *seat_state = server->seat_states + 1; seat_state < server->seat_states + PLAYER_NUMBERS;
         seat_state++) {
        seat_state->commands = seat_state->units = 0;
        submit_backlog(server, seat_state);
    }
    Message message = {MESSAGE_TURN, .tick = match_ticks(match)};
    message.on = message.tick % TICKS_PER_SECOND == 0;
    if (message.on) message.number = match_checksum(match);
    server->writer.size = server->turn_writer.size = 0;
    turn_encode(match_last_turn(match), &server->writer);
    message.rest = (Bytes){server->writer.bytes, server->writer.size};
    message_write(&message, &server->turn_writer);
    Bytes bytes = {server->turn_writer.bytes, server->turn_writer.size};
    FOR_MEMBERS (peer, server) {
        if (!peer->gets_turns) continue;
        if (bytes.size <= TRANSFER_PART_BYTES)
            server->desc.transport.send(server->desc.transport.self, peer->connection, bytes);
        else
            transfer_send(server, peer, TRANSFER_TURN, bytes);
    }
    if (server->desc.ticked) server->desc.ticked(server->desc.self, match);
}

/* The player whom the match must wait for, or 0. */
static int find_laggard(Server *server) {
    int32_t tick = match_ticks(server->match);
    int32_t speed = server->lobby.speed;
    bool loading = tick == server->lobby.first_tick && server->now_ns - server->began_ns < SECONDS(LOADING_SECONDS);
    int laggard = 0;
    FOR_MEMBERS (peer, server) {
        int32_t tolerated =
            TOLERATED_TICKS + int_min(peer->member.ping_ms, 1000) * TICKS_PER_SECOND * int_min(speed, 8) / 1000;
        bool behind = peer->loaded && tick - peer->played > tolerated;
        server->lobby_changed |= behind && !peer->member.behind_ms && speed == 1;
        peer->member.behind_ms = behind ? int_min(tick - peer->played, 1000000) * 1000 / TICKS_PER_SECOND : 0;
        if (!peer_plays(peer)) continue;
        /* A player who is catching up after a rejoin is not waited for. */
        peer->keeping_up =
            peer->loaded &&
            (!behind || (peer->keeping_up && server->seat_states[peer->member.player].lag_allowance_ns > 0));
        if ((behind && peer->keeping_up) || (loading && !peer->loaded)) laggard = peer->member.player;
    }
    return laggard;
}

static void take_over_absent_seats(Server *server) {
    bool attended = true;
    for (int player = 1; player < PLAYER_NUMBERS; player++) attended &= !server->lobby.seats[player].name[0];
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        LobbySeat *seat = &server->lobby.seats[player];
        if (!seat->absent || seat->taken_over || server->desc.no_takeover ||
            server->now_ns - server->seat_states[player].absent_ns < SECONDS(TAKEOVER_SECONDS))
            continue;
        seat->taken_over = server->lobby_changed = true;
        match_set_controller(server->match, player, CONTROLLER_NORMAL);
        server_log(server, "the computer takes over the seat of %s", seat->name);
    }
    FOR_MEMBERS (peer, server) attended = true;
    if (attended) server->attended_ns = server->now_ns;
}

bool lockstep_is_played_out(const Server *server) {
    return match_winner(server->match) != MATCH_UNDECIDED ||
           (server->desc.timed && match_ticks(server->match) - server->lobby.first_tick >= server->desc.ticks);
}

static bool is_finished(const Server *server) {
    return lockstep_is_played_out(server) || server->now_ns - server->attended_ns > SECONDS(DESERTED_SECONDS);
}

static void play(Server *server, int most_ticks) {
    Lobby *lobby = &server->lobby;
    int64_t tick_ns = TURN_NS / lobby->speed;
    take_over_absent_seats(server);
    if (lobby->paused_by && server->now_ns - server->paused_ns > SECONDS(PAUSE_SECONDS)) set_paused(server, 0);
    int laggard = find_laggard(server);
    server->lobby_changed |= laggard != lobby->waiting_for && lobby->speed == 1;
    lobby->waiting_for = laggard;
    if (laggard || lobby->paused_by) {
        if (laggard && match_ticks(server->match) != lobby->first_tick)
            server->seat_states[laggard].lag_allowance_ns -= server->step_ns;
        server->due_ns = server->now_ns + HELD_WAIT_NS;
        server->held = true;
        return;
    }
    /* After a wait the match goes on at once, and after a stall it does not race to make the time up. */
    if (server->held || server->due_ns < server->now_ns - 5 * (int64_t)TURN_NS) server->due_ns = server->now_ns;
    server->held = false;
    for (int count = 0; count < most_ticks && server->due_ns <= server->now_ns && !is_finished(server); count++) {
        play_tick(server);
        server->due_ns += tick_ns;
    }
    if (is_finished(server)) server_end(server);
}

static bool all_have_seen_the_end(Server *server) {
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (server->lobby.seats[player].absent && !server->seat_states[player].left &&
            server->now_ns - server->seat_states[player].absent_ns < SECONDS(TAKEOVER_SECONDS))
            return false;
    FOR_MEMBERS (peer, server)
        if (!peer->loaded || peer->played < match_ticks(server->match) || peer->wanted || peer->unsent.at) return false;
    return true;
}

bool lockstep_step(Server *server, int most_ticks) {
    if (server->lobby.phase == LOBBY_WAITING && lobby_is_complete(server)) begin(server);
    if (server->lobby.phase == LOBBY_PLAYING) play(server, most_ticks);
    if (server->lobby.phase == LOBBY_PLAYING) autosave_step(server);
    return server->lobby.phase != LOBBY_OVER ||
           (server->match && server->now_ns - server->ended_ns < SECONDS(LOADING_SECONDS) &&
            !all_have_seen_the_end(server));
}
