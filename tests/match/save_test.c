#include "base/archive.h"
#include "base/random.h"
#include "match/saving.h"
#include "match/scripts.h"
#include "support/scratch.h"
#include "support/texts.h"
#include "view/command_codec.h"

#include <string.h>

static MatchDesc skirmish(Arena *arena, uint64_t seed) {
    return saving_desc(arena, saving_default_rules(arena), SKIRMISH, seed);
}

static void assert_same_bytes(Bytes a, Bytes b) {
    assert_int_equal(a.size, b.size);
    assert_memory_equal(a.at, b.at, a.size);
}

/* Gives one of player 1's soldiers two orders, for the next tick. */
static void submit_orders(Match *match, View *view) {
    match_view(match, SPECTATOR, view);
    UnitId lowest = INT32_MAX;
    for (int32_t row = 0; row < view->units.count; row++)
        if (view->units.player[row] == 1 && match_rules(match)->types[view->units.type[row]].speed)
            lowest = int_min(lowest, view->units.id[row]);
    Command move = {.player = 1, .units = &lowest, .unit_count = 1, .goal = {20 * FIXED_ONE, 30 * FIXED_ONE}};
    match_submit(match, &move);
    move.append = true;
    move.goal.z /= 2;
    match_submit(match, &move);
}

typedef struct Pending {
    int32_t shots, builds, queued;
} Pending;

static void count_pending(const View *view, Pending *pending) {
    pending->shots += view->projectile_count;
    for (const ViewDetail *detail = view->details; detail < view->details + view->detail_count; detail++) {
        pending->builds += detail->unbuilt > 0;
        pending->queued += detail->queue_count;
    }
}

static void saves_at_random_ticks_continue_as_the_unbroken_match(void **state) {
    enum { FOLLOWED = 1000, SAVES = 4, TICKS = 5600 };
    MatchDesc desc = skirmish(*state, 3);
    MatchDesc bare = {.level = desc.level, .rules = desc.rules};
    Match *match = saving_create(&desc);
    View view = match_make_view(match, *state);
    Random random = random_seeded(3);
    Pending pending = {0};
    for (int32_t save = 0; save < SAVES; save++) {
        saving_play(match, 150 + random_below(&random, save ? TICKS / SAVES - FOLLOWED : 60));
        submit_orders(match, &view);
        count_pending(&view, &pending);
        Match *twin = saving_restore(&bare, saving_save(match, *state));
        for (int32_t tick = 0; tick < FOLLOWED; tick++) {
            match_step(match);
            match_step(twin);
            if (match_checksum(twin) != match_checksum(match)) fail_msg("differs at tick %d", match_ticks(match));
        }
        /* This covers the history, and what the opponents have in mind but have not yet acted on. */
        assert_same_bytes(saving_save(twin, *state), saving_save(match, *state));
        assert_int_equal(match_seat(twin, 2).controller, CONTROLLER_NORMAL);
        match_destroy(twin);
    }
    assert_true(pending.shots && pending.builds && pending.queued);
    match_destroy(match);
}

/* Whatever an opponent carried from one thought to the next outside its memory would show here. */
static void a_match_restored_again_and_again_ends_as_the_unbroken_one(void **state) {
    MatchDesc desc = skirmish(*state, 4);
    desc.seats[2].controller = CONTROLLER_EASY;
    Match *match = saving_create(&desc);
    Match *twin = saving_create(&desc);
    for (int32_t leg = 0; leg < 130; leg++) {
        Arena arena = {0};
        Bytes save = saving_save(twin, &arena);
        match_destroy(twin);
        twin = saving_restore(&desc, save);
        arena_free(&arena);
        saving_play(match, leg);
        saving_play(twin, leg);
        if (match_checksum(twin) != match_checksum(match)) fail_msg("differs by tick %d", match_ticks(match));
    }
    assert_memory_equal(match_history(twin)->players[1].peaks, match_history(match)->players[1].peaks,
                        sizeof(int32_t[MEASURE_COUNT]));
    assert_int_equal(match_history(twin)->sample_count, match_history(match)->sample_count);
    match_destroy(match);
    match_destroy(twin);
}

static void assert_refused(const MatchDesc *desc, const uint8_t *bytes, size_t size, const char *cause) {
    Diag diag = {0};
    assert_null(match_restore(desc, bytes, size, &diag));
    assert_int_equal(diag.count, 1);
    assert_contains(diag.text, cause);
}

static void start_helper(Match *match, View *view) {
    static const char TEXT[] = "function on_start() state.log = {1, 2.5, 'three', {true}} timer.after(0.5, note) end\n"
                               "function note() state.noted = #state.log end\n";
    match_view(match, 1, view);
    assert_true(match_start_helper(match, 1, (TextFile){"helper.lua", TEXT, sizeof TEXT - 1}, view->units.id,
                                   view->units.count));
}

