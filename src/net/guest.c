/* A guest's connection: dialling, the handshake, rejoining, chat and downloads. */
#include "net/guest_state.h"

#include "match/lockstep.h"
#include "save/compression.h"

#include <stdarg.h>
#include <stdio.h>

enum { GIVE_UP_SECONDS = 60, REDIAL_NS = 500 * NS_PER_MS, EVENTS_IN_A_POLL = 4096 };

static const Transfer TRANSFER_OF[] = {[DOWNLOAD_ART] = TRANSFER_ART, [DOWNLOAD_SAVE] = TRANSFER_SAVE};

Guest *guest_create(const GuestDesc *desc) {
    Guest *guest = ARENA_NEW_OWNER(Guest);
    guest->desc = *desc;
    guest->writer.arena = guest->orders.arena = guest->queue.bytes.arena = &guest->arena;
    guest->status.rejoin_link = desc->invitation;
    guest->status.player = SPECTATOR;
    guest->status.download_percent = 100;
    protocol_fit_text(guest->name, sizeof guest->name, desc->name ? desc->name : "");
    return guest;
}

static void add_chat(Guest *guest, ChatLine line, int32_t kind) {
    line.kind = kind;
    guest->status.chat[guest->status.chat_count++ % GUEST_CHAT_LINES] = line;
}

/* The server answers each line of a guest's own, in order. */
static void handle_chat(Guest *guest, const Message *message) {
    const ChatLine *line = &message->chat;
    if (message->member == guest->status.member && guest->unanswered_count &&
        (chat_is_speech(line) || chat_has_failed(line)))
        memmove(guest->unanswered, guest->unanswered + 1, (size_t)--guest->unanswered_count * sizeof *line);
    add_chat(guest, *line, line->kind);
}

static void disconnect(Guest *guest) {
    for (int32_t i = 0; i < guest->unanswered_count; i++) add_chat(guest, guest->unanswered[i], CHAT_DISCONNECTED);
    guest->unanswered_count = 0;
    if (guest->connection) guest->desc.transport.close(guest->desc.transport.self, guest->connection);
    guest->connection = 0;
    guest->welcomed = false;
}

void guest_destroy(Guest *guest) {
    if (!guest) return;
    guest_send(guest, &(Message){.kind = MESSAGE_BYE});
    disconnect(guest);
    match_destroy(guest->match);
    desync_tracker_free(&guest->desync_tracker);
    arena_free(&guest->turn_arena);
    arena_free(&guest->report_arena);
    for (Transfer transfer = 0; transfer < TRANSFER_KINDS; transfer++) arena_free(&guest->transfers[transfer].arena);
    arena_free(&guest->arena);
}

void guest_send(Guest *guest, const Message *message) {
    if (!guest->welcomed && message->kind != MESSAGE_HELLO) return;
    message_send(&guest->desc.transport, guest->connection, message, &guest->writer);
    guest->status.bytes_sent += (int64_t)guest->writer.size;
}

void guest_fail(Guest *guest, const char *format, ...) {
    char error[GUEST_ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error, sizeof error, format, arguments);
    va_end(arguments);
    protocol_fit_text(guest->status.error, sizeof guest->status.error, error);
    guest->status.phase = GUEST_FAILED;
    disconnect(guest);
}

static void lose_connection(Guest *guest, const char *why) {
    if (guest->welcomed) guest->lost_ns = guest->now_ns;
    disconnect(guest);
    guest->dial_ns = guest->now_ns + REDIAL_NS;
    const Invitation *invitation = &guest->status.rejoin_link;
    /* A guest that has all the turns to the end no longer needs the server. */
    if (guest->end_received && guest->match && !guest->wants_snapshot) return;
    if (!guest->status.member)
        guest_fail(guest, "could not reach a match at %s, port %d: %s", invitation->host, invitation->port, why);
    else if (guest->now_ns - guest->lost_ns > SECONDS(GIVE_UP_SECONDS))
        guest_fail(guest, "the connection was lost, and the server has not answered for %d seconds", GIVE_UP_SECONDS);
    else
        guest->status.phase = GUEST_CONNECTING;
}

