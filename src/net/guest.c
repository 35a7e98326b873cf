#include "net/guest_state.h"

#include "match/lockstep.h"
#include "save/compression.h"

#include <stdarg.h>
#include <stdio.h>

enum { SILENCE_SECONDS = 10, GIVE_UP_SECONDS = 60, REDIAL_NS = 500 * NS_PER_MS, EVENTS_IN_A_POLL = 4096 };

static const Transfer TRANSFER_OF[] = {[DOWNLOAD_ART] = TRANSFER_ART, [DOWNLOAD_SAVE] = TRANSFER_SAVE};

Guest *guest_create(const GuestDesc *desc) {
    Arena arena = {0};
    Guest *guest = ARENA_NEW(&arena, Guest);
    guest->arena = arena;
    guest->desc = *desc;
    guest->writer.arena = guest->orders.arena = &guest->arena;
    guest->news.rejoin_link = desc->invitation;
    guest->news.player = SPECTATOR;
    guest->news.download_percent = 100;
    protocol_fit_text(guest->name, sizeof guest->name, desc->name ? desc->name : "");
    return guest;
}

static void add_chat(Guest *guest, ChatLine line, int32_t kind) {
    line.kind = kind;
    guest->news.chat[guest->news.chat_count++ % GUEST_CHAT_LINES] = line;
}

/* The server answers each line of a guest's own, in order. */
static void hear_chat(Guest *guest, const Message *message) {
    const ChatLine *line = &message->chat;
    if (message->member == guest->news.member && guest->unanswered_count &&
        (chat_is_speech(line) || chat_has_failed(line)))
        memmove(guest->unanswered, guest->unanswered + 1, (size_t)--guest->unanswered_count * sizeof *line);
    add_chat(guest, *line, line->kind);
}

static void hang_up(Guest *guest) {
    for (int32_t i = 0; i < guest->unanswered_count; i++) add_chat(guest, guest->unanswered[i], CHAT_DISCONNECTED);
    guest->unanswered_count = 0;
    if (guest->connection) guest->desc.transport.close(guest->desc.transport.self, guest->connection);
    guest->connection = 0;
    guest->welcomed = false;
}

void guest_destroy(Guest *guest) {
    if (!guest) return;
    guest_send(guest, &(Message){.kind = MESSAGE_BYE});
    hang_up(guest);
    guest_free_match(guest);
    for (Transfer transfer = 0; transfer < TRANSFER_KINDS; transfer++) arena_free(&guest->holds[transfer].arena);
    Arena arena = guest->arena;
    arena_free(&arena);
}

void guest_send(Guest *guest, const Message *message) {
    if (!guest->welcomed && message->kind != MESSAGE_HELLO) return;
    message_send(&guest->desc.transport, guest->connection, message, &guest->writer);
    guest->news.bytes_sent += (int64_t)guest->writer.size;
}

void guest_fail(Guest *guest, const char *format, ...) {
    char error[GUEST_ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error, sizeof error, format, arguments);
    va_end(arguments);
    protocol_fit_text(guest->news.error, sizeof guest->news.error, error);
    guest->news.phase = GUEST_FAILED;
    hang_up(guest);
}

static void lose_link(Guest *guest, const char *why) {
    if (guest->welcomed) guest->lost_ns = guest->now_ns;
    hang_up(guest);
    guest->dial_ns = guest->now_ns + REDIAL_NS;
    const Invitation *invitation = &guest->news.rejoin_link;
    /* With the end in hand it needs the server no more. */
    if (guest->told_end && guest->match && !guest->wants_snapshot) return;
    if (!guest->news.member)
        guest_fail(guest, "could not reach a match at %s, port %d: %s", invitation->host, invitation->port, why);
    else if (guest->now_ns - guest->lost_ns > (int64_t)GIVE_UP_SECONDS * NS_PER_SECOND)
        guest_fail(guest, "the connection was lost, and the server has not answered for %d seconds", GIVE_UP_SECONDS);
    else
        guest->news.phase = GUEST_CONNECTING;
}

static void greet(Guest *guest) {
    Message message = {MESSAGE_HELLO, .hello = hello_of_this_build()};
    Hello *hello = &message.hello;
    memcpy(hello->token, guest->news.rejoin_link.token, KEY_SIZE);
    memcpy(hello->seat_key, guest->news.rejoin_link.seat, KEY_SIZE);
    memcpy(hello->name, guest->name, sizeof guest->name);
    hello->spectates =
        guest_access(&guest->news) == ACCESS_HOST ? guest->news.player == SPECTATOR : guest->desc.spectates;
    hello->ready = guest->desc.ready;
    hello->kept = guest->desc.kept;
    guest_send(guest, &message);
}

static void be_welcomed(Guest *guest, const Message *message) {
    GuestStatus *news = &guest->news;
    news->rejoins += news->member != 0;
    news->member = message->member;
    news->art_hash = message->number;
    news->phase = guest->match ? GUEST_LOADING : GUEST_IN_LOBBY;
    memcpy(news->rejoin_link.seat, message->key, KEY_SIZE);
    guest->welcomed = true;
    guest_restart_turns(guest);
    for (Download download = 0; download < DOWNLOAD_KINDS; download++)
        if (guest->asked[download] && !guest->holds[TRANSFER_OF[download]].whole)
            guest_request_download(guest, download);
}

static void read_scenario(Guest *guest, Bytes packed) {
    Arena scratch = {0};
    Bytes plain;
    Diag diag = {0};
    if (!decompress(&scratch, packed, TRANSFER_MAX_BYTES, &plain)) diag_error(&diag, NOWHERE, "it is damaged");
    guest->has_scenario = !diag.count && scenario_read(&guest->arena, plain, &guest->scenario, &diag);
    if (!guest->has_scenario) guest_fail(guest, "the server's game cannot be read: %s", diag.text);
    arena_free(&scratch);
}

