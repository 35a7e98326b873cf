/* One function for each record both writes and reads it, so the two cannot drift apart. A number is a little-endian
 * word, and a text ends with a zero. */
#include "net/protocol.h"

#include "match/lockstep.h"

typedef struct Wire {
    ByteWriter *writer; /* NULL when reading */
    Bytes bytes;
    bool broken;
} Wire;

static void raw(Wire *wire, void *value, size_t size) {
    if (wire->writer)
        bytes_put(wire->writer, value, size);
    else
        wire->broken |= !bytes_take(&wire->bytes, value, size);
}

static void number(Wire *wire, int32_t *value, int32_t low, int32_t high) {
    raw(wire, value, sizeof *value);
    if (*value >= low && *value <= high) return;
    wire->broken = true;
    *value = low;
}

static void small(Wire *wire, int32_t *value, int32_t low, int32_t high) {
    uint8_t byte = (uint8_t)(*value - low);
    raw(wire, &byte, 1);
    wire->broken |= byte > high - low;
    *value = wire->broken ? low : low + byte;
}

static void flag(Wire *wire, int32_t *value) {
    small(wire, value, 0, 1);
}

static void count(Wire *wire, int32_t *value) {
    number(wire, value, 0, INT32_MAX);
}

static void text(Wire *wire, char *line, size_t room) {
    if (wire->writer) {
        bytes_put(wire->writer, line, strlen(line) + 1);
        return;
    }
    const char *taken = "";
    wire->broken |= !bytes_take_text(&wire->bytes, room, &taken) || !span_expect_prose(span_of(taken), &(Diag){0});
    memset(line, 0, room);
    memcpy(line, taken, strlen(taken) + 1);
}
#define TEXT(wire, array) text((wire), (array), sizeof(array))

static void rest(Wire *wire, Bytes *bytes) {
    if (wire->writer)
        bytes_put(wire->writer, bytes->at, bytes->size);
    else
        bytes_split(&wire->bytes, wire->bytes.size, bytes);
}

/* Whether a record has the last part that it may leave out. */
static bool has_tail(const Wire *wire, bool is_needed) {
    return wire->writer ? is_needed : wire->bytes.size > 0;
}

static void hello(Wire *wire, Hello *record) {
    count(wire, &record->protocol);
    count(wire, &record->revision);
    TEXT(wire, record->version);
    if (record->protocol != PROTOCOL_VERSION) {
        rest(wire, &(Bytes){0});
        return;
    }
    TEXT(wire, record->token);
    TEXT(wire, record->seat_key);
    TEXT(wire, record->name);
    flag(wire, &record->spectates);
    flag(wire, &record->ready);
    small(wire, &record->kept.count, 0, MAX_PLAYERS);
    for (int32_t i = 0; i < record->kept.count; i++) TEXT(wire, record->kept.keys[i]);
    if (has_tail(wire, record->faction[0])) TEXT(wire, record->faction);
}

static void chat(Wire *wire, ChatLine *line) {
    small(wire, &line->kind, 0, CHAT_KINDS - 1);
    small(wire, &line->player, SPECTATOR, MAX_PLAYERS);
    TEXT(wire, line->name);
    TEXT(wire, line->text);
}

static void byte(Wire *wire, uint8_t *value, int32_t high) {
    int32_t wide = *value;
    small(wire, &wide, 0, high);
    *value = (uint8_t)wide;
}

static void choices(Wire *wire, ChoiceNumbers *record) {
    static const ChoiceNumbers FIRSTS = {0};
    if (!has_tail(wire, memcmp(record, &FIRSTS, sizeof FIRSTS) != 0)) {
        *record = FIRSTS;
        return;
    }
    for (int player = 1; player < PLAYER_NUMBERS; player++) byte(wire, &record->factions[player], FACTION_RANDOM);
    for (int i = 0; i < RULES_MAX_OPTIONS; i++) byte(wire, &record->options[i], RULES_MAX_CHOICES - 1);
}

