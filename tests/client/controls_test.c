#include "client/hud.h"
#include "match/match.h"
#include "render/stage.h"

#include <string.h>

/* Someone at the controls, and the commands that came of it. */
typedef struct Hand {
    Stage *stage;
    Controls controls;
    bool shift;
    Command last;
    int command_count;
} Hand;

enum { LEFT_RIFLE, RIGHT_RIFLE, OWN_CANNON, UNSEEN_RIFLE, ENEMY, ALLY };

static void record(void *self, const Command *command) {
    Hand *hand = self;
    hand->last = *command;
    hand->command_count++;
}

static Hand *hand_at(Stage *stage) {
    stage_add(stage, 1, RIFLEMAN, 26, 24);
    stage_add(stage, 1, RIFLEMAN, 30, 24);
    stage_add(stage, 1, CANNON, 34, 24);
    stage_add(stage, 1, RIFLEMAN, 1, 47);
    stage_add(stage, 2, RIFLEMAN, 28, 20);
    stage_add(stage, 3, RIFLEMAN, 32, 20);
    Hand *hand = ARENA_NEW(&stage->arena, Hand);
    *hand = (Hand){stage, .controls = controls_make(&stage->arena, STAGE_CAPACITY, (CommandSink){hand, record})};
    return hand;
}

static void send(Hand *hand, InputEvent event, float x, float z) {
    Stage *stage = hand->stage;
    vec2s pixel = stage_pixel(stage, x, z);
    event.x = pixel.x;
    event.y = pixel.y;
    event.shift = hand->shift;
    controls_pointer(&hand->controls, &(Picker){&stage->surface, &stage->rules, &stage->view, 1, stage->eye}, &event);
}

static void drag(Hand *hand, Button button, float x0, float z0, float x1, float z1) {
    send(hand, (InputEvent){INPUT_PRESS, .button = button}, x0, z0);
    send(hand, (InputEvent){INPUT_RELEASE, .button = button}, x1, z1);
}

static void click(Hand *hand, Button button, float x, float z) {
    drag(hand, button, x, z, x, z);
}

static void press(Hand *hand, int key, bool control) {
    Action action = binding_action(&(InputEvent){INPUT_KEY, .key = key, .control = control});
    controls_act(&hand->controls, &hand->stage->view, action, hand->shift);
}

/* A bit for each row. */
static int selected(const Hand *hand) {
    int rows = 0;
    for (int32_t i = 0; i < hand->controls.selection.count; i++)
        rows |= 1 << unit_slot(hand->controls.selection.ids[i]);
    return rows;
}

static void assert_ordered(const Hand *hand, CommandKind kind, float x, float z) {
    assert_int_equal(hand->last.kind, kind);
    assert_int_equal(hand->last.player, 1);
    assert_int_equal(hand->last.unit_count, hand->controls.selection.count);
    assert_true(point_within(hand->last.goal, point_at(x, z), FIXED_ONE / 20));
}

static void a_click_forgives_a_near_miss_and_takes_only_own_units(void **state) {
    Hand *hand = hand_at(*state);
    click(hand, BUTTON_LEFT, 26.55F, 23.7F);
    assert_int_equal(selected(hand), 1 << LEFT_RIFLE);
    click(hand, BUTTON_LEFT, 28, 24);
    assert_int_equal(selected(hand), 0);
    click(hand, BUTTON_LEFT, 28, 20);
    assert_int_equal(selected(hand), 0);
}

static void a_box_takes_what_it_touches_and_shift_adds_or_removes(void **state) {
    Hand *hand = hand_at(*state);
    drag(hand, BUTTON_LEFT, 29.8F, 26, 24, 18);
    assert_int_equal(selected(hand), 1 << LEFT_RIFLE | 1 << RIGHT_RIFLE);
    hand->shift = true;
    drag(hand, BUTTON_LEFT, 32, 26, 36, 18);
    click(hand, BUTTON_LEFT, 26, 24);
    assert_int_equal(selected(hand), 1 << RIGHT_RIFLE | 1 << OWN_CANNON);
}

