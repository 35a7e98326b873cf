/* The network protocol: the messages between a server and its guests, and how they are serialized. docs/multiplayer.md
 * tells how they are used. */
#pragma once

#include "net/invitation.h"
#include "net/lobby.h"
#include "net/transport.h"
#include "os/clock.h"

#define SECONDS(count) ((int64_t)(count)*NS_PER_SECOND)

/* Either end closes a connection on which nothing has come for SILENCE_SECONDS. */
enum { TURN_NS = NS_PER_SECOND / TICKS_PER_SECOND, SILENCE_SECONDS = 10 };

enum { PROTOCOL_VERSION = 2, REFUSAL_TEXT_SIZE = 400, VERSION_TEXT_SIZE = 32 };

/* A transfer is data too large for one message. It goes in parts, between the other messages. */
typedef enum Transfer {
    TRANSFER_SCENARIO, /* compressed */
    TRANSFER_SNAPSHOT, /* compressed */
    TRANSFER_ART,
    TRANSFER_SAVE,
    TRANSFER_TURN, /* one that is too large for MESSAGE_TURN; nothing comes between its parts */
    TRANSFER_KINDS,
} Transfer;
enum { TRANSFER_PART_BYTES = 64 << 10, TRANSFER_MAX_BYTES = 256 << 20, TRANSFER_MAX_UNPACKED = 1 << 30 };

/* The first two keep their numbers, and a hello its first three fields, so that any two versions can tell that they
 * differ. */
typedef enum MessageKind {
    MESSAGE_HELLO = 1,
    MESSAGE_REFUSE,
    /* From a guest. */
    MESSAGE_SIT,
    MESSAGE_CONFIGURE_SEAT,
    MESSAGE_READY,
    MESSAGE_PAUSE,
    MESSAGE_ORDERS,
    MESSAGE_PLAYED,
    MESSAGE_REQUEST_TRANSFER,
    MESSAGE_PONG,
    MESSAGE_BYE,
    /* From either. */
    MESSAGE_CHAT,
    /* From the server. */
    MESSAGE_WELCOME,
    MESSAGE_LOBBY,
    MESSAGE_PART,
    MESSAGE_TURN,
    MESSAGE_END,
    MESSAGE_PING,
    /* From a guest too. New kinds go last, since the fuzzers' corpus holds these numbers. */
    MESSAGE_PICK_FACTION,
    MESSAGE_SET_OPTION,
    MESSAGE_KINDS,
} MessageKind;

typedef struct Hello {
    int32_t protocol, revision;
    char version[VERSION_TEXT_SIZE];
    char token[KEY_SIZE], seat_key[KEY_SIZE];
    char name[MEMBER_NAME_SIZE];
    char faction[NAME_SIZE]; /* for the seat that it is given; may be empty */
    int32_t spectates, ready;
    SeatKeys kept;
} Hello;

/* Each kind of message uses a few of these members; `fields` in protocol.c says which. */
typedef struct Message {
    MessageKind kind;
    int32_t player, controller, team, option, choice, on;
    int32_t member, tick, transfer, offset, total;
    uint64_t number; /* a checksum, a ping's own, or the hash of the art */
    char text[REFUSAL_TEXT_SIZE];
    char key[KEY_SIZE];
    Hello hello;
    ChatLine chat;
    Lobby *lobby; /* the caller's, to write from or read into */
    Bytes rest;   /* a part, or a turn as turn_encode writes it */
} Message;

/* A hello with the versions of this build, and nothing else. */
Hello hello_of_this_build(void);

void message_write(const Message *message, ByteWriter *writer);
/* Set `lobby` first, or leave it NULL to refuse that kind. False for all that is malformed or out of range. Of a hello
 * from another version, only the versions are read. */
bool message_read(Bytes bytes, Message *message);
/* The writer is emptied and used, so that sending allocates nothing. */
void message_send(const Transport *transport, ConnectionId connection, const Message *message, ByteWriter *writer);

/* Cuts a text to fit a name or a line of chat, and makes it one line that is safe to show. */
void protocol_fit_text(char *to, size_t room, const char *text);
