/* The saves that a server makes, for its guests and for itself. */
#include "match/serialize.h"
#include "match/state.h"
#include "net/server_state.h"
#include "net/table.h"
#include "replay/recorder.h"
#include "replay/replay.h"
#include "save/compression.h"
#include "save/saved_game.h"
#include "support/scratch.h"

static Bytes ask_for_save(Table *table, int place) {
    Guest *guest = table->places[place].guest;
    guest_request_download(guest, DOWNLOAD_SAVE);
    table_wait(table, 3);
    return guest_download(guest, DOWNLOAD_SAVE);
}

static SavedGame *unpack(Table *table, Bytes bytes) {
    SavedGame *saved = ARENA_NEW(&table->arena, SavedGame);
    assert_true(saved_game_unpack(&table->arena, bytes, saved, &(Diag){0}));
    return saved;
}

static Match *resume(const SavedGame *saved) {
    Match *match = saved_game_resume(saved, (Machine){0}, (TextFiles){0}, &(Diag){0});
    assert_non_null(match);
    return match;
}

static bool holds(const SavedGame *saved, const char *text) {
    for (size_t at = 0; at + strlen(text) <= saved->match.size; at++)
        if (!memcmp(saved->match.at + at, text, strlen(text))) return true;
    return false;
}

static void a_save_waits_until_the_rival_has_asked_for_one_too(void **state) {
    Table *table = table_begin(state);
    const GuestStatus *news = guest_status(table->places[0].guest);
    assert_int_equal(ask_for_save(table, 1).size, 0);
    assert_int_equal(news->chat[news->chat_count - 1].kind, CHAT_WANTS_SAVE);
    table_wait(table, 70);
    assert_true(ask_for_save(table, 0).size);
    assert_true(guest_download(table->places[1].guest, DOWNLOAD_SAVE).size);
    table_wait(table, 70);
    assert_int_equal(ask_for_save(table, 1).size, 0);
}

/* The first save in a replay that a server would record now. */
static SavedGame save_in_replay(Table *table) {
    const char *path = "server.replay";
    void *folder;
    scratch_enter(&folder);
    const Match *match = server_match(table->server);
    SaveHeader header = save_header_of(match, SPECTATOR);
    Replay replay;
    SavedGame saved = {0};
    assert_true(recorder_finish(recorder_start_without_bots(path, &header, match, &(Diag){0}), match, &(Diag){0}));
    assert_true(replay_read_file(&table->arena, path, &replay, &(Diag){0}));
    scratch_leave(&folder);
    assert_true(decompress(&table->arena, replay.segments->records->packed, STORED_MAX_BYTES, &saved.match));
    return saved;
}

static void a_bot_stays_on_the_hosts_machine_and_the_computer_plays_for_it(void **state) {
    static const char BOT[] = "-- secret source\nfunction on_start() state.plan = 'secret ' .. 'plan' end";
    Table *table = *state;
    table->desc.match.seats[2] = (Seat){CONTROLLER_BOT, .bot = &(TextFile){"mine.lua", BOT, sizeof BOT - 1}};
    table_open(state);
    table_join(table, 0, (GuestDesc){.ready = true});
    table_join(table, 1, (GuestDesc){.invitation = table_link(table, ACCESS_HOST)});
    table_wait(table, 1);
    const SavedGame *hosts = unpack(table, ask_for_save(table, 1));
    assert_true(holds(hosts, "secret source") && holds(hosts, "secret plan"));
    const SavedGame *guests = unpack(table, ask_for_save(table, 0));
    assert_false(holds(guests, "secret") || holds(guests, "mine.lua"));
    SavedGame recorded = save_in_replay(table);
    assert_false(holds(&recorded, "secret"));
    Match *match = resume(guests);
    assert_int_equal(match_seat(match, 2).controller, CONTROLLER_NORMAL);
    assert_non_null(match->opponents.ais[2]);
    match_destroy(match);
}