static void a_box_has_no_cap(void **state) {
    Hand *hand = hand_at(*state);
    for (int row = 0; row < 40; row++)
        for (int column = 0; column < 50; column++)
            stage_add(hand->stage, 1, RIFLEMAN, 28 + 0.1F * (float)column, 28 + 0.1F * (float)row);
    drag(hand, BUTTON_LEFT, 26, 26.5F, 35, 34);
    assert_int_equal(hand->controls.selection.count, 2000);
}

static void a_double_click_takes_a_type_on_the_screen_and_f2_takes_all(void **state) {
    Hand *hand = hand_at(*state);
    send(hand, (InputEvent){INPUT_PRESS, .double_click = true}, 26, 24);
    send(hand, (InputEvent){.kind = INPUT_RELEASE}, 26, 24);
    assert_int_equal(selected(hand), 1 << LEFT_RIFLE | 1 << RIGHT_RIFLE);
    press(hand, KEY_F2, false);
    assert_int_equal(selected(hand), (1 << ENEMY) - 1);
    press(hand, KEY_ESCAPE, false);
    assert_int_equal(selected(hand), 0);
    press(hand, 'A', true);
    assert_int_equal(selected(hand), (1 << ENEMY) - 1);
    assert_int_equal(hand->controls.mode, MODE_SELECT);
}

static void a_unit_in_a_dead_ones_slot_is_not_selected(void **state) {
    Hand *hand = hand_at(*state);
    drag(hand, BUTTON_LEFT, 24, 26, 31, 22);
    hand->stage->view.units.id[LEFT_RIFLE] += 1 << UNIT_SLOT_BITS;
    selection_refresh(&hand->controls.selection, &hand->stage->view);
    assert_int_equal(selected(hand), 1 << RIGHT_RIFLE);
}

static void a_right_click_moves_or_attacks_and_leaves_a_marker(void **state) {
    Hand *hand = hand_at(*state);
    click(hand, BUTTON_RIGHT, 40, 30);
    assert_int_equal(hand->command_count + hand->controls.marker_count, 0);
    press(hand, KEY_F2, false);
    click(hand, BUTTON_RIGHT, 40, 30);
    assert_ordered(hand, COMMAND_MOVE, 40, 30);
    assert_int_equal(hand->controls.marker_count, 1);
    click(hand, BUTTON_RIGHT, 32, 20);
    assert_ordered(hand, COMMAND_MOVE, 32, 20);
    click(hand, BUTTON_RIGHT, 28, 20);
    assert_ordered(hand, COMMAND_ATTACK, 28, 20);
    assert_int_equal(hand->last.target, hand->stage->view.units.id[ENEMY]);
    controls_step(&hand->controls, 1);
    assert_int_equal(hand->controls.marker_count, 0);
}

static void a_right_drag_forms_a_line_but_a_slip_does_not(void **state) {
    Hand *hand = hand_at(*state);
    press(hand, KEY_F2, false);
    drag(hand, BUTTON_RIGHT, 24, 30, 24.5F, 30);
    assert_false(hand->last.in_line);
    drag(hand, BUTTON_RIGHT, 24, 30, 38, 32);
    assert_ordered(hand, COMMAND_MOVE, 24, 30);
    assert_true(hand->last.in_line && point_within(hand->last.line_end, point_at(38, 32), FIXED_ONE / 20));
}

static void a_mode_ends_with_its_click_unless_shift_queues(void **state) {
    Hand *hand = hand_at(*state);
    press(hand, KEY_F2, false);
    press(hand, 'A', false);
    click(hand, BUTTON_LEFT, 40, 30);
    assert_ordered(hand, COMMAND_ATTACK_MOVE, 40, 30);
    assert_false(hand->last.append || hand->last.match_speed);
    assert_int_equal(hand->controls.mode, MODE_SELECT);

    press(hand, 'M', false);
    press(hand, 'P', false);
    hand->shift = true;
    click(hand, BUTTON_LEFT, 28, 20);
    assert_ordered(hand, COMMAND_PATROL, 28, 20);
    assert_true(hand->last.append && hand->last.match_speed);
    assert_int_equal(hand->controls.mode, MODE_PATROL);
}

