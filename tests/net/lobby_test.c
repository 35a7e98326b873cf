#include "net/table.h"

static const ChatLine *last_line(const Guest *guest) {
    const GuestStatus *news = guest_status(guest);
    return &news->chat[(news->chat_count - 1) % GUEST_CHAT_LINES];
}

static void the_match_begins_when_every_seat_is_taken_and_ready(void **state) {
    Table *table = table_open(state);
    Guest *ann = table_join(table, 0, (GuestDesc){.name = "Ann"});
    Guest *bob = table_join(table, 1, (GuestDesc){.name = "Bob"});
    Guest *cy = table_join(table, 2, (GuestDesc){.invitation = table_link(table, ACCESS_HOST)});
    const Lobby *lobby = &guest_status(cy)->lobby;
    assert_int_equal(guest_status(cy)->player, SPECTATOR);
    assert_int_equal(guest_scenario(cy)->level.terrain.width, 96);
    guest_set_ready(bob, true);
    guest_configure_seat(bob, 3, CONTROLLER_CLOSED, 3);
    guest_sit(cy, 1);
    table_wait(table, 0.1);
    assert_int_equal(lobby->seats[3].controller, CONTROLLER_EASY);
    assert_string_equal(lobby->seats[1].name, "Ann");
    assert_true(lobby_member(lobby, guest_status(bob)->member)->ready);

    guest_configure_seat(ann, 3, CONTROLLER_NONE, 1);
    guest_configure_seat(ann, 2, CONTROLLER_HARD, 2);
    guest_sit(cy, 3);
    table_wait(table, 0.1);
    assert_string_equal(lobby->seats[3].name, "Guest 3");
    assert_int_equal(lobby->seats[2].controller, CONTROLLER_NONE);
    guest_set_ready(ann, true);
    guest_set_ready(cy, true);
    table_wait(table, 1);
    assert_null(server_match(table->server));
    guest_set_ready(bob, true);
    table_wait(table, 1);
    assert_in_range(table_tick(table), 25, 30);
    assert_int_equal(match_seat(guest_match(bob), 3).team, 1);
    table_assert_agreement(table, 3);
}

static void an_optional_seat_is_for_a_person_and_closes_if_none_comes(void **state) {
    Table *table = *state;
    for (int player = 1; player <= 3; player++) table->level.seats[player] = LEVEL_SEAT_OPTIONAL;
    seats_follow_level(table->desc.match.seats, 0, &table->level);
    table_open(state);
    table_wait(table, 0.1);
    assert_null(server_match(table->server));
    Guest *ann = table_join(table, 0, (GuestDesc){0});
    Guest *bob = table_join(table, 1, (GuestDesc){.ready = true});
    guest_configure_seat(ann, 3, CONTROLLER_HARD, 3);
    guest_set_ready(ann, true);
    table_wait(table, 1);
    assert_int_equal(match_seat(guest_match(bob), 2).controller, CONTROLLER_NONE);
    assert_int_equal(match_seat(guest_match(bob), 3).controller, CONTROLLER_CLOSED);
    table_assert_agreement(table, 2);
}

static void a_seat_and_the_lead_pass_on_when_someone_leaves_the_lobby(void **state) {
    Table *table = table_open(state);
    Guest *ann = table_join(table, 0, (GuestDesc){.name = "Ann"});
    Guest *bob = table_join(table, 1, (GuestDesc){.name = "Bob"});
    guest_destroy(ann);
    table->places[0].guest = NULL;
    table_wait(table, 0.1);
    assert_int_equal(guest_status(bob)->lobby.leader, guest_status(bob)->member);
    assert_string_equal(guest_status(bob)->lobby.seats[1].name, "");
    assert_int_equal(last_line(bob)->kind, CHAT_LEFT);
}

static void assert_sent_away(const Guest *guest, const char *cause) {
    assert_contains(guest_status(guest)->error, cause);
    assert_contains(guest_status(guest)->error, "ask the host for the watch link");
    assert_null(guest_match(guest));
}

