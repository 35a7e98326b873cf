/* The HUD as a surface: what it keeps from the world, its scale, its keys and its minimap. */
#include "client/pilot.h"
#include "render/palette.h"

#include <string.h>

#define SERF BASE_LEVEL "spawn 1 serf 34 27\n"

static void a_click_on_a_button_is_one_click_and_never_reaches_the_world(void **state) {
    Pilot *pilot = pilot_start(*state, SERF);
    pilot_select(pilot, "serf");
    vec2s hold = pilot_text(pilot, "Hold");
    pilot_click(pilot, BUTTON_LEFT, hold);
    pilot_click(pilot, BUTTON_RIGHT, hold);
    pilot_click(pilot, BUTTON_RIGHT, pilot_text(pilot, "40/40"));
    pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "40/40"));
    pilot_drag(pilot, BUTTON_LEFT, hold, pilot_ground(pilot, 22, 24));
    pilot_send(pilot, (InputEvent){INPUT_WHEEL, .wheel = 3}, hold);
    pilot_frame(pilot);
    assert_int_equal(pilot->command_count, 1);
    assert_int_equal(pilot->last.kind, COMMAND_HOLD);
    assert_int_equal(pilot_selected(pilot, "serf"), 1);
    assert_true(pilot->match_ui->camera.zoom_left == 0);

    /* The click that begins a mode does not also aim it. */
    pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "Hut"));
    assert_int_equal(pilot->command_count, 1);
    assert_true(card_button_is(&pilot->controls->mode, COMMAND_BUILD));
    assert_int_equal(pilot->match_ui->scene.ghost_count, 0);
}

static void a_box_that_ends_on_a_button_selects_and_does_not_press_it(void **state) {
    Pilot *pilot = pilot_start(*state, SERF);
    pilot_select(pilot, "camp");
    pilot_drag(pilot, BUTTON_LEFT, pilot_ground(pilot, 32, 24), pilot_portrait(pilot, "serf"));
    assert_int_equal(pilot_selected(pilot, "serf"), 1);
    assert_int_equal(pilot->command_count, 0);
}

static void send_click(Pilot *pilot, vec2s pixel) {
    pilot_send(pilot, (InputEvent){.kind = INPUT_PRESS}, pixel);
    pilot_send(pilot, (InputEvent){.kind = INPUT_RELEASE}, pixel);
}

static void a_slow_frame_keeps_the_order_of_keys_buttons_and_the_world(void **state) {
    Pilot *pilot = pilot_start(*state, SERF);
    pilot_select(pilot, "serf");
    send_click(pilot, pilot_text(pilot, "Hut"));
    send_click(pilot, pilot_ground(pilot, 38, 24));
    pilot_frame(pilot);
    assert_int_equal(pilot->last.kind, COMMAND_BUILD);
    Rect map = pilot_minimap(pilot);
    pilot_send(pilot, (InputEvent){INPUT_KEY, .key = 'P'}, (vec2s){0});
    send_click(pilot, (vec2s){{map.x + 9, map.y + 9}});
    pilot_frame(pilot);
    assert_int_equal(pilot->last.kind, COMMAND_PATROL);
}

static void assert_all_on_screen(const Pilot *pilot) {
    const DrawList *list = &pilot->ui.list;
    for (const UiQuad *quad = list->quads; quad < list->quads + list->count; quad++)
        if (quad->image != UI_IMAGE_NONE) {
            assert_true(quad->rect.x >= 0 && quad->rect.x + quad->rect.width <= (float)pilot->input.width);
            assert_true(quad->rect.y >= 0 && quad->rect.y + quad->rect.height <= (float)pilot->input.height);
        }
}

static void a_click_hits_what_is_drawn_at_every_scale_and_after_a_resize(void **state) {
    static const struct {
        int width, height, percent;
        float density;
    } CASES[] = {{1024, 768, 125, 1},     {1920, 1080, 125, 1}, {1920, 1080, 200, 1}, {2560, 1440, 100, 2},
                 {1280, 900, 100, 1.25F}, {400, 300, 200, 1},   {700, 1100, 100, 1}};
    Pilot *pilot = pilot_start(*state, SERF);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        pilot->input.width = CASES[i].width;
        pilot->input.height = CASES[i].height;
        pilot->input.display_scale = CASES[i].density;
        pilot->settings.ui_scale_percent = CASES[i].percent;
        pilot_frame(pilot);
        pilot_select(pilot, "serf");
        pilot_click(pilot, BUTTON_LEFT, pilot_text(pilot, "Tower"));
        assert_all_on_screen(pilot);
        pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 33, 25));
        assert_int_equal(pilot->command_count, i + 1);
        assert_int_equal(pilot->last.product, rules_find_type(&pilot->rules, "tower"));
        assert_near(pilot->last.goal, 33, 25, 0);
        pilot_select(pilot, "camp");
    }
}