static Bytes save_of_a_battle(const MatchDesc *desc, Arena *arena) {
    Match *match = saving_create(desc);
    View view = match_make_view(match, arena);
    saving_play(match, 190);
    start_helper(match, &view);
    saving_play(match, 10);
    submit_orders(match, &view);
    Bytes save = saving_save(match, arena);
    match_destroy(match);
    return save;
}

static void bytes_that_do_not_fit_are_refused_with_the_cause(void **state) {
    MatchDesc desc = skirmish(*state, 5);
    Bytes save = save_of_a_battle(&desc, *state);
    uint8_t *bytes = memcpy(ARENA_ARRAY(*state, uint8_t, save.size + 1), save.at, save.size);
    assert_refused(&desc, NULL, 0, "not a Myriad saved match");
    for (size_t size = 16; size < save.size; size += size / 8) assert_refused(&desc, bytes, size, "cut short");
    assert_refused(&desc, bytes, save.size + 1, "past its end");
    for (size_t at = 24; at < save.size; at += at / 8) {
        bytes[at] ^= 4;
        assert_refused(&desc, bytes, save.size, "is damaged");
        bytes[at] ^= 4;
    }
    MatchDesc elsewhere = saving_desc(*state, desc.rules, "size 72 40\nstart 1 12 24\nstart 2 60 24\n", 5);
    assert_refused(&elsewhere, bytes, save.size, "another map");
    bytes[16] = 3;
    assert_refused(&desc, bytes, save.size, "has version 3");
}

static void rename_entry(uint8_t *bytes, size_t size, const char *name) {
    size_t length = strlen(name);
    uint8_t *at = bytes;
    while (at + length < bytes + size && (*at != length || memcmp(at + 1, name, length) != 0)) at++;
    assert_true(at + length < bytes + size);
    at[1] = '?';
    saving_fix_hash(bytes, size);
}

static void what_is_missing_takes_its_default_and_what_is_unknown_is_skipped(void **state) {
    MatchDesc desc = skirmish(*state, 5);
    Bytes save = save_of_a_battle(&desc, *state);
    uint8_t *bytes = (uint8_t *)save.at;
    rename_entry(bytes, save.size, "history");
    rename_entry(bytes, save.size, "opponents");
    rename_entry(bytes, save.size, "stock.ore");
    Match *match = saving_restore(&desc, save);
    assert_int_equal(match_history(match)->sample_count, 0);
    assert_string_equal(desc.rules->resources[0].name, "ore");
    assert_int_equal(match_economy(match, 1)->stock[0], desc.rules->resources[0].start);
    int32_t made = match_economy(match, 1)->made;
    saving_play(match, 900);
    assert_true(match_economy(match, 1)->made > made + 1);
    match_destroy(match);
}

/* A sanitizer is the judge of those that are accepted. */
static void a_damaged_save_with_a_true_hash_is_refused_or_plays_safely(void **state) {
    enum { TRIALS = 150 };
    MatchDesc desc = skirmish(*state, 6);
    Bytes save = save_of_a_battle(&desc, *state);
    uint8_t *bytes = ARENA_ARRAY(*state, uint8_t, save.size);
    int refused = 0;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        saving_damage(memcpy(bytes, save.at, save.size), save.size, trial);
        Diag diag = {0};
        Match *match = match_restore(&desc, bytes, save.size, &diag);
        assert_int_equal(diag.count, !match);
        if (match) saving_play(match, 25);
        refused += !match;
        match_destroy(match);
    }
    assert_in_range(refused, TRIALS / 5, TRIALS * 4 / 5);
}

/* This fails when Command gains a field that the codec's lists lack. */
static void every_field_of_a_command_survives_the_codec_for_some_kind(void **state) {
    const UnitId units[] = {-1, 1, 2, 7, 8, 9, 10, 1 << 20};
    Command sent;
    memset(&sent, 1, sizeof sent);
    sent.units = units;
    sent.unit_count = COUNT_OF(units);
    sent.name = "Scout";
    sent.text = "Voilà!";
    bool survives[sizeof sent / 4] = {0};
    for (sent.kind = 0; sent.kind < COMMAND_KINDS; sent.kind++) {
        ByteWriter writer = {.arena = *state};
        command_encode(&sent, &writer);
        Command got;
        Bytes bytes = {writer.bytes, writer.size};
        assert_true(command_decode(&bytes, *state, &got));
        assert_int_equal(bytes.size, 0);
        assert_memory_equal(got.units, units, sizeof units);
        assert_string_equal(got.name, sent.name);
        assert_string_equal(got.text, sent.text);
        got.units = units;
        got.name = sent.name;
        got.text = sent.text;
        for (size_t at = 0; at < sizeof got; at += 4)
            survives[at / 4] |= ((uint8_t *)&got)[at] == ((uint8_t *)&sent)[at];
        for (size_t size = 0; size < writer.size; size++)
            assert_false(command_decode(&(Bytes){writer.bytes, size}, *state, &got));
    }
    /* The word before the texts may be padding. */
    bool is_padded = offsetof(Command, name) > offsetof(Command, objective_state) + 4;
    survives[offsetof(Command, name) / 4 - 1] |= is_padded;
    for (int word = 0; word < COUNT_OF(survives); word++) assert_true(survives[word]);
}