static void the_players_link_never_makes_a_spectator(void **state) {
    Table *table = table_open(state);
    assert_sent_away(table_join(table, 2, (GuestDesc){.spectates = true}), "for players");
    Guest *ann = table_join(table, 0, (GuestDesc){.ready = true});
    Guest *bob = table_join(table, 1, (GuestDesc){0});
    assert_sent_away(table_join(table, 3, (GuestDesc){0}), "every seat is taken");
    guest_sit(bob, SPECTATOR);
    guest_configure_seat(ann, 2, CONTROLLER_EASY, 2);
    table_wait(table, 1);
    assert_sent_away(bob, "you had no seat");
    assert_sent_away(table_join(table, 4, (GuestDesc){0}), "has begun");
    assert_sent_away(table_join(table, 5, (GuestDesc){.invitation = guest_status(bob)->rejoin_link}), "has begun");
    table_assert_agreement(table, 1);
}

static void the_watch_link_gives_no_seat_and_no_say_over_seats(void **state) {
    Table *table = table_open(state);
    Guest *fan = table_join(table, 1, (GuestDesc){.invitation = table_link(table, ACCESS_SPECTATOR)});
    guest_sit(fan, 1);
    guest_configure_seat(fan, 1, CONTROLLER_CLOSED, 1);
    Guest *ann = table_join(table, 0, (GuestDesc){.ready = true});
    assert_int_equal(guest_status(ann)->player, 1);
    guest_configure_seat(ann, 2, CONTROLLER_EASY, 2);
    table_wait(table, 1);
    Invitation with_key = table_link(table, ACCESS_SPECTATOR);
    memcpy(with_key.seat, guest_status(ann)->rejoin_link.seat, KEY_SIZE);
    assert_int_equal(guest_status(table_join(table, 2, (GuestDesc){.invitation = with_key}))->player, SPECTATOR);
    table_cut(table, 1);
    table_wait(table, 2);
    assert_int_equal(guest_status(fan)->player, SPECTATOR);
    table_assert_agreement(table, 3);
}

static void chat_and_names_stay_text_and_reach_only_whom_they_are_for(void **state) {
    Table *table = table_open(state);
    Guest *ann =
        table_join(table, 0, (GuestDesc){.name = " \x1b[2J%s<b>\xff\nZoë 你好😀 Zoë Zoë Zoë Zoë Zoë Zoë Zoë 你好"});
    Guest *bob = table_join(table, 1, (GuestDesc){.name = "Bob"});
    guest_say(ann, "100%n {1} \"Привет\"\r\nquit", false);
    table_wait(table, 0.1);
    assert_string_equal(last_line(bob)->name, "[2J%s<b>? Zoë 你好😀 Zoë Zoë Zoë Zoë Zoë Zoë Zoë");
    assert_string_equal(last_line(bob)->text, "100%n {1} \"Привет\"  quit");
    table_send_message(table, 1, &(Message){MESSAGE_CHAT, .chat = {CHAT_JOINED, 1, "Ann", "forged"}});
    guest_say(ann, "secret", true);
    table_wait(table, 0.1);
    assert_string_equal(last_line(ann)->text, "secret");
    assert_string_equal(last_line(bob)->name, "Bob");
    assert_int_equal(last_line(bob)->kind, CHAT_TO_ALL);

    int32_t before = guest_status(ann)->chat_count;
    for (int i = 0; i < 100; i++) guest_say(bob, "spam", false);
    table_wait(table, 0.1);
    assert_in_range(guest_status(ann)->chat_count - before, 1, 8);
}