static void a_button_prints_what_the_layout_has_on_its_key_and_follows_a_rebinding(void **state) {
    Pilot *pilot = pilot_start(*state, SERF);
    pilot_select(pilot, "serf");
    assert_true(pilot_reads(pilot, "Hut Q") && pilot_reads(pilot, "Hold H"));
    memcpy(pilot->input.key_labels['Q'], "Й", sizeof "Й");
    Hotkey hold = bindings_hotkey(&pilot->settings.bindings, 'H');
    pilot->settings.bindings.keys[hold] = 'D';
    pilot_key(pilot, 'H');
    assert_true(pilot_reads(pilot, "Hut Й") && pilot_reads(pilot, "Hold D"));
    assert_int_equal(pilot->command_count, 0);
    pilot_key(pilot, 'D');
    assert_int_equal(pilot->last.kind, COMMAND_HOLD);
}

static void every_hotkey_has_a_key_of_its_own_and_a_shared_one_is_a_conflict(void **state) {
    (void)state;
    Bindings bindings = bindings_default();
    for (Hotkey hotkey = HOTKEY_NONE + 1; hotkey < HOTKEY_COUNT; hotkey++) {
        assert_int_equal(bindings_hotkey(&bindings, bindings.keys[hotkey]), hotkey);
        assert_int_equal(bindings_conflict(&bindings, hotkey), HOTKEY_NONE);
    }
    bindings.keys[HOTKEY_PAUSE] = bindings.keys[HOTKEY_MENU];
    assert_int_equal(bindings_conflict(&bindings, HOTKEY_MENU), HOTKEY_PAUSE);
    bindings.keys[HOTKEY_PAUSE] = bindings.keys[HOTKEY_MENU] = KEY_NONE;
    assert_int_equal(bindings_conflict(&bindings, HOTKEY_MENU), HOTKEY_NONE);
}

static void the_edge_pans_unless_it_is_turned_off(void **state) {
    Pilot *pilot = pilot_start(*state, SERF);
    pilot->settings.edge_pan = false;
    pilot_hover(pilot, (vec2s){{1023, 767}});
    assert_looks_at(pilot, 30, 30, 0);
    pilot->settings.edge_pan = true;
    pilot_play(pilot, 0.2);
    assert_true(pilot->match_ui->camera.focus.x > 33 && pilot->match_ui->camera.focus.z > 33);
}

static Colour minimap_colour(const Pilot *pilot, vec2s pixel) {
    Rect frame = pilot_minimap(pilot);
    const UiPicture *picture = &pilot->ui.list.pictures[UI_IMAGE_MINIMAP];
    assert_true(rect_contains(frame, pixel.x, pixel.y));
    int x = (int)((pixel.x - frame.x) / frame.width * (float)picture->width);
    int y = (int)((pixel.y - frame.y) / frame.height * (float)picture->height);
    return picture->pixels[y * picture->width + x];
}

static void the_minimap_of_an_odd_oblong_map_lines_up_to_its_far_corner(void **state) {
    Pilot *pilot = pilot_start(*state, "MYRIAD_LEVEL 1\nsize 401 171\nstart 1 30 30\nspawn 1 archer 398.5 168.5\n");
    Rect frame = pilot_minimap(pilot);
    float tile = frame.width / 401;
    assert_float_equal(frame.height, 171 * tile, 1);
    vec2s corner = {{frame.x + 398.5F * tile, frame.y + frame.height - 2.5F * tile}};
    Colour own = palette_player(1);
    Colour dot = minimap_colour(pilot, corner);
    assert_memory_equal(&dot, &own, sizeof own);
    /* The archer's sight ends where it should. */
    int32_t sight = pilot->rules.types[rules_find_type(&pilot->rules, "archer")].sight;
    Colour lit = minimap_colour(pilot, (vec2s){{corner.x - (float)(sight - 2) * tile, corner.y}});
    Colour dark = minimap_colour(pilot, (vec2s){{corner.x - (float)(sight + 3) * tile, corner.y}});
    assert_true(lit.g > dark.g + 20);

    pilot_click(pilot, BUTTON_LEFT, corner);
    assert_looks_at(pilot, 398.5F, 168.5F, 1.5F);
    pilot_key(pilot, KEY_F2);
    pilot_click(pilot, BUTTON_RIGHT, (vec2s){{frame.x + 100 * tile, frame.y + 50 * tile}});
    assert_near(pilot->last.goal, 100, 50, 1.5F);
    /* In the letterbox's bar. */
    pilot_click(pilot, BUTTON_RIGHT, (vec2s){{frame.x + 100 * tile, frame.y - 20}});
    assert_near(pilot->last.goal, 100, 0, 1.5F);
    assert_looks_at(pilot, 398.5F, 168.5F, 1.5F);
}