static void send_hello(Guest *guest) {
    Message message = {MESSAGE_HELLO, .hello = hello_of_this_build()};
    Hello *hello = &message.hello;
    memcpy(hello->token, guest->status.rejoin_link.token, KEY_SIZE);
    memcpy(hello->seat_key, guest->status.rejoin_link.seat, KEY_SIZE);
    memcpy(hello->name, guest->name, sizeof guest->name);
    memcpy(hello->faction, guest->desc.faction, NAME_SIZE);
    hello->spectates =
        guest_access(&guest->status) == ACCESS_HOST ? guest->status.player == SPECTATOR : guest->desc.spectates;
    hello->ready = guest->desc.ready;
    hello->kept = guest->desc.kept;
    guest_send(guest, &message);
}

static void handle_welcome(Guest *guest, const Message *message) {
    GuestStatus *status = &guest->status;
    status->rejoins += status->member != 0;
    status->member = message->member;
    status->art_hash = message->number;
    status->phase = guest->match ? GUEST_LOADING : GUEST_IN_LOBBY;
    memcpy(status->rejoin_link.seat, message->key, KEY_SIZE);
    guest->welcomed = true;
    guest_restart_turns(guest);
    for (Download download = 0; download < DOWNLOAD_KINDS; download++)
        if (guest->requested[download] && !guest->transfers[TRANSFER_OF[download]].whole)
            guest_request_download(guest, download);
}

static void read_scenario(Guest *guest, Bytes packed) {
    SCOPED Arena scratch = {0};
    Bytes plain;
    Diag diag = {0};
    if (!decompress(&scratch, packed, TRANSFER_MAX_BYTES, &plain)) diag_error(&diag, NOWHERE, "it is damaged");
    guest->has_scenario = !diag.count && scenario_read(&guest->arena, plain, &guest->scenario, &diag);
    if (!guest->has_scenario) guest_fail(guest, "the server's game cannot be read: %s", diag.text);
}

static bool handle_part(Guest *guest, const Message *part) {
    IncomingTransfer *transfer = &guest->transfers[part->transfer];
    if (!part->offset) {
        arena_free(&transfer->arena);
        *transfer = (IncomingTransfer){.bytes.arena = &transfer->arena, .total = part->total};
    }
    if (transfer->whole || !transfer->bytes.arena || part->total != transfer->total ||
        (size_t)part->offset != transfer->bytes.size || !part->rest.size ||
        part->rest.size > (size_t)(part->total - part->offset))
        return false;
    bytes_put(&transfer->bytes, part->rest.at, part->rest.size);
    transfer->whole = transfer->bytes.size == (size_t)transfer->total;
    guest->status.download_percent = (int32_t)(transfer->bytes.size * 100 / (size_t)transfer->total);
    Bytes bytes = {transfer->bytes.bytes, transfer->bytes.size};
    if (transfer->whole && part->transfer == TRANSFER_SCENARIO && !guest->has_scenario) read_scenario(guest, bytes);
    if (transfer->whole && part->transfer == TRANSFER_TURN) guest_queue_turn(guest, bytes);
    if (transfer->whole && part->transfer == TRANSFER_SNAPSHOT && !guest->match) guest_begin_match(guest);
    return true;
}

static void handle_lobby(Guest *guest, const Lobby *lobby) {
    GuestStatus *status = &guest->status;
    const LobbyMember *own = lobby_member(lobby, status->member);
    status->lobby = *lobby;
    if (own) status->player = own->player;
    if (status->phase == GUEST_IN_LOBBY && lobby->phase != LOBBY_WAITING) status->phase = GUEST_LOADING;
    status->delay_ms = int_min(own ? own->ping_ms : 0, 60000) + (guest->buffer_turns + 1) * 1000 / TICKS_PER_SECOND;
}

static bool handle_message(Guest *guest, Bytes bytes) {
    GuestStatus *status = &guest->status;
    Lobby lobby = {0};
    Message message = {.lobby = &lobby};
    status->bytes_received += (int64_t)bytes.size;
    if (!message_read(bytes, &message) ||
        (message.kind != MESSAGE_REFUSE && (message.kind == MESSAGE_WELCOME) == guest->welcomed))
        return false;
    switch (message.kind) {
    case MESSAGE_REFUSE: guest_fail(guest, "%s", message.text); return true;
    case MESSAGE_WELCOME: handle_welcome(guest, &message); return true;
    case MESSAGE_LOBBY: handle_lobby(guest, &lobby); return true;
    case MESSAGE_CHAT: handle_chat(guest, &message); return true;
    case MESSAGE_PART: return handle_part(guest, &message);
    case MESSAGE_TURN: guest_queue_turn(guest, bytes); return true;
    case MESSAGE_PING: guest_send(guest, &(Message){MESSAGE_PONG, .number = message.number}); return true;
    case MESSAGE_END:
        guest->end_received = true;
        guest->end_checksum = message.number;
        return true;
    default: return false;
    }
}

