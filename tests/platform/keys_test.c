/* SDL's events from other keyboards, layouts and input methods. No display is needed. */
#include "platform/sdl/events.h"
#include "platform/window.h"
#include "test.h"

enum { E_ACUTE = 0xe9, CYRILLIC_SHORT_I = 0x439 };

static SDL_Keycode azerty(SDL_Scancode place) {
    if (place == SDL_SCANCODE_Q) return 'a';
    return place == SDL_SCANCODE_2 ? E_ACUTE : SDLK_UNKNOWN;
}

static SDL_Keycode russian(SDL_Scancode place) {
    if (place == SDL_SCANCODE_Q) return CYRILLIC_SHORT_I;
    return place == SDL_SCANCODE_2 ? '2' : SDLK_UNKNOWN;
}

static InputEvent press(Input *input, SDL_Keysym keysym) {
    input_take_event(input, &(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
    return input->events[input->event_count - 1];
}

static void assert_layout(SDL_Keycode (*layout)(SDL_Scancode), const char *printed_on_q) {
    Input input = {0};
    InputEvent two = press(&input, (SDL_Keysym){SDL_SCANCODE_2, layout(SDL_SCANCODE_2), .mod = KMOD_LCTRL});
    assert_true(two.key == '2' && two.control);
    assert_int_equal(press(&input, (SDL_Keysym){SDL_SCANCODE_Q, .sym = layout(SDL_SCANCODE_Q)}).key, 'Q');

    keys_label(&input, layout);
    assert_string_equal(input.key_labels['2'], "2");
    assert_string_equal(input.key_labels['Q'], printed_on_q);
    assert_string_equal(input.key_labels['['], "[");
}

static void a_key_is_its_place_and_its_label_is_the_layouts(void **state) {
    (void)state;
    assert_layout(azerty, "A");
    assert_layout(russian, "Й");
}

static void escape_is_found_where_it_was_moved_to(void **state) {
    (void)state;
    assert_int_equal(press(&(Input){0}, (SDL_Keysym){SDL_SCANCODE_CAPSLOCK, .sym = SDLK_ESCAPE}).key, KEY_ESCAPE);
}

static void the_pointer_is_in_pixels_on_a_dense_display(void **state) {
    (void)state;
    Input input = {.display_scale = 2};
    input_take_event(&input, &(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT,
                                                     .state = SDL_PRESSED, .x = 30, .y = 40}});
    assert_true(input.events[0].kind == INPUT_PRESS && input.events[0].button == BUTTON_RIGHT);
    assert_true(input.events[0].x == 60 && input.events[0].y == 80);
}

static void command_counts_as_ctrl(void **state) {
    (void)state;
    assert_true(press(&(Input){0}, (SDL_Keysym){SDL_SCANCODE_1, '1', .mod = KMOD_LGUI}).control);
    assert_false(press(&(Input){0}, (SDL_Keysym){SDL_SCANCODE_1, '1', .mod = KMOD_LALT}).control);
}

static void an_input_methods_text_is_typed_only_once_it_is_finished(void **state) {
    (void)state;
    Input input = {0};
    input_take_event(&input, &(SDL_Event){.edit = {SDL_TEXTEDITING, .text = "´"}});
    assert_string_equal(input.composition, "´");
    assert_int_equal(input.event_count, 0);
    input_take_event(&input, &(SDL_Event){.text = {SDL_TEXTINPUT, .text = "é"}});
    assert_string_equal(input.composition, "");
    assert_string_equal(input.events[0].text, "é");
}

static SDL_Rect told_area;

/* Takes the place of SDL's own. Its parameter is constant only in later versions, so the name is given apart. */
void note_text_area(const SDL_Rect *area) __asm__("SDL_SetTextInputRect");
void note_text_area(const SDL_Rect *area) {
    told_area = *area;
}

static void an_input_method_is_told_where_the_field_is(void **state) {
    (void)state;
    SCOPED Arena arena = {0};
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    Window *window = window_open(&arena, &(WindowDesc){"", 200, 200, .api = WINDOW_GLES}, &(Diag){0});
    assert_non_null(window);
    for (int y = 20; y < 40; y += 10) {
        window_apply(window, (WindowRequests){.text_input = true, .text_area = {10, (float)y, 100, 30}});
        assert_memory_equal(&told_area, (&(SDL_Rect){10, y, 100, 30}), sizeof told_area);
    }
    window_close(window);
    display_disconnect();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_its_place_and_its_label_is_the_layouts),
        cmocka_unit_test(escape_is_found_where_it_was_moved_to),
        cmocka_unit_test(the_pointer_is_in_pixels_on_a_dense_display),
        cmocka_unit_test(command_counts_as_ctrl),
        cmocka_unit_test(an_input_methods_text_is_typed_only_once_it_is_finished),
        cmocka_unit_test(an_input_method_is_told_where_the_field_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
