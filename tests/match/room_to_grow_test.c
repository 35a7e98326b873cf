/* A player has room for more units if its starting ones can add any, by whatever list of actions. */
#include "base/text.h"
#include "match/saving.h"

#include <string.h>

static int32_t room_with(const char *keys) {
    Arena arena = {0};
    const char *text = arena_format(&arena,
                                    "[game]\nunit_limit = 500\n[unit hall]\nhealth = 9\nfootprint = 2\nmakes = imp\n"
                                    "[unit imp]\nhealth = 9\n[modifier plague]\non_death = spawn imp\n"
                                    "[ability split]\ndo = spawn imp\n[unit first]\nhealth = 9\n%s",
                                    keys);
    Rules rules;
    Diag diag = {0};
    if (!rules_parse(&arena, &(TextFile){"rules", text, strlen(text)}, 1, &rules, &diag)) fail_msg("%s", diag.text);
    MatchDesc desc = saving_desc(&arena, &rules, "size 16 16\nspawn 1 first 4 4\nspawn 2 imp 12 12\n", 0);
    Match *match = saving_create(&desc);
    int32_t room = match_make_view(match, &arena).capacity;
    match_destroy(match);
    arena_free(&arena);
    return room;
}

static void only_a_player_who_can_add_units_has_room_for_them(void **state) {
    (void)state;
    static const char *const GROWERS[] = {
        "abilities = split\n",
        "abilities = own\n[ability own]\ndo = after 1: run split\n",
        "abilities = own\n[ability own]\ntargets = enemy\ndo = convert\n",
        "abilities = own\n[ability own]\ndo = morph into hall\n",
        "weapon = own\n[weapon own]\ndamage = 1\nrange = 1\napplies = plague\n",
        "modifiers = own\n[modifier own]\nabilities = split\n",
    };
    for (int i = 0; i < COUNT_OF(GROWERS); i++) assert_in_range(room_with(GROWERS[i]), 502, 2000);
    assert_in_range(room_with("abilities = own\n[ability own]\ndo = heal 1, morph into first, run own\n"), 2, 499);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_a_player_who_can_add_units_has_room_for_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
