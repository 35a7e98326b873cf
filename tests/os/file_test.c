#include "os/file.h"
#include "os/system.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void a_file_reads_back_whole_up_to_the_limit_and_no_further(void **state) {
    Arena *arena = *state;
    static const size_t SIZES[] = {0, 1, 65535, 65536, 65537, 300000};
    char *bytes = ARENA_ARRAY(arena, char, 300000);
    for (int at = 0; at < 300000; at++) bytes[at] = (char)(at % 251);
    for (size_t index = 0; index < sizeof SIZES / sizeof *SIZES; index++) {
        size_t size = SIZES[index];
        FileContents contents;
        Diag diag = {0};
        assert_true(file_replace("a", bytes, size, &diag));
        assert_true(file_read(arena, "a", size, &contents, &diag));
        assert_int_equal(contents.size, size);
        assert_memory_equal(contents.bytes, bytes, size);
        assert_int_equal(contents.bytes[size], 0);
        if (!size) continue;
        assert_false(file_read(arena, "a", size - 1, &contents, &diag));
        assert_error(&diag, "a", "larger than the limit");
    }
    assert_int_equal(scratch_count(), 1);
}

static void what_cannot_be_read_is_named_with_the_reason(void **state) {
    static const char *const CASES[][2] = {
        {"missing", "No such file"}, {".", "Is a directory"}, {"/dev/zero", "larger than the limit"}};
    for (int index = 0; index < 3; index++) {
        Diag diag = {0};
        assert_false(file_read(*state, CASES[index][0], 1000, &(FileContents){0}, &diag));
        assert_error(&diag, CASES[index][0], CASES[index][1]);
    }
}

static void the_old_file_stays_until_the_commit(void **state) {
    FileWriter writer;
    scratch_write("a", "old");
    assert_true(file_begin(&writer, "a", &(Diag){0}));
    assert_true(fputs("new", writer.stream) >= 0 && !fflush(writer.stream));
    assert_string_equal(scratch_read(*state, "a"), "old");
    assert_true(file_commit(&writer, &(Diag){0}));
    assert_string_equal(scratch_read(*state, "a"), "new");
}

static void a_write_that_runs_out_of_room_keeps_the_old_file_and_leaves_no_draft(void **state) {
    scratch_write("a", "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    /* The first fails only when it is flushed, and the second while it is written. */
    for (size_t size = 200; size <= 200000; size *= 1000) {
        Diag diag = {0};
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}), 0);
        bool written = file_replace("a", ARENA_ARRAY(*state, char, size), size, &diag);
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
        assert_false(written);
        assert_error(&diag, "a", "File too large");
        assert_string_equal(scratch_read(*state, "a"), "old");
        assert_int_equal(scratch_count(), 1);
    }
}

static void replacing_goes_through_a_link_and_keeps_the_permissions(void **state) {
    struct stat status;
    scratch_write("real", "old");
    assert_true(!chmod("real", 0640) && !symlink("real", "link"));
    assert_true(file_replace("link", "new", 3, &(Diag){0}));
    assert_string_equal(scratch_read(*state, "real"), "new");
    assert_true(!lstat("link", &status) && S_ISLNK(status.st_mode));
    assert_true(!stat("real", &status) && (status.st_mode & 0777) == 0640);
}

static void a_published_file_is_in_place_and_goes_on_growing(void **state) {
    FileWriter writer;
    scratch_write("a", "old");
    assert_true(file_begin(&writer, "a", &(Diag){0}));
    assert_true(fputs("new", writer.stream) >= 0 && file_publish(&writer));
    assert_string_equal(scratch_read(*state, "a"), "new");
    assert_true(fputs("er", writer.stream) >= 0 && file_commit(&writer, &(Diag){0}));
    assert_string_equal(scratch_read(*state, "a"), "newer");
    assert_int_equal(scratch_count(), 1);
}