static void a_drag_on_the_minimap_looks_but_a_click_that_aims_does_not(void **state) {
    Pilot *pilot = pilot_start(*state, SERF);
    Rect frame = pilot_minimap(pilot);
    vec2s middle = {{frame.x + frame.width / 2, frame.y + frame.height / 2}};
    pilot_select(pilot, "serf");
    pilot_key(pilot, 'A');
    pilot_click(pilot, BUTTON_LEFT, middle);
    assert_int_equal(pilot->last.kind, COMMAND_ATTACK_MOVE);
    assert_near(pilot->last.goal, 48, 32, 0.5F);
    assert_looks_at(pilot, 30, 30, 0);
    pilot_drag(pilot, BUTTON_LEFT, middle, (vec2s){{600, middle.y}});
    assert_looks_at(pilot, 96, 32, 0.5F);
}

static bool same_minimap(const Pilot *a, const Pilot *b) {
    const UiPicture *picture = &a->ui.list.pictures[UI_IMAGE_MINIMAP];
    return !memcmp(picture->pixels, b->ui.list.pictures[UI_IMAGE_MINIMAP].pixels,
                   (size_t)picture->width * (size_t)picture->height * sizeof(Colour));
}

static void worlds_that_differ_only_under_fog_give_the_same_minimap_and_hud(void **state) {
    static const char *const LEVELS[] = {
        SERF "spawn 2 hall 70.5 10.5\nspawn 2 archer 60 40 4 4\norder 0 2 move 70 20\n", SERF "spawn 2 dummy 40 30\n"};
    Pilot *plain = pilot_start(*state, SERF);
    pilot_play(plain, 1);
    for (int seen = 0; seen < COUNT_OF(LEVELS); seen++) {
        void *second;
        pilot_enter(&second);
        Pilot *other = pilot_start(second, LEVELS[seen]);
        pilot_play(other, 1);
        assert_int_equal(same_minimap(plain, other), !seen);
        assert_int_equal(other->ui.list.count, plain->ui.list.count);
        assert_memory_equal(other->ui.list.quads, plain->ui.list.quads, (size_t)plain->ui.list.count * sizeof(UiQuad));
        pilot_leave(&second);
    }
}

static void the_minimap_has_three_states_of_fog_and_remembers_a_building(void **state) {
    Pilot *pilot =
        pilot_start(*state, BASE_LEVEL "spawn 1 witch 64 10\nspawn 2 hall 70.5 10.5\norder 0.5 1 move 40 10\n");
    pilot_play(pilot, 7);
    Rect frame = pilot_minimap(pilot);
    float tile = frame.width / 96;
    Colour seen = minimap_colour(pilot, (vec2s){{frame.x + 36 * tile, frame.y + 30 * tile}});
    Colour left = minimap_colour(pilot, (vec2s){{frame.x + 64 * tile, frame.y + 10 * tile}});
    Colour never = minimap_colour(pilot, (vec2s){{frame.x + 64 * tile, frame.y + 40 * tile}});
    Colour hall = minimap_colour(pilot, (vec2s){{frame.x + 70.5F * tile, frame.y + 10.5F * tile}});
    assert_true(seen.g > left.g && left.g > never.g);
    assert_int_equal(pilot_row(pilot, 2, "hall"), -1);
    assert_true(hall.r > 2 * left.r);
}

static void an_enemy_shows_on_the_minimap_over_the_players_own_and_leaves_no_trace(void **state) {
    Pilot *pilot = pilot_start(*state, "MYRIAD_LEVEL 1\nsize 1024 1024\nstart 1 30 30\nspawn 1 dummy 501 503\n"
                                       "spawn 1 dummy 505 505\nspawn 2 witch 503 501\norder 0 2 move 503 480\n");
    Rect frame = pilot_minimap(pilot);
    vec2s crowd = {{frame.x + frame.width * 502 / 1024, frame.y + frame.height * 502 / 1024}};
    for (int player = 2; player >= 1; player--) {
        Colour wanted = palette_player(player);
        Colour dot = minimap_colour(pilot, crowd);
        assert_memory_equal(&dot, &wanted, sizeof dot);
        if (player == 2) pilot_play(pilot, 4);
    }
}

