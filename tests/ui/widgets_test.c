#include "base/fixed.h"
#include "ui/chart.h"
#include "ui/desk.h"

static const Rect ROW = {100, 100, 318, 34};
static const Rect BOX = {100, 100, 200, 144};

static void disabled_button(Desk *desk, Ui *ui) {
    desk->clicks[0] += ui_button(ui, ROW, TR(ui, "No"), LOOK_DISABLED);
}

static void a_disabled_button_swallows_its_click(void **state) {
    Desk *desk = desk_show(state, disabled_button);
    desk_click(desk, 110, 110);
    assert_int_equal(desk->clicks[0] + desk->world_events, 0);
}

static void toggle(Desk *desk, Ui *ui) {
    desk->clicks[0] += ui_toggle(ui, ROW, TR(ui, "Sound"), &desk->on);
}

static void a_toggle_flips_by_its_label_or_its_switch(void **state) {
    Desk *desk = desk_show(state, toggle);
    desk_click(desk, 110, 110);
    assert_true(desk->on);
    desk_click(desk, 400, 110);
    assert_false(desk->on);
    assert_int_equal(desk->clicks[0], 2);
}

static void segments(Desk *desk, Ui *ui) {
    const Words labels[] = {TR(ui, "One"), TR(ui, "Two"), TR(ui, "Six")};
    desk->clicks[0] += ui_segments(ui, ROW, "count", labels, COUNT_OF(labels), &desk->value);
}

static void a_segment_is_chosen_and_only_a_change_is_reported(void **state) {
    Desk *desk = desk_show(state, segments);
    desk_click(desk, 400, 110);
    assert_int_equal(desk->value, 2);
    desk_click(desk, 260, 110);
    desk_click(desk, 260, 110);
    assert_int_equal(desk->value, 1);
    assert_int_equal(desk->clicks[0], 2);
}

/* Its track runs from 109 to 409. */
static void slider(Desk *desk, Ui *ui) {
    ui_modal(ui, "menu");
    ui_slider(ui, ROW, "size", (SliderRange){50, 200, 10}, &desk->value);
}

static void a_slider_follows_a_drag_in_steps_and_stops_at_its_ends(void **state) {
    Desk *desk = desk_show(state, slider);
    desk_press(desk, 215, 110);
    desk_frame(desk);
    assert_int_equal(desk->value, 100);
    desk_move(desk, 790, 500);
    desk_frame(desk);
    assert_int_equal(desk->value, 200);
    desk_release(desk, 0, 0);
    desk_move(desk, 300, 110);
    desk_frame(desk);
    assert_int_equal(desk->value, 50);

    desk_key(desk, UI_KEY_DOWN);
    desk_key(desk, UI_KEY_LEFT);
    desk_key(desk, UI_KEY_RIGHT);
    assert_int_equal(desk->value, 60);
}

/* It shows four rows of twenty. */
static void list(Desk *desk, Ui *ui) {
    Words labels[20];
    for (int i = 0; i < COUNT_OF(labels); i++) labels[i] = words_number(ui, i);
    if (desk->on) ui_modal(ui, "menu");
    ui_list(ui, BOX, "list", labels, COUNT_OF(labels), &desk->list);
}

static void a_list_scrolls_and_only_the_rows_in_sight_can_be_clicked(void **state) {
    Desk *desk = desk_show(state, list);
    desk_click(desk, 150, 150);
    assert_int_equal(desk->list.chosen, 1);
    desk_wheel(desk, -1);
    desk_click(desk, 150, 150);
    assert_int_equal(desk->list.chosen, 3);
    desk_click(desk, 150, 260);
    assert_int_equal(desk->list.chosen, 3);
    assert_int_equal(desk->world_events, 2);

    desk_press(desk, 290, 130);
    desk_release(desk, 290, 590);
    desk_frame(desk);
    desk_click(desk, 150, 230);
    assert_int_equal(desk->list.chosen, 19);
}