static void a_line_that_is_not_delivered_comes_back_with_the_reason(void **state) {
    Table *table = table_begin(state);
    Guest *ann = table->places[0].guest;
    Guest *bob = table->places[1].guest;
    guest_say(bob, arena_format(&table->arena, "%0*d", CHAT_TEXT_SIZE, 0), false);
    assert_int_equal(last_line(bob)->kind, CHAT_TOO_LONG);
    for (int i = 1; i <= 9; i++) guest_say(bob, arena_format(&table->arena, "你好 😀 %d", i), false);
    table_wait(table, 0.1);
    assert_string_equal(last_line(ann)->text, "你好 😀 8");
    assert_string_equal(last_line(bob)->text, "你好 😀 9");
    assert_int_equal(last_line(bob)->kind, CHAT_TOO_FAST);

    int32_t before = guest_status(bob)->chat_count;
    table_cut(table, 1);
    guest_say(bob, "into a dead link", false);
    table_wait(table, 0.1);
    assert_int_equal(guest_status(bob)->chat_count, before + 1);
    assert_string_equal(last_line(bob)->text, "into a dead link");
    assert_int_equal(last_line(bob)->kind, CHAT_DISCONNECTED);
    guest_say(bob, "with no link", false);
    assert_string_equal(last_line(bob)->text, "with no link");
    assert_int_equal(last_line(bob)->kind, CHAT_DISCONNECTED);
}

static void another_version_is_refused_by_name(void **state) {
    Table *table = table_open(state);
    table->places[0].asleep = true;
    Guest *guest = table_join(table, 0, (GuestDesc){0});
    table->places[0].delay_ms = 20;
    guest_poll(guest, table->now_ns, 0);
    table_send_message(table, 0, &(Message){MESSAGE_HELLO, .hello = {99, 7, .version = "9.9.9"}});
    table_wait(table, 0.1);
    table->places[0].asleep = false;
    table_wait(table, 0.1);
    assert_contains(guest_status(guest)->error, "and you run Myriad 9.9.9 (protocol 99, sim revision 7)");
}

static void art_comes_whole_to_those_who_ask(void **state) {
    enum { SIZE = 3 * TRANSFER_PART_BYTES + 5 };
    Table *table = *state;
    uint8_t *art = ARENA_ARRAY(&table->arena, uint8_t, SIZE);
    for (int i = 0; i < SIZE; i++) art[i] = (uint8_t)(i % 251);
    table->desc.art = (Bytes){art, SIZE};
    table_begin(state);
    Guest *ann = table->places[0].guest;
    assert_true(guest_status(ann)->art_hash);
    assert_true(guest_status(ann)->bytes_received < SIZE / 10);
    guest_request_download(ann, DOWNLOAD_ART);
    table_wait(table, 0.1);
    assert_int_equal(guest_download(ann, DOWNLOAD_ART).size, SIZE);
    assert_memory_equal(guest_download(ann, DOWNLOAD_ART).at, art, SIZE);
}

static void links_are_read_as_people_paste_them(void **state) {
#define KEY "00112233445566778899aabbccddeeff"
    static const char *const SAME[][2] = {
        {" http://a-b.example:7/?token=" KEY "\r\n", "http://a-b.example:7/?token=" KEY},
        {"WSS://[::1]:99?seat=" KEY "&x&token=00112233445566778899AABBCCDDEEFF",
         "https://[::1]:99/?token=" KEY "&seat=" KEY},
        {"https://example.org/play/?token=" KEY, "https://example.org:443/?token=" KEY},
    };
    static const char *const BAD[][2] = {{"example.org:7", "looks like"},
                                         {"", "looks like"},
                                         {"http://example.org:7/", "no `?token=`"},
                                         {"http://example.org:70000/?token=" KEY, "port"},
                                         {"http://a b/?token=" KEY, "not the name"},
                                         {"http://a/?token=0011", "all of the link"}};
    Invitation invitation;
    for (int i = 0; i < COUNT_OF(SAME); i++) {
        assert_true(invitation_parse(SAME[i][0], &invitation, &(Diag){0}));
        assert_string_equal(invitation_format(&((Table *)*state)->arena, &invitation), SAME[i][1]);
    }
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Diag diag = {0};
        assert_false(invitation_parse(BAD[i][0], &invitation, &diag));
        assert_contains(diag.text, BAD[i][1]);
    }
}

