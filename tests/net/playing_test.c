#include "base/random.h"
#include "match/lockstep.h"
#include "match/state.h"
#include "net/server_state.h"
#include "net/table.h"
#include "save/saved_game.h"
#include "sim/units.h"
#include "view/command_codec.h"
#include "view/query.h"

static Point place_on_server(Table *table, UnitId id) {
    const World *world = server_match(table->server)->world;
    return unit_at(world, unit_find(world, id));
}

static void send_south(Table *table, int place) {
    Guest *guest = table->places[place].guest;
    UnitId unit = table_unit(table, guest_status(guest)->player);
    match_submit(guest_match(guest), &(Command){COMMAND_MOVE, guest_status(guest)->player, &unit, 1,
                                                .goal = {place_on_server(table, unit).x, 30 * FIXED_ONE}});
}

static void an_order_takes_effect_within_two_ticks_of_reaching_the_server(void **state) {
    Table *table = table_begin(state);
    UnitId unit = table_unit(table, 2);
    send_south(table, 1);
    table_wait(table, 0.07);
    const World *world = guest_match(table->places[0].guest)->world;
    assert_int_equal(unit_order_kind(world, unit_find(world, unit)), ORDER_MOVE);
    table_wait(table, 3);
    assert_true(place_on_server(table, unit).z > 8 * FIXED_ONE);
    table_assert_agreement(table, 2);
}

/* The longest time in ms for which the guest played no turn. */
static int longest_gap(Table *table, int place, int seconds) {
    const Match *match = guest_match(table->places[place].guest);
    int longest = 0;
    for (int step = 0, gap = 0; step < seconds * 200; step++) {
        int32_t before = match_ticks(match);
        table_wait(table, 0.005);
        gap = match_ticks(match) == before ? gap + 5 : 0;
        longest = int_max(longest, gap);
    }
    return longest;
}

static void the_delay_grows_to_hide_jitter_and_shrinks_when_it_is_gone(void **state) {
    Table *table = table_begin(state);
    const GuestStatus *news = guest_status(table->places[1].guest);
    table->places[1].delay_ms = 80;
    table->places[1].jitter_ms = 150;
    assert_true(longest_gap(table, 1, 10) > 80);
    assert_in_range(news->delay_ms, 250, 800);
    assert_true(longest_gap(table, 1, 3) < 80);
    assert_true(guest_status(table->places[0].guest)->delay_ms < 80);
    table->places[1].delay_ms = table->places[1].jitter_ms = 0;
    table_wait(table, 40);
    assert_true(news->delay_ms < 80);
    assert_in_range(table_tick(table) - match_ticks(guest_match(table->places[1].guest)), 0, 2);
    assert_in_range(table_tick(table), 53 * 30, 55 * 30);
}

static void a_frozen_player_holds_the_others_three_seconds_and_is_named(void **state) {
    Table *table = table_begin(state);
    const Lobby *lobby = &guest_status(table->places[0].guest)->lobby;
    int32_t start = table_tick(table);
    table->places[1].asleep = true;
    table_wait(table, 3);
    assert_int_equal(lobby->waiting_for, 2);
    table_wait(table, 5);
    assert_int_equal(lobby->waiting_for, 0);
    assert_true(lobby->members[1].behind_ms > 3000);
    assert_in_range(table_tick(table) - start, 148, 152);
    table->places[1].asleep = false;
    table_wait(table, 2);
    assert_int_equal(lobby->members[1].behind_ms, 0);
    table_assert_agreement(table, 2);
}

static void a_machine_that_is_too_slow_skips_ahead_and_costs_the_others_little(void **state) {
    Table *table = table_begin(state);
    table->places[1].step_every_ms = 100;
    table_wait(table, 80);
    assert_true(table_tick(table) > 74 * 30);
    assert_true(match_ticks(guest_match(table->places[1].guest)) > 50 * 30);
    table->places[1].step_every_ms = 0;
    table_assert_agreement(table, 2);
}

