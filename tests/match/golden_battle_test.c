/* Pins a vast battle with an economy, its restore under other rules, a convoy, and a skirmish of mechanics. Between
 * them, every kind of command is given. */
#include "match/golden.h"
#include "match/match.h"
#include "match/saving.h"
#include "match/state.h"
#include "os/thread_pool.h"
#include "sim/for_scripts.h"
#include "support/scratch.h"
#include "view/verbs.h"

#include <stdlib.h>
#include <string.h>

enum { LEGS = 3, LEG_TICKS = 61, AFTER_RESTORE_TICKS = 31, VAST_ARMY = 16384, ALL = MAX_UNITS };

static const char GOLDEN_BATTLE[] =
    "369438514569cc03/7d08a76b/ba65540c 714139276f287aa9/c9ce209a/7eb0334c 237902b586d81322/0b3cbfa5/73719c6f ";
static const char GOLDEN_RESTORE[] = "c4f8caa2d4dfec0c/fb6632af/3252c35b 202b77513de037b7/ff025b63/fd1a634a ";
static const char GOLDEN_MECHANICS[] = "ca5f14e71c53b68e/7b44a7c1/d68a47c6 06063f8000f41c24/0219b7c3/86f80552 ";
static const char GOLDEN_CONVOY[] = "635418a8db9cc54a/3ae1b9ae/eca14e3a ecaea554f322068c/b8448874/84c8766a ";

static const char LEVEL[] =
    "size 220 150\nstart 1 10 136\nstart 2 210 136\nplayer 3 none\nplayer 4 none\n"
    "spawn 1 soldier 18 4 72 100\nspawn 2 soldier 130 4 72 100\n"
    "spawn 1 mortar 92 4 2 50\nspawn 2 mortar 124 4 2 50\nspawn 1 viper 97 4 4 100\nspawn 2 viper 118 4 4 100\n"
    "spawn 1 brute 102 4 5 100\nspawn 2 brute 112 4 5 100\nspawn 1 keg 107 4 1 100\nspawn 2 keg 110 4 1 100\n"
    "spawn 1 bird 100 4 3 100\nspawn 2 bird 116 4 3 100\nspawn 1 witch 101 4 1 20\nspawn 2 seer 117 4 1 20\n"
    "spawn 0 vein 10 142\nspawn 0 vein 210 142\nspawn 0 vent 26 136\nspawn 0 brute 108 130 3 3\n"
    "spawn 1 shed 30 136\nspawn 2 shed 190 136\nspawn 1 drone 28 140 4 1\nspawn 1 works 40 136\n"
    "spawn 2 yard 180 136\nspawn 1 tower 104 128\nspawn 3 soldier 70 140 3 3\nspawn 4 soldier 140 140 3 3\n";

/* Some of a player's units of one type, in the order of their ids. */
typedef struct Pick {
    int player;
    const char *type;
    int32_t count, skipped;
} Pick;

typedef struct Step {
    int32_t tick;
    Pick units;
    Command command;  /* its player is the MISSION_ISSUER, or else the units' */
    const char *name; /* of its product, ability or modifier */
    Pick target;
} Step;

#define AT(x, z) \
    { (x) * FIXED_ONE, (z)*FIXED_ONE }
