#include "os/file.h"
#include "script/check/syntax.h"
#include "script/theatre.h"

static bool check(Arena *arena, const char *text, size_t size, Diag *diag) {
    (void)arena;
    return script_check(&(TextFile){"f", text, size}, diag);
}

static const char SAMPLE[] = "-- Sample\n"
                             "-- It has much that looks like a fault: untis.fnd(x)\n"
                             "local LIMIT <const>, text = 0x1p4, [==[ ]] mision.say ]==] .. 'it\\'s' .. \"é\"\n"
                             "local Squad = {size = 1e3, [1] = nil; map = 2}\n"
                             "function Squad:grow(by, ...) self.size = self.size + by + select('#', ...) end\n"
                             "function table.last(list) return list[#list] end\n"
                             "first, second = 1, 2\n"
                             "function on_wave() end\n"
                             "function on_start()\n"
                             "    for i, unit in ipairs(units.find {side = 'mine'}) do\n"
                             "        if i > LIMIT then goto done end --[[ io.open ]]\n"
                             "        local place = units.position(unit)\n"
                             "        print(place.x, text:upper(), table.last {first, second}, state.anything)\n"
                             "    end\n"
                             "    ::done::\n"
                             "end\n";

static void a_sound_script_is_clean_however_it_is_saved(void **state) {
    Arena *arena = &((Theatre *)*state)->arena;
    const TextStyle STYLES[] = {STYLE_CRLF, STYLE_CR, STYLE_BOM, STYLE_TABS, STYLE_PADDED, STYLE_UNENDED};
    for (int i = -1; i < COUNT_OF(STYLES); i++) {
        const char *text = i < 0 ? SAMPLE : text_restyle(arena, SAMPLE, STYLES[i]);
        Diag diag = {0};
        check(arena, text, strlen(text), &diag);
        assert_string_equal(diag.text, "");
    }
    Label label = script_label(arena, &(TextFile){"f", "\xef\xbb\xbf-- Kite\r\n-- One.\r\n-- Two.\r\n\r\n-- No.", 37});
    assert_string_equal(label.title, "Kite");
    assert_string_equal(label.about, "One. Two.");
    assert_string_equal(script_label(arena, &(TextFile){"a/my bot.lua", "", 0}).title, "my bot");
}

static void a_error_has_its_line_its_column_and_a_suggestion(void **state) {
    (void)state;
    static const Error ERRORS[] = {
        {"local a = 1\r\nlocal b = = 2\r\n", "f:2:11", "unexpected symbol near '='"},
        {"if a != 1 then end", "f:1:6", "Lua writes `~=`"},
        {"local a = 1\na += 1", "f:2:3", "`a = a + b`"},
        {"print('é', 'x) \nprint(1)", "f:1:12", "unfinished string"},
        {"function f()\n  if true then\nend\n\n", "f:3:3", "'end' expected (to close 'function' at line 1)"},
        {"\xef\xbb\xbflocal a = untis.find()", "f:1:11", "`untis` is not defined; did you mean `units`?"},
        {"\n  order.atack_move(1, 2)", "f:2:9", "did you mean `attack_move`?"},
        {"local count = 1\nprint(cuont)", "f:2:7", "did you mean `count`?"},
        {"print(math.flor(1))", "f:1:12", "did you mean `floor`?"},
        {"local t = {units = 1}\nunits.cuont()", "f:2:7", "did you mean `count`?"},
        {"mission:say('a')", "f:1:8", "with a dot"},
        {"function on_strat() end", "f:1:10", "did you mean `on_start`?"},
        {"\xff\xfep", "f:1:1", "UTF-16"},
    };
    assert_errors(check, ERRORS, COUNT_OF(ERRORS));
    Diag diag = {0};
    TextFile several = lua_file("f", "prnit(1)\nmision.say('')\ngame.tmie()");
    assert_false(script_check(&several, &diag));
    assert_int_equal(diag.count, 3);
}