static void a_write_clears_the_drafts_of_dead_processes_and_no_others(void **state) {
    FileWriter running;
    scratch_write("mine.1f.tmp", "");
    assert_true(file_begin(&running, "a", &(Diag){0}));
    pid_t child = fork();
    if (!child) _exit(!file_begin(&(FileWriter){0}, "b", &(Diag){0}));
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_int_equal(scratch_count(), 3);

    assert_true(file_replace("c", "", 0, &(Diag){0}));
    assert_true(fputs("kept", running.stream) >= 0 && file_commit(&running, &(Diag){0}));
    assert_string_equal(scratch_read(*state, "a"), "kept");
    assert_true(file_exists("mine.1f.tmp") && file_exists("c"));
    assert_int_equal(scratch_count(), 3);
}

static void a_name_of_the_longest_length_can_be_written(void **state) {
    assert_true(file_replace(arena_format(*state, "%0255d", 1), "", 0, &(Diag){0}));
}

static unsigned mode_of(const char *path) {
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_mode & 0777;
}

static void secrets_and_the_users_own_folders_are_private(void **state) {
    char here[PATH_MAX];
    mode_t usual = umask(022);
    assert_true(getcwd(here, sizeof here) && !setenv("XDG_DATA_HOME", path_join(*state, here, "home/data"), 1));
    const char *key = path_join(*state, folder_of_data(*state), "game/key");
    assert_true(folder_make_for(key, &(Diag){0}) && file_replace(key, "", 0, &(Diag){0}));
    assert_int_equal(mode_of(key), 0644);
    assert_true(file_replace_private(key, "", 0, &(Diag){0}));
    assert_int_equal(mode_of(key), 0600);
    assert_int_equal(mode_of("home/data"), 0700);
    assert_int_equal(mode_of("home/data/game"), 0700);
    assert_true(folder_make_for(path_join(*state, here, "home/database/a"), &(Diag){0}));
    assert_int_equal(mode_of("home/database"), 0755);
    umask(usual);
}

static void a_pipe_is_written_to_rather_than_replaced(void **state) {
    (void)state;
    char bytes[8] = "";
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_true(file_replace("pipe", "new", 3, &(Diag){0}));
    assert_int_equal(read(reader, bytes, sizeof bytes), 3);
    assert_string_equal(bytes, "new");
    close(reader);
}

static void a_folder_lists_in_byte_order_without_hidden_files(void **state) {
    static const char *const PATHS[] = {"d/b", "d/.hidden", "d/a", "d/Z", "d/c/inner"};
    for (int index = 0; index < 5; index++) scratch_write(PATHS[index], "");
    FolderList list;
    Diag diag = {0};
    assert_true(folder_list(*state, "d", &list, &diag));
    assert_int_equal(list.count, 4);
    assert_string_equal(arena_format(*state, "%s%s%s%s", list.names[0], list.names[1], list.names[2], list.names[3]),
                        "Zabc");
    assert_false(folder_list(*state, "missing", &list, &diag));
    assert_error(&diag, "missing", "No such file");
}

static void the_program_finds_its_own_folder_from_elsewhere(void **state) {
    const char *folder = folder_of_program(*state, &(Diag){0});
    assert_int_equal(access(arena_format(*state, "%s/os_file_test", folder), X_OK), 0);
}

int main(int argc, char **argv) {
    (void)argc;
    system_prepare(argv);
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_file_reads_back_whole_up_to_the_limit_and_no_further),
        SCRATCH_TEST(what_cannot_be_read_is_named_with_the_reason),
        SCRATCH_TEST(the_old_file_stays_until_the_commit),
        SCRATCH_TEST(a_write_that_runs_out_of_room_keeps_the_old_file_and_leaves_no_draft),
        SCRATCH_TEST(replacing_goes_through_a_link_and_keeps_the_permissions),
        SCRATCH_TEST(a_published_file_is_in_place_and_goes_on_growing),
        SCRATCH_TEST(a_write_clears_the_drafts_of_dead_processes_and_no_others),
        SCRATCH_TEST(a_name_of_the_longest_length_can_be_written),
        SCRATCH_TEST(secrets_and_the_users_own_folders_are_private),
        SCRATCH_TEST(a_pipe_is_written_to_rather_than_replaced),
        SCRATCH_TEST(a_folder_lists_in_byte_order_without_hidden_files),
        SCRATCH_TEST(the_program_finds_its_own_folder_from_elsewhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