static void lobby(Wire *wire, Lobby *record) {
    enum { MAX_SPEED = 1000 };
    small(wire, &record->phase, LOBBY_WAITING, LOBBY_OVER);
    count(wire, &record->leader);
    flag(wire, &record->resumes);
    count(wire, &record->first_tick);
    number(wire, &record->speed, 1, MAX_SPEED);
    small(wire, &record->paused_by, 0, MAX_PLAYERS);
    small(wire, &record->waiting_for, 0, MAX_PLAYERS);
    for (LobbySeat *seat = record->seats + 1; seat < record->seats + PLAYER_NUMBERS; seat++) {
        small(wire, &seat->controller, CONTROLLER_NONE, CONTROLLER_BOT);
        small(wire, &seat->team, 1, MAX_PLAYERS);
        flag(wire, &seat->offered);
        flag(wire, &seat->optional);
        flag(wire, &seat->absent);
        flag(wire, &seat->taken_over);
        TEXT(wire, seat->name);
    }
    small(wire, &record->member_count, 0, LOBBY_MAX_MEMBERS);
    for (LobbyMember *member = record->members; member < record->members + record->member_count; member++) {
        count(wire, &member->number);
        TEXT(wire, member->name);
        small(wire, &member->player, SPECTATOR, MAX_PLAYERS);
        wire->broken |= member->player == NEUTRAL;
        small(wire, &member->access, 0, ACCESS_COUNT - 1);
        flag(wire, &member->ready);
        count(wire, &member->ping_ms);
        count(wire, &member->behind_ms);
    }
    choices(wire, &record->choices);
}

static void fields(Wire *wire, Message *message) {
    switch (message->kind) {
    case MESSAGE_HELLO: hello(wire, &message->hello); break;
    case MESSAGE_REFUSE: TEXT(wire, message->text); break;
    case MESSAGE_SIT: small(wire, &message->player, SPECTATOR, MAX_PLAYERS); break;
    case MESSAGE_CONFIGURE_SEAT:
        small(wire, &message->player, 1, MAX_PLAYERS);
        small(wire, &message->controller, CONTROLLER_NONE, CONTROLLER_CLOSED);
        small(wire, &message->team, 1, MAX_PLAYERS);
        break;
    case MESSAGE_PICK_FACTION:
        small(wire, &message->player, 1, MAX_PLAYERS);
        small(wire, &message->choice, 0, FACTION_RANDOM);
        break;
    case MESSAGE_SET_OPTION:
        small(wire, &message->option, 0, RULES_MAX_OPTIONS - 1);
        small(wire, &message->choice, 0, RULES_MAX_CHOICES - 1);
        break;
    case MESSAGE_READY:
    case MESSAGE_PAUSE: flag(wire, &message->on); break;
    case MESSAGE_ORDERS: rest(wire, &message->rest); break;
    case MESSAGE_PLAYED: count(wire, &message->tick); break;
    case MESSAGE_REQUEST_TRANSFER: small(wire, &message->transfer, TRANSFER_SNAPSHOT, TRANSFER_SAVE); break;
    case MESSAGE_PING:
    case MESSAGE_PONG: raw(wire, &message->number, sizeof message->number); break;
    case MESSAGE_BYE: break;
    case MESSAGE_CHAT:
        count(wire, &message->member); /* whose line it is */
        chat(wire, &message->chat);
        break;
    case MESSAGE_WELCOME:
        count(wire, &message->member);
        TEXT(wire, message->key);
        raw(wire, &message->number, sizeof message->number);
        break;
    case MESSAGE_LOBBY:
        wire->broken |= !message->lobby;
        if (message->lobby) lobby(wire, message->lobby);
        break;
    case MESSAGE_PART:
        small(wire, &message->transfer, 0, TRANSFER_KINDS - 1);
        number(wire, &message->offset, 0, TRANSFER_MAX_BYTES);
        number(wire, &message->total, 0, TRANSFER_MAX_BYTES);
        rest(wire, &message->rest);
        break;
    case MESSAGE_TURN:
    case MESSAGE_END:
        /* The tick is the one that the turn leads to, and the checksum is of the world then. */
        count(wire, &message->tick);
        flag(wire, &message->on);
        if (message->on) raw(wire, &message->number, sizeof message->number);
        rest(wire, &message->rest);
        break;
    default: wire->broken = true;
    }
}

Hello hello_of_this_build(void) {
    return (Hello){PROTOCOL_VERSION, SIM_REVISION, .version = MYRIAD_VERSION};
}

void message_write(const Message *message, ByteWriter *writer) {
    Message copy = *message;
    *bytes_extend(writer, 1) = (uint8_t)message->kind;
    fields(&(Wire){.writer = writer}, &copy);
}

bool message_read(Bytes bytes, Message *message) {
    Wire wire = {.bytes = bytes};
    uint8_t kind = 0;
    raw(&wire, &kind, 1);
    *message = (Message){kind, .lobby = message->lobby};
    fields(&wire, message);
    return !wire.broken && !wire.bytes.size;
}

void message_send(const Transport *transport, ConnectionId connection, const Message *message, ByteWriter *writer) {
    writer->size = 0;
    message_write(message, writer);
    transport->send(transport->self, connection, (Bytes){writer->bytes, writer->size});
}

void protocol_fit_text(char *to, size_t room, const char *text) {
    Span trimmed = span_slice(span_of(text), 0, (int)strlen(text));
    text_printable(trimmed.bytes, (size_t)trimmed.size, to, room);
}