static const Step STEPS[] = {
    {0, .command = {COMMAND_JUDGE, .on = true}},
    {0, {1, "soldier", .count = ALL}, .command = {COMMAND_ATTACK_MOVE, .goal = AT(170, 50)}},
    {0,
     {2, "soldier", .count = 4000},
     .command = {COMMAND_ATTACK_MOVE, .goal = AT(90, 5), .in_line = true, .line_end = AT(90, 100)}},
    {1, {2, "soldier", .count = 2000, 4000}, .command = {COMMAND_PATROL, .goal = AT(120, 110)}},
    {1, {2, "soldier", .count = ALL, 6000}, .command = {COMMAND_STANCE, .stance = STANCE_DEFENSIVE}},
    {2, {1, "bird", .count = 150}, .command = {COMMAND_MOVE, .goal = AT(104, 20), .match_speed = true}},
    {2, {1, "bird", .count = 150}, .command = {COMMAND_ATTACK_MOVE, .append = true, .goal = AT(130, 30)}},
    {2, {1, "bird", .count = 150}, .command = {COMMAND_PATROL, .append = true, .goal = AT(130, 60)}},
    {2, {2, "mortar", .count = ALL}, .command = {.kind = COMMAND_HOLD}},
    {2, {2, "viper", .count = 50}, .command = {COMMAND_STANCE, .stance = STANCE_HOLD_FIRE}},
    {3, {1, "brute", .count = 40}, .command = {.kind = COMMAND_ATTACK}, .target = {2, "keg", .count = 1}},
    {3, {1, "brute", .count = 40}, .command = {COMMAND_ATTACK, .append = true}, .target = {2, "keg", .count = 1, 3}},
    {3, {1, "brute", .count = 40}, .command = {COMMAND_HOLD, .append = true}},
    {4, {1, "drone", .count = 2}, .command = {.kind = COMMAND_GATHER}, .target = {0, "vent", .count = 1}},
    {4, {1, "drone", .count = 1, 2}, .command = {COMMAND_BUILD, .goal = AT(33, 143)}, "shed"},
    {4, {1, "drone", .count = 1, 2}, .command = {COMMAND_BUILD, .append = true, .goal = AT(37, 143)}, "shed"},
    {4, {1, "drone", .count = 1, 2}, .command = {COMMAND_GATHER, .append = true}, .target = {0, "vein", .count = 1}},
    {4, {2, "peon", .count = 1}, .command = {COMMAND_BUILD, .goal = AT(204, 136)}, "works"},
    {5, {1, "works", .count = 1}, .command = {COMMAND_MAKE, .count = 1}, "sharp-shot"},
    {5, {1, "works", .count = 1}, .command = {COMMAND_MAKE, .count = 4}, "bird"},
    {5, {1, "works", .count = 1}, .command = {COMMAND_RALLY, .goal = AT(60, 130)}},
    {5, {2, "yard", .count = 1}, .command = {COMMAND_MAKE, .count = 1}, "plating"},
    {5, {2, "yard", .count = 1}, .command = {COMMAND_MAKE, .count = 1}, "drone"},
    {5, {2, "yard", .count = 1}, .command = {COMMAND_REPEAT, .on = true}},
    {5,
     {2, "yard", .count = 1},
     .command = {COMMAND_RALLY, .goal = AT(210, 142)},
     .target = {0, "vein", .count = 1, 1}},
    {9, {1, "works", .count = 1}, .command = {COMMAND_CANCEL, .queue_index = LAST_IN_QUEUE}},
    {10, {1, "witch", .count = ALL}, .command = {COMMAND_CAST, .goal = AT(109, 10)}, "snare"},
    {10, {2, "seer", .count = ALL}, .command = {.kind = COMMAND_CAST}, "haste"},
    {11, {2, "seer", .count = 1, 5}, .command = {COMMAND_MOVE, .goal = AT(117, 10)}},
    {11, {2, "seer", .count = 1, 5}, .command = {COMMAND_CAST, .append = true, .goal = AT(118, 12)}, "summon"},
    {11, {2, "seer", .count = 1}, .command = {COMMAND_CAST, .goal = AT(118, 2)}, "summon"},
    {12, {1, "shed", .count = 1}, .command = {COMMAND_SET_HEALTH, .health = 150}},
    {13, {1, "drone", .count = 1, 3}, .command = {COMMAND_MOVE, .goal = AT(30, 139)}},
    {13, {1, "drone", .count = 1, 3}, .command = {COMMAND_REPAIR, .append = true}, .target = {1, "shed", .count = 1}},
    {20, .command = {COMMAND_PLACE_FOOTPRINT, .footprint = {60, 40, 66, 46}}},
    {25, {1, "imp", .count = 30}, .command = {COMMAND_SPAWN, .goal = AT(112, 118)}, "imp"},
    {25, {2, "tower", .count = 1}, .command = {COMMAND_SPAWN, .goal = AT(108, 122)}, "tower"},
    {30, {2, "viper", .count = 1}, .command = {.kind = COMMAND_HAND_OVER}, .target = {1, "viper", .count = 1, 7}},
    {31, {2, "tower", .count = 1}, .command = {.kind = COMMAND_HAND_OVER}, .target = {1, "tower", .count = 1}},
    {35, {1, "soldier", .count = 40, 900}, .command = {.kind = COMMAND_REMOVE}},
    {40, {2, "brute", .count = 200}, .command = {.kind = COMMAND_MODIFY}, "hasty"},
    {40, {1, "mortar", .count = 5}, .command = {COMMAND_SET_HEALTH, .health = 0}},
    {45, .command = {COMMAND_SET_STOCK, .owner = 1, .amount = 777}},
    {45, .command = {COMMAND_SET_STOCK, .owner = 2, .amount = -5, .relative = true, .resource = 1}},
    {50, .command = {COMMAND_REVEAL, .owner = 2, .on = true}},
    {70, {1, "soldier", .count = 500, 3000}, .command = {.kind = COMMAND_STOP}},
    {80, .command = {COMMAND_LIFT_FOOTPRINT, .footprint = {60, 40, 66, 43}}},
    {90, .command = {COMMAND_REVEAL, .owner = 2}},
    {100, .command = {COMMAND_OBJECTIVE, .name = "hold", .text = "Hold the line."}},
    {100, .command = {COMMAND_SAY, .name = "Scout", .text = "They come."}},
    {100, .command = {COMMAND_MARK, .goal = AT(110, 50), .name = "front", .text = "The front"}},
    {100, .command = {COMMAND_LOOK, .goal = AT(110, 50)}},
    {100, .command = {COMMAND_PANEL, .name = "shop", .count = 2}},
    {100, .command = {COMMAND_WIDGET, .name = "shop", .widget = 1, .field = WIDGET_CLICK, .text = "buy"}},
    {100, {.player = 1}, .command = {COMMAND_CLICK, .text = "buy"}},
    {100, .command = {COMMAND_SOUND, .name = "horn"}},
    {100, .command = {COMMAND_MUSIC, .name = "boss"}},
    {100, .command = {COMMAND_AMBIENCE, .name = "storm"}},
    {100, .command = {COMMAND_SPEECH, .name = "warning"}},
    {120, {2, "works", .count = 1}, .command = {.kind = COMMAND_CANCEL}},
    {130, {.player = 4}, .command = {.kind = COMMAND_RESIGN}},
    {150, {1, "soldier", .count = ALL}, .command = {COMMAND_MOVE, .goal = AT(20, 20)}},
    {LEGS * LEG_TICKS - 2, .command = {COMMAND_LOSE, .owner = 3}},
    {LEGS * LEG_TICKS - 1, .command = {COMMAND_WIN, .owner = 1}},
};

