/* Restoring a match under other rules than it was saved with. */
#include "base/random.h"
#include "match/saving.h"
#include "project/game.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <string.h>

static const Rules *parse(Arena *arena, const char *text) {
    Rules *rules = ARENA_NEW(arena, Rules);
    Diag diag = {0};
    if (!rules_parse(arena, &(TextFile){"rules", text, strlen(text)}, 1, rules, &diag))
        fail_msg("%s\n%s", diag.text, text);
    return rules;
}

static const char *replaced(Arena *arena, const char *text, const char *old, const char *new) {
    const char *at = strstr(text, old);
    assert_non_null(at);
    return arena_format(arena, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
}

static const char *const RULES =
    "[game]\nunit_limit = 20\n"
    "[resource gold]\nstart = 100\n"
    "[unit hall]\nhealth = 500\nfootprint = 3\nmakes = pawn, page, boots\naccepts = gold\n"
    "[unit mine]\nhealth = 1\nfootprint = 2\nholds = 1000 gold\n"
    "[unit page]\nhealth = 10\ncost = 5 gold\ntime = 1\nspeed = 1\n"
    "[unit pawn]\nhealth = 100\nspeed = 2\ncost = 10 gold\ntime = 2\nsight = 4\nradius = 0.4\n"
    "gathers = gold\nabilities = rush\n"
    "[ability rush]\ncooldown = 60\ndamage = 25\napplies = rushed\n"
    "[modifier rushed]\nlasts = 50\n"
    "[upgrade boots]\ntime = 1\narmour = +1\n";

/* A match of two people, whose rules change as it goes. */
typedef struct Trial {
    Arena *arena;
    const char *text;
    MatchDesc desc;
    Match *match;
    View view;
} Trial;

static Trial trial_open(Arena *arena, const char *records) {
    Trial trial = {.arena = arena, .text = RULES, .desc = saving_desc(arena, parse(arena, RULES), records, 1)};
    trial.desc.seats[1].controller = trial.desc.seats[2].controller = CONTROLLER_NONE;
    trial.match = saving_create(&trial.desc);
    trial.view = match_make_view(trial.match, arena);
    match_view(trial.match, 1, &trial.view);
    return trial;
}

static void play(Trial *trial, int32_t ticks) {
    saving_play(trial->match, ticks);
    match_view(trial->match, 1, &trial->view);
}

static void change(Trial *trial, const char *old, const char *new) {
    Bytes save = saving_save(trial->match, trial->arena);
    match_destroy(trial->match);
    trial->text = replaced(trial->arena, trial->text, old, new);
    trial->desc.rules = parse(trial->arena, trial->text);
    trial->match = saving_restore(&trial->desc, save);
    play(trial, 0);
}

static int32_t type_of(const Trial *trial, const char *name) {
    return rules_find_type(trial->desc.rules, name);
}

/* Of player 1's view; -1 if it has none. */
static int32_t row_of(const Trial *trial, const char *name) {
    for (int32_t row = 0; row < trial->view.units.count; row++)
        if (trial->view.units.type[row] == type_of(trial, name)) return row;
    return -1;
}

static UnitId id_of(const Trial *trial, const char *name) {
    assert_true(row_of(trial, name) >= 0);
    return trial->view.units.id[row_of(trial, name)];
}

static Point place_of(const Trial *trial, const char *name) {
    assert_true(row_of(trial, name) >= 0);
    return trial->view.units.at[row_of(trial, name)];
}

static void order(Trial *trial, const char *name, Command command) {
    UnitId id = id_of(trial, name);
    command.player = 1;
    command.units = &id;
    command.unit_count = 1;
    match_submit(trial->match, &command);
}

static Point tiles(int32_t x, int32_t z) {
    return (Point){x * FIXED_ONE + FIXED_HALF, z * FIXED_ONE + FIXED_HALF};
}

static const char *const HOME = "size 40 16\nspawn 1 hall 5.5 5.5\nspawn 1 pawn 10.5 10.5\n";

static void things_keep_their_names_when_new_ones_shift_their_numbers(void **state) {
    Trial trial = trial_open(*state, HOME);
    UnitId pawn = id_of(&trial, "pawn");
    order(&trial, "pawn", (Command){.kind = COMMAND_CAST});
    order(&trial, "hall", (Command){.kind = COMMAND_MAKE, .product = FIRST_UPGRADE, .count = 1});
    order(&trial, "hall", (Command){.kind = COMMAND_MAKE, .product = type_of(&trial, "pawn"), .count = 1});
    play(&trial, 40);
    order(&trial, "hall", (Command){.kind = COMMAND_MAKE, .product = type_of(&trial, "page"), .count = 1});
    change(&trial, "abilities = rush\n",
           "abilities = ache, rush\n[unit ant]\nhealth = 1\n[resource amber]\nstart = 7\n[upgrade axes]\n[ability "
           "ache]\n[modifier aching]\n");
    play(&trial, 1);

    assert_int_equal(id_of(&trial, "pawn"), pawn);
    const PlayerEconomy *economy = &trial.view.economy;
    assert_int_equal(economy->stock[0], 7);
    assert_int_equal(economy->stock[1], 85);
    assert_true(!economy_has(economy, FIRST_UPGRADE) && economy_has(economy, FIRST_UPGRADE + 1));
    const ViewDetail *detail = view_detail(&trial.view, pawn);
    assert_string_equal(trial.desc.rules->modifiers[detail->modifiers[0].index].name, "rushed");
    assert_true(detail->modifier_count == 1 && !detail->abilities[0].ready_tick &&
                detail->abilities[1].ready_tick == 60 * TICKS_PER_SECOND);
    detail = view_detail(&trial.view, id_of(&trial, "hall"));
    assert_true(detail->queue_count == 2 && detail->queue[0] == type_of(&trial, "pawn") &&
                detail->queue[1] == type_of(&trial, "page"));
    match_destroy(trial.match);
}

static void new_numbers_take_effect_on_a_unit_under_way(void **state) {
    Trial trial = trial_open(*state, "size 40 16\nspawn 1 pawn 2.5 8.5\nspawn 2 hall 30.5 8.5\n");
    order(&trial, "pawn", (Command){.kind = COMMAND_CAST});
    order(&trial, "pawn", (Command){.kind = COMMAND_ATTACK_MOVE, .goal = tiles(26, 8)});
    play(&trial, 30);
    change(&trial, "health = 100\nspeed = 2", "health = 400\nspeed = 6");
    assert_int_equal(trial.view.units.health[row_of(&trial, "pawn")], 300);
    Fixed from = place_of(&trial, "pawn").x;
    play(&trial, 30);
    assert_in_range(place_of(&trial, "pawn").x - from, 5 * FIXED_ONE, 6 * FIXED_ONE);
    assert_int_equal(row_of(&trial, "hall"), -1);
    change(&trial, "sight = 4", "sight = 24");
    assert_true(row_of(&trial, "hall") >= 0);
    change(&trial, "abilities = rush\n", "weapon = ram\n[weapon ram]\ndamage = 500\nrange = 20\n");
    play(&trial, 30);
    assert_int_equal(match_winner(trial.match), 1);
    match_destroy(trial.match);
}

static const char *const CORRIDOR = "size 12 5\nblocked\n"
                                    "XXXXXXXX....\nXXXXXXXX....\n............\nXXXXXXXX....\nXXXXXXXX....\n"
                                    "spawn 1 pawn 1.5 2.5\n";

static void a_unit_moves_to_ground_that_fits_it(void **state) {
    Trial trial = trial_open(*state, CORRIDOR);
    change(&trial, "radius = 0.4", "radius = 1\nflies = yes");
    assert_true(point_equal(place_of(&trial, "pawn"), tiles(1, 2)));
    order(&trial, "pawn", (Command){.kind = COMMAND_MOVE, .goal = tiles(3, 0)});
    play(&trial, 90);
    assert_int_equal(tile_at(place_of(&trial, "pawn")).z, 0);
    change(&trial, "flies = yes", "");
    assert_true(place_of(&trial, "pawn").x >= 8 * FIXED_ONE + FIXED_HALF);
    match_destroy(trial.match);
}

static void a_unit_that_becomes_a_boat_is_launched_and_sails_on(void **state) {
    Trial trial = trial_open(*state, "size 12 3\nmaterial\nggggggwwwwww\nggggggwwwwww\nggggggwwwwww\n"
                                     "spawn 1 pawn 1.5 1.5\nspawn 2 page 0.5 0.5\n");
    order(&trial, "pawn", (Command){.kind = COMMAND_MOVE, .goal = tiles(10, 1)});
    play(&trial, 10);
    change(&trial, "[unit pawn]\n", "[movement boat]\nshallow_water = 100%\n[unit pawn]\nmovement = boat\n");
    assert_int_equal(tile_at(place_of(&trial, "pawn")).x, 6);
    play(&trial, 90);
    assert_int_equal(tile_at(place_of(&trial, "pawn")).x, 10);
    change(&trial, "shallow_water = 100%", "grass = 100%");
    assert_int_equal(tile_at(place_of(&trial, "pawn")).x, 5);
    match_destroy(trial.match);
}

static void a_building_follows_its_new_ground_and_opens_when_it_becomes_walkable(void **state) {
    Trial trial = trial_open(*state, "size 12 3\nmaterial\ngggggggggwww\ngggggggggwww\ngggggggggwww\n"
                                     "spawn 1 hall 4.5 1.5\nspawn 1 pawn 0.5 1.5\nspawn 2 page 0.5 0.5\n");
    change(&trial, "[unit hall]\n", "[movement boat]\nshallow_water = 100%\n[unit hall]\nbuilt_beside = boat\n");
    assert_int_equal(tile_at(place_of(&trial, "hall")).x, 7);
    change(&trial, "[unit hall]\n", "[unit hall]\nwalkable = yes\n");
    order(&trial, "pawn", (Command){.kind = COMMAND_MOVE, .goal = tiles(10, 1)});
    play(&trial, 400);
    assert_int_equal(tile_at(place_of(&trial, "pawn")).x, 10);
    match_destroy(trial.match);
}

static void a_larger_footprint_makes_room_and_work_goes_on(void **state) {
    Trial trial = trial_open(*state, "size 30 16\nspawn 1 hall 5.5 5.5\nspawn 0 mine 9 6\nspawn 1 pawn 7.5 5.5\n");
    play(&trial, 20);
    change(&trial, "footprint = 2\nholds = 1000", "footprint = 6\nholds = 2000");
    assert_true(place_of(&trial, "mine").x - place_of(&trial, "hall").x >= 9 * FIXED_HALF);
    assert_int_equal(view_detail(&trial.view, id_of(&trial, "mine"))->amount, 2000);
    Point apart = point_sub(place_of(&trial, "pawn"), place_of(&trial, "mine"));
    assert_true(int_max(int_abs(apart.x), int_abs(apart.z)) >= 3 * FIXED_ONE);
    play(&trial, 300);
    assert_true(trial.view.economy.gathered >= 15);
    match_destroy(trial.match);
}

static void a_removed_type_vanishes_from_the_map_and_from_queues(void **state) {
    Trial trial = trial_open(*state, HOME);
    order(&trial, "hall", (Command){.kind = COMMAND_MAKE, .product = type_of(&trial, "page"), .count = 3});
    order(&trial, "hall", (Command){.kind = COMMAND_MAKE, .product = type_of(&trial, "pawn"), .count = 1});
    play(&trial, 40);
    assert_int_equal(match_alive(trial.match), 3);
    trial.text = replaced(*state, trial.text, "pawn, page", "pawn");
    change(&trial, "[unit page]\nhealth = 10\ncost = 5 gold\ntime = 1\nspeed = 1\n", "");
    assert_int_equal(match_alive(trial.match), 2);
    assert_int_equal(view_detail(&trial.view, id_of(&trial, "hall"))->queue_count, 1);
    int32_t stock = trial.view.economy.stock[0];
    change(&trial, "makes = pawn, boots", "");
    assert_int_equal(trial.view.economy.stock[0], stock + 10);
    match_destroy(trial.match);
}

static void assert_change_refused(Trial *trial, const char *old, const char *new, const char *cause) {
    Bytes save = saving_save(trial->match, trial->arena);
    MatchDesc desc = trial->desc;
    desc.rules = parse(trial->arena, replaced(trial->arena, trial->text, old, new));
    Diag diag = {0};
    assert_null(match_restore(&desc, save.at, save.size, &diag));
    assert_contains(diag.text, cause);
}

static void what_cannot_be_carried_is_refused_by_name(void **state) {
    Trial trial = trial_open(*state, "size 8 3\nspawn 1 page 1.5 1.5\nspawn 0 mine 6 1\n");
    assert_change_refused(&trial, "time = 1\nspeed = 1", "radius = 2", "no open ground wide enough for `page`");
    assert_change_refused(&trial, "footprint = 2", "footprint = 4", "near the `mine` at 6, 1 fits a footprint of 4");
    assert_change_refused(&trial, "[unit mine]", "[unit mire]",
                          "level:4:9: error: the rules have no unit called `mine`");
    match_destroy(trial.match);
}

static void the_opponent_builds_a_unit_that_is_added_in_mid_match(void **state) {
    const GameFolder game = {.own = MYRIAD_SOURCE_DIR "/game"};
    Diag diag = {0};
    TextFiles files;
    assert_true(game_read_rules(*state, &game, &files, &diag));
    const char *text = "";
    for (int32_t i = 0; i < files.count; i++)
        text = arena_format(*state, "%s\n%.*s", text, (int)files.items[i].size, files.items[i].text);
    MatchDesc desc = saving_desc(*state, saving_default_rules(*state), SKIRMISH, 2);
    Match *match = saving_create(&desc);
    saving_play(match, 300);
    Bytes save = saving_save(match, *state);
    match_destroy(match);

    text = replaced(*state, text, "makes = trooper,", "makes = archer, trooper,");
    desc.rules = parse(*state, arena_format(*state, "%s\n[unit archer]\ninherits = trooper\nhealth = 90\n", text));
    match = saving_restore(&desc, save);
    const int32_t *archers = &match_economy(match, 1)->finished[rules_find_type(desc.rules, "archer")];
    for (int32_t tick = 0; tick < 120 * TICKS_PER_SECOND && !*archers; tick++) match_step(match);
    assert_true(*archers > 0);
    match_destroy(match);
}

/* Random games over the same few names. Any of the extras may be missing, and any type may be anything. */
typedef struct Draft {
    Arena *arena;
    Random random;
    const char *text;
    uint32_t absent; /* a bit for each name that starts with that letter */
} Draft;

static int32_t roll(Draft *draft, int32_t low, int32_t high) {
    return low + random_below(&draft->random, high - low + 1);
}

#define SAY(draft, format, ...) \
    ((draft)->text = arena_format((draft)->arena, "%s" format "\n", (draft)->text, __VA_ARGS__))

static bool is_present(const Draft *draft, char letter) {
    return !(draft->absent >> (letter - 'a') & 1);
}

/* Most of those that are present. */
static void say_list(Draft *draft, const char *key, const char *letters) {
    const char *list = NULL;
    for (; *letters; letters++)
        if (is_present(draft, *letters) && roll(draft, 0, 5))
            list = list ? arena_format(draft->arena, "%s, %c", list, *letters)
                        : arena_format(draft->arena, "%c", *letters);
    if (list) SAY(draft, "%s = %s", key, list);
}

static void say_unit(Draft *draft, char name, const char *movers, const char *buildings) {
    SAY(draft, "[unit %c]\nhealth = %d\nsight = %d\ntime = %d\ncost = %d r", name, roll(draft, 20, 300),
        roll(draft, 3, 14), roll(draft, 1, 4), roll(draft, 1, 20));
    if (strchr(buildings, name)) {
        SAY(draft, "footprint = %d", roll(draft, 1, 4));
        if (name == 'h' && roll(draft, 0, 7)) {
            SAY(draft, "holds = %d %c", roll(draft, 30, 900), is_present(draft, 'q') && roll(draft, 0, 1) ? 'q' : 'r');
            return;
        }
        say_list(draft, "accepts", "qr");
        say_list(draft, "makes", arena_format(draft->arena, "%suv", movers));
    } else {
        int32_t speed = roll(draft, 0, 7);
        SAY(draft, "radius = 0.%d\nspeed = %d\nflies = %s", roll(draft, 2, 9), speed, roll(draft, 0, 4) ? "no" : "yes");
        if (speed && (name == 'b' ? roll(draft, 0, 7) : !roll(draft, 0, 7))) {
            say_list(draft, "gathers", "qr");
            say_list(draft, "builds", buildings);
            SAY(draft, "repairs = %d", roll(draft, 0, 2));
        }
    }
    say_list(draft, "abilities", roll(draft, 0, 1) ? "kl" : "lk");
    if (!roll(draft, 0, 3)) return;
    SAY(draft, "weapon = gun%c\n[weapon gun%c]\ndamage = %d\nrange = %d\nprojectile_speed = %d\nsplash = %d\nhits = %s",
        name, name, roll(draft, 1, 9), roll(draft, 1, 7), roll(draft, 0, 6), roll(draft, 0, 1),
        roll(draft, 0, 2) ? "ground, air" : "ground");
    say_list(draft, "applies", "m");
}

static const Rules *random_rules(Arena *arena, uint64_t seed) {
    Draft draft = {arena, random_seeded(random_hash(seed)), "[game]\nunit_limit = 60\n[resource r]\nstart = 900\n", 0};
    for (const char *extra = "adeklmnquv"; *extra; extra++)
        draft.absent |= (uint32_t)!roll(&draft, 0, 3) << (*extra - 'a');
    static const char TYPES[] = "abcdefgh"; /* the first four mostly move */
    char movers[16] = "";
    char buildings[16] = "";
    for (const char *name = TYPES; *name; name++) {
        char *list = (*name >= 'e') == (roll(&draft, 0, 11) > 0) ? buildings : movers;
        list[strlen(list)] = *name;
    }
    for (const char *name = TYPES; *name; name++)
        if (is_present(&draft, *name)) say_unit(&draft, *name, movers, buildings);
    if (is_present(&draft, 'q')) SAY(&draft, "[resource q]\nstart = %d", roll(&draft, 0, 50));
    for (int i = 0; i < 2; i++) {
        if (is_present(&draft, "uv"[i]))
            SAY(&draft, "[upgrade %c]\ntime = %d\nspeed = +30%%\ndamage = +50%%", "uv"[i], roll(&draft, 1, 5));
        if (is_present(&draft, "mn"[i]))
            SAY(&draft, "[modifier %c]\nlasts = %d\nspeed = -50%%", "mn"[i], roll(&draft, 1, 9));
        if (!is_present(&draft, "kl"[i])) continue;
        SAY(&draft, "[ability %c]\nwhom = enemies\narea = 2\ndamage = 2\ncooldown = %d\n%s", "kl"[i],
            roll(&draft, 2, 9), roll(&draft, 0, 2) ? "range = 6" : "trigger = pulse");
        say_list(&draft, "applies", "n");
    }
    return parse(arena, draft.text);
}

static const char *const ARENA_LEVEL =
    "size 64 48\nstart 1 10 24\nstart 2 54 24\n"
    "spawn 0 h 4 16\nspawn 0 h 4 30\nspawn 0 h 60 16\nspawn 0 h 60 30\n"
    "spawn 1 f 10 24\nspawn 1 g 12 34\nspawn 2 f 54 24\nspawn 2 g 52 14\n"
    "spawn 1 b 8 18 3 2\nspawn 2 b 52 28 3 2\nspawn 1 c 16 6 5 5\nspawn 2 c 40 34 5 5\n"
    "order 0 1 patrol 36 24 from 15 0 30 20\norder 0 2 attack-move 24 20 from 38 33 64 48\n";

static MatchDesc walled_desc(Arena *arena, uint64_t seed) {
    MatchDesc desc = saving_desc(arena, random_rules(arena, seed), ARENA_LEVEL, seed);
    desc.seats[2].controller = CONTROLLER_HARD;
    for (int32_t z = 4; z < 44; z++) *grid_at(&desc.level->terrain.blocked, 31, z) = z % 9 > 2;
    return desc;
}

static int32_t alive_of_types_in(const Match *match, const Rules *rules, Arena *arena) {
    View view = match_make_view(match, arena);
    match_view(match, SPECTATOR, &view);
    int32_t count = 0;
    for (int32_t row = 0; row < view.units.count; row++)
        count += rules_find_type(rules, match_rules(match)->types[view.units.type[row]].name) >= 0;
    return count;
}

/* Each restore validates all that the ticks before it left, and a sanitizer judges the rest. */
static void a_match_goes_on_through_random_changes_of_rules(void **state) {
    enum { MATCHES = 6, CHANGES = 8 };
    int carried = 0;
    for (uint64_t seed = 0; seed < MATCHES; seed++) {
        ArenaMark mark = arena_mark(*state);
        MatchDesc desc = walled_desc(*state, 100 * seed);
        Match *match = saving_create(&desc);
        for (uint64_t round = 1; round <= CHANGES; round++) {
            saving_play(match, 200 + (int32_t)round);
            Bytes save = saving_save(match, *state);
            match_destroy(saving_restore(&desc, save));
            MatchDesc next = desc;
            next.rules = random_rules(*state, 100 * seed + round);
            Diag diag = {0};
            Match *changed = match_restore(&next, save.at, save.size, &diag);
            /* A crowd that turns into buildings can fill the map. */
            if (!changed) {
                assert_contains(diag.text, "fits a footprint");
                continue;
            }
            int32_t survivors = alive_of_types_in(match, next.rules, *state);
            assert_int_equal(match_alive(changed), survivors);
            match_destroy(match);
            match = changed;
            desc = next;
            carried++;

            Match *twin = saving_restore(&desc, saving_save(match, *state));
            saving_play(match, 40);
            saving_play(twin, 40);
            assert_int_equal(match_checksum(twin), match_checksum(match));
            match_destroy(twin);
        }
        match_destroy(match);
        arena_rewind(*state, mark);
    }
    assert_true(carried > MATCHES * CHANGES * 9 / 10);
}

static void a_damaged_save_under_changed_rules_is_refused_or_plays_safely(void **state) {
    enum { TRIALS = 150 };
    MatchDesc desc = walled_desc(*state, 1);
    Match *match = saving_create(&desc);
    saving_play(match, 300);
    Bytes save = saving_save(match, *state);
    match_destroy(match);
    uint8_t *bytes = ARENA_ARRAY(*state, uint8_t, save.size);
    int refused = 0;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        if (trial % 20 == 0) desc.rules = random_rules(*state, 2 + trial);
        saving_damage(memcpy(bytes, save.at, save.size), save.size, trial);
        Diag diag = {0};
        match = match_restore(&desc, bytes, save.size, &diag);
        assert_int_equal(diag.count, !match);
        if (match) saving_play(match, 15);
        refused += !match;
        match_destroy(match);
    }
    assert_in_range(refused, TRIALS / 10, TRIALS * 4 / 5);
}