static bool take_part(Guest *guest, const Message *part) {
    IncomingTransfer *hold = &guest->holds[part->transfer];
    if (!part->offset) {
        arena_free(&hold->arena);
        *hold = (IncomingTransfer){.bytes.arena = &hold->arena, .total = part->total};
    }
    if (hold->whole || !hold->bytes.arena || part->total != hold->total || (size_t)part->offset != hold->bytes.size ||
        !part->rest.size || part->rest.size > (size_t)(part->total - part->offset))
        return false;
    bytes_put(&hold->bytes, part->rest.at, part->rest.size);
    hold->whole = hold->bytes.size == (size_t)hold->total;
    guest->news.download_percent = (int32_t)(hold->bytes.size * 100 / (size_t)hold->total);
    Bytes bytes = {hold->bytes.bytes, hold->bytes.size};
    if (hold->whole && part->transfer == TRANSFER_SCENARIO && !guest->has_scenario) read_scenario(guest, bytes);
    if (hold->whole && part->transfer == TRANSFER_TURN) guest_keep_turn(guest, bytes);
    if (hold->whole && part->transfer == TRANSFER_SNAPSHOT && !guest->match) guest_begin_match(guest);
    return true;
}

static void take_lobby(Guest *guest, const Lobby *lobby) {
    GuestStatus *news = &guest->news;
    const LobbyMember *own = lobby_member(lobby, news->member);
    news->lobby = *lobby;
    if (own) news->player = own->player;
    if (news->phase == GUEST_IN_LOBBY && lobby->phase != LOBBY_WAITING) news->phase = GUEST_LOADING;
    news->delay_ms = int_min(own ? own->ping_ms : 0, 60000) + (guest->spare_turns + 1) * 1000 / TICKS_PER_SECOND;
}

static bool hear(Guest *guest, Bytes bytes) {
    GuestStatus *news = &guest->news;
    Lobby lobby = {0};
    Message message = {.lobby = &lobby};
    news->bytes_received += (int64_t)bytes.size;
    if (!message_read(bytes, &message) ||
        (message.kind != MESSAGE_REFUSE && (message.kind == MESSAGE_WELCOME) == guest->welcomed))
        return false;
    switch (message.kind) {
    case MESSAGE_REFUSE: guest_fail(guest, "%s", message.text); return true;
    case MESSAGE_WELCOME: be_welcomed(guest, &message); return true;
    case MESSAGE_LOBBY: take_lobby(guest, &lobby); return true;
    case MESSAGE_CHAT: hear_chat(guest, &message); return true;
    case MESSAGE_PART: return take_part(guest, &message);
    case MESSAGE_TURN: guest_keep_turn(guest, bytes); return true;
    case MESSAGE_PING: guest_send(guest, &(Message){MESSAGE_PONG, .number = message.number}); return true;
    case MESSAGE_END:
        guest->told_end = true;
        guest->end_checksum = message.number;
        return true;
    default: return false;
    }
}

void guest_poll(Guest *guest, int64_t now_ns, int64_t wait_ns) {
    const Transport *transport = &guest->desc.transport;
    /* A stall of its own is not the server's silence. */
    if (now_ns - guest->now_ns > NS_PER_SECOND) guest->heard_ns = now_ns;
    guest->now_ns = now_ns;
    if (guest->news.phase == GUEST_CONNECTING && !guest->connection && now_ns >= guest->dial_ns) {
        guest->connection = transport->dial(transport->self);
        guest->heard_ns = now_ns;
    }
    if (guest->match && match_has_orders(guest->match)) guest_send_orders(guest);
    ConnectionEvent event;
    for (int count = 0; count < EVENTS_IN_A_POLL && transport->next(transport->self, count ? 0 : wait_ns, &event);
         count++) {
        if (event.connection != guest->connection) continue;
        guest->heard_ns = now_ns;
        if (event.kind == CONNECTION_OPENED) greet(guest);
        if (event.kind == CONNECTION_CLOSED) lose_link(guest, event.why);
        if (event.kind == CONNECTION_MESSAGE && !hear(guest, event.message))
            guest_fail(guest, "the server sent a message that makes no sense");
    }
    if (guest->connection && now_ns - guest->heard_ns > (int64_t)SILENCE_SECONDS * NS_PER_SECOND)
        lose_link(guest, "it did not answer");
}

const GuestStatus *guest_status(const Guest *guest) {
    return &guest->news;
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

void guest_set_ready(Guest *guest, bool ready) {
    guest_send(guest, &(Message){MESSAGE_READY, .on = ready});
}

void guest_pause(Guest *guest, bool paused) {
    guest_send(guest, &(Message){MESSAGE_PAUSE, .on = paused});
}

void guest_say(Guest *guest, const char *text, bool to_team) {
    Message message = {MESSAGE_CHAT, .chat = {to_team ? CHAT_TO_TEAM : CHAT_TO_ALL, .player = guest->news.player}};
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
    IncomingTransfer *hold = &guest->holds[TRANSFER_OF[download]];
    guest->asked[download] = true;
    if (hold->whole) {
        arena_free(&hold->arena);
        *hold = (IncomingTransfer){0};
    }
    guest_send(guest, &(Message){MESSAGE_REQUEST_TRANSFER, .transfer = (int32_t)TRANSFER_OF[download]});
}

Bytes guest_download(const Guest *guest, Download download) {
    const IncomingTransfer *hold = &guest->holds[TRANSFER_OF[download]];
    return hold->whole ? (Bytes){hold->bytes.bytes, hold->bytes.size} : (Bytes){0};
}