static int compare_ids(const void *left, const void *right) {
    return *(const UnitId *)left - *(const UnitId *)right;
}

static UnitId *pick_units(const Match *match, const View *view, Pick pick, int32_t *count, Arena *arena) {
    UnitId *ids = ARENA_ARRAY(arena, UnitId, view->units.count);
    int32_t type = rules_find_type(match->rules, pick.type);
    int32_t found = 0;
    for (int32_t row = 0; row < view->units.count; row++)
        if (view->units.player[row] == pick.player && view->units.type[row] == type) ids[found++] = view->units.id[row];
    qsort(ids, (size_t)found, sizeof *ids, compare_ids);
    *count = int_min(found - pick.skipped, pick.count);
    if (*count < 1) fail_msg("player %d has too few of `%s` at tick %d", pick.player, pick.type, view->tick);
    return ids + pick.skipped;
}

static void set_subject(const Rules *rules, const char *name, Command *command) {
    command->product = rules_find_type(rules, name);
    for (int32_t i = 0; i < rules->upgrade_count; i++)
        if (!strcmp(rules->upgrades[i].name, name)) command->product = FIRST_UPGRADE + i;
    for (int32_t i = 0; i < rules->ability_count; i++)
        if (!strcmp(rules->abilities[i].name, name)) command->ability = i;
    for (int32_t i = 0; i < rules->modifier_count; i++)
        if (!strcmp(rules->modifiers[i].name, name)) command->modifier = i;
}

