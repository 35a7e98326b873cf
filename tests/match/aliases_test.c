/* What the numbers of enemies tell a bot, which is nothing. */
#include "match/saving.h"
#include "script/theatre.h"

#include <string.h>

/* Prints every number that it can get, in the order that it gets them, and tries all those that a unit could have. */
static const char SPY[] =
    "function list(name, ids)\n"
    "  for _, id in ipairs(ids) do print(name, id, units.position(id).z) end\n"
    "end\n"
    "function arrive(ids) list('enter', ids) end\n"
    "function on_death(id, _, _, at) print('death', id, at.z) end\n"
    "function on_start()\n"
    "  trigger.enter('west', {side = 'enemies'}, arrive)\n"
    "  timer.after(2, look) timer.after(3, aim)\n"
    "end\n"
    "function look()\n"
    "  list('find', units.find{side = 'enemies'})\n"
    "  print('nearest', units.nearest({5, 10}, {side = 'enemies'}))\n"
    "  for id = 1 << 20, (1 << 20) + 1000 do if units.owner(id) == 2 then print('guessed', id) end end\n"
    "  order.attack(units.find{side = 'mine'}, units.find{side = 'enemies'}[2])\n"
    "end\n"
    "function aim() print('target', units.target(units.find{side = 'mine'}[1])) end\n";

/* Player 2 makes and loses `hidden` units in the fog. Then two appear, in either order, and later die together. */
static const char *spy_on(void **state, int hidden, int first_z, int second_z) {
    Arena arena = {0};
    const char *mission = arena_format(&arena,
                                       "function on_start()\n"
                                       "  order.stance(units.find{player = 1}, 'hold-fire')\n"
                                       "  for i = 1, %d do mission.spawn(2, 'peon', {60, 20}) end\n"
                                       "  timer.after(1, appear) timer.after(3.2, die)\n"
                                       "end\n"
                                       "function appear()\n"
                                       "  mission.remove(units.find{region = 'east', type = 'peon'})\n"
                                       "  mission.spawn(2, 'wall', {8, %d}) mission.spawn(2, 'wall', {8, %d})\n"
                                       "end\n"
                                       "function die() mission.set_health(units.find{type = 'wall'}, 0) end\n",
                                       hidden, first_z, second_z);
    Theatre *theatre = theatre_open(state, (Cast){"spawn 1 archer 5 10\nspawn 2 hall 58 6\n", mission, .bot = SPY});
    const char *notes = theatre_play(theatre, 4);
    arena_free(&arena);
    return notes;
}

static void a_bot_reads_the_same_whatever_its_enemy_made_and_lost_in_the_fog(void **state) {
    const char *plain = spy_on(state, 0, 8, 12);
    assert_string_equal(plain, "enter 1073741824 8\nenter 1073741825 12\nfind 1073741824 8\nfind 1073741825 12\n"
                               "nearest 1073741824 3.60546875\ntarget 1073741825\n"
                               "death 1073741824 8\ndeath 1073741825 12\n");
    assert_string_equal(spy_on(state, 37, 8, 12), plain);
    assert_string_equal(spy_on(state, 5, 12, 8), plain);
}

#define WATCHER                                                                        \
    "function on_start() state.seen = {} timer.every(1, look) end\n"                   \
    "function look()\n"                                                                \
    "  for _, id in ipairs(units.find{side = 'enemies'}) do\n"                         \
    "    if not state.seen[id] then print('new', units.type(id), id >= 1 << 30) end\n" \
    "    state.seen[id] = true\n"                                                      \
    "  end\n"                                                                          \
    "end\n"