static void a_list_scrolls_to_follow_the_keyboard(void **state) {
    Desk *desk = desk_show(state, list);
    desk->on = true;
    for (int row = 0; row <= 12; row++) {
        desk_frame(desk);
        desk_key(desk, UI_KEY_DOWN);
    }
    desk_key(desk, UI_KEY_ENTER);
    assert_int_equal(desk->list.chosen, 12);
}

static void text_field(Desk *desk, Ui *ui) {
    ui_text_field(ui, ROW, "name", desk->text, sizeof desk->text, desk->on ? "0123456789" : NULL);
}

static void a_text_field_edits_whole_characters(void **state) {
    Desk *desk = desk_show(state, text_field);
    desk_click(desk, 110, 110);
    desk_type(desk, "aé€ж");
    desk_key(desk, UI_KEY_LEFT);
    desk_key(desk, UI_KEY_BACKSPACE);
    assert_string_equal(desk->text, "aéж");
    desk_key(desk, UI_KEY_HOME);
    desk_key(desk, UI_KEY_RIGHT);
    desk_key(desk, UI_KEY_DELETE);
    desk_type(desk, "\n\xff<");
    assert_string_equal(desk->text, "a<ж");
    desk_key(desk, UI_KEY_END);
    desk_type(desk, "ßßßß");
    assert_string_equal(desk->text, "a<жßßß");
    assert_int_equal(desk->world_events, 0);
}

static void a_text_field_shows_an_input_methods_unfinished_text_and_says_where_it_is(void **state) {
    Desk *desk = desk_show(state, text_field);
    desk_click(desk, 110, 110);
    desk_type(desk, "a");
    desk->input.composition = "nihao";
    desk_frame(desk);
    assert_int_equal(desk_glyph_count(desk), 6);
    assert_string_equal(desk->text, "a");
    assert_true(desk->ui.typing_pixels.y == ROW.y && desk->ui.typing_pixels.width == ROW.width);
}

static void a_text_field_has_the_keys_only_while_it_is_being_edited(void **state) {
    Desk *desk = desk_show(state, text_field);
    desk->on = true;
    desk->text[0] = '7';
    desk_type(desk, "1");
    assert_string_equal(desk->text, "7");
    desk_click(desk, 110, 110);
    assert_true(desk->ui.typing);
    desk_type(desk, "4x2");
    desk_key(desk, UI_KEY_ENTER);
    desk_type(desk, "9");
    assert_false(desk->ui.typing);
    assert_string_equal(desk->text, "42");
    assert_int_equal(desk->world_events, 2);
}

static void field_in_a_menu(Desk *desk, Ui *ui) {
    desk->clicks[0] += ui_modal(ui, "menu") != UI_KEY_OTHER;
    text_field(desk, ui);
    desk->clicks[1] += ui_button(ui, (Rect){100, 300, 80, 30}, TR(ui, "Go"), LOOK_PLAIN);
}

static void the_keyboard_alone_reaches_a_text_field_and_leaves_it(void **state) {
    Desk *desk = desk_show(state, field_in_a_menu);
    desk->text[0] = '7';
    desk_key(desk, UI_KEY_TAB);
    desk_key(desk, UI_KEY_ENTER);
    desk_type(desk, "42");
    desk_key(desk, UI_KEY_TAB);
    desk_key(desk, UI_KEY_ENTER);
    assert_string_equal(desk->text, "42");
    assert_int_equal(desk->clicks[0], 0);
    assert_int_equal(desk->clicks[1], 1);
}

static void explained_button(Desk *desk, Ui *ui) {
    (void)desk;
    ui_button(ui, (Rect){760, 570, 40, 30}, TR(ui, "Go"), LOOK_PLAIN);
    ui_tooltip(ui, TR(ui, "Marches"));
}

