#include "os/watch.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

enum { INI = 1, LUA = 2 };

static unsigned sort_file(const char *inner) {
    return strstr(inner, ".ini") ? INI : strstr(inner, ".lua") ? LUA : 0;
}

typedef struct Watcher {
    Watch *watch;
    double seconds;
} Watcher;

static Watcher begin(void) {
    scratch_write("game/rules/a.ini", "1");
    scratch_write("game/b.lua", "1");
    Watcher watcher = {.watch = watch_create()};
    watch_add_folder(watcher.watch, "game", sort_file);
    return watcher;
}

/* All that it tells in that time, at twenty frames a second. */
static unsigned pass(Watcher *watcher, double seconds) {
    unsigned told = 0;
    for (int frame = 0; frame < (int)(seconds * 20); frame++)
        told |= watch_poll(watcher->watch, watcher->seconds += 0.05);
    return told;
}

static void a_change_is_told_once_and_only_of_its_kind(void **state) {
    (void)state;
    Watcher watcher = begin();
    scratch_write("game/trace.csv", "not watched");
    assert_int_equal(pass(&watcher, 2), 0);
    scratch_write("game/rules/a.ini", "22");
    assert_int_equal(pass(&watcher, 1), INI);
    assert_int_equal(pass(&watcher, 2), 0);
    watch_destroy(watcher.watch);
}

static void a_file_that_is_still_growing_holds_back_its_own_kind_alone(void **state) {
    Watcher watcher = begin();
    unsigned told = 0;
    scratch_write("game/b.lua", "22");
    for (int size = 2; size < 12; size++) {
        scratch_write("game/rules/a.ini", arena_format(*state, "%*d", size, 1));
        told |= pass(&watcher, 0.4);
    }
    assert_int_equal(told, LUA);
    assert_int_equal(pass(&watcher, 1), INI);
    watch_destroy(watcher.watch);
}

static void a_file_that_has_gone_is_given_time_to_come_back(void **state) {
    (void)state;
    Watcher watcher = begin();
    assert_int_equal(remove("game/b.lua"), 0);
    assert_int_equal(pass(&watcher, 2.5), 0);
    scratch_write("game/b.lua", "22");
    assert_int_equal(pass(&watcher, 1), LUA);
    assert_int_equal(remove("game/b.lua"), 0);
    assert_int_equal(pass(&watcher, 4), LUA);
    watch_destroy(watcher.watch);
}

static void files_and_folders_that_come_later_are_watched_too(void **state) {
    (void)state;
    Watch *watch = watch_create();
    Watcher watcher = {.watch = watch};
    watch_add_folder(watch, "later", sort_file);
    watch_add_file(watch, "bot", LUA);
    assert_int_equal(pass(&watcher, 1), 0);
    scratch_write("later/deep/down/c.ini", "1");
    scratch_write("bot", "1");
    assert_int_equal(pass(&watcher, 2), INI | LUA);
    watch_destroy(watch);
}

static void a_change_during_the_reading_is_not_confirmed_and_is_told_again(void **state) {
    (void)state;
    Watcher watcher = begin();
    assert_true(watch_confirm(watcher.watch, INI));
    scratch_write("game/rules/a.ini", "22");
    assert_true(watch_confirm(watcher.watch, LUA));
    assert_false(watch_confirm(watcher.watch, INI));
    assert_int_equal(pass(&watcher, 1), INI);
    watch_destroy(watcher.watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_change_is_told_once_and_only_of_its_kind),
        SCRATCH_TEST(a_file_that_is_still_growing_holds_back_its_own_kind_alone),
        SCRATCH_TEST(a_file_that_has_gone_is_given_time_to_come_back),
        SCRATCH_TEST(files_and_folders_that_come_later_are_watched_too),
        SCRATCH_TEST(a_change_during_the_reading_is_not_confirmed_and_is_told_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