static void a_turned_building_stays_turned_as_its_footprint_changes(void **state) {
    Trial trial = trial_open(*state, "size 30 16\nspawn 1 hall 5.5 7.5 turned\nspawn 0 mine 20 6\n");
    change(&trial, "footprint = 3", "footprint = 9 3");
    assert_true(view_detail(&trial.view, id_of(&trial, "hall"))->turned);
    change(&trial, "footprint = 9 3", "footprint = 9 2");
    assert_int_equal(place_of(&trial, "hall").x % FIXED_ONE, 0);
    assert_int_equal(place_of(&trial, "hall").z, 15 * FIXED_HALF);
    change(&trial, "footprint = 9 2", "footprint = 9");
    assert_false(view_detail(&trial.view, id_of(&trial, "hall"))->turned);
    match_destroy(trial.match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(things_keep_their_names_when_new_ones_shift_their_numbers),
        SCRATCH_TEST(new_numbers_take_effect_on_a_unit_under_way),
        SCRATCH_TEST(a_unit_moves_to_ground_that_fits_it),
        SCRATCH_TEST(a_unit_that_becomes_a_boat_is_launched_and_sails_on),
        SCRATCH_TEST(a_building_follows_its_new_ground_and_opens_when_it_becomes_walkable),
        SCRATCH_TEST(a_larger_footprint_makes_room_and_work_goes_on),
        SCRATCH_TEST(a_removed_type_vanishes_from_the_map_and_from_queues),
        SCRATCH_TEST(what_cannot_be_carried_is_refused_by_name),
        SCRATCH_TEST(the_opponent_builds_a_unit_that_is_added_in_mid_match),
        SCRATCH_TEST(a_match_goes_on_through_random_changes_of_rules),
        SCRATCH_TEST(a_damaged_save_under_changed_rules_is_refused_or_plays_safely),
        SCRATCH_TEST(a_turned_building_stays_turned_as_its_footprint_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
