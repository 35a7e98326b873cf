/* Saves that fail, and work that outlives a crash. */
#include "editor/level_file.h"
#include "editor/workshop.h"
#include "os/file.h"
#include "support/texts.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static LevelFile open_level(const char *path) {
    LevelFile file;
    Diag diag = {0};
    level_file_open(&file, &(LevelFileDesc){path, .width = 8, .depth = 8}, &diag);
    assert_string_equal(diag.text, "");
    return file;
}

/* Returns the text. */
static const char *edit(Arena *arena, const LevelFile *file) {
    TerrainCell cell = cell_at(&file->document->contents.terrain, (Tile){0, 0});
    cell.height++;
    document_set_cell(file->document, (Tile){0, 0}, cell);
    document_commit(file->document);
    return workshop_text(arena, file->document);
}

static void on_a_full_disk_the_old_file_and_the_edits_both_survive(void **state) {
    scratch_write("a.level", ANNOTATED_LEVEL);
    LevelFile file = open_level("a.level");
    const char *edited = edit(*state, &file);
    struct rlimit usual;
    Diag diag = {0};
    (void)signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}), 0);
    bool saved = level_file_save(&file, file.path, &diag);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);

    assert_false(saved);
    assert_error(&diag, "a.level", "cannot write the file");
    assert_string_equal(scratch_read(*state, "a.level"), ANNOTATED_LEVEL);
    assert_int_equal(scratch_count(), 1);
    assert_true(level_file_is_unsaved(&file));
    assert_true(level_file_save(&file, file.path, &diag));
    assert_string_equal(scratch_read(*state, "a.level"), edited);
    level_file_close(&file);
}

static void a_save_to_a_missing_folder_keeps_the_name_the_edits_and_the_autosave(void **state) {
    scratch_write("a.level", ANNOTATED_LEVEL);
    LevelFile file = open_level("a.level");
    const char *edited = edit(*state, &file);
    Diag diag = {0};
    assert_true(level_file_autosave(&file, &diag));
    assert_false(level_file_save(&file, "gone/b.level", &diag));
    assert_error(&diag, "gone/b.level", "No such file or directory");
    assert_string_equal(file.path, "a.level");
    assert_string_equal(scratch_read(*state, "a.level.autosave"), edited);
    assert_true(level_file_save(&file, "b é.level", &diag));
    assert_string_equal(scratch_read(*state, "a.level"), ANNOTATED_LEVEL);
    assert_string_equal(scratch_read(*state, "b é.level"), edited);
    assert_int_equal(scratch_count(), 2);
    level_file_close(&file);
}

static void work_is_unsaved_exactly_when_it_is_not_the_saved_step(void **state) {
    LevelFile file = open_level("new.level");
    assert_false(level_file_is_unsaved(&file));
    edit(*state, &file);
    assert_true(level_file_save(&file, file.path, &(Diag){0}));
    document_undo(file.document);
    assert_true(level_file_is_unsaved(&file));
    assert_true(level_file_autosave(&file, &(Diag){0}) && file_exists("new.level.autosave"));
    document_redo(file.document);
    assert_false(level_file_is_unsaved(&file));
    assert_true(level_file_autosave(&file, &(Diag){0}) && !file_exists("new.level.autosave"));
    level_file_close(&file);
}

static void after_a_crash_the_autosave_is_offered_until_it_is_saved_or_dropped(void **state) {
    scratch_write("a.level", ANNOTATED_LEVEL);
    LevelFile file = open_level("a.level");
    const char *edited = edit(*state, &file);
    assert_true(level_file_autosave(&file, &(Diag){0}));
    level_file_close(&file);

    for (int crashes = 0; crashes < 2; crashes++) {
        file = open_level("a.level");
        assert_string_equal(workshop_text(*state, file.document), ANNOTATED_LEVEL);
        assert_true(file.recovered && level_file_autosave(&file, &(Diag){0}));
        level_file_accept_recovered(&file);
        assert_string_equal(workshop_text(*state, file.document), edited);
        assert_true(level_file_is_unsaved(&file) && level_file_autosave(&file, &(Diag){0}));
        level_file_close(&file);
    }
    file = open_level("a.level");
    level_file_drop_recovered(&file);
    assert_int_equal(scratch_count(), 1);
    level_file_close(&file);
}

static void a_change_by_another_program_is_noticed(void **state) {
    scratch_write("a.level", ANNOTATED_LEVEL);
    LevelFile file = open_level("a.level");
    edit(*state, &file);
    assert_false(level_file_would_overwrite(&file, "a.level") || level_file_would_overwrite(&file, "b.level"));
    scratch_write("a.level", HEAD "size 1 1\n");
    assert_true(level_file_would_overwrite(&file, "a.level"));
    level_file_close(&file);
}

static void an_autosave_that_is_a_link_is_neither_read_nor_written_through(void **state) {
    scratch_write("game/a.level", ANNOTATED_LEVEL);
    scratch_write("private", HEAD "size 1 1\n");
    assert_true(!symlink("../private", "game/a.level.autosave") && !symlink("../private", "game/a.level.autosave.new"));
    LevelFile file = open_level("game/a.level");
    assert_null(file.recovered);
    const char *edited = edit(*state, &file);
    assert_true(level_file_autosave(&file, &(Diag){0}));
    assert_string_equal(scratch_read(*state, "private"), HEAD "size 1 1\n");
    assert_string_equal(scratch_read(*state, "game/a.level.autosave"), edited);
    level_file_close(&file);
}

static void a_invalid_level_is_refused_with_its_place(void **state) {
    (void)state;
    scratch_write("a.level", HEAD "size 4 4\nspwan 1 tank 1 1\n");
    LevelFile file;
    Diag diag = {0};
    assert_false(level_file_open(&file, &(LevelFileDesc){.path = "a.level"}, &diag));
    assert_error(&diag, "a.level:3:1", "did you mean `spawn`?");
    level_file_close(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(on_a_full_disk_the_old_file_and_the_edits_both_survive),
        SCRATCH_TEST(a_save_to_a_missing_folder_keeps_the_name_the_edits_and_the_autosave),
        SCRATCH_TEST(work_is_unsaved_exactly_when_it_is_not_the_saved_step),
        SCRATCH_TEST(after_a_crash_the_autosave_is_offered_until_it_is_saved_or_dropped),
        SCRATCH_TEST(a_change_by_another_program_is_noticed),
        SCRATCH_TEST(an_autosave_that_is_a_link_is_neither_read_nor_written_through),
        SCRATCH_TEST(a_invalid_level_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