static void the_computer_takes_over_a_dropped_seat_until_its_key_rejoins(void **state) {
    Table *table = table_begin(state);
    const LobbySeat *seat = &guest_status(table->places[0].guest)->lobby.seats[2];
    Invitation rejoin_link = guest_status(table->places[1].guest)->rejoin_link;
    UnitId unit = table_unit(table, 2);
    Point post = place_on_server(table, unit);
    table->places[1].asleep = true;
    table_cut(table, 1);
    table_wait(table, 10);
    assert_true(seat->absent && !seat->taken_over);
    assert_in_range(table_tick(table), 325, 335);
    assert_true(point_equal(post, place_on_server(table, unit)));
    table_wait(table, 60);
    assert_true(seat->taken_over);
    assert_false(point_equal(post, place_on_server(table, unit)));

    Guest *ann = table->places[0].guest;
    SavedGame saved;
    guest_request_download(ann, DOWNLOAD_SAVE);
    table_wait(table, 0.1);
    assert_true(saved_game_unpack(&table->arena, guest_download(ann, DOWNLOAD_SAVE), &saved, &(Diag){0}));
    Match *resumed = saved_game_resume(&saved, (Machine){0}, (TextFiles){0}, &(Diag){0});
    assert_int_equal(match_seat(resumed, 2).controller, CONTROLLER_NONE);
    assert_int_equal(match_seat(resumed, 3).controller, CONTROLLER_EASY);
    match_destroy(resumed);

    assert_int_equal(guest_status(table_join(table, 2, (GuestDesc){.name = "Bob"}))->phase, GUEST_FAILED);
    assert_int_equal(guest_status(table_join(table, 3, (GuestDesc){.invitation = rejoin_link}))->player, 2);
    assert_false(seat->absent || seat->taken_over);
    assert_string_equal(seat->name, "Bob");
    /* The first connection comes back too, and the later of the two keeps the seat. */
    table->places[1].asleep = false;
    table_wait(table, 3);
    assert_contains(guest_status(table->places[3].guest)->error, "taken back");
    table_assert_agreement(table, 2);
}

static void a_pause_is_anyones_to_end_and_cannot_be_kept_up(void **state) {
    Table *table = table_begin(state);
    Guest *bob = table->places[1].guest;
    guest_pause(bob, true);
    table_wait(table, 0.1);
    int32_t tick = table_tick(table);
    table_wait(table, 59);
    assert_int_equal(table_tick(table), tick);
    table_wait(table, 2);
    assert_true(table_tick(table) > tick);
    for (int pause = 2; pause <= 6; pause++) {
        guest_pause(bob, true);
        table_wait(table, 0.1);
        assert_int_equal(table->server->lobby.paused_by, pause <= 5 ? 2 : 0);
        guest_pause(table->places[0].guest, false);
        table_wait(table, 0.1);
    }
    table_assert_agreement(table, 2);
}

static void one_altered_field_is_reported_by_tick_unit_and_name_and_fixed(void **state) {
    Table *table = table_begin(state);
    Guest *bob = table->places[1].guest;
    send_south(table, 1);
    table_wait(table, 1.3);
    UnitId unit = table_unit(table, 2);
    World *world = guest_match(bob)->world;
    int32_t tick = world_ticks(world);
    EDIT(world, health, unit_find(world, unit)) = 123;
    table_wait(table, 3);
    assert_int_equal(guest_status(bob)->desyncs, 1);
    assert_contains(guest_desync_report(bob), arena_format(&table->arena,
                                                           "The first difference is at tick %d:\nunit %d (walker of "
                                                           "player 2): unit.health is 123 here, and should be 500\n",
                                                           tick + 1, unit));
    assert_int_equal(guest_status(table->places[0].guest)->desyncs, 0);
    table_assert_agreement(table, 2);
    assert_int_equal(guest_status(bob)->desyncs, 1);
}

static void a_peer_that_computes_differently_is_told_so_and_the_fields(void **state) {
    Table *table = table_begin(state);
    Guest *bob = table->places[1].guest;
    table_wait(table, 0.2);
    /* No replay of the turns can foresee this. */
    World *world = server_match(table->server)->world;
    EDIT(world, health, unit_find(world, table_unit(table, 1))) = 77;
    table_wait(table, 3);
    assert_contains(guest_desync_report(bob), "computes differently");
    assert_contains(guest_desync_report(bob), "(walker of player 1): unit.health is 500 here, and should be 77");
    table_assert_agreement(table, 2);
}

static void a_guest_commands_only_its_own_units(void **state) {
    Table *table = table_begin(state);
    UnitId anns = table_unit(table, 1);
    Point post = place_on_server(table, anns);
    const Command FORGED[] = {{COMMAND_MOVE, 1, &anns, 1, .goal.z = 20 * FIXED_ONE},
                              {COMMAND_REMOVE, MISSION_ISSUER, &anns, .unit_count = 1},
                              {COMMAND_REMOVE, 2, &anns, .unit_count = 1},
                              {COMMAND_RESIGN, .player = 1}};
    match_submit(guest_match(table->places[1].guest), &(Command){COMMAND_MOVE, 2, &anns, 1, .goal.z = 20 * FIXED_ONE});
    table_wait(table, 1);
    for (int i = 0; i < COUNT_OF(FORGED); i++) {
        Guest *bob = table->places[1].guest;
        ByteWriter orders = {.arena = &table->arena};
        turn_encode((Turn){&FORGED[i], 1}, &orders);
        table_send_message(table, 1, &(Message){MESSAGE_ORDERS, .rest = {orders.bytes, orders.size}});
        table_wait(table, 0.2);
        assert_contains(guest_status(bob)->error, "not its to give");
        GuestDesc again = {.invitation = guest_status(bob)->rejoin_link};
        guest_destroy(bob);
        table_join(table, 1, again);
        table_wait(table, 1);
    }
    assert_true(point_equal(post, place_on_server(table, anns)));
    table_assert_agreement(table, 2);
}