static void names_in_strings_are_checked_against_the_rules_and_the_level(void **state) {
    static const Error ERRORS[] = {
        {"mission.spawn(f(1, 'x'), 'archre', 'west')", "f:1:26", "did you mean `archer`?"},
        {"mission.wave(2, {archer = 1, peno = {1, 2}}, 'west', 'east')", "f:1:30", "did you mean `peon`?"},
        {"mission.wave(2, {['hal'] = 1}, {1, 2}, 'east')", "f:1:19", "did you mean `hall`?"},
        {"mission.wave(2, army, 'west', \"eats\")", "f:1:31", "no region called `eats`"},
        {"units.find {side = 'me'}", "f:1:20", "the choices are mine"},
        {"units.count {type = {'hall', 'wal'}, tag = 'foot'}", "f:1:30", "did you mean `wall`?"},
        {"trigger.enter('west', {palyer = 2}, f)", "f:1:24", "did you mean `player`?"},
        {"order.make(x, 'bots') game.stock 'ore'", "f:1:15", "did you mean `boots`?"},
    };
    const MatchDesc *desc = &theatre_open(state, (Cast){0})->desc;
    for (int i = 0; i < COUNT_OF(ERRORS); i++) {
        Diag diag = {0};
        TextFile file = lua_file("f", ERRORS[i].text);
        script_check_names(&file, desc->rules, desc->level, &diag);
        assert_error(&diag, ERRORS[i].place, ERRORS[i].cause);
    }
    TextFile sound = lua_file("f", "mission.spawn(1, 'arch' .. er, 'gate' .. n) my.mission.block('x') "
                                   "mission.mark('any', 'east', 'Any') units.find{type = {'peon'}, region = r}");
    assert_true(script_check_names(&sound, desc->rules, desc->level, &(Diag){0}));
}

static void a_script_and_its_libraries_share_their_globals(void **state) {
    TextFile library =
        lua_file("game/lib/bell.lua", "COUNTS = 0 return function() timer.after(1, prints) return x end");
    TextFile mission = lua_file("m.lua", "require 'bell' local x = 1 function prints() end");
    Diag diag = {0};
    assert_true(script_check(&library, &diag));
    assert_false(script_check_among(&library, (TextFiles){&mission, 1}, &diag));
    assert_int_equal(diag.count, 1);
    assert_contains(diag.text, "`x` is not defined");
    Cast cast = {.mission = "require 'tools' local count = 1 function on_start() print(counts, count) end",
                 .module = "counts = 2"};
    assert_string_equal(theatre_play(theatre_open(state, cast), 0), "2 1\n");
    cast.module = "local counts = 2";
    assert_false(theatre_try(*state, cast));
}

static void damage_is_explained(void **state) {
    (void)state;
    assert_damage_is_explained(check, SAMPLE);
}

/* Each function of the stubs exists, and the engine has no more than that. */
static void the_type_stubs_have_the_engines_functions(void **state) {
    Theatre *theatre = *state;
    FileContents stubs;
    assert_true(file_read(&theatre->arena, MYRIAD_SOURCE_DIR "/game/scripts/myriad.d.lua", SCRIPT_MAX_SIZE, &stubs,
                          &theatre->diag));
    const char *body = "local n = 0";
    int count = 0;
    for (const char *at = stubs.bytes; (at = strstr(at, "\nfunction ")); count++) {
        at += strlen("\nfunction ");
        body = arena_format(&theatre->arena, "%s assert(%.*s)", body, (int)strcspn(at, "("), at);
    }
    body = arena_format(&theatre->arena,
                        "%s for _, t in ipairs{game, units, order, map, place, timer, trigger, ui, helper, mission} do "
                        "for _ in pairs(t) do n = n + 1 end end print(n)",
                        body);
    assert_string_equal(theatre_evaluate(state, body), arena_format(&theatre->arena, "%d\n", count));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(a_sound_script_is_clean_however_it_is_saved),
        cmocka_unit_test(a_error_has_its_line_its_column_and_a_suggestion),
        THEATRE_TEST(names_in_strings_are_checked_against_the_rules_and_the_level),
        THEATRE_TEST(a_script_and_its_libraries_share_their_globals),
        cmocka_unit_test(damage_is_explained),
        THEATRE_TEST(the_type_stubs_have_the_engines_functions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