/* Whether that digit is written on the minimap. */
static bool is_marked(const Pilot *pilot, char digit) {
    const DrawList *list = &pilot->ui.list;
    const Glyph *glyph = font_glyph(list->font, (uint32_t)digit);
    for (const UiQuad *quad = list->quads; quad < list->quads + list->count; quad++)
        if (quad->image == UI_IMAGE_FONT && (int)quad->source.x == glyph->x && (int)quad->source.y == glyph->y &&
            rect_contains(pilot_minimap(pilot), quad->rect.x, quad->rect.y))
            return true;
    return false;
}

static void the_minimap_marks_a_held_start_until_it_has_been_seen(void **state) {
    Pilot *pilot = *state;
    pilot->seats[3].controller = CONTROLLER_CLOSED;
    pilot_start(pilot, BASE_LEVEL "start 3 80 12\nspawn 1 witch 70 54\norder 0 1 move 82 54\n");
    assert_true(is_marked(pilot, '2') && !is_marked(pilot, '1') && !is_marked(pilot, '3'));
    pilot_play(pilot, 4);
    assert_false(is_marked(pilot, '2'));
}

static void a_group_button_stays_put_so_that_a_double_click_goes_there(void **state) {
    Pilot *pilot = pilot_start(*state, BASE_LEVEL "spawn 1 archer 70 10\n");
    pilot_key(pilot, KEY_F2);
    pilot->input.control = true;
    pilot_key(pilot, '7');
    pilot->input.control = false;
    pilot_click(pilot, BUTTON_LEFT, pilot_ground(pilot, 36, 24));
    assert_int_equal(pilot_selected(pilot, "archer"), 0);
    vec2s button = pilot_text(pilot, "7");
    assert_true(button.y > 768 - 50);
    pilot_click(pilot, BUTTON_LEFT, button);
    pilot_click(pilot, BUTTON_LEFT, button);
    assert_looks_at(pilot, 70, 10, 1);
}

static void a_spectator_reads_how_each_player_stands(void **state) {
    Pilot *pilot = *state;
    pilot->spectator = true;
    pilot->seats[2].controller = CONTROLLER_HARD;
    pilot_start(pilot, SERF "spawn 2 archer 70 10 7 1\n");
    assert_true(pilot_reads(pilot, "Supply Workers Army Destroyed"));
    assert_true(pilot_reads(pilot, "Player 1 500 1/16 1 0 0") && pilot_reads(pilot, "Computer (Hard) 500 7/16 0 7 0"));
    assert_false(pilot_reads(pilot, "Player 3"));
    pilot_key(pilot, KEY_F4);
    assert_true(pilot_reads(pilot, "Paused") && !pilot_reads(pilot, "orders"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PILOT_TEST(a_click_on_a_button_is_one_click_and_never_reaches_the_world),
        PILOT_TEST(a_box_that_ends_on_a_button_selects_and_does_not_press_it),
        PILOT_TEST(a_slow_frame_keeps_the_order_of_keys_buttons_and_the_world),
        PILOT_TEST(a_click_hits_what_is_drawn_at_every_scale_and_after_a_resize),
        PILOT_TEST(a_button_prints_what_the_layout_has_on_its_key_and_follows_a_rebinding),
        PILOT_TEST(every_hotkey_has_a_key_of_its_own_and_a_shared_one_is_a_conflict),
        PILOT_TEST(the_edge_pans_unless_it_is_turned_off),
        PILOT_TEST(the_minimap_of_an_odd_oblong_map_lines_up_to_its_far_corner),
        PILOT_TEST(a_drag_on_the_minimap_looks_but_a_click_that_aims_does_not),
        PILOT_TEST(worlds_that_differ_only_under_fog_give_the_same_minimap_and_hud),
        PILOT_TEST(the_minimap_has_three_states_of_fog_and_remembers_a_building),
        PILOT_TEST(an_enemy_shows_on_the_minimap_over_the_players_own_and_leaves_no_trace),
        PILOT_TEST(the_minimap_marks_a_held_start_until_it_has_been_seen),
        PILOT_TEST(a_group_button_stays_put_so_that_a_double_click_goes_there),
        PILOT_TEST(a_spectator_reads_how_each_player_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
