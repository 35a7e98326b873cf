/* What the default game offers its menus. */
#include "client/files/catalogue.h"
#include "match/match.h"
#include "project/game.h"
#include "support/scratch.h"
#include "ui/font.h"
#include "ui/utf8.h"

#define GAME MYRIAD_SOURCE_DIR "/game"

static void assert_drawable(const Font *font, const char *text) {
    for (const char *next = text; *next;)
        if (!font_has(font, utf8_next(&next))) fail_msg("the font lacks a character of: %s", text);
}

static void all_is_listed_and_the_font_can_draw_every_language(void **state) {
    Diag diag = {0};
    GameCatalogue catalogue = catalogue_load(*state, &(GameFolder){.own = GAME}, &diag);
    assert_string_equal(diag.text, "");
    assert_true(catalogue.maps.count >= 4 && catalogue.battles.count >= 1);
    assert_int_equal(level_start_count(&catalogue.maps.items[0].level), 2);
    assert_string_equal(catalogue_language(&catalogue, "de")->title, "Deutsch");

    Font *font = font_create(NULL);
    for (int i = 0; i < catalogue.language_count; i++) {
        const Language *language = &catalogue.languages[i].language;
        for (const Translation *entry = language->entries; entry < language->entries + language->count; entry++) {
            assert_drawable(font, entry->english);
            assert_drawable(font, entry->translated);
        }
    }
    font_destroy(font);
}

static void a_battle_is_fought_behind_the_main_menu(void **state) {
    Rules rules;
    Level level;
    Diag diag = {0};
    assert_true(game_load_rules(*state, &(GameFolder){.own = GAME}, &rules, &diag) &&
                game_load_level(*state, GAME "/menu.level", &level, &diag));
    Match *match = match_create(&(MatchDesc){.level = &level, .rules = &rules}, &diag);
    assert_non_null(match);
    int32_t alive = match_alive(match);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) match_step(match);
    assert_in_range(match_alive(match), alive / 2, alive - 10);
    match_destroy(match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(all_is_listed_and_the_font_can_draw_every_language),
        SCRATCH_TEST(a_battle_is_fought_behind_the_main_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
