#include "asset/atlas.h"
#include "asset/gltf.h"
#include "asset/import/importer.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const uint8_t QUARTERS[4][4] = {RED, GREEN, BLUE, CLEAR};

static bool is_chequered(const Model *model) {
    return card_colour(model, 0, 0.05F, 0.05F) == 0xff00ff && card_colour(model, 0, 0.2F, 0.05F) == 0x7f007f;
}

static void assert_texture_refused(Arena *arena, const char *uri, const char *cause) {
    Diag diag = {0};
    gltf_write_card(arena, "game/card.gltf", uri, "");
    const Model *model = model_import(arena, "game/card.gltf", "game", &diag);
    assert_error(&diag, "game/card.gltf", cause);
    assert_contains(diag.text, uri);
    assert_true(model && is_chequered(model));
}

static void a_texture_lies_upright_however_its_path_is_spelt(void **state) {
    static const char *const URIS[] = {"my art/50% é.png", "my%20art/50%25%20%C3%A9.png", "my art\\\\50% é.png",
                                       "C:\\\\Users\\\\Ann\\\\flat.png", "FLAT.PNG"};
    png_write("in here/my art/50% é.png", 2, 2, QUARTERS);
    png_write("in here/flat.png", 2, 2, QUARTERS);
    for (int i = 0; i < COUNT_OF(URIS); i++) {
        gltf_write_card(*state, "in here/card.gltf", URIS[i], "");
        const Model *card = import_sound(*state, "in here/card.gltf");
        assert_int_equal(card_colour(card, 0, 0.25F, 0.25F), 0xff0000);
        assert_int_equal(card_colour(card, 0, 0.75F, 0.25F), 0x00ff00);
        assert_int_equal(card_colour(card, 0, 0.25F, 0.75F), 0x0000ff);
    }
}

static void alpha_masks_only_where_the_material_asks_and_at_its_cutoff(void **state) {
    static const struct {
        const char *more;
        int colour;
    } CASES[] = {{"", 0xff0000},
                 {",'alphaMode':'MASK'", -1},
                 {",'alphaMode':'MASK','alphaCutoff':0.3", 0xff0000},
                 {",'alphaMode':'BLEND'", -1}};
    png_write("faint.png", 1, 1, (const uint8_t[][4]){{255, 0, 0, 100}});
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        gltf_write_card(*state, "card.gltf", "faint.png", CASES[i].more);
        assert_int_equal(card_colour(import_sound(*state, "card.gltf"), 0, 0.5F, 0.5F), CASES[i].colour);
    }
}

static void each_material_keeps_its_own_colour_wrapping_and_transform(void **state) {
    png_write("a.png", 2, 2, QUARTERS);
    gltf_write_cards(
        *state, "cards.gltf", 5,
        "'extensionsUsed':['KHR_texture_transform'],'images':[{'uri':'a.png'}],"
        "'samplers':[{},{'wrapS':33071},{'wrapS':33648}],"
        "'textures':[{'source':0,'sampler':0},{'source':0,'sampler':1},{'source':0,'sampler':2}],'materials':["
        "{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}},"
        "{'pbrMetallicRoughness':{'baseColorTexture':{'index':1}}},"
        "{'pbrMetallicRoughness':{'baseColorTexture':{'index':2}}},"
        "{'pbrMetallicRoughness':{'baseColorFactor':[1,1,0,1]}},"
        "{'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'extensions':{'KHR_texture_transform':"
        "{'offset':[0.1,0.7],'scale':[0.5,0.25],'rotation':1.5707963}}}}}]");
    const Model *cards = import_sound(*state, "cards.gltf");
    static const int BEYOND[4][2] = {
        {0xff0000, 0x00ff00}, {0x00ff00, 0x00ff00}, {0x00ff00, 0xff0000}, {0xffff00, 0xffff00}};
    for (int card = 0; card < 4; card++) {
        assert_int_equal(card_colour(cards, card, 1.25F, 0.25F), BEYOND[card][0]);
        assert_int_equal(card_colour(cards, card, 1.75F, 0.25F), BEYOND[card][1]);
    }
    assert_int_equal(cards->patch_count, 3);
    static const float TURNED[3][2] = {{0.1F, 0.7F}, {0.35F, 0.7F}, {0.1F, 0.2F}};
    for (int corner = 0; corner < 3; corner++)
        for (int axis = 0; axis < 2; axis++)
            assert_float_equal(cards->vertices[cards->indices[6 * 4 + corner]].place.raw[axis], TURNED[corner][axis],
                               0.001F);
}