static void an_enemy_keeps_its_number_through_the_fog_and_a_save(void **state) {
    static const char MISSION[] = "function on_start() timer.after(2, leave) timer.after(6, back) end\n"
                                  "function leave()\n"
                                  "  order.move(units.find{player = 2}, {20, 10}) mission.spawn(2, 'wall', {5, 6})\n"
                                  "end\n"
                                  "function back() order.move(units.find{player = 2, type = 'peon'}, {8, 10}) end\n";
    Theatre *theatre = theatre_open(state, (Cast){"spawn 1 peon 5 10\nspawn 2 peon 8 10\n", MISSION, .bot = WATCHER});
    assert_string_equal(theatre_play(theatre, 5.5), "new peon true\nnew wall true\n");
    theatre_save_and_restore(theatre);
    assert_string_equal(theatre_play(theatre, 6), "");
    UnitId peon;
    theatre_units(theatre, 2, "peon", &peon);
    assert_true(point_within(theatre_place(theatre, peon), (Point){8 * FIXED_ONE, 10 * FIXED_ONE}, FIXED_ONE));
}

/* The enemy peon is the first of player 2's, and the bot holds its id as one of an old save would. */
static void a_save_from_before_aliases_keeps_the_ids_that_its_scripts_hold(void **state) {
    static const char MISSION[] = "function on_start() timer.after(2, add) end\n"
                                  "function add() mission.spawn(2, 'wall', {5, 6}) end\n";
    static const char RECORDS[] = "spawn 1 peon 5 10\nspawn 2 peon 8 10\n";
    Theatre *theatre = theatre_open(state, (Cast){RECORDS, MISSION, .bot = WATCHER});
    UnitId peon;
    theatre_units(theatre, 2, "peon", &peon);
    const char *bot = arena_format(&theatre->arena,
                                   WATCHER "function on_start()\n"
                                           "  state.seen = {[%d] = true} timer.every(1, look) timer.after(1, ask)\n"
                                           "end\n"
                                           "function ask() print(units.type(%d)) end\n",
                                   peon, peon);
    theatre = theatre_open(state, (Cast){RECORDS, MISSION, .bot = bot});
    size_t size;
    uint8_t *save = (uint8_t *)match_save(theatre->match, &theatre->arena, &size);
    for (size_t at = 0; at + 9 < size; at++)
        if (!memcmp(save + at, "unaliased", 9) || !memcmp(save + at, "aliases", 7)) save[at] = '_';
    saving_fix_hash(save, size);
    match_destroy(theatre->match);
    theatre->match = saving_restore(&theatre->desc, (Bytes){save, size});
    theatre_save_and_restore(theatre);
    assert_string_equal(theatre_play(theatre, 4), "peon\nnew wall true\n");
}

/* The wall dies in the fog, and its owner then makes enough units in plain sight to use every slot again. */
static void a_remembered_building_outlasts_the_reuse_of_its_slot(void **state) {
    static const char MISSION[] =
        "function on_start()\n"
        "  order.move(units.find{player = 1}, {5, 10}) timer.after(6, raze)\n"
        "end\n"
        "function raze() mission.remove(units.find{type = 'wall'}) timer.every(0.5, renew) end\n"
        "function renew()\n"
        "  mission.remove(units.find{player = 2, region = 'west'})\n"
        "  for i = 1, 40 do mission.spawn(2, 'peon', {6, 10}) end\n"
        "end\n";
    static const char BOT[] =
        "function on_start() state.wall = units.find{type = 'wall'}[1] timer.every(0.2, look) end\n"
        "function look()\n"
        "  if units.count{type = 'wall'} ~= 1 or not units.type(state.wall) then print('gone') end\n"
        "end\n";
    Theatre *theatre =
        theatre_open(state, (Cast){"spawn 1 peon 20 10\nspawn 2 wall 24 10\nspawn 2 hall 58 6\n", MISSION, .bot = BOT});
    assert_string_equal(theatre_play(theatre, 12), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(a_bot_reads_the_same_whatever_its_enemy_made_and_lost_in_the_fog),
        THEATRE_TEST(an_enemy_keeps_its_number_through_the_fog_and_a_save),
        THEATRE_TEST(a_save_from_before_aliases_keeps_the_ids_that_its_scripts_hold),
        THEATRE_TEST(a_remembered_building_outlasts_the_reuse_of_its_slot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
