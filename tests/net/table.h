/* A server and its guests in one process, on a clock and a network of the test's own. */
#pragma once

#include "net/guest.h"
#include "net/protocol.h"
#include "net/server.h"
#include "support/texts.h"
#include "test.h"

enum { TABLE_PLACES = 6, TABLE_MAX_LETTERS = 4096 };

typedef struct Letter {
    int64_t due_ns;
    ConnectionEvent event;
} Letter;

typedef struct Mailbox {
    Letter letters[TABLE_MAX_LETTERS];
    int first, count;
} Mailbox;

typedef struct Table Table;

typedef struct Place {
    Table *table;
    Guest *guest; /* NULL for a link that the test works itself */
    Mailbox mailbox;
    ConnectionId connection;
    int32_t delay_ms, jitter_ms; /* each way */
    bool asleep;                 /* it neither polls nor steps */
    int32_t step_every_ms;       /* a slow machine plays one turn in so long */
    int64_t stepped_ns;
} Place;

struct Table {
    Arena arena;
    Level level;
    Rules rules;
    ServerDesc desc; /* may be changed between table_set and table_open */
    Server *server;
    Mailbox mailbox;
    Place places[TABLE_PLACES];
    ConnectionId last_link;
    int64_t now_ns;
    uint64_t random;
};

/* A test whose state is a Table, set for two people and the computer with a few units each. */
#define TABLE_TEST(test) cmocka_unit_test_setup_teardown(test, table_set, table_clear)
int table_set(void **state);
int table_clear(void **state);

Table *table_open(void **state);
Invitation table_link(const Table *table, LinkAccess access);
/* The transport is filled in, and the players' link if there is none. */
Guest *table_join(Table *table, int place, GuestDesc desc);
/* Opens it with ready people at places 0 and 1, and plays for a second. */
Table *table_begin(void **state);
void table_wait(Table *table, double seconds);
/* As a cable is pulled: both ends are told. */
void table_cut(Table *table, int place);

/* From a place with or without a guest; one without is first given a link. */
void table_send(Table *table, int place, Bytes bytes);
void table_send_message(Table *table, int place, const Message *message);

int32_t table_tick(const Table *table);
/* Ends the match, and asserts that the guests at the first `count` places end on the server's checksum. */
void table_assert_agreement(Table *table, int count);
/* The lowest id of a player's units. */
UnitId table_unit(Table *table, int player);
