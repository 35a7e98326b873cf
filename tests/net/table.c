#include "net/table.h"

#include "base/random.h"
#include "os/clock.h"

#include <stdlib.h>

enum { STEP_MS = 5 };

static const char RULES[] = "[unit walker]\nhealth = 500\nradius = 0.375\nspeed = 3\nsight = 5\nweapon = gun\n"
                            "[weapon gun]\ndamage = 1\nrange = 3\nreload = 1\n";
static const char LEVEL[] =
    "MYRIAD_LEVEL 1\nsize 96 48\nspawn 1 walker 2 2 3 3\nspawn 2 walker 88 2 3 3\nspawn 3 walker 45 44 2 2\n";

int table_set(void **state) {
    Table *table = *state = calloc(1, sizeof *table);
    Diag diag = {0};
    assert_true(rules_parse(&table->arena, &(TextFile){"rules.ini", RULES, sizeof RULES - 1}, 1, &table->rules, &diag));
    assert_true(level_parse(&table->arena, "level", LEVEL, sizeof LEVEL - 1, &table->level, &diag));
    table->desc.match = (MatchDesc){&table->level, &table->rules, .seats[3].controller = CONTROLLER_EASY};
    table->now_ns = NS_PER_SECOND;
    for (int place = 0; place < TABLE_PLACES; place++) table->places[place].table = table;
    return 0;
}

int table_clear(void **state) {
    Table *table = *state;
    for (int place = 0; place < TABLE_PLACES; place++) guest_destroy(table->places[place].guest);
    server_destroy(table->server);
    arena_free(&table->arena);
    free(table);
    return 0;
}

static void post(Place *place, Mailbox *mailbox, ConnectionEventKind kind, Bytes message) {
    Table *table = place->table;
    int64_t delay_ms = place->delay_ms + (int64_t)(random_hash(++table->random) % (uint64_t)(place->jitter_ms + 1));
    if (message.size) message.at = memcpy(ARENA_ARRAY(&table->arena, uint8_t, message.size), message.at, message.size);
    assert_true(mailbox->count < TABLE_MAX_LETTERS);
    mailbox->letters[(mailbox->first + mailbox->count++) % TABLE_MAX_LETTERS] =
        (Letter){table->now_ns + delay_ms * NS_PER_MS, {kind, place->connection, message, "cut"}};
}

/* In order for each link, but one link's delay holds up no other. */
static bool take(const Table *table, Mailbox *mailbox, ConnectionEvent *event) {
    for (int i = 0; i < mailbox->count; i++) {
        const Letter *letter = &mailbox->letters[(mailbox->first + i) % TABLE_MAX_LETTERS];
        bool ready = letter->due_ns <= table->now_ns;
        for (int before = 0; ready && before < i; before++)
            ready = mailbox->letters[(mailbox->first + before) % TABLE_MAX_LETTERS].event.connection !=
                    letter->event.connection;
        if (!ready) continue;
        *event = letter->event;
        for (; i > 0; i--)
            mailbox->letters[(mailbox->first + i) % TABLE_MAX_LETTERS] =
                mailbox->letters[(mailbox->first + i - 1) % TABLE_MAX_LETTERS];
        mailbox->first = (mailbox->first + 1) % TABLE_MAX_LETTERS;
        mailbox->count--;
        return true;
    }
    return false;
}

static Place *place_of(Table *table, ConnectionId connection) {
    for (Place *place = table->places; place < table->places + TABLE_PLACES; place++)
        if (place->connection == connection) return place;
    return NULL;
}

static bool server_next(void *self, int64_t wait_ns, ConnectionEvent *event) {
    (void)wait_ns;
    return take(self, &((Table *)self)->mailbox, event);
}

static void server_send(void *self, ConnectionId connection, Bytes message) {
    Place *place = place_of(self, connection);
    if (place && place->guest) post(place, &place->mailbox, CONNECTION_MESSAGE, message);
}

static size_t no_backlog(void *self, ConnectionId connection) {
    (void)self, (void)connection;
    return 0;
}

static void server_close(void *self, ConnectionId connection) {
    Place *place = place_of(self, connection);
    if (place && place->guest) post(place, &place->mailbox, CONNECTION_CLOSED, (Bytes){0});
    if (place) place->connection = 0;
}