static void submit(Match *match, const View *view, const Step *step, Arena *arena) {
    ArenaMark mark = arena_mark(arena);
    Command command = step->command;
    command.player = command_is_mission_only(command.kind) ? MISSION_ISSUER : step->units.player;
    if (command.kind == COMMAND_SPAWN || command.kind == COMMAND_HAND_OVER) {
        UnitId *ids = ARENA_ARRAY(arena, UnitId, step->units.count);
        for (int32_t passed = 0; command.unit_count < step->units.count; command.unit_count++)
            ids[command.unit_count] = world_free_id(match->world, step->units.player, &passed);
        command.units = ids;
    } else if (step->units.type) {
        command.units = pick_units(match, view, step->units, &command.unit_count, arena);
    }
    if (step->target.type) command.target = *pick_units(match, view, step->target, &(int32_t){0}, arena);
    if (step->name) set_subject(match->rules, step->name, &command);
    match_submit(match, &command);
    arena_rewind(arena, mark);
}

/* Each change is a text, and what to put where it first occurs. */
static Rules *battle_rules(Arena *arena, const char *const changes[][2], int count) {
    const char *text = arena_format(arena, "%s\n%s", scratch_read(arena, FROZEN_GAME "/rules/frozen.ini"),
                                    scratch_read(arena, FROZEN_GAME "/battle.ini"));
    for (int i = 0; i < count; i++) {
        const char *at = strstr(text, changes[i][0]);
        assert_non_null(at);
        text = arena_format(arena, "%.*s%s%s", (int)(at - text), text, changes[i][1], at + strlen(changes[i][0]));
    }
    Rules *rules = ARENA_NEW(arena, Rules);
    Diag diag = {0};
    if (!rules_parse(arena, &(TextFile){"rules", text, strlen(text)}, 1, rules, &diag)) fail_msg("%s", diag.text);
    return rules;
}

/* The first leg is of a vast army throughout, and no command is refused. `save` is made before the last. */
static const char *play_battle(Match *match, Bytes *save, Arena *arena) {
    View view = match_make_view(match, arena);
    match_view(match, SPECTATOR, &view);
    const Step *step = STEPS;
    const char *pinned = "";
    uint32_t events = 0;
    while (view.tick < LEGS * LEG_TICKS) {
        for (; step < STEPS + COUNT_OF(STEPS) && step->tick == view.tick; step++) submit(match, &view, step, arena);
        match_step(match);
        match_view(match, SPECTATOR, &view);
        for (const Event *event = view.events; event < view.events + view.event_count; event++) {
            if (event->kind == EVENT_REFUSED)
                fail_msg("tick %d, player %d: %s", view.tick - 1, event->player, refusal_text(event->refusal));
            events |= 1U << event->kind;
        }
        assert_true(view.tick > LEG_TICKS || view.units.count > VAST_ARMY);
        if (view.tick % LEG_TICKS == 0) pinned = golden_append(arena, pinned, match);
        if (view.tick == (LEGS - 1) * LEG_TICKS) *save = saving_save(match, arena);
    }
    assert_int_equal(events,
                     ((2U << EVENT_DEFEAT) - 1) | 1U << EVENT_CONVERTED | 1U << EVENT_FINISHED | 1U << EVENT_ATTACKED);
    for (int player = 1; player <= 2; player++) {
        const PlayerEconomy *economy = match_economy(match, player);
        assert_true(economy->gathered && economy->made && economy->lost && economy->researched[0]);
    }
    assert_int_equal(match_economy(match, 1)->finished[rules_find_type(match->rules, "shed")], 3);
    return pinned;
}

