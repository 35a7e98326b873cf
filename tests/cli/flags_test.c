#include "cli/options.h"
#include "support/texts.h"
#include "test.h"

static bool accepts(Flag flag, const char *text) {
    return flag.read(&flag, text, &(Diag){0});
}

static void assert_refuses(Flag flag, const char *text, const char *cause) {
    Diag diag = {0};
    assert_false(flag.read(&flag, text, &diag));
    assert_contains(diag.text, cause);
}

static void a_size_is_two_whole_numbers_within_the_limit(void **state) {
    (void)state;
    Size size = {0};
    Flag flag = flag_size("", 4096, &size);
    assert_true(accepts(flag, "1280x720") && size.width == 1280 && size.height == 720);
    assert_true(accepts(flag, "1X4096") && size.width == 1 && size.height == 4096);
    assert_refuses(flag, "1280", "--size must be WxH");
    assert_refuses(flag, "1280x", "missing");
    assert_refuses(flag, "0x720", "from 1 to 4096");
    assert_refuses(flag, "8x8x8", "plain number");
}

static void a_list_of_distances_has_as_many_as_its_flag_names(void **state) {
    (void)state;
    Fixed camera[3] = {0};
    Flag flag = flag_distances("camera", "X,Z,DISTANCE", "", camera);
    assert_true(accepts(flag, "1.5, -2,30"));
    assert_memory_equal(camera, ((Fixed[]){1536, -2048, 30720}), sizeof camera);
    assert_refuses(flag, "1,2", "--camera must be X,Z,DISTANCE");
    assert_refuses(flag, "1,2,3,4", "--camera must be X,Z,DISTANCE");
    assert_refuses(flag, "1,,3", "missing");
}

static void a_choice_gives_its_place_in_the_list(void **state) {
    (void)state;
    int choice = -1;
    Flag flag = flag_choice("scene", "battle|march|crossing", "", &choice);
    assert_true(accepts(flag, "battle") && choice == 0);
    assert_true(accepts(flag, "CROSSING") && choice == 2);
    assert_refuses(flag, "mar", "battle|march|crossing");
    assert_refuses(flag, "", "but is nothing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_size_is_two_whole_numbers_within_the_limit),
        cmocka_unit_test(a_list_of_distances_has_as_many_as_its_flag_names),
        cmocka_unit_test(a_choice_gives_its_place_in_the_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