/* Released replays hold these bytes: a mask, the kind, and the fields append, product, ability and count. */
static void fields_that_share_a_stored_place_are_read_by_kind(void **state) {
    Command got[COMMAND_KINDS];
    for (int kind = 0; kind < COMMAND_KINDS; kind++) {
        const uint8_t stored[] = {0x89, 0xe0, 0x01, (uint8_t)(2 * kind), 2, 2 * 3, 2 * 4, 2 * 5};
        assert_true(command_decode(&(Bytes){stored, sizeof stored}, *state, &got[kind]));
    }
    assert_true(got[10].kind == COMMAND_MAKE && got[10].product == 3 && got[10].count == 5);
    assert_true(got[11].kind == COMMAND_CANCEL && got[11].queue_index == 5 && !got[11].count);
    assert_true(got[12].kind == COMMAND_REPEAT && got[12].on);
    assert_true(got[14].kind == COMMAND_CAST && got[14].ability == 4 && got[14].append);
    assert_true(got[18].kind == COMMAND_SPAWN && got[18].product == 3);
    assert_true(got[21].kind == COMMAND_SET_HEALTH && got[21].health == 5);
    assert_true(got[22].kind == COMMAND_MODIFY && got[22].modifier == 4);
    assert_true(got[23].kind == COMMAND_SET_STOCK && got[23].resource == 3 && got[23].amount == 5 && got[23].relative);
    assert_true(got[24].kind == COMMAND_REVEAL && got[24].on && got[25].kind == COMMAND_JUDGE && got[25].on);
    assert_true(got[28].kind == COMMAND_OBJECTIVE && got[28].objective_state == 5);
    assert_int_equal(got[31].kind, COMMAND_LOOK);
}

static void a_command_has_the_same_bytes_everywhere(void **state) {
    ByteWriter writer = {.arena = *state};
    command_encode(&(Command){.kind = COMMAND_PATROL,
                              .player = MISSION_ISSUER,
                              .units = &(UnitId){0x100005},
                              .unit_count = 1,
                              .goal.z = 0x1234},
                   &writer);
    uint8_t expected[] = {0x27, 4, 1, 2, 0xe8, 0x48, 0x8a, 0x80, 0x80, 1};
    assert_same_bytes((Bytes){writer.bytes, writer.size}, (Bytes){expected, sizeof expected});
    const uint8_t unknown_field[] = {0x80, 0x80, 0x80, 0x40, 2};
    assert_false(command_decode(&(Bytes){unknown_field, sizeof unknown_field}, *state, &(Command){0}));
}

static void an_order_to_a_whole_army_is_a_few_bytes_but_counts_in_full(void **state) {
    enum { ARMY = 30000 };
    UnitId *ids = ARENA_ARRAY(*state, UnitId, ARMY);
    for (int32_t i = 0; i < ARMY; i++) ids[i] = (1 << 20) + i * 7 % ARMY;
    ByteWriter writer = {.arena = *state};
    turn_encode((Turn){&(Command){COMMAND_STOP, 1, ids, .unit_count = ARMY}, 1}, &writer);
    assert_in_range(writer.size, 1, 20);
    Turn turn;
    assert_false(turn_decode(&(Bytes){writer.bytes, writer.size}, *state, ARMY - 1, &turn));
    assert_true(turn_decode(&(Bytes){writer.bytes, writer.size}, *state, ARMY, &turn));
    assert_int_equal(turn.commands[0].units[ARMY - 1], (1 << 20) + ARMY - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(saves_at_random_ticks_continue_as_the_unbroken_match),
        SCRATCH_TEST(a_match_restored_again_and_again_ends_as_the_unbroken_one),
        SCRATCH_TEST(bytes_that_do_not_fit_are_refused_with_the_cause),
        SCRATCH_TEST(what_is_missing_takes_its_default_and_what_is_unknown_is_skipped),
        SCRATCH_TEST(a_damaged_save_with_a_true_hash_is_refused_or_plays_safely),
        SCRATCH_TEST(every_field_of_a_command_survives_the_codec_for_some_kind),
        SCRATCH_TEST(fields_that_share_a_stored_place_are_read_by_kind),
        SCRATCH_TEST(a_command_has_the_same_bytes_everywhere),
        SCRATCH_TEST(an_order_to_a_whole_army_is_a_few_bytes_but_counts_in_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
