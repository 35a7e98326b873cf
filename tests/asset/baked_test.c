#include "asset/baked_model.h"
#include "asset/baked_texture.h"
#include "asset/gltf.h"
#include "asset/model_cache.h"
#include "asset/voxels.h"
#include "base/random.h"

#include <string.h>

#define assert_same(a, b, member) assert_memory_equal(&(a)->member, &(b)->member, sizeof(a)->member)

static void assert_models_equal(const Model *a, const Model *b) {
    assert_same(a, b, vertex_count);
    assert_same(a, b, index_count);
    assert_same(a, b, sections);
    assert_same(a, b, skinned);
    assert_same(a, b, two_sided);
    assert_same(a, b, height);
    assert_same(a, b, muzzle);
    assert_same(a, b, pivot);
    assert_same(a, b, frame_count);
    assert_same(a, b, joint_count);
    assert_same(a, b, animation_count);
    assert_same(a, b, patch_count);
    assert_same(a, b, named_clip_count);
    assert_memory_equal(a->vertices, b->vertices, (size_t)a->vertex_count * sizeof(ModelVertex));
    assert_memory_equal(a->indices, b->indices, (size_t)a->index_count * sizeof(uint32_t));
    assert_memory_equal(a->poses, b->poses, (size_t)(a->frame_count * a->joint_count) * sizeof(JointPose));
    for (int32_t i = 1; i <= a->patch_count; i++) {
        const Image *image = &a->patches[i].texture->image;
        assert_same(a, b, patches[i].wraps);
        assert_same(a, b, patches[i].texture->image.width);
        assert_same(a, b, patches[i].texture->image.height);
        assert_memory_equal(image->texels, b->patches[i].texture->image.texels,
                            (size_t)(image->width * image->height) * sizeof(Rgba));
    }
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) {
        assert_same(a, b, clips[kind].seconds);
        assert_same(a, b, clips[kind].frames);
        assert_true(!a->clips[kind].name == !b->clips[kind].name);
        if (a->clips[kind].name) assert_string_equal(a->clips[kind].name, b->clips[kind].name);
    }
}

static void write_bytes(const char *path, Bytes bytes) {
    assert_true(folder_make_for(path, &(Diag){0}) && file_replace(path, bytes.at, bytes.size, &(Diag){0}));
}

/* Its texture is baked too. */
static const Model *import_banner(Arena *arena) {
    gltf_write_banner(arena, "banner.gltf", "Survey");
    const Model *banner = import_sound(arena, "banner.gltf");
    const Texture *texture = banner->patches[1].texture;
    write_bytes(texture_baked_path(arena, texture->id), texture_bake(arena, texture));
    return banner;
}

static const Model *unbake(Arena *arena, Bytes bytes, Diag *diag) {
    return model_unbake(arena, bytes, "ship",
                        (BakedTextures){&(TextureStore){.home = arena}, &(GameFolder){.own = "."}}, diag);
}

static void a_baked_model_equals_the_imported_one(void **state) {
    const Model *banner = import_banner(*state);
    assert_true(banner->skinned && banner->patch_count && banner->clips[CLIP_WALK].name);
    enum { MODELS = 3 };
    const Model *models[MODELS] = {banner, import_sound(*state, MYRIAD_GAME_FOLDER "/models/tank.glb"),
                                   import_sound(*state, MYRIAD_GAME_FOLDER "/models/worker.glb")};
    for (int i = 0; i < MODELS; i++) {
        Diag diag = {0};
        ModelCache cache = {0};
        Bytes baked = model_bake(*state, models[i]);
        assert_true(file_replace("any name.obj", baked.at, baked.size, &diag));
        assert_models_equal(models[i],
                            model_cache_get(&cache, &(GameFolder){.own = "."}, "any name.obj", NOWHERE, &diag));
        assert_string_equal(diag.text, "");
        model_cache_free(&cache);
    }
}

static void assert_refused(Arena *arena, Bytes bytes, const char *cause) {
    Diag diag = {0};
    assert_null(unbake(arena, bytes, &diag));
    assert_error(&diag, "ship", cause);
}

static void a_newer_or_shortened_model_is_refused_by_name(void **state) {
    enum { VERSION_AT = 16 };
    Bytes baked = model_bake(*state, import_banner(*state));
    assert_refused(*state, (Bytes){baked.at, baked.size - 1}, "cut short");
    ((uint8_t *)baked.at)[VERSION_AT] = 3;
    assert_refused(*state, baked, "version 3");
}

static void whatever_points_outside_a_model_is_refused(void **state) {
    enum { FLAWS = 11 };
    for (int flaw = 0; flaw < FLAWS; flaw++) {
        Model model = *import_banner(*state);
        Voxels cut = voxels_make(*state, &model, VOXELS_OF_A_UNIT);
        model.cuts = &cut;
        model.cut_count = 1;
        if (flaw == 0) model.indices[1] = (uint32_t)model.vertex_count;
        if (flaw == 1) model.vertices[0].joints[3] = (uint8_t)model.joint_count;
        if (flaw == 2) model.vertices[0].patch = 2;
        if (flaw == 3) model.vertices[0].at.y = NAN;
        if (flaw == 4) model.patches[1].wraps[1] = WRAP_COUNT;
        if (flaw == 5) model.clips[CLIP_WALK].frames.first = model.frame_count;
        if (flaw == 6) model.sections[DETAIL_COARSE][SECTION_LOAD] = (Range){model.index_count, 3};
        if (flaw == 7) model.sections[DETAIL_FULL][SECTION_TURRET] = model.sections[DETAIL_FULL][SECTION_BODY];
        if (flaw == 8) cut.most = cut.count - 1;
        if (flaw == 9) cut.most = VOXELS_OF_A_BUILDING + 1;
        if (flaw == 10) cut.size = 0;
        assert_refused(*state, model_bake(*state, &model), "damaged");
    }
}

