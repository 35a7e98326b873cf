/* A bad line between loopback ports. It delays each way by 100 ms and up to 60 more, stalls now and then, and cuts
 * every connection a few times. It prints its own port.
 * Usage: rough_proxy SERVER_PORT */
#include "base/random.h"
#include "os/clock.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_ENDS = 16, MAX_CHUNKS = 1024, CHUNK_BYTES = 4096 };
enum { DELAY_MS = 100, JITTER_MS = 60, STALL_EVERY_MS = 2900, STALL_MS = 700, CUT_EVERY_MS = 4000, CUTS = 2 };

typedef struct Chunk {
    int64_t due_ms;
    ssize_t size; /* 0 for the end of the stream */
    char bytes[CHUNK_BYTES];
} Chunk;

/* Ends 2n and 2n + 1 are one connection. Each holds what was read from it, for the other. */
static struct {
    int socket;
    bool ended;
    Chunk chunks[MAX_CHUNKS];
    int first, count;
} ends[MAX_ENDS];

static void cut(int end) {
    for (int side = end & ~1; side <= (end | 1); side++) {
        if (ends[side].socket) close(ends[side].socket);
        ends[side].socket = ends[side].count = 0;
        ends[side].ended = false;
    }
}

static struct sockaddr_in loopback(int port) {
    return (struct sockaddr_in){AF_INET, htons((uint16_t)port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static void pair_up(int guest, int server_port) {
    int end = 0;
    while (end < MAX_ENDS - 2 && ends[end].socket) end += 2;
    cut(end);
    struct sockaddr_in address = loopback(server_port);
    ends[end].socket = guest;
    ends[end + 1].socket = socket(AF_INET, SOCK_STREAM, 0);
    for (int side = end; side <= end + 1; side++)
        setsockopt(ends[side].socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (connect(ends[end + 1].socket, (struct sockaddr *)&address, sizeof address)) cut(end);
}

static void relay(int end, int64_t now_ms, Random *random) {
    if (!ends[end].ended && ends[end].count < MAX_CHUNKS &&
        poll(&(struct pollfd){ends[end].socket, POLLIN, 0}, 1, 0) > 0) {
        Chunk *chunk = &ends[end].chunks[(ends[end].first + ends[end].count++) % MAX_CHUNKS];
        chunk->due_ms = now_ms + DELAY_MS + random_below(random, JITTER_MS);
        chunk->size = read(ends[end].socket, chunk->bytes, CHUNK_BYTES);
        ends[end].ended = chunk->size <= 0;
    }
    while (ends[end].count && ends[end].chunks[ends[end].first].due_ms <= now_ms &&
           now_ms % STALL_EVERY_MS < STALL_EVERY_MS - STALL_MS) {
        const Chunk *chunk = &ends[end].chunks[ends[end].first];
        ends[end].first = (ends[end].first + 1) % MAX_CHUNKS;
        ends[end].count--;
        if (chunk->size <= 0 ||
            send(ends[end ^ 1].socket, chunk->bytes, (size_t)chunk->size, MSG_NOSIGNAL) != chunk->size)
            cut(end);
    }
}

int main(int argc, char **argv) {
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (argc != 2 || bind(listener, (struct sockaddr *)&address, size) || listen(listener, MAX_ENDS) ||
        getsockname(listener, (struct sockaddr *)&address, &size))
        return 1;
    printf("%d\n", ntohs(address.sin_port));
    (void)fflush(stdout);
    Random random = random_seeded(1);
    int64_t start_ns = 0;
    for (int cuts = 0;;) {
        if (poll(&(struct pollfd){listener, POLLIN, 0}, 1, 1) > 0) {
            pair_up(accept(listener, NULL, NULL), (int)strtol(argv[1], NULL, 10));
            start_ns = start_ns ? start_ns : clock_now_ns();
        }
        int64_t now_ms = start_ns ? (clock_now_ns() - start_ns) / NS_PER_MS : 0;
        bool cutting = cuts < CUTS && now_ms > (int64_t)(cuts + 1) * CUT_EVERY_MS;
        cuts += cutting;
        for (int end = 0; end < MAX_ENDS; end++) {
            if (cutting) cut(end);
            if (ends[end].socket) relay(end, now_ms, &random);
        }
    }
}
