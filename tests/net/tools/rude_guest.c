/* A guest that breaks the rules in one way, over a plain socket to a server on loopback. It exits with 0 once the
 * server has cut it off. Usage: rude_guest URL garbage|malformed|oversized|flood|deaf|mute */
#include "net/protocol.h"
#include "os/clock.h"

#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

enum { TIMEOUT_SECONDS = 30 };

static int line;

static bool send_bytes(const void *bytes, size_t size) {
    return send(line, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

/* With a mask of zeros. It may claim to be longer than it is. */
static bool send_frame(const ByteWriter *payload, uint64_t claimed) {
    uint8_t head[14] = {0x82, 0x80 | 127};
    for (int i = 0; i < 8; i++) head[2 + i] = (uint8_t)(claimed >> (56 - 8 * i));
    if (claimed < 126) head[1] = (uint8_t)(0x80 | claimed);
    if (claimed < 126) memset(head + 2, 0, 4);
    return send_bytes(head, claimed < 126 ? 6 : sizeof head) && send_bytes(payload->bytes, payload->size);
}

static bool send_message(Arena *arena, const Message *message) {
    ByteWriter writer = {.arena = arena};
    message_write(message, &writer);
    return send_frame(&writer, writer.size);
}

static bool upgrade(void) {
    static const char REQUEST[] = "GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                                  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
                                  "Sec-WebSocket-Protocol: myriad\r\n\r\n";
    char answer[1024];
    return send_bytes(REQUEST, sizeof REQUEST - 1) && read(line, answer, sizeof answer) > 12 &&
           !memcmp(answer, "HTTP/1.1 101", 12);
}

static bool is_cut_off(bool reads) {
    char bytes[4096];
    struct pollfd watch = {line, reads ? POLLIN : 0, 0};
    return poll(&watch, 1, 100) > 0 && (!reads || read(line, bytes, sizeof bytes) <= 0);
}

static bool misbehave(Arena *arena, const Invitation *invitation, const char *manner) {
    static const char GARBAGE[] = "\x16\x03\x01 this is no request\r\n\r\n";
    Message hello = {MESSAGE_HELLO, .hello = hello_of_this_build()};
    memcpy(hello.hello.token, invitation->token, KEY_SIZE);
    hello.hello.spectates = true;
    protocol_fit_text(hello.hello.name, MEMBER_NAME_SIZE, manner);
    if (!strcmp(manner, "garbage")) return send_bytes(GARBAGE, sizeof GARBAGE);
    if (!upgrade()) return false;
    if (strcmp(manner, "mute") != 0) send_message(arena, &hello);
    ByteWriter junk = {.arena = arena};
    bytes_put(&junk, "\x07\xff\xff\xff", 4);
    if (!strcmp(manner, "malformed")) send_frame(&junk, junk.size);
    if (!strcmp(manner, "oversized")) send_frame(&junk, (uint64_t)1 << 30);
    for (int i = 0; !strcmp(manner, "flood") && i < 100000 && send_message(arena, &(Message){.kind = MESSAGE_PLAYED});
         i++)
        continue;
    return true;
}

int main(int argc, char **argv) {
    Invitation invitation;
    if (argc != 3 || !invitation_parse(argv[1], &invitation, &(Diag){0})) return 2;
    struct sockaddr_in address = {AF_INET, htons((uint16_t)invitation.port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    line = socket(AF_INET, SOCK_STREAM, 0);
    Arena arena = {0};
    bool deaf = !strcmp(argv[2], "deaf");
    bool connected =
        !connect(line, (struct sockaddr *)&address, sizeof address) && misbehave(&arena, &invitation, argv[2]);
    bool cut = false;
    for (int64_t end_ns = clock_now_ns() + (int64_t)TIMEOUT_SECONDS * NS_PER_SECOND;
         connected && !cut && clock_now_ns() < end_ns;)
        cut = is_cut_off(!deaf) ||
              (deaf && !send_message(&arena, &(Message){MESSAGE_REQUEST_TRANSFER, .transfer = TRANSFER_SNAPSHOT}));
    arena_free(&arena);
    return !cut;
}
