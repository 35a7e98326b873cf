/* Who gets each event: ids, anchors, capture, scale and the keyboard. */
#include "base/fixed.h"
#include "ui/desk.h"

static const Rect FIRST = {100, 100, 120, 40};
static const Rect SECOND = {100, 150, 120, 40};

static void two_buttons(Desk *desk, Ui *ui) {
    desk->clicks[0] += ui_button(ui, FIRST, TR(ui, "First"), LOOK_PLAIN);
    desk->clicks[1] += ui_button(ui, SECOND, TR(ui, "Second"), LOOK_PLAIN);
}

static void a_press_and_release_on_a_button_is_one_click_that_the_world_never_sees(void **state) {
    Desk *desk = desk_show(state, two_buttons);
    desk_press(desk, 110, 110);
    for (int frame = 0; frame < 3; frame++) desk_frame(desk);
    assert_int_equal(desk->clicks[0], 0);
    desk_release(desk, 200, 130);
    for (int frame = 0; frame < 3; frame++) desk_frame(desk);
    assert_int_equal(desk->clicks[0], 1);
    assert_int_equal(desk->clicks[1], 0);
    assert_int_equal(desk->world_events, 0);

    desk_click(desk, 400, 400);
    assert_int_equal(desk->world_events, 2);
}

static void a_drag_stays_with_where_it_began(void **state) {
    Desk *desk = desk_show(state, two_buttons);
    desk_press(desk, 110, 110);
    desk_move(desk, 400, 400);
    desk_frame(desk);
    assert_true(desk->ui.over_ui);
    desk_release(desk, 110, 160);
    desk_frame(desk);
    assert_int_equal(desk->world_events, 0);

    desk_press(desk, 400, 400);
    desk_move(desk, 110, 110);
    desk_frame(desk);
    assert_false(desk->ui.over_ui);
    desk_release(desk, 110, 110);
    desk_frame(desk);
    assert_int_equal(desk->world_events, 3);
    assert_int_equal(desk->clicks[0] + desk->clicks[1], 0);
}

static void a_slow_frame_changes_no_click(void **state) {
    Desk *desk = desk_show(state, two_buttons);
    desk_press(desk, 110, 110);
    desk_release(desk, 110, 110);
    desk_press(desk, 110, 160);
    desk_release(desk, 110, 160);
    desk_move(desk, 700, 500);
    desk_frame(desk);
    assert_int_equal(desk->clicks[0], 1);
    assert_int_equal(desk->clicks[1], 1);
}

static void corner_button(Desk *desk, Ui *ui) {
    desk->clicks[0] +=
        ui_button(ui, rect_inset(ui_panel(ui, ANCHOR_BOTTOM_RIGHT, 141, 63), 10, 10), TR(ui, "Go"), LOOK_PLAIN);
}

static void assert_hit_as_drawn(Desk *desk) {
    desk_frame(desk);
    /* After the panel and its border. */
    Rect face = desk->ui.list.quads[2].rect;
    assert_float_equal(face.width, 121 * desk->input.scale, 1);
    assert_float_equal(face.x + face.width, (float)desk->input.width - 18 * desk->input.scale, 1);
    desk->clicks[0] = 0;
    desk_click(desk, face.x - 1, face.y);
    desk_click(desk, face.x, face.y - 1);
    desk_click(desk, face.x + face.width, face.y);
    desk_click(desk, face.x, face.y + face.height);
    assert_int_equal(desk->clicks[0], 0);
    desk_click(desk, face.x, face.y);
    desk_click(desk, face.x + face.width - 1, face.y + face.height - 1);
    assert_int_equal(desk->clicks[0], 2);
    assert_int_equal(desk->world_events, 0);
}

static void a_click_hits_what_is_drawn_there_at_any_scale_and_after_a_resize(void **state) {
    static const float SCALES[] = {1, 1.25F, 2};
    Desk *desk = desk_show(state, corner_button);
    for (int i = 0; i < COUNT_OF(SCALES); i++) {
        desk->input.scale = SCALES[i];
        assert_hit_as_drawn(desk);
        desk->input.width += 333;
        desk->input.height += 177;
        assert_hit_as_drawn(desk);
    }
}

static void anchored_panel(Desk *desk, Ui *ui) {
    ui_panel(ui, (Anchor)desk->value, 100, 50);
}

