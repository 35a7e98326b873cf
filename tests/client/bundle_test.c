#include "client/packs/bundle.h"
#include "client/packs/deferred_files.h"

#include "asset/voxels.h"
#include "client/packs/art.h"
#include "net/server.h"
#include "project/game.h"
#include "render/units/visuals.h"
#include "support/scratch.h"
#include "support/texts.h"

#define DEFAULT MYRIAD_SOURCE_DIR "/game"
#define LEVEL "MYRIAD_LEVEL 1\nsize 4 4\n"

static const Format FORMAT = {"MYRIAD_BUNDLE", .version = 1};

static GameFolder open_game(Arena *arena, const char *path, const char *base) {
    GameFolder game;
    assert_true(game_open_over(arena, path, base, &game, &(Diag){0}));
    return game;
}

static PackEntries gather(Arena *arena, const GameFolder *game) {
    Diag diag = {0};
    PackEntries files;
    if (!bundle_collect(arena, game, &files, &diag)) fail_msg("%s", diag.text);
    return files;
}

static bool is_a_cut_of(const Model *model, Voxels voxels) {
    for (int32_t i = 0; i < model->cut_count; i++)
        if (model->cuts[i].list == voxels.list) return true;
    return false;
}

static void assert_rubble_is_stored_and_equal(const Visuals *packed, const Visuals *source, int32_t type) {
    for (int grain = 0; grain < RUBBLE_GRAINS; grain++) {
        Voxels stored = packed->visuals[type].rubble.grains[grain];
        Voxels made = source->visuals[type].rubble.grains[grain];
        assert_true(is_a_cut_of(packed->visuals[type].model, stored));
        assert_true(stored.count == made.count && stored.size == made.size);
        assert_memory_equal(stored.list, made.list, (size_t)made.count * sizeof(Voxel));
    }
}

static void the_default_game_is_small_and_looks_the_same_from_its_bundle(void **state) {
    GameFolder source = open_game(*state, DEFAULT, DEFAULT);
    PackEntries files = gather(*state, &source);
    assert_true(deferred_files_split(*state, &files).count > 3);
    Bytes bundle = bundle_seal(*state, files);
    assert_in_range(bundle.size, 1, 1 << 20);
    Diag diag = {0};
    assert_true(bundle_unpack(bundle, "a/game", &diag));
    assert_false(file_exists("a/game/template"));

    GameFolder packed = open_game(*state, "a/game", "nowhere");
    Rules rules;
    assert_true(game_load_rules(*state, &packed, &rules, &diag));
    assert_true(art_is_of(art_hash(art_bake(*state, &rules, &source, &diag)), &rules, &packed));
    Visuals *visuals[] = {visuals_load(&rules, &packed, &diag), visuals_load(&rules, &source, &diag)};
    for (int32_t type = 0; type < rules.type_count; type++)
        assert_rubble_is_stored_and_equal(visuals[0], visuals[1], type);
    visuals_free(visuals[0]);
    visuals_free(visuals[1]);
    assert_string_equal(diag.text, "");
}

static void copy_sound(Arena *arena, const char *path) {
    FileContents sound;
    assert_true(file_read(arena, DEFAULT "/sounds/hit.wav", 1 << 20, &sound, &(Diag){0}) &&
                folder_make_for(path, &(Diag){0}) && file_replace(path, sound.bytes, sound.size, &(Diag){0}));
}

static GameFolder write_game_over_a_base(Arena *arena) {
    scratch_write("base/rules/z.ini", "[unit a]\nhealth = 1\nmodel = none\n");
    scratch_write("base/levels/old.level", LEVEL "script story.lua\n");
    scratch_write("base/levels/story.lua", "-- old\n");
    copy_sound(arena, "base/sounds/click.ogg");
    scratch_write("mine/myriad.game", "MYRIAD_GAME 1\nbase default\n");
    scratch_write("mine/rules/a.ini", "[change unit a]\nhealth = 2\n");
    scratch_write("mine/levels/story.lua", "-- mine\n");
    copy_sound(arena, "mine/sounds/click.wav");
    return open_game(arena, "mine", "base");
}

static void folding_in_a_base_keeps_what_overrides_what(void **state) {
    GameFolder game = write_game_over_a_base(*state);
    assert_true(bundle_unpack(bundle_seal(*state, gather(*state, &game)), "out", &(Diag){0}));
    assert_true(file_exists("out/rules/0000-z.ini") && file_exists("out/rules/0001-a.ini"));
    assert_true(file_exists("out/sounds/click.wav") && !file_exists("out/sounds/click.ogg"));
    assert_string_equal(scratch_read(*state, "out/levels/story.lua"), "-- old\n");

    Diag diag = {0};
    scratch_write("mine/levels/story.level", LEVEL "script story.lua\n");
    assert_false(bundle_collect(*state, &game, &(PackEntries){0}, &diag));
    assert_contains(diag.text, "each have their own `levels/story.lua`");
}

static void assert_refused(Bytes bundle, const char *cause) {
    Diag diag = {0};
    assert_false(bundle_unpack(bundle, "out", &diag));
    assert_contains(diag.text, cause);
    assert_int_equal(scratch_count(), 0);
}

static void a_bad_bundle_writes_nothing(void **state) {
    PackEntry *files = ARENA_ARRAY(*state, PackEntry, PACK_FILE_MAX_FILES + 1);
    for (int i = 0; i <= PACK_FILE_MAX_FILES; i++) files[i].name = "a";
    assert_refused(bundle_seal(*state, (PackEntries){files, PACK_FILE_MAX_FILES + 1}), "more than 4096 files");
    Bytes whole = bundle_seal(*state, (PackEntries){files, 2});
    assert_refused((Bytes){whole.at, whole.size - 1}, "cut short");
    assert_refused((Bytes){(const uint8_t *)"<!doctype html><p>404", 21}, "not a Myriad game bundle");
    files[1].name = "../a";
    assert_refused(bundle_seal(*state, (PackEntries){files, 2}), "damaged");

    /* The start of a zstd frame that claims to hold a terabyte. */
    static const uint8_t BOMB[] = {0x28, 0xb5, 0x2f, 0xfd, 0xc0, 0, 0, 0, 0, 0, 0, 1, 0, 0};
    ByteWriter writer = {.arena = *state};
    size_t mark = archive_begin_file(&writer, &FORMAT);
    archive_put(&writer, "files", COLUMN_OF(BOMB, sizeof BOMB));
    archive_end(&writer, mark);
    assert_refused((Bytes){writer.bytes, writer.size}, "256 MB");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_default_game_is_small_and_looks_the_same_from_its_bundle),
        SCRATCH_TEST(folding_in_a_base_keeps_what_overrides_what),
        SCRATCH_TEST(a_bad_bundle_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