static Table *open_with_factions(void **state) {
    static const char MORE[] =
        "[faction elves]\n[faction orcs]\n[faction trolls]\n[option pace]\nchoices = calm, wild\n";
    Table *table = *state;
    TextFile *files = ARENA_ARRAY(&table->arena, TextFile, 2);
    files[0] = table->rules.sources.items[0];
    files[1] = (TextFile){"more.ini", MORE, sizeof MORE - 1};
    assert_true(rules_parse(&table->arena, files, 2, &table->rules, &(Diag){0}));
    return table_open(state);
}

static void each_person_picks_a_faction_and_the_leader_sets_the_rest(void **state) {
    Table *table = open_with_factions(state);
    Guest *ann = table_join(table, 0, (GuestDesc){.name = "Ann"});
    Guest *bob = table_join(table, 1, (GuestDesc){.name = "Bob"});
    const Lobby *lobby = &guest_status(bob)->lobby;
    guest_pick_faction(ann, 2, 1);
    guest_pick_faction(ann, 1, 3);
    guest_set_option(ann, 0, 2);
    guest_set_option(ann, 1, 1);
    guest_pick_faction(bob, 3, 1);
    guest_set_option(bob, 0, 1);
    guest_set_ready(bob, true);
    table_wait(table, 0.1);
    assert_memory_equal(&lobby->choices, &(ChoiceNumbers){0}, sizeof lobby->choices);

    guest_pick_faction(ann, 1, FACTION_RANDOM);
    guest_pick_faction(ann, 3, 1);
    guest_set_option(ann, 0, 1);
    guest_pick_faction(bob, 2, 2);
    table_wait(table, 0.1);
    assert_int_equal(lobby->choices.factions[1], FACTION_RANDOM);
    assert_false(lobby_member(lobby, guest_status(bob)->member)->ready);
    guest_set_ready(ann, true);
    guest_set_ready(bob, true);
    table_wait(table, 1);
    table_cut(table, 1);
    table_wait(table, 3);
    assert_int_equal(guest_status(bob)->rejoins, 1);
    assert_string_equal(match_faction_name(guest_match(bob), 2), "trolls");
    assert_string_equal(match_faction_name(guest_match(bob), 3), "orcs");
    assert_int_equal(match_choices(guest_match(bob))->options[0], 1);
    table_assert_agreement(table, 2);
}

static void a_guest_can_name_its_faction_as_it_joins(void **state) {
    Table *table = open_with_factions(state);
    Guest *lost = table_join(table, 2, (GuestDesc){.ready = true, .faction = "orks"});
    assert_contains(guest_status(lost)->error, "no faction called `orks`; did you mean `orcs`?");
    table_join(table, 0, (GuestDesc){.ready = true, .faction = "trolls"});
    table_join(table, 1, (GuestDesc){.ready = true, .faction = "orcs"});
    table_wait(table, 1);
    assert_string_equal(match_faction_name(server_match(table->server), 1), "trolls");
    assert_string_equal(match_faction_name(server_match(table->server), 2), "orcs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLE_TEST(the_match_begins_when_every_seat_is_taken_and_ready),
        TABLE_TEST(an_optional_seat_is_for_a_person_and_closes_if_none_comes),
        TABLE_TEST(a_seat_and_the_lead_pass_on_when_someone_leaves_the_lobby),
        TABLE_TEST(the_players_link_never_makes_a_spectator),
        TABLE_TEST(the_watch_link_gives_no_seat_and_no_say_over_seats),
        TABLE_TEST(chat_and_names_stay_text_and_reach_only_whom_they_are_for),
        TABLE_TEST(a_line_that_is_not_delivered_comes_back_with_the_reason),
        TABLE_TEST(another_version_is_refused_by_name),
        TABLE_TEST(art_comes_whole_to_those_who_ask),
        TABLE_TEST(links_are_read_as_people_paste_them),
        TABLE_TEST(each_person_picks_a_faction_and_the_leader_sets_the_rest),
        TABLE_TEST(a_guest_can_name_its_faction_as_it_joins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