void guest_poll(Guest *guest, int64_t now_ns, int64_t wait_ns) {
    const Transport *transport = &guest->desc.transport;
    /* A stall of the guest's own must not count as the server's silence. */
    if (now_ns - guest->now_ns > NS_PER_SECOND) guest->heard_ns = now_ns;
    guest->now_ns = now_ns;
    if (guest->status.phase == GUEST_CONNECTING && !guest->connection && now_ns >= guest->dial_ns) {
        guest->connection = transport->dial(transport->self);
        guest->heard_ns = now_ns;
    }
    if (guest->match && match_has_orders(guest->match)) guest_send_orders(guest);
    ConnectionEvent event;
    for (int count = 0; count < EVENTS_IN_A_POLL && transport->next(transport->self, count ? 0 : wait_ns, &event);
         count++) {
        if (event.connection != guest->connection) continue;
        guest->heard_ns = now_ns;
        if (event.kind == CONNECTION_OPENED) send_hello(guest);
        if (event.kind == CONNECTION_CLOSED) lose_connection(guest, event.why);
        if (event.kind == CONNECTION_MESSAGE && !handle_message(guest, event.message))
            guest_fail(guest, "the server sent a message that makes no sense");
    }
    if (guest->connection && now_ns - guest->heard_ns > SECONDS(SILENCE_SECONDS))
        lose_connection(guest, "it did not answer");
}

const GuestStatus *guest_status(const Guest *guest) {
    return &guest->status;
}

const Scenario *guest_scenario(const Guest *guest) {
    return guest->has_scenario ? &guest->scenario : NULL;
}

void guest_sit(Guest *guest, int player) {
    guest_send(guest, &(Message){MESSAGE_SIT, .player = player});
}

void guest_configure_seat(Guest *guest, int player, Controller controller, int team) {
    guest_send(guest, &(Message){MESSAGE_CONFIGURE_SEAT, player, (int32_t)controller, .team = team});
}

void guest_pick_faction(Guest *guest, int player, int32_t faction) {
    guest_send(guest, &(Message){MESSAGE_PICK_FACTION, player, .choice = faction});
}

void guest_set_option(Guest *guest, int32_t option, int32_t choice) {
    guest_send(guest, &(Message){MESSAGE_SET_OPTION, .option = option, .choice = choice});
}

void guest_set_ready(Guest *guest, bool ready) {
    guest_send(guest, &(Message){MESSAGE_READY, .on = ready});
}

void guest_pause(Guest *guest, bool paused) {
    guest_send(guest, &(Message){MESSAGE_PAUSE, .on = paused});
}

void guest_say(Guest *guest, const char *text, bool to_team) {
    Message message = {MESSAGE_CHAT, .chat = {to_team ? CHAT_TO_TEAM : CHAT_TO_ALL, .player = guest->status.player}};
    protocol_fit_text(message.chat.text, sizeof message.chat.text, text);
    if (!message.chat.text[0]) return;
    if (strlen(text) >= CHAT_TEXT_SIZE) {
        add_chat(guest, message.chat, CHAT_TOO_LONG);
    } else if (!guest->welcomed) {
        add_chat(guest, message.chat, CHAT_DISCONNECTED);
    } else if (guest->unanswered_count == GUEST_CHAT_LINES) {
        add_chat(guest, message.chat, CHAT_TOO_FAST);
    } else {
        guest->unanswered[guest->unanswered_count++] = message.chat;
        guest_send(guest, &message);
    }
}

void guest_request_download(Guest *guest, Download download) {
    IncomingTransfer *transfer = &guest->transfers[TRANSFER_OF[download]];
    guest->requested[download] = true;
    if (transfer->whole) transfer_clear(transfer);
    guest_send(guest, &(Message){MESSAGE_REQUEST_TRANSFER, .transfer = (int32_t)TRANSFER_OF[download]});
}

Bytes guest_download(const Guest *guest, Download download) {
    const IncomingTransfer *transfer = &guest->transfers[TRANSFER_OF[download]];
    return transfer->whole ? (Bytes){transfer->bytes.bytes, transfer->bytes.size} : (Bytes){0};
}