static void a_turn_of_any_size_arrives(void **state) {
    Table *table = table_begin(state);
    Guest *ann = table->places[0].guest;
    UnitId unit = table_unit(table, 1);
    int64_t before = guest_status(ann)->bytes_received;
    for (int i = 0; i < 7000; i++)
        match_submit(guest_match(ann), &(Command){COMMAND_MOVE, 1, &unit, 1, .goal = {9000 + i, 9000}});
    table_wait(table, 1);
    assert_true(guest_status(ann)->bytes_received - before > TRANSFER_PART_BYTES);
    table_assert_agreement(table, 2);
}

static void orders_that_pile_up_in_a_pause_are_all_played_in_order(void **state) {
    Table *table = table_begin(state);
    Guest *ann = table->places[0].guest;
    UnitId unit = table_unit(table, 1);
    Point post = place_on_server(table, unit);
    guest_pause(ann, true);
    table_wait(table, 0.1);
    for (int i = 0; i < 20000; i++) match_submit(guest_match(ann), &(Command){COMMAND_MOVE, 1, &unit, 1, .goal = post});
    send_south(table, 0);
    table_wait(table, 0.1);
    guest_pause(ann, false);
    table_wait(table, 4);
    assert_true(place_on_server(table, unit).z > 8 * FIXED_ONE);
    table_assert_agreement(table, 2);
}

static void an_order_given_without_a_connection_is_sent_on_the_next(void **state) {
    Table *table = table_begin(state);
    table_cut(table, 1);
    table_wait(table, 0.1);
    send_south(table, 1);
    table_wait(table, 5);
    assert_true(place_on_server(table, table_unit(table, 2)).z > 8 * FIXED_ONE);
}

static void random_messages_cost_only_their_sender(void **state) {
    Table *table = table_begin(state);
    Random random = random_seeded(1);
    Message hello = {MESSAGE_HELLO, .hello = hello_of_this_build()};
    memcpy(hello.hello.token, table_link(table, ACCESS_PLAYER).token, KEY_SIZE);
    memcpy(hello.hello.seat_key, guest_status(table->places[1].guest)->rejoin_link.seat, KEY_SIZE);
    UnitId unit = table_unit(table, 2);
    int dropped = 0;
    for (int trial = 0; trial < 3000; trial++) {
        if (!table->places[2].connection && ++dropped % 8) table_send_message(table, 2, &hello);
        ByteWriter orders = {.arena = &table->arena};
        ByteWriter bytes = {.arena = &table->arena};
        turn_encode((Turn){&(Command){(CommandKind)random_below(&random, COMMAND_KINDS), 2, &unit, 1,
                                      .goal = {9000, 9000}, .count = 1},
                           1},
                    &orders);
        MessageKind kind = trial % 2 ? MESSAGE_ORDERS : (MessageKind)random_below(&random, MESSAGE_KINDS);
        message_write(
            &(Message){kind, 1, .team = 1, .transfer = 1, .hello = hello.hello, .rest = {orders.bytes, orders.size}},
            &bytes);
        for (int n = random_below(&random, 3); n; n--)
            bytes.bytes[random_below(&random, (int32_t)bytes.size)] = (uint8_t)random_next(&random);
        table_send(table, 2, (Bytes){bytes.bytes, bytes.size});
        table_wait(table, 0.01);
    }
    assert_true(dropped > 500);
    assert_int_equal(guest_status(table->places[0].guest)->rejoins, 0);
    table_assert_agreement(table, 1);
}