static void a_vast_battle_and_its_restore_under_other_rules_have_their_checksums(void **state) {
    static const char *const CHANGES[][2] = {
        {"[unit imp]", "[unit adder]"},
        {"health = 60\nradius = 0.375\nspeed = 3", "health = 45\nradius = 0.4\nspeed = 2.5"},
        {"radius = 0.75", "radius = 1.2"},
        {"health = 500\nfootprint = 3", "health = 700\nfootprint = 4"},
        {"flies = yes", "flies = no"},
        {"range = 8\nreload = 2", "range = 6\nreload = 1"},
        {"cost = 50 ore\ntime = 2", "cost = 70 ore\ntime = 3"},
        {"abilities = haste, summon", "abilities = summon"},
    };
    Arena *arena = *state;
    ThreadPool *pool = thread_pool_create(3, &(Diag){0});
    assert_non_null(pool);
    MatchDesc desc = saving_desc(arena, battle_rules(arena, NULL, 0), LEVEL, 11);
    desc = (MatchDesc){desc.level, desc.rules, desc.seed, .machine = machine_of_one_thread()};
    desc.machine.executor = thread_pool_executor(pool);
    grid_fill(&desc.level->terrain.blocked, (TileBox){108, 30, 109, 60}, 1);
    Match *match = saving_create(&desc);
    Bytes save = {0};
    const char *battle = play_battle(match, &save, arena);

    desc.rules = battle_rules(arena, CHANGES, COUNT_OF(CHANGES));
    Match *restored = saving_restore(&desc, save);
    assert_true(match_alive(restored) > VAST_ARMY && match_winner(restored) == MATCH_UNDECIDED);
    const char *restore = golden_append(arena, "", restored);
    saving_play(restored, AFTER_RESTORE_TICKS);
    restore = golden_append(arena, restore, restored);
    match_destroy(restored);
    match_destroy(match);
    thread_pool_destroy(pool);
    assert_true(GOLDEN_HOLDS(GOLDEN_BATTLE, battle) & GOLDEN_HOLDS(GOLDEN_RESTORE, restore));
}

static const Step CONVOY_STEPS[] = {
    {0, {1, "soldier", .count = 60}, .command = {.kind = COMMAND_GUARD}, .target = {1, "brute", .count = 1}},
    {0, {1, "bird", .count = 4}, .command = {.kind = COMMAND_FOLLOW}, .target = {1, "brute", .count = 1}},
    {1, {1, "brute", .count = 1}, .command = {COMMAND_MOVE, .goal = AT(50, 8)}},
    {2, {1, "mortar", .count = 2}, .command = {.kind = COMMAND_FORCE_ATTACK}, .target = {1, "shed", .count = 1}},
    {3, {1, "mortar", .count = 2}, .command = {COMMAND_GUARD, .append = true}, .target = {1, "bird", .count = 1}},
    {40, {1, "keg", .count = 1}, .command = {.kind = COMMAND_DEMOLISH}},
};

/* Gives the steps, and then plays on beside a copy from a save. Each hash is followed by one from 10 seconds later. */
static const char *play_steps(Arena *arena, MatchDesc desc, const Step *steps, int count) {
    enum { HALF_TICKS = 301 };
    desc = (MatchDesc){desc.level, desc.rules, desc.seed, .machine = machine_of_one_thread()};
    Match *match = saving_create(&desc);
    View view = match_make_view(match, arena);
    for (const Step *step = steps; step < steps + count; step++) {
        saving_play(match, step->tick - match_ticks(match));
        match_view(match, SPECTATOR, &view);
        submit(match, &view, step, arena);
    }
    saving_play(match, HALF_TICKS - match_ticks(match));
    const char *pinned = golden_append(arena, "", match);
    Match *restored = saving_restore(&desc, saving_save(match, arena));
    saving_play(match, HALF_TICKS);
    saving_play(restored, HALF_TICKS);
    assert_int_equal(match_checksum(restored), match_checksum(match));
    assert_true(match_economy(match, 1)->destroyed > 0);
    pinned = golden_append(arena, pinned, match);
    match_destroy(restored);
    match_destroy(match);
    return pinned;
}

