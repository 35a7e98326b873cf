/* A game's theme, pictures, cursors and fonts, from its files to the screen, a pack and a server's art. */
#include "asset/image.h"
#include "client/packs/bundle.h"
#include "client/packs/pack_pictures.h"
#include "menus/visit.h"
#include "support/texts.h"
#include "ui/picture.h"

#include <string.h>

#define RULES "game/rules/look.ini"

/* The tests tell pictures apart by their widths. */
static void write_picture(Arena *arena, const char *path, int width) {
    Bytes png = image_encode(arena, &(Image){ARENA_ARRAY(arena, Rgba, width * 4), width, 4});
    assert_true(folder_make_for(path, &(Diag){0}) && file_replace(path, png.at, png.size, &(Diag){0}));
}

static bool shows_picture(const Visit *visit, int width) {
    const DrawList *list = &visit->app->ui.list;
    for (const UiQuad *quad = list->quads; quad < list->quads + list->count; quad++)
        if (quad->image == UI_IMAGE_GAME && list->game_pictures[quad->game_picture].width == width) return true;
    return false;
}

static const char *errors_of(const Visit *visit) {
    return visit->app->console.errors[TOPIC_INTERFACE].text;
}

static void the_menu_has_the_games_look_and_follows_its_files(void **state) {
    write_picture(*state, "game/menu.png", 5);
    write_picture(*state, "game/logo.png", 6);
    write_picture(*state, "game/arrow.png", 7);
    scratch_write("game/bad.ttf", "no font");
    scratch_write(RULES, "[interface]\npanel = #eeeeee\nmenu_picture = menu.png\nlogo = logo.png\n"
                         "cursor = arrow.png, 2 90\nfont = bad.ttf\n");
    Visit *visit = visit_begin(*state);
    assert_true(shows_picture(visit, 5) && shows_picture(visit, 6) && !colour_is_light(THEME_TEXT));
    CursorPicture cursor = visit->app->requests.cursor_picture;
    assert_true(cursor.width == 7 && cursor.hot_x == 2 && cursor.hot_y == 3);
    assert_contains(errors_of(visit), "bad.ttf: error: cannot use this as a font");

    write_picture(*state, "game/logo.png", 8);
    visit_pass(visit, 2);
    visit_settle(visit);
    assert_true(shows_picture(visit, 8));
    scratch_write(RULES, "[interface]\nlogo = lost.png\n");
    visit_pass(visit, 2);
    visit_settle(visit);
    assert_true(colour_is_light(THEME_TEXT) && !visit->app->requests.cursor_picture.rgba);
    assert_contains(errors_of(visit), "lost.png");
    assert_null(strstr(errors_of(visit), "bad.ttf"));
    visit_end(visit);
}

static void write_game_with_icons(Arena *arena) {
    static const char *const FILES[] = {"ore", "face", "worker", "snare", "flag", "pictures/boss", "pictures/logo"};
    for (int i = 0; i < COUNT_OF(FILES); i++) write_picture(arena, arena_format(arena, "game/%s.png", FILES[i]), 5 + i);
    scratch_write(RULES, "[change resource ore]\nicon = ore.png\n[change unit medic]\nportrait = face.png\n"
                         "icon = worker.png\n[change ability snare]\nicon = snare.png\n"
                         "[interface]\nmove_cursor = flag.png\nlogo = pictures/logo.png\n");
}

static void the_hud_shows_icons_and_the_cursor_shows_the_order(void **state) {
    write_game_with_icons(*state);
    scratch_write("game/levels/m.level", "MYRIAD_LEVEL 1\nsize 48 48\nscript m.lua\nspawn 1 medic 24 24\n");
    scratch_write("game/levels/m.lua", "");
    Visit *visit = visit_begin(*state);
    visit_click(visit, "Missions");
    visit_click(visit, "Start");
    visit->input.pointer_inside = true;
    visit->input.pointer_x = visit->input.pointer_y = 300;
    visit_settle(visit);
    assert_true(shows_picture(visit, 5) && !shows_picture(visit, 6) && !visit->app->requests.cursor_picture.rgba);
    visit_key(visit, visit->app->settings.bindings.keys[HOTKEY_SELECT_ARMY]);
    assert_true(shows_picture(visit, 6) && shows_picture(visit, 8));
    assert_int_equal(visit->app->requests.cursor_picture.width, 9);
    visit_end(visit);
}