static void a_missions_changes_to_pools_stacks_and_upgrades_reach_the_guests(void **state) {
    static const char MORE[] = "[pool air]\n[pool mana]\n[change unit walker]\npools = 50 mana\n"
                               "[modifier dazed]\nlasts = 60\nstacks = 5\n[upgrade drill]\narmour = +1\n"
                               "[ability quake]\ntrigger = run\ndo = area 1 enemy: damage 8\n";
    static const char GAME[] = "function on_start() local all = units.find {player = 1}\n"
                               "mission.set_pool(all, 'mana', 9) mission.add_pool(all, 'mana', -2)\n"
                               "mission.set_stacks(all, 'dazed', 3) mission.research(1, 'drill')\n"
                               "mission.run('quake', {at = all[1], player = 2}) end";
    Table *table = *state;
    TextFile *files = ARENA_ARRAY(&table->arena, TextFile, 2);
    files[0] = table->rules.sources.items[0];
    files[1] = (TextFile){"more.ini", MORE, sizeof MORE - 1};
    assert_true(rules_parse(&table->arena, files, 2, &table->rules, &(Diag){0}));
    table->desc.match.game_script = (TextFile){"game.lua", GAME, sizeof GAME - 1};
    table_begin(state);
    const Match *match = guest_match(table->places[0].guest);
    View view = match_make_view(match, &table->arena);
    match_view(match, 1, &view);
    ViewUnit unit = view_find(&view, table_unit(table, 1));
    assert_int_equal(view_pool(unit.detail, 1)->value, 7 * FIXED_ONE);
    assert_int_equal(view_stacks(unit.detail, 0), 3);
    assert_int_equal(unit.health, 493);
    assert_int_equal(guest_status(table->places[0].guest)->desyncs, 0);
    table_assert_agreement(table, 2);
}

/* The guest at place 0 is the host's. */
static void host_for(Table *table, double seconds) {
    Guest *host = table->places[0].guest;
    for (int steps = (int)(seconds * 200); steps > 0; steps--) {
        table_wait(table, 0.005);
        guest_poll(host, table->now_ns, 0);
        guest_follow(host);
    }
}

static void a_host_that_shares_the_servers_world_gives_orders_runs_helpers_and_outlasts_a_cut(void **state) {
    static const char HELPER[] = "function on_start() timer.after(1, note) end function note() print('ran') end";
    Table *table = table_begin(state);
    Guest *host = table->places[0].guest;
    Match *match = guest_match(host);
    table->places[0].asleep = true;
    table_wait(table, 0.2);
    assert_true(guest_share_world(host, server_match(table->server)));
    assert_ptr_equal(match->world, server_match(table->server)->world);

    UnitId unit = table_unit(table, 1);
    send_south(table, 0);
    assert_true(match_start_helper(match, 1, (TextFile){"helper.lua", HELPER, sizeof HELPER - 1}, &unit, 1));
    host_for(table, 1);
    table_cut(table, 0);
    host_for(table, 5);
    assert_int_equal(guest_status(host)->phase, GUEST_PLAYING);
    assert_int_equal(table->server->lobby.waiting_for, 0);
    assert_true(place_on_server(table, unit).z > 8 * FIXED_ONE);
    assert_string_equal(match_script_report(match)->messages[0].text, "ran");
    assert_int_equal(match_script_report(server_match(table->server))->message_count, 0);

    server_end(table->server);
    host_for(table, 0.1);
    assert_true(match_stop_sharing(match, &(Diag){0}));
    assert_ptr_not_equal(match->world, server_match(table->server)->world);
    table_assert_agreement(table, 2);
    assert_memory_equal(&match->history, &server_match(table->server)->history, sizeof match->history);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLE_TEST(an_order_takes_effect_within_two_ticks_of_reaching_the_server),
        TABLE_TEST(the_delay_grows_to_hide_jitter_and_shrinks_when_it_is_gone),
        TABLE_TEST(a_frozen_player_holds_the_others_three_seconds_and_is_named),
        TABLE_TEST(a_machine_that_is_too_slow_skips_ahead_and_costs_the_others_little),
        TABLE_TEST(the_computer_takes_over_a_dropped_seat_until_its_key_rejoins),
        TABLE_TEST(a_pause_is_anyones_to_end_and_cannot_be_kept_up),
        TABLE_TEST(one_altered_field_is_reported_by_tick_unit_and_name_and_fixed),
        TABLE_TEST(a_peer_that_computes_differently_is_told_so_and_the_fields),
        TABLE_TEST(a_host_that_shares_the_servers_world_gives_orders_runs_helpers_and_outlasts_a_cut),
        TABLE_TEST(a_guest_commands_only_its_own_units),
        TABLE_TEST(a_turn_of_any_size_arrives),
        TABLE_TEST(orders_that_pile_up_in_a_pause_are_all_played_in_order),
        TABLE_TEST(an_order_given_without_a_connection_is_sent_on_the_next),
        TABLE_TEST(random_messages_cost_only_their_sender),
        TABLE_TEST(a_missions_changes_to_pools_stacks_and_upgrades_reach_the_guests),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