/* A card for each of these images. */
static void write_cards(Arena *arena, const char *path, const char *letters) {
    const char *lists[3] = {"", "", ""};
    for (int i = 0; letters[i]; i++) {
        const char *comma = i ? "," : "";
        lists[0] = arena_format(arena, "%s%s{'uri':'%c.png'}", lists[0], comma, letters[i]);
        lists[1] = arena_format(arena, "%s%s{'source':%d}", lists[1], comma, i);
        lists[2] =
            arena_format(arena, "%s%s{'pbrMetallicRoughness':{'baseColorTexture':{'index':%d}}}", lists[2], comma, i);
    }
    gltf_write_cards(
        arena, path, (int)strlen(letters),
        arena_format(arena, "'images':[%s],'textures':[%s],'materials':[%s]", lists[0], lists[1], lists[2]));
}

static void write_plain(Arena *arena, char letter, int width, int height, uint8_t red) {
    uint8_t(*texels)[4] = arena_alloc(arena, (size_t)width * (size_t)height, sizeof *texels);
    for (int i = 0; i < width * height; i++) memcpy(texels[i], (uint8_t[]){red, 0, 0, 255}, sizeof *texels);
    png_write(arena_format(arena, "%c.png", letter), width, height, (const uint8_t(*)[4])texels);
}

static void textures_that_outgrow_the_atlas_are_halved_and_keep_apart(void **state) {
    enum { COUNT = 5, SIDE = 700 };
    for (int i = 0; i < COUNT; i++) write_plain(*state, (char)('a' + i), SIDE, SIDE - i, (uint8_t)i);
    write_cards(*state, "cards.gltf", "abcde");
    const Model *cards = import_sound(*state, "cards.gltf");
    const Atlas *atlas = atlas_plan(*state, &cards, 1).atlases;
    Image whole = atlas_paint(*state, atlas);
    assert_true(whole.width <= ATLAS_MAX_SIDE && whole.height <= ATLAS_MAX_SIDE);
    for (int i = 0; i < COUNT; i++) {
        AtlasBox box = atlas_find(atlas, cards->patches[1 + i].texture);
        assert_int_equal(box.width, i ? SIDE : SIDE / 2);
        for (int corner = 0; corner < 4; corner++) {
            int at = (box.y + corner / 2 * (box.height - 1)) * whole.width + box.x + corner % 2 * (box.width - 1);
            assert_int_equal(whole.texels[at].channels[0], i);
        }
    }
}

static void models_share_a_texture_and_an_atlas_by_what_it_shows(void **state) {
    static const char *const IMAGES[] = {"ab", "c", "ed"};
    for (const char *letter = "abcd"; *letter; letter++) write_plain(*state, *letter, 4, 4, (uint8_t)*letter);
    write_plain(*state, 'e', 4, 4, 'a');
    TextureStore store = {.home = *state};
    const Model *models[COUNT_OF(IMAGES) + 1] = {[COUNT_OF(IMAGES)] = model_placeholder(*state, false)};
    for (int i = 0; i < COUNT_OF(IMAGES); i++) {
        write_cards(*state, "cards.gltf", IMAGES[i]);
        models[i] = model_import_with(*state, &(ModelImport){"cards.gltf", .textures = &store}, &(Diag){0});
    }
    assert_ptr_equal(models[0]->patches[1].texture, models[2]->patches[1].texture);
    assert_int_equal(store.texel_count, 4 * 4 * 4);
    AtlasPlan plan = atlas_plan(*state, models, COUNT_OF(IMAGES) + 1);
    assert_memory_equal(plan.of_model, ((int32_t[]){0, 1, 0, NO_ATLAS}), 4 * sizeof(int32_t));
    assert_int_equal(plan.atlases[0].count, 3);
}

static void a_large_image_is_scaled_down_and_a_huge_one_refused(void **state) {
    uint8_t(*row)[4] = arena_alloc(*state, TEXTURE_MAX_SIDE + 1, sizeof *row);
    for (int i = 0; i <= TEXTURE_MAX_SIDE; i++) memcpy(row[i], QUARTERS[i < TEXTURE_MAX_SIDE / 2], sizeof *row);
    png_write("large.png", TEXTURE_MAX_SIDE, 1, (const uint8_t(*)[4])row);
    gltf_write_card(*state, "card.gltf", "large.png", "");
    const Model *card = import_sound(*state, "card.gltf");
    assert_int_equal(card->patches[1].texture->image.width, TEXTURE_KEPT_SIDE);
    assert_int_equal(card_colour(card, 0, 0.49F, 0), 0x00ff00);
    assert_int_equal(card_colour(card, 0, 0.51F, 0), 0xff0000);

    png_write("game/huge.png", TEXTURE_MAX_SIDE + 1, 1, (const uint8_t(*)[4])row);
    assert_texture_refused(*state, "huge.png", "it is 8193 by 1, and a side may be at most 8192");
}