/* The first release baked banner.gltf into this, with four clips and its texels inside. */
static void a_model_of_version_1_still_loads(void **state) {
    FileContents file;
    assert_true(file_read(*state, STORED_MODELS "/banner-1.baked", 1 << 20, &file, &(Diag){0}));
    Bytes plain = (Bytes){(const uint8_t *)file.bytes, file.size};
    assert_int_equal(archive_version(plain), 1);
    const Model *old = unbake(*state, plain, &(Diag){0});
    assert_non_null(old);
    assert_models_equal(import_banner(*state), old);
}

static Texture noisy_texture(Arena *arena, int32_t side) {
    Random random = random_seeded(3);
    Texture texture = {1, .image = {ARENA_ARRAY(arena, Rgba, side * side), side, side}};
    for (int32_t i = 0; i < side * side; i++)
        texture.image.texels[i] = (Rgba){{(uint8_t)(100 + random_below(&random, 8)), 50, (uint8_t)(i / side), 255}};
    return texture;
}

static void a_baked_texture_is_about_as_small_as_its_file(void **state) {
    enum { HEADINGS = 128 };
    Texture photo = noisy_texture(*state, 128);
    Bytes jpeg = image_encode_jpeg(*state, &photo.image);
    write_bytes("photo.jpg", jpeg);
    gltf_write_card(*state, "card.gltf", "photo.jpg", "");
    const Texture *kept = import_sound(*state, "card.gltf")->patches[1].texture;
    assert_in_range(texture_bake(*state, kept).size, jpeg.size, jpeg.size + HEADINGS);

    Image wide = {photo.image.texels, 2048, 8};
    jpeg = image_encode_jpeg(*state, &wide);
    write_bytes("photo.jpg", jpeg);
    const Texture *halved = import_sound(*state, "card.gltf")->patches[1].texture;
    Bytes baked = texture_bake(*state, halved);
    assert_in_range(baked.size, 1, jpeg.size);
    const Texture *read = texture_unbake(&(TextureStore){.home = *state}, 1, baked, "photo", &(Diag){0});
    assert_int_equal(read->image.width, TEXTURE_KEPT_SIDE);
    assert_in_range(read->image.texels[9].channels[0], 95, 112);
    assert_memory_equal(texture_bake(*state, read).at, baked.at, baked.size);
}

static void assert_texture_refused(Arena *arena, Texture texture, int64_t held, const char *cause) {
    Diag diag = {0};
    TextureStore store = {.home = arena, .texel_count = held};
    assert_null(texture_unbake(&store, 1, texture_bake(arena, &texture), "paint", &diag));
    assert_error(&diag, "paint", cause);
}

static void a_baked_texture_past_a_limit_or_missing_is_refused(void **state) {
    Texture texture = noisy_texture(*state, 64);
    assert_texture_refused(*state, texture, (BAKED_TEXTURES_MAX_MEGATEXELS << 20) + 1, "128 megapixels");
    texture.team = (Image){texture.image.texels, 32, 64};
    assert_texture_refused(*state, texture, 0, "damaged");
    assert_texture_refused(*state, (Texture){.image = {texture.image.texels, TEXTURE_KEPT_SIDE + 1, 1}}, 0, "1024");
    static const uint8_t TARGA[18 + 3] = {[2] = 2, [12] = 1, [14] = 1, [16] = 24};
    assert_null(image_measure(TARGA, sizeof TARGA, &(Image){0}));
    assert_texture_refused(*state, (Texture){.file = {TARGA, sizeof TARGA}}, 0, "damaged");

    const Model *banner = import_banner(*state);
    Diag diag = {0};
    assert_true(file_remove(texture_baked_path(*state, banner->patches[1].texture->id), &diag));
    assert_null(unbake(*state, model_bake(*state, banner), &diag));
    assert_contains(diag.text, "models/textures/");
}

static void damage_is_refused_or_harmless(void **state) {
    enum { ROUNDS = 1500, FEW_VOXELS = 20, SHAPE_BYTES = 4096 };
    Bytes baked = model_bake(*state, import_banner(*state));
    Random random = random_seeded(7);
    int loaded = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Arena arena = {0};
        uint8_t *bytes = memcpy(ARENA_RAW_ARRAY(&arena, uint8_t, baked.size), baked.at, baked.size);
        /* Most of the file is poses, and the counts and indices come before them. */
        bytes[random_below(&random, round % 4 ? SHAPE_BYTES : (int32_t)baked.size)] = (uint8_t)random_next(&random);
        const Model *model = unbake(&arena, (Bytes){bytes, baked.size}, &(Diag){0});
        if (model) {
            loaded++;
            assert_in_range(voxels_make(&arena, model, FEW_VOXELS).count, 0, FEW_VOXELS);
            Range walk = model->clips[CLIP_WALK].frames;
            for (int32_t i = 0; i < model->index_count; i++)
                assert_true(isfinite(
                    model_skinning(model, &model->vertices[model->indices[i]], walk.first + walk.count - 1).m30));
        }
        arena_free(&arena);
    }
    assert_in_range(loaded, ROUNDS / 10, ROUNDS * 9 / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_baked_model_equals_the_imported_one),
        SCRATCH_TEST(a_newer_or_shortened_model_is_refused_by_name),
        SCRATCH_TEST(whatever_points_outside_a_model_is_refused),
        SCRATCH_TEST(a_model_of_version_1_still_loads),
        SCRATCH_TEST(a_baked_texture_is_about_as_small_as_its_file),
        SCRATCH_TEST(a_baked_texture_past_a_limit_or_missing_is_refused),
        SCRATCH_TEST(damage_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
