#include "client/packs/art.h"
#include "net/server.h"

#include "asset/baked_model.h"
#include "asset/sound.h"
#include "base/random.h"
#include "client/packs/pack_file.h"
#include "project/game.h"
#include "render/terrain/terrain_visuals.h"
#include "support/scratch.h"
#include "support/texts.h"

#include <string.h>

#define DEFAULT MYRIAD_SOURCE_DIR "/game"
#define WEDGE "v -1 0 -1\nv 1 0 -1\nv 0 3 1\nf 1 2 3\n"

typedef struct Game {
    GameFolder folder;
    Rules rules;
    Bytes art;
    uint64_t hash;
} Game;

static Game *bake(Arena *arena, const char *path) {
    Game *game = ARENA_NEW(arena, Game);
    Diag diag = {0};
    assert_true(game_open_over(arena, path, DEFAULT, &game->folder, &diag) &&
                game_load_rules(arena, &game->folder, &game->rules, &diag));
    game->art = art_bake(arena, &game->rules, &game->folder, &diag);
    game->hash = art_hash(game->art);
    assert_string_equal(diag.text, "");
    return game;
}

static Game *bake_own_game(Arena *arena) {
    FileContents sound;
    scratch_write("mine/myriad.game", "MYRIAD_GAME 1\nbase default\nwithout sounds/alarm.wav\n");
    scratch_write("mine/rules/mine.ini", "[change unit tank]\nmodel = my ships/wedge é.obj\n");
    scratch_write("mine/my ships/wedge é.obj", WEDGE);
    scratch_write("mine/my ships/unused.obj", WEDGE);
    scratch_write("mine/effects/mine.ini", "# Nothing yet.\n");
    scratch_write("mine/sounds/notes.txt", "private");
    assert_true(file_read(arena, DEFAULT "/sounds/hit.wav", 1 << 20, &sound, &(Diag){0}) &&
                file_replace("mine/sounds/click.wav", sound.bytes, sound.size, &(Diag){0}));
    return bake(arena, "mine");
}

static void only_a_game_with_the_same_art_needs_no_download(void **state) {
    const Game *stock = bake(*state, DEFAULT);
    const Game *own = bake_own_game(*state);
    assert_true(art_is_of(stock->hash, &stock->rules, &bake(*state, DEFAULT "/template")->folder));
    assert_false(art_is_of(stock->hash, &stock->rules, &own->folder));
    assert_false(art_is_of(own->hash, &own->rules, &stock->folder));
}

static void a_guest_gets_all_that_the_rules_use_and_no_more(void **state) {
    const Game *game = bake_own_game(*state);
    Diag diag = {0};
    GameFolder received;
    assert_false(art_is_unpacked(game->hash, "cache"));
    assert_true(art_unpack(game->art, "cache", &diag) && art_is_unpacked(game->hash, "cache"));
    assert_true(art_open(*state, game->hash, "cache", &game->rules, &received, &diag));

    assert_null(received.base);
    assert_true(game_folder_has(&received, "effects/0004-mine.ini"));
    assert_true(model_file_is_baked(path_join(*state, received.own, "my ships/wedge é.obj")));
    assert_true(model_file_is_baked(path_join(*state, received.own, "models/trooper.glb")));
    assert_true(sound_file_is_baked(path_join(*state, received.own, "sounds/click.wav")));
    assert_false(game_folder_has(&received, "my ships/unused.obj") || game_folder_has(&received, "sounds/notes.txt"));
    assert_false(game_folder_has(&received, "sounds/alarm.wav") || game_folder_has(&received, "music"));
    assert_true(game_folder_has(&received, "voices/worker/select-1.opus"));

    Visuals *visuals = visuals_load(&game->rules, &received, &diag);
    const Model *wedge = visuals->visuals[rules_find_type(&game->rules, "tank")].model;
    assert_true(wedge->index_count == 3 && wedge->height == 3);
    visuals_free(visuals);
    assert_string_equal(diag.text, "");
}