static void a_bad_texture_is_named_and_chequered(void **state) {
    png_write("game/short.png", 2, 2, QUARTERS);
    scratch_write("game/words.png", "No picture is here.\n");
    scratch_write("game/vast.png", "");
    assert_true(!truncate("game/short.png", 45) && !truncate("game/vast.png", (MODEL_MAX_MEGABYTES << 20) + 1) &&
                !mkfifo("game/pipe.png", 0600));
    assert_texture_refused(*state, "none.png", "no such file");
    assert_texture_refused(*state, "words.png", "no PNG");
    assert_texture_refused(*state, "short.png", "cut short");
    assert_texture_refused(*state, "vast.png", "at most 64 MB");
    assert_texture_refused(*state, "pipe.png", "not a plain file");
}

static void a_games_model_reads_nothing_outside_the_games_folder(void **state) {
    png_write("game-two/a.png", 2, 2, QUARTERS);
    png_write("game/b.png", 2, 2, QUARTERS);
    assert_int_equal(symlink("../game-two/a.png", "game/link.png"), 0);
    assert_texture_refused(*state, "../game-two/a.png", "outside the game's folder");
    assert_texture_refused(*state, "link.png", "outside the game's folder");
    assert_false(is_chequered(import_sound(*state, "game/card.gltf")));

    Diag diag = {0};
    gltf_write_card(*state, "game/models/card.gltf", "../b.png", "");
    assert_non_null(model_import(*state, "game/models/card.gltf", "game/", &diag));
    assert_int_equal(diag.count, 0);
    assert_null(model_import(*state, "game/models/card.gltf", "game-two", &diag));
    assert_error(&diag, "game/models/card.gltf", "outside the game's folder");

    diag = (Diag){0};
    scratch_write("red.mtl", "newmtl red\nKd 1 0 0\n");
    scratch_write("game/sail.obj", "mtllib ../red.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    assert_int_equal(card_colour(import_sound(*state, "game/sail.obj"), 0, 0, 0), 0xff0000);
    assert_int_not_equal(card_colour(model_import(*state, "game/sail.obj", "game", &diag), 0, 0, 0), 0xff0000);
    assert_error(&diag, "game/sail.obj", "red.mtl: it lies outside");
}

static void a_missing_buffer_or_material_library_is_named(void **state) {
    Diag diag = {0};
    scratch_write("sail.obj", "mtllib paints.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    assert_non_null(model_import(*state, "sail.obj", NULL, &diag));
    assert_error(&diag, "sail.obj", "paints.mtl: there is no such file");

    diag = (Diag){0};
    gltf_write_card(*state, "card.gltf", "a.png", "");
    char *text = scratch_read(*state, "card.gltf");
    char *uri = strstr(text, "data:");
    scratch_write("card.gltf", arena_format(*state, "%.*slost.bin%s", (int)(uri - text), text, strchr(uri, '"')));
    assert_null(model_import(*state, "card.gltf", NULL, &diag));
    assert_error(&diag, "card.gltf", "lost.bin: there is no such file");
}

static void a_wide_picture_fits_a_square_and_clear_texels_lend_no_colour(void **state) {
    const Rgba red = {{200, 0, 0, 255}};
    const Rgba unseen = {{0, 255, 0, 0}};
    Image wide = {(Rgba[]){red, red, red, unseen, red, red, unseen, unseen}, 4, 2};
    Image square = image_fit(*state, &wide, 2);
    const Rgba expected[] = {{{200, 0, 0, 127}}, {{200, 0, 0, 63}}, {{200, 0, 0, 127}}, {{0}}};
    assert_memory_equal(square.texels, expected, sizeof expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_texture_lies_upright_however_its_path_is_spelt),
        SCRATCH_TEST(alpha_masks_only_where_the_material_asks_and_at_its_cutoff),
        SCRATCH_TEST(each_material_keeps_its_own_colour_wrapping_and_transform),
        SCRATCH_TEST(textures_that_outgrow_the_atlas_are_halved_and_keep_apart),
        SCRATCH_TEST(models_share_a_texture_and_an_atlas_by_what_it_shows),
        SCRATCH_TEST(a_large_image_is_scaled_down_and_a_huge_one_refused),
        SCRATCH_TEST(a_wide_picture_fits_a_square_and_clear_texels_lend_no_colour),
        SCRATCH_TEST(a_bad_texture_is_named_and_chequered),
        SCRATCH_TEST(a_games_model_reads_nothing_outside_the_games_folder),
        SCRATCH_TEST(a_missing_buffer_or_material_library_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