static void a_tooltip_waits_for_the_pointer_to_rest_and_stays_on_the_screen(void **state) {
    Desk *desk = desk_show(state, explained_button);
    desk_move(desk, 795, 595);
    desk_frame(desk);
    assert_int_equal(desk_glyph_count(desk), 2);
    for (int frame = 0; frame < 5; frame++) desk_frame(desk);
    assert_int_equal(desk_glyph_count(desk), 9);
    for (int i = 0; i < desk->ui.list.count; i++) {
        Rect rect = desk->ui.list.quads[i].rect;
        assert_true(rect.x + rect.width <= 800 && rect.y + rect.height <= 600);
    }
    Rect last_letter = desk->ui.list.quads[desk->ui.list.count - 1].rect;
    assert_true(last_letter.y + last_letter.height < 570);
    desk_move(desk, 10, 10);
    desk_frame(desk);
    assert_int_equal(desk_glyph_count(desk), 2);
}

static void long_words(Desk *desk, Ui *ui) {
    Words words = TR(ui, "Every Donaudampfschifffahrtsgesellschaftskapitän needs more room than this");
    if (desk->on)
        ui_paragraph(ui, BOX, words, (LabelStyle){0});
    else
        ui_label(ui, BOX, words, (LabelStyle){0});
}

static void long_text_is_cut_short_or_wrapped_to_fit(void **state) {
    Desk *desk = desk_show(state, long_words);
    for (int wrapped = 0; wrapped < 2; wrapped++) {
        desk->on = wrapped;
        desk_frame(desk);
        assert_in_range(desk_glyph_count(desk), wrapped ? 68 : 20, wrapped ? 68 : 50);
        for (int i = 0; i < desk->ui.list.count; i++) {
            Rect rect = desk->ui.list.quads[i].rect;
            assert_true(rect.x + rect.width / 2 < BOX.x + BOX.width);
        }
    }
}

static void chart(Desk *desk, Ui *ui) {
    static const int32_t SAMPLES[] = {0, 1000, INT32_MAX};
    const ChartLine line = {SAMPLES, COLOUR(0xff0000)};
    ui_chart(ui, (Rect){0, 0, 600, 300}, "chart", &(Chart){&line, 1, desk->value, 4});
}

static void a_chart_keeps_any_samples_inside_itself(void **state) {
    Desk *desk = desk_show(state, chart);
    for (desk->value = 0; desk->value <= 3; desk->value++) {
        desk_move(desk, 300, 100);
        desk_frame(desk);
        int strokes = 0;
        for (const UiQuad *quad = desk->ui.list.quads; quad < desk->ui.list.quads + desk->ui.list.count; quad++) {
            strokes += quad->angle != 0 || (quad->colour.g == 0 && quad->rect.width > 50);
            assert_true(rect_contains((Rect){0, 0, 600, 300}, quad->rect.x + quad->rect.width / 2,
                                      quad->rect.y + quad->rect.height / 2));
        }
        assert_int_equal(strokes, int_max(desk->value - 1, 0));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_disabled_button_swallows_its_click),
        DESK_TEST(a_toggle_flips_by_its_label_or_its_switch),
        DESK_TEST(a_segment_is_chosen_and_only_a_change_is_reported),
        DESK_TEST(a_slider_follows_a_drag_in_steps_and_stops_at_its_ends),
        DESK_TEST(a_list_scrolls_and_only_the_rows_in_sight_can_be_clicked),
        DESK_TEST(a_list_scrolls_to_follow_the_keyboard),
        DESK_TEST(a_text_field_edits_whole_characters),
        DESK_TEST(a_text_field_shows_an_input_methods_unfinished_text_and_says_where_it_is),
        DESK_TEST(a_text_field_has_the_keys_only_while_it_is_being_edited),
        DESK_TEST(the_keyboard_alone_reaches_a_text_field_and_leaves_it),
        DESK_TEST(a_tooltip_waits_for_the_pointer_to_rest_and_stays_on_the_screen),
        DESK_TEST(long_text_is_cut_short_or_wrapped_to_fit),
        DESK_TEST(a_chart_keeps_any_samples_inside_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