static void a_guest_gets_the_grounds_textures_and_the_scenery(void **state) {
    const Game *game = bake(*state, MYRIAD_SOURCE_DIR "/examples/terrain/bleak");
    Diag diag = {0};
    GameFolder received = {0};
    assert_true(art_unpack(game->art, "cache", &diag) &&
                art_open(*state, game->hash, "cache", &game->rules, &received, &diag));
    assert_true(model_file_is_baked(path_join(*state, received.own, "models/dead-tree.obj")));
    Visuals *visuals = visuals_load(&game->rules, &received, &diag);
    Colour snow = visuals->terrain->map_colours[MATERIAL_GRASS][false];
    assert_true(snow.r > 140 && snow.b > snow.g);
    visuals_free(visuals);
    assert_string_equal(diag.text, "");
}

static Bytes art_of_one_file(Arena *arena, const char *name, const char *text) {
    PackEntry file = {.name = name, {(const uint8_t *)text, strlen(text)}};
    return pack_file_seal(arena, (PackEntries){&file, 1}, &(Format){"MYRIAD_ART", .version = 1}, false);
}

static void a_name_that_leads_outside_writes_nothing(void **state) {
    static const char *const NAMES[] = {"../x", "a/../../x", "..", "/x", "", "a\nb"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Diag diag = {0};
        assert_false(art_unpack(art_of_one_file(*state, NAMES[i], "text"), "cache", &diag));
        assert_contains(diag.text, "damaged");
        assert_int_equal(scratch_count(), 0);
    }
    assert_true(art_unpack(art_of_one_file(*state, "a..b/..c", "text"), "cache", &(Diag){0}));
}

static void a_model_or_a_sound_that_came_unbaked_never_reaches_an_importer(void **state) {
    static const char *const NAMES[] = {"my ships/wedge é.obj", "sounds/click.ogg", "noises/boom.ogg", "sounds/a/b.mp3",
                                        "voices/worker/select.ogg"};
    Game *game = bake_own_game(*state);
    game->rules.weapons[game->rules.weapon_count - 1].sound.path = NAMES[2];
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        Bytes art = art_of_one_file(*state, NAMES[i], "OggS");
        Diag diag = {0};
        assert_true(art_unpack(art, "cache", &diag));
        assert_false(art_open(*state, art_hash(art), "cache", &game->rules, &(GameFolder){0}, &diag));
        assert_contains(diag.text, "not a baked one");
    }
}

static void damage_is_refused_or_harmless(void **state) {
    enum { ROUNDS = 100 };
    const Game *game = bake_own_game(*state);
    Random random = random_seeded(3);
    int refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
        uint8_t *bytes = memcpy(ARENA_RAW_ARRAY(*state, uint8_t, game->art.size), game->art.at, game->art.size);
        bytes[random_below(&random, round % 2 ? 64 : (int32_t)game->art.size)] ^=
            (uint8_t)(1 << random_below(&random, 8));
        Diag diag = {0};
        bool unpacked = art_unpack((Bytes){bytes, game->art.size}, "cache", &diag);
        assert_int_equal(diag.count, !unpacked);
        refused += !unpacked;
    }
    assert_in_range(refused, ROUNDS * 9 / 10, ROUNDS);
    assert_false(art_is_unpacked(game->hash, "cache"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(only_a_game_with_the_same_art_needs_no_download),
        SCRATCH_TEST(a_guest_gets_all_that_the_rules_use_and_no_more),
        SCRATCH_TEST(a_name_that_leads_outside_writes_nothing),
        SCRATCH_TEST(a_model_or_a_sound_that_came_unbaked_never_reaches_an_importer),
        SCRATCH_TEST(damage_is_refused_or_harmless),
        SCRATCH_TEST(a_guest_gets_the_grounds_textures_and_the_scenery),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
