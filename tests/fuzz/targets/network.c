/* What a server and a guest receive, over the net tests' network in memory. An input is a list of events, each a byte
 * that says what happens and then a run. */
#include "fuzz/edits.h"
#include "fuzz/scene.h"
#include "net/server_state.h"
#include "net/table.h"
#include "os/clock.h"
#include "save/compression.h"
#include "view/command_codec.h"

#include <stdio.h>
#include <string.h>

enum { MAX_EVENTS = 40, TICK_NS = NS_PER_SECOND / TICKS_PER_SECOND + 1, LINKS = 4 };

/* The low bits of an event's byte; the rest choose a link, a moment or a length of time. */
typedef enum Happening {
    HAPPENS_MESSAGE,
    HAPPENS_TICK,
    HAPPENS_LULL,
    HAPPENS_CUT,
    HAPPENS_SNAPSHOT,
    HAPPENS_ALONE,
    HAPPENS_REQUEST,
    HAPPENS_END,
    HAPPENINGS
} Happening;

static int keys_drawn;

static void key_numbered(int number, char key[KEY_SIZE]) {
    (void)snprintf(key, KEY_SIZE, "%032d", number);
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's name */
void __wrap_key_generate(char key[KEY_SIZE]);
void __wrap_key_generate(char key[KEY_SIZE]) {
    key_numbered(keys_drawn++, key);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* The scene, with people in its first seats. */
static Table *open_table(int people) {
    void *state;
    keys_drawn = 0;
    table_set(&state);
    Table *table = state;
    table->level = *scene_get()->desc.level;
    /* A guest's must have the mission, so that the scene's saves fit it. */
    if (people == 2) table->level.script = (LevelScript){0};
    table->desc.match = (MatchDesc){&table->level, scene_get()->desc.rules, .machine = scene_get()->desc.machine,
                                    .seats[2].controller = people == 2 ? CONTROLLER_NONE : CONTROLLER_EASY};
    table->desc.art = bytes_of_text("art");
    return table_open(&state);
}

static void pass_time(Table *table, int64_t ns) {
    table->now_ns += ns;
    table_wait(table, 0.005);
}

/* Less than a second at a time, or it would count as a stall. */
static void pass_lull(Table *table, int choice) {
    for (int step = 0; step <= choice % 4; step++) pass_time(table, (int64_t)900 * NS_PER_MS);
    if (choice / 4) pass_time(table, (int64_t)NS_PER_SECOND * (choice / 4) * 10);
}

static bool take_at_server(Arena *arena, Bytes input) {
    (void)arena;
    Table *table = open_table(2);
    for (int count = 0; input.size && count < MAX_EVENTS; count++) {
        uint8_t code = input_byte(&input);
        int choice = code / HAPPENINGS;
        switch (code % HAPPENINGS) {
        case HAPPENS_TICK: pass_time(table, TICK_NS); break;
        case HAPPENS_LULL: pass_lull(table, choice); break;
        case HAPPENS_CUT:
            if (table->places[choice % LINKS].connection) table_cut(table, choice % LINKS);
            break;
        case HAPPENS_END: server_end(table->server); break;
        default: table_send(table, choice % LINKS, input_run(&input));
        }
    }
    pass_time(table, TICK_NS);
    const Match *match = server_match(table->server);
    bool played = match && match_ticks(match) > 0 && table->server->lobby.member_count > 0;
    if (match) scene_inspect(match);
    table_clear(&(void *){table});
    return played;
}

static void send_to_guest(Table *table, Bytes message) {
    const Transport *transport = &table->desc.transport;
    if (table->places[0].connection) transport->send(transport->self, table->places[0].connection, message);
}

static Bytes written(Arena *arena, const Message *message) {
    ByteWriter writer = {.arena = arena};
    message_write(message, &writer);
    return bytes_of_writer(&writer);
}

static void send_snapshot(Arena *arena, Table *table, int moment, Bytes edits) {
    ByteWriter packed = {.arena = arena};
    compress_put(&packed, edits_apply(arena, scene_get()->moments[moment % SCENE_MOMENTS].save, edits));
    send_to_guest(table, written(arena, &(Message){MESSAGE_PART, .transfer = TRANSFER_SNAPSHOT,
                                                   .total = (int32_t)packed.size, .rest = bytes_of_writer(&packed)}));
}

/* The true server is left behind, so that the input can play its part. */
static void step_alone(Table *table, int choice) {
    Guest *guest = table->places[0].guest;
    table->now_ns += (int64_t)TICK_NS << choice % 12;
    guest_poll(guest, table->now_ns, 0);
    while (guest_step(guest, table->now_ns) != GUEST_WAITED) continue;
}

static bool take_at_guest(Arena *arena, Bytes input) {
    Table *table = open_table(1);
    uint8_t options = input_byte(&input);
    Guest *guest = table_join(table, 0,
                              (GuestDesc){.ready = options & 1,
                                          .machine = table->desc.match.machine,
                                          .stand_in.controller = options & 2 ? CONTROLLER_HARD : CONTROLLER_NONE});
    for (int count = 0; input.size && count < MAX_EVENTS; count++) {
        uint8_t code = input_byte(&input);
        int choice = code / HAPPENINGS;
        switch (code % HAPPENINGS) {
        case HAPPENS_TICK: pass_time(table, TICK_NS); break;
        case HAPPENS_LULL: pass_lull(table, choice); break;
        case HAPPENS_CUT:
            if (table->places[0].connection) table_cut(table, 0);
            break;
        case HAPPENS_SNAPSHOT: send_snapshot(arena, table, choice, input_run(&input)); break;
        case HAPPENS_ALONE: step_alone(table, choice); break;
        case HAPPENS_REQUEST: guest_request_download(guest, (Download)(choice % DOWNLOAD_KINDS)); break;
        case HAPPENS_END: server_end(table->server); break;
        default: send_to_guest(table, input_run(&input));
        }
    }
    step_alone(table, 0);
    Diag diag = {0};
    const GuestStatus *news = guest_status(guest);
    REQUIRE((news->phase == GUEST_FAILED) == (news->error[0] != 0));
    REQUIRE(news->player == SPECTATOR || (news->player > NEUTRAL && news->player < PLAYER_NUMBERS));
    const Match *match = guest_match(guest);
    if (match) {
        scene_inspect(match);
        View view = match_make_view(match, arena);
        match_view(match, news->player, &view);
    }
    (void)fuzz_verdict(news->phase != GUEST_FAILED || diag_error(&diag, NOWHERE, "%s", news->error), &diag);
    bool playing = match && news->phase != GUEST_FAILED;
    table_clear(&(void *){table});
    return playing;
}

static void put_event(ByteWriter *seed, Happening happening, int choice) {
    seed_put_byte(seed, (int)happening + HAPPENINGS * choice);
}

static void put_message(ByteWriter *seed, int connection, Message message) {
    put_event(seed, HAPPENS_MESSAGE, connection);
    seed_put_run(seed, written(seed->arena, &message));
}

static Bytes a_turn(Arena *arena) {
    const UnitId units[] = {1 << UNIT_SLOT_BITS | 12, 1 << UNIT_SLOT_BITS | 13, 1 << UNIT_SLOT_BITS | 15};
    const Command command = {COMMAND_ATTACK_MOVE, 1, units, COUNT_OF(units), .goal = {9 * FIXED_ONE, FIXED_ONE}};
    ByteWriter writer = {.arena = arena};
    turn_encode((Turn){&command, 1}, &writer);
    return bytes_of_writer(&writer);
}

static void sow_for_server(Arena *arena, SeedSink sink) {
    ByteWriter seed = {.arena = arena};
    Message hello = {MESSAGE_HELLO, .hello = hello_of_this_build()};
    key_numbered(ACCESS_PLAYER, hello.hello.token);
    put_message(&seed, 0, hello);
    key_numbered(ACCESS_HOST, hello.hello.token);
    for (int connection = 1; connection < 3; connection++) put_message(&seed, connection, hello);
    put_message(&seed, 0, (Message){MESSAGE_CONFIGURE_SEAT, 2, CONTROLLER_NONE, .team = 4});
    put_message(&seed, 0, (Message){MESSAGE_PICK_FACTION, 1, .choice = FACTION_RANDOM});
    put_message(&seed, 0, (Message){MESSAGE_SET_OPTION, .choice = 1});
    put_message(&seed, 1, (Message){MESSAGE_SIT, .player = SPECTATOR});
    put_message(&seed, 2, (Message){MESSAGE_SIT, .player = 2});
    for (int connection = 0; connection < 3; connection += 2)
        put_message(&seed, connection, (Message){MESSAGE_READY, .on = true});
    for (int tick = 0; tick < 2; tick++) put_event(&seed, HAPPENS_TICK, 0);
    for (int connection = 0; connection < 3; connection++)
        put_message(&seed, connection, (Message){.kind = MESSAGE_PLAYED});
    put_message(&seed, 0, (Message){MESSAGE_ORDERS, .rest = a_turn(arena)});
    put_event(&seed, HAPPENS_TICK, 0);
    sink.put(sink.self, bytes_of_writer(&seed));

    put_message(&seed, 0, (Message){MESSAGE_CHAT, .chat = {CHAT_TO_TEAM, .text = "Hi"}});
    put_message(&seed, 1, (Message){MESSAGE_REQUEST_TRANSFER, .transfer = TRANSFER_SAVE});
    put_message(&seed, 1, (Message){MESSAGE_PONG, .number = 1});
    put_event(&seed, HAPPENS_LULL, 2);
    put_message(&seed, 2, (Message){MESSAGE_PAUSE, .on = true});
    put_message(&seed, 2, (Message){.kind = MESSAGE_BYE});
    key_numbered(ACCESS_COUNT, hello.hello.seat_key);
    put_message(&seed, 3, hello);
    sink.put(sink.self, bytes_of_writer(&seed));
}

static void sow_for_guest(Arena *arena, SeedSink sink) {
    Lobby lobby = {LOBBY_PLAYING, 1, .speed = 1, .members = {{1, "Ann", .player = 1}}, .member_count = 1};
    for (int player = 1; player < PLAYER_NUMBERS; player++) lobby.seats[player].team = player;
    for (int ready = 0; ready <= 1; ready++) {
        ByteWriter seed = {.arena = arena};
        seed_put_byte(&seed, ready ? 3 : 0);
        /* One that is ready has the server's match, and is made to desync. The other has only what the input sends. */
        if (ready) put_message(&seed, 0, (Message){MESSAGE_END, .on = true});
        for (int step = 0; step < 3; step++) put_event(&seed, HAPPENS_ALONE, 3);
        put_message(&seed, 0, (Message){MESSAGE_LOBBY, .lobby = &lobby});
        put_event(&seed, HAPPENS_SNAPSHOT, 1);
        seed_put_run(&seed, (Bytes){0});
        put_event(&seed, HAPPENS_ALONE, 3);
        int32_t tick = scene_get()->moments[1].tick;
        put_message(&seed, 0, (Message){MESSAGE_TURN, .tick = tick + 1, .rest = a_turn(arena)});
        put_message(&seed, 0, (Message){MESSAGE_TURN, .on = !ready, .tick = tick + 2, .rest = a_turn(arena)});
        put_event(&seed, HAPPENS_ALONE, 3);
        put_message(&seed, 0, (Message){MESSAGE_CHAT, .chat = {CHAT_TO_ALL, 1, "Ann", "Hi"}});
        put_message(&seed, 0, (Message){MESSAGE_PING, .number = 7});
        put_message(&seed, 0,
                    (Message){MESSAGE_PART, .transfer = TRANSFER_ART, .total = 9, .rest = bytes_of_text("part")});
        sink.put(sink.self, bytes_of_writer(&seed));
    }
}

const FuzzTarget FUZZ_SERVER = {"server", take_at_server, .sow = sow_for_server};
const FuzzTarget FUZZ_GUEST = {"guest", take_at_guest, .sow = sow_for_guest};