static bool guest_next(void *self, int64_t wait_ns, ConnectionEvent *event) {
    (void)wait_ns;
    Place *place = self;
    return take(place->table, &place->mailbox, event);
}

static void place_send(void *self, ConnectionId connection, Bytes message) {
    Place *place = self;
    if (connection == place->connection) post(place, &place->table->mailbox, CONNECTION_MESSAGE, message);
}

static void place_close(void *self, ConnectionId connection) {
    Place *place = self;
    if (connection != place->connection) return;
    post(place, &place->table->mailbox, CONNECTION_CLOSED, (Bytes){0});
    place->connection = 0;
}

static ConnectionId dial(void *self) {
    Place *place = self;
    place->connection = ++place->table->last_link;
    post(place, &place->table->mailbox, CONNECTION_OPENED, (Bytes){0});
    if (place->guest) post(place, &place->mailbox, CONNECTION_OPENED, (Bytes){0});
    return place->connection;
}

Table *table_open(void **state) {
    Table *table = *state;
    Diag diag = {0};
    table->desc.transport = (Transport){table, server_next, server_send, no_backlog, server_close, NULL};
    table->server = server_create(&table->desc, &diag);
    if (!table->server) fail_msg("%s", diag.text);
    return table;
}

Invitation table_link(const Table *table, LinkAccess access) {
    return server_invitation(table->server, (Invitation){0}, access);
}

Guest *table_join(Table *table, int place, GuestDesc desc) {
    desc.transport = (Transport){&table->places[place], guest_next, place_send, no_backlog, place_close, dial};
    if (!desc.invitation.token[0]) desc.invitation = table_link(table, ACCESS_PLAYER);
    table->places[place].guest = guest_create(&desc);
    table_wait(table, 0.05 + table->places[place].delay_ms / 200.0);
    return table->places[place].guest;
}

Table *table_begin(void **state) {
    Table *table = table_open(state);
    table_join(table, 0, (GuestDesc){.name = "Ann", .ready = true});
    table_join(table, 1, (GuestDesc){.name = "Bob", .ready = true});
    table_wait(table, 1);
    return table;
}

void table_wait(Table *table, double seconds) {
    for (int steps = (int)(seconds * 1000 / STEP_MS); steps > 0; steps--) {
        table->now_ns += (int64_t)STEP_MS * NS_PER_MS;
        server_step(table->server, table->now_ns);
        for (Place *place = table->places; place < table->places + TABLE_PLACES; place++) {
            if (!place->guest || place->asleep) continue;
            guest_poll(place->guest, table->now_ns, 0);
            while (table->now_ns - place->stepped_ns >= (int64_t)place->step_every_ms * NS_PER_MS &&
                   guest_step(place->guest, table->now_ns) != GUEST_WAITED)
                place->stepped_ns = table->now_ns;
        }
    }
}

void table_cut(Table *table, int place) {
    Place *cut = &table->places[place];
    post(cut, &cut->mailbox, CONNECTION_CLOSED, (Bytes){0});
    place_close(cut, cut->connection);
}

void table_send(Table *table, int place, Bytes bytes) {
    Place *from = &table->places[place];
    place_send(from, from->connection ? from->connection : dial(from), bytes);
}

void table_send_message(Table *table, int place, const Message *message) {
    ByteWriter writer = {.arena = &table->arena};
    message_write(message, &writer);
    table_send(table, place, (Bytes){writer.bytes, writer.size});
}

int32_t table_tick(const Table *table) {
    return match_ticks(server_match(table->server));
}

void table_assert_agreement(Table *table, int count) {
    server_end(table->server);
    table_wait(table, 4);
    for (int place = 0; place < count; place++) {
        const Guest *guest = table->places[place].guest;
        assert_string_equal(guest_status(guest)->error, "");
        assert_int_equal(guest_status(guest)->phase, GUEST_OVER);
        assert_int_equal(match_checksum(guest_match(guest)), match_checksum(server_match(table->server)));
    }
}

UnitId table_unit(Table *table, int player) {
    View view = match_make_view(server_match(table->server), &table->arena);
    UnitId lowest = INT32_MAX;
    match_view(server_match(table->server), SPECTATOR, &view);
    for (int32_t row = 0; row < view.units.count; row++)
        if (view.units.player[row] == player) lowest = int_min(lowest, view.units.id[row]);
    return lowest;
}