static void escape_and_right_click_leave_a_mode_and_order_nothing(void **state) {
    Hand *hand = hand_at(*state);
    press(hand, KEY_F2, false);
    press(hand, 'A', false);
    click(hand, BUTTON_RIGHT, 40, 30);
    assert_int_equal(hand->controls.mode, MODE_SELECT);
    press(hand, 'P', false);
    press(hand, KEY_ESCAPE, false);
    assert_int_equal(hand->controls.mode, MODE_SELECT);
    assert_int_equal(hand->command_count, 0);
    assert_int_equal(hand->controls.selection.count, 4);
}

static void keys_hold_stop_and_set_stances(void **state) {
    static const struct {
        int key;
        CommandKind kind;
        Stance stance;
    } CASES[] = {{'H', COMMAND_HOLD, 0},
                 {'S', COMMAND_STOP, 0},
                 {'X', COMMAND_STANCE, STANCE_DEFENSIVE},
                 {'Z', COMMAND_STANCE, STANCE_AGGRESSIVE},
                 {'C', COMMAND_STANCE, STANCE_HOLD_FIRE}};
    Hand *hand = hand_at(*state);
    press(hand, KEY_F2, false);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        press(hand, CASES[i].key, false);
        assert_ordered(hand, CASES[i].kind, 0, 0);
        assert_int_equal(hand->last.stance, CASES[i].stance);
    }
}

/* The glyphs of a draw list, read back as text with no spaces. Each must lie on the screen. */
static const char *read_hud(Stage *stage, const Hud *hud, DrawList *list) {
    hud_draw(hud, list);
    char *text = ARENA_ARRAY(&stage->arena, char, list->count + 1);
    char *end = text;
    for (const UiQuad *quad = list->quads; quad < list->quads + list->count; quad++) {
        assert_true(quad->rect.x >= 0 && quad->rect.x + quad->rect.width <= hud->width);
        assert_true(quad->rect.y >= 0 && quad->rect.y + quad->rect.height <= hud->height);
        for (int code = FONT_FIRST + 1; quad->ramp > 0 && code <= FONT_LAST; code++) {
            const Glyph *glyph = font_glyph(list->font, (char)code);
            if ((float)glyph->x == quad->glyph.x && (float)glyph->y == quad->glyph.y) *end++ = (char)code;
        }
    }
    return text;
}

static void the_hud_tells_the_selection_refusals_and_the_outcome_at_any_size(void **state) {
    static const float SIZES[][2] = {{320, 200}, {1024, 768}, {3840, 2160}};
    Stage *stage = *state;
    Hand *hand = hand_at(stage);
    DrawList *list = ARENA_NEW(&stage->arena, DrawList);
    list->font = font_bake(&stage->arena);
    press(hand, KEY_F2, false);
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        Hud hud = {SIZES[i][0], SIZES[i][1], &stage->rules, &stage->view, &hand->controls, .hints = true};
        hud.notice = refusal_text(REFUSAL_OFF_MAP);
        hud.winner = 3;
        const char *text = read_hud(stage, &hud, list);
        assert_non_null(strstr(text, "4selected:Rifleman3Cannon1"));
        assert_non_null(strstr(text, "offthemap"));
        assert_non_null(strstr(text, "Victory"));
        hud.winner = 2;
        assert_non_null(strstr(read_hud(stage, &hud, list), "Defeat"));
        hud.winner = MATCH_UNDECIDED;
        assert_null(strstr(read_hud(stage, &hud, list), "Defeat"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_click_forgives_a_near_miss_and_takes_only_own_units),
        STAGE_TEST(a_box_takes_what_it_touches_and_shift_adds_or_removes),
        STAGE_TEST(a_box_has_no_cap),
        STAGE_TEST(a_double_click_takes_a_type_on_the_screen_and_f2_takes_all),
        STAGE_TEST(a_unit_in_a_dead_ones_slot_is_not_selected),
        STAGE_TEST(a_right_click_moves_or_attacks_and_leaves_a_marker),
        STAGE_TEST(a_right_drag_forms_a_line_but_a_slip_does_not),
        STAGE_TEST(a_mode_ends_with_its_click_unless_shift_queues),
        STAGE_TEST(escape_and_right_click_leave_a_mode_and_order_nothing),
        STAGE_TEST(keys_hold_stop_and_set_stances),
        STAGE_TEST(the_hud_tells_the_selection_refusals_and_the_outcome_at_any_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