static void panels_lie_in_nine_regions_and_keep_the_pointer(void **state) {
    static const float LEFTS[] = {8, 350, 692};
    static const float TOPS[] = {8, 275, 542};
    Desk *desk = desk_show(state, anchored_panel);
    for (desk->value = 0; desk->value < 9; desk->value++) {
        desk_frame(desk);
        Rect drawn = desk->ui.list.quads[0].rect;
        assert_float_equal(drawn.x, LEFTS[desk->value % 3], 0);
        assert_float_equal(drawn.y, TOPS[desk->value / 3], 0);
        desk_click(desk, drawn.x + 5, drawn.y + 5);
        desk_wheel(desk, 1);
        assert_true(desk->ui.over_ui);
    }
    assert_int_equal(desk->world_events, 0);
}

static void moving_twins(Desk *desk, Ui *ui) {
    for (int turn = 0; turn < 2; turn++) {
        int twin = desk->on ? 1 - turn : turn;
        UiId outer = ui_enter(ui, "twin", twin);
        desk->clicks[twin] += ui_button(ui, twin ? SECOND : FIRST, TR(ui, "Same"), LOOK_PLAIN);
        ui_leave(ui, outer);
    }
}

static void an_id_follows_its_label_and_scope_rather_than_its_turn(void **state) {
    Desk *desk = desk_show(state, moving_twins);
    desk_press(desk, 110, 160);
    desk->on = true;
    desk_frame(desk);
    desk_release(desk, 110, 160);
    desk_frame(desk);
    assert_int_equal(desk->clicks[0], 0);
    assert_int_equal(desk->clicks[1], 1);
    assert_int_not_equal(ui_id(&desk->ui, "a", 0), ui_id(&desk->ui, "b", 0));
    assert_int_not_equal(ui_id(&desk->ui, "a", 0), ui_id(&desk->ui, "a", 1));
}

static void menu_over_menu(Desk *desk, Ui *ui) {
    desk->clicks[2] += ui_modal(ui, "under") == UI_KEY_ENTER;
    two_buttons(desk, ui);
    if (desk->on) desk->clicks[3] += ui_modal(ui, "over") == UI_KEY_ENTER;
}

static void the_top_modal_takes_all_input(void **state) {
    Desk *desk = desk_show(state, menu_over_menu);
    desk->on = true;
    desk_frame(desk);
    desk_click(desk, 110, 110);
    desk_key(desk, UI_KEY_ENTER);
    assert_memory_equal(desk->clicks, ((int[]){0, 0, 0, 1}), sizeof desk->clicks);
    assert_int_equal(desk->world_events, 0);
}

static void the_keyboard_walks_through_a_menu(void **state) {
    Desk *desk = desk_show(state, menu_over_menu);
    desk_key(desk, UI_KEY_ENTER);
    assert_memory_equal(desk->clicks, ((int[]){0, 0, 1, 0}), sizeof desk->clicks);
    desk_key(desk, UI_KEY_UP);
    desk_key(desk, UI_KEY_ENTER);
    assert_memory_equal(desk->clicks, ((int[]){0, 1, 1, 0}), sizeof desk->clicks);
    desk_key(desk, UI_KEY_TAB);
    desk_key(desk, UI_KEY_SPACE);
    assert_memory_equal(desk->clicks, ((int[]){1, 1, 1, 0}), sizeof desk->clicks);
}

static void without_a_menu_keys_are_the_worlds(void **state) {
    Desk *desk = desk_show(state, two_buttons);
    desk_key(desk, UI_KEY_TAB);
    desk_key(desk, UI_KEY_ENTER);
    assert_int_equal(desk->world_events, 2);
    assert_int_equal(desk->clicks[0], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_press_and_release_on_a_button_is_one_click_that_the_world_never_sees),
        DESK_TEST(a_drag_stays_with_where_it_began),
        DESK_TEST(a_slow_frame_changes_no_click),
        DESK_TEST(a_click_hits_what_is_drawn_there_at_any_scale_and_after_a_resize),
        DESK_TEST(panels_lie_in_nine_regions_and_keep_the_pointer),
        DESK_TEST(an_id_follows_its_label_and_scope_rather_than_its_turn),
        DESK_TEST(the_top_modal_takes_all_input),
        DESK_TEST(the_keyboard_walks_through_a_menu),
        DESK_TEST(without_a_menu_keys_are_the_worlds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