static void a_convoy_has_its_checksum_and_goes_on_the_same_from_a_save(void **state) {
    static const char CONVOY[] = "size 60 40\nspawn 1 soldier 4 4 10 6\nspawn 1 brute 20 6\nspawn 1 bird 4 20 4 1\n"
                                 "spawn 1 mortar 4 30 2 1\nspawn 1 shed 12 34\nspawn 1 keg 20 36\n"
                                 "spawn 2 soldier 42 26 3 2\nspawn 2 keg 58 38\n";
    Arena *arena = *state;
    MatchDesc desc = saving_desc(arena, battle_rules(arena, NULL, 0), CONVOY, 11);
    grid_fill(&desc.level->terrain.blocked, (TileBox){30, 0, 31, 20}, 1);
    assert_true(GOLDEN_HOLDS(GOLDEN_CONVOY, play_steps(arena, desc, CONVOY_STEPS, COUNT_OF(CONVOY_STEPS))));
}

static const Step MECHANICS_STEPS[] = {
    {0, {1, "knight", .count = 3}, .command = {.kind = COMMAND_ENTER}, .target = {1, "wagon", .count = 1}},
    {0, {2, "witch", .count = 1}, .command = {.kind = COMMAND_AUTOCAST}, "bewitch"},
    {1, {1, "knight", .count = ALL, 3}, .command = {COMMAND_ATTACK_MOVE, .goal = AT(34, 10)}},
    {2, {2, "witch", .count = ALL}, .command = {COMMAND_SET_POOL, .amount = 90 * FIXED_ONE}},
    {3, {1, "knight", .count = 2, 3}, .command = {COMMAND_SET_STACKS, .count = 2}, "veteran"},
    {4, .command = {COMMAND_RESEARCH, .owner = 2}, "wards"},
    {90, {1, "wagon", .count = 1}, .command = {COMMAND_UNLOAD, .goal = AT(26, 16), .at_goal = true}},
    {200, {2, "witch", .count = 1}, .command = {COMMAND_RUN, .goal = AT(24, 10), .at_goal = true}, "storm"},
};

static void a_skirmish_of_mechanics_has_its_checksum_and_goes_on_the_same_from_a_save(void **state) {
    static const char FIELD[] = "size 40 24\nspawn 1 knight 4 4 5 6\nspawn 1 wagon 8 14\nspawn 2 witch 32 6 3 6\n"
                                "spawn 2 wagon 39 23\n";
    Arena *arena = *state;
    const char *text = scratch_read(arena, FROZEN_GAME "/mechanics.ini");
    Rules rules;
    Diag diag = {0};
    if (!rules_parse(arena, &(TextFile){"rules", text, strlen(text)}, 1, &rules, &diag)) fail_msg("%s", diag.text);
    MatchDesc desc = saving_desc(arena, &rules, FIELD, 11);
    assert_true(GOLDEN_HOLDS(GOLDEN_MECHANICS, play_steps(arena, desc, MECHANICS_STEPS, COUNT_OF(MECHANICS_STEPS))));
}

static void every_kind_of_command_is_in_a_pinned_scene(void **state) {
    (void)state;
    bool given[COMMAND_KINDS] = {0};
    for (int i = 0; i < COUNT_OF(STEPS); i++) given[STEPS[i].command.kind] = true;
    for (int i = 0; i < COUNT_OF(CONVOY_STEPS); i++) given[CONVOY_STEPS[i].command.kind] = true;
    for (int i = 0; i < COUNT_OF(MECHANICS_STEPS); i++) given[MECHANICS_STEPS[i].command.kind] = true;
    for (int kind = 0; kind < COMMAND_KINDS; kind++)
        if (!given[kind]) fail_msg("no pinned scene gives `%s`", VERBS[kind].word);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_vast_battle_and_its_restore_under_other_rules_have_their_checksums),
        SCRATCH_TEST(a_convoy_has_its_checksum_and_goes_on_the_same_from_a_save),
        SCRATCH_TEST(a_skirmish_of_mechanics_has_its_checksum_and_goes_on_the_same_from_a_save),
        cmocka_unit_test(every_kind_of_command_is_in_a_pinned_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