static void a_server_sends_what_a_match_shows_and_its_pictures_come_first(void **state) {
    write_game_with_icons(*state);
    Visit *visit = visit_begin(*state);
    Diag diag = {0};
    PackFile pack = pack_file_begin(*state, visit->app->desc.game, &diag);
    pack_put_match_pictures(&pack, visit->app->desc.rules);
    assert_string_equal(diag.text, "");
    assert_true(pack_file_find(&pack, "snare.png") && pack_file_find(&pack, "pictures/boss.png"));
    assert_true(!pack_file_find(&pack, "flag.png") && pack_file_find(&pack, "pictures/logo.png"));

    write_picture(*state, "sent/pictures/logo.png", 15);
    interface_art_use_match(visit->app->interface_art, &(GameFolder){.own = "sent"});
    visit_settle(visit);
    assert_true(shows_picture(visit, 15));
    interface_art_use_match(visit->app->interface_art, NULL);
    visit_settle(visit);
    assert_true(shows_picture(visit, 11));
    visit_end(visit);
}

static void another_format_is_sent_as_png_and_refused_if_it_is_not(void **state) {
    static const uint8_t TGA[18 + 3 * 3] = {[2] = 2, [12] = 3, [14] = 1, [16] = 24};
    const char *path = "game/pictures/a.tga";
    assert_true(folder_make_for(path, &(Diag){0}) && file_replace(path, TGA, sizeof TGA, &(Diag){0}));
    Visit *visit = visit_begin(*state);
    PackFile pack = pack_file_begin(*state, visit->app->desc.game, &(Diag){0});
    pack_put_match_pictures(&pack, visit->app->desc.rules);
    assert_true(image_is_png(pack_file_find(&pack, "pictures/a.tga")->contents));
    assert_true(ui_picture_size(&visit->app->ui, "pictures/a.tga").width > 0);

    interface_art_use_match(visit->app->interface_art, &(GameFolder){.own = "game", .from_server = true});
    visit_settle(visit);
    assert_false(ui_picture_size(&visit->app->ui, "pictures/a.tga").width > 0);
    assert_contains(errors_of(visit), "is no PNG or JPEG");
    visit_end(visit);
}

static void a_bundle_has_every_file_that_the_interface_names(void **state) {
    static const char *const FILES[] = {"a.ttf", "logo.png", "arrow.png", "icon of a.png", "pictures/deep/b.jpg"};
    scratch_write("game/rules/a.ini", "[unit a]\nhealth = 1\nmodel = none\nicon = icon of a.png\n"
                                      "[interface]\ntitle_font = a.ttf\nlogo = logo.png\ncursor = arrow.png\n");
    scratch_write("game/unused.png", "");
    for (int i = 0; i < COUNT_OF(FILES); i++) scratch_write(arena_format(*state, "game/%s", FILES[i]), "bytes");
    PackFile pack = {.arena = *state};
    assert_true(bundle_collect(*state, &(GameFolder){.own = "game"}, &pack.files, &(Diag){0}));
    for (int i = 0; i < COUNT_OF(FILES); i++) assert_non_null(pack_file_find(&pack, FILES[i]));
    assert_null(pack_file_find(&pack, "unused.png"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_menu_has_the_games_look_and_follows_its_files),
        SCRATCH_TEST(the_hud_shows_icons_and_the_cursor_shows_the_order),
        SCRATCH_TEST(a_server_sends_what_a_match_shows_and_its_pictures_come_first),
        SCRATCH_TEST(another_format_is_sent_as_png_and_refused_if_it_is_not),
        SCRATCH_TEST(a_bundle_has_every_file_that_the_interface_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