static Bytes memory_of_opponents(Table *table) {
    ByteWriter writer = {.arena = &table->arena};
    opponents_write(&server_match(table->server)->opponents, &writer);
    return (Bytes){writer.bytes, writer.size};
}

static void saving_leaves_a_stand_in_its_memory(void **state) {
    Table *table = table_begin(state);
    table->places[1].asleep = true;
    table_cut(table, 1);
    table_wait(table, 30);
    guest_pause(table->places[0].guest, true);
    table_wait(table, 0.1);
    Bytes before = memory_of_opponents(table);
    assert_true(ask_for_save(table, 0).size);
    Bytes after = memory_of_opponents(table);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.at, before.at, before.size);
}

static void alone_the_computer_takes_the_others_seat_and_hosting_opens_it_again(void **state) {
    Table *table = table_begin(state);
    ask_for_save(table, 1);
    Match *alone = resume(unpack(table, ask_for_save(table, 0)));
    take_over_absent_people(alone, 1);
    assert_int_equal(match_seat(alone, 1).controller, CONTROLLER_NONE);
    assert_int_equal(match_seat(alone, 2).controller, CONTROLLER_NORMAL);
    ServerDesc desc = table->desc;
    desc.resumed = resume(unpack(table, saved_game_of(alone, 1, &table->arena)));
    match_destroy(alone);
    Server *again = server_create(&desc, &(Diag){0});
    assert_int_equal(again->lobby.seats[2].controller, CONTROLLER_NONE);
    assert_int_equal(again->lobby.seats[3].controller, CONTROLLER_EASY);
    server_destroy(again);
}

static void the_games_script_runs_on_the_server_and_goes_on_in_a_guests_save(void **state) {
    static const char GAME[] = "function on_start() timer.every(1, say) end\n"
                               "function say() state.n = (state.n or 0) + 1 mission.objective('n', state.n) end";
    ((Table *)*state)->desc.match.game_script = (TextFile){"game.lua", GAME, sizeof GAME - 1};
    Table *table = table_begin(state);
    table_wait(table, 2);
    assert_int_equal(match_mission_log(guest_match(table->places[1].guest))->objective_count, 1);
    ask_for_save(table, 1);
    Match *match = resume(unpack(table, ask_for_save(table, 0)));
    Objective before = match_mission_log(match)->objectives[0];
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) match_step(match);
    assert_int_equal(match_mission_log(match)->objectives[0].text[0], before.text[0] + 1);
    match_destroy(match);
    table_assert_agreement(table, 2);
}

static void a_guests_click_reaches_the_games_script_and_all_see_the_answer(void **state) {
    static const char GAME[] =
        "function on_start() ui.show('vote', {{button = 'Aye', click = vote, value = 'aye'}}) end\n"
        "function vote(player, word) ui.show('vote', {title = player .. word}) end";
    ((Table *)*state)->desc.match.game_script = (TextFile){"game.lua", GAME, sizeof GAME - 1};
    Table *table = table_begin(state);
    match_submit(guest_match(table->places[1].guest), &(Command){COMMAND_CLICK, .player = 2, .text = "vote aye"});
    table_wait(table, 1);
    const Panels *panels = &match_mission_log(guest_match(table->places[0].guest))->panels;
    assert_string_equal(widget_text(panels, panels->widgets, WIDGET_LABEL), "2aye");
    table_assert_agreement(table, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLE_TEST(a_save_waits_until_the_rival_has_asked_for_one_too),
        TABLE_TEST(a_bot_stays_on_the_hosts_machine_and_the_computer_plays_for_it),
        TABLE_TEST(saving_leaves_a_stand_in_its_memory),
        TABLE_TEST(alone_the_computer_takes_the_others_seat_and_hosting_opens_it_again),
        TABLE_TEST(a_guests_click_reaches_the_games_script_and_all_see_the_answer),
        TABLE_TEST(the_games_script_runs_on_the_server_and_goes_on_in_a_guests_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
