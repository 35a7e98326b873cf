#include "asset/baked_model.h"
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
    assert_same(a, b, atlas.patches);
    assert_same(a, b, atlas.texture_count);
    assert_same(a, b, atlas.image.width);
    assert_same(a, b, atlas.image.height);
    assert_memory_equal(a->vertices, b->vertices, (size_t)a->vertex_count * sizeof(ModelVertex));
    assert_memory_equal(a->indices, b->indices, (size_t)a->index_count * sizeof(uint32_t));
    assert_memory_equal(a->poses, b->poses, (size_t)(a->frame_count * a->joint_count) * sizeof(JointPose));
    const Image *image = &a->atlas.image;
    assert_true(!image->texels == !b->atlas.image.texels);
    if (image->texels)
        assert_memory_equal(image->texels, b->atlas.image.texels,
                            (size_t)(image->width * image->height) * sizeof(Rgba));
    for (ClipKind kind = 0; kind < CLIP_COUNT; kind++) {
        assert_same(a, b, clips[kind].seconds);
        assert_same(a, b, clips[kind].frames);
        assert_true(!a->clips[kind].name == !b->clips[kind].name);
        if (a->clips[kind].name) assert_string_equal(a->clips[kind].name, b->clips[kind].name);
    }
}

static const Model *import_banner(Arena *arena) {
    gltf_write_banner(arena, "banner.gltf", "Survey");
    return import_sound(arena, "banner.gltf");
}

static void a_baked_model_equals_the_imported_one(void **state) {
    const Model *banner = import_banner(*state);
    assert_true(banner->skinned && banner->atlas.texture_count && banner->clips[CLIP_WALK].name);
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
    assert_null(model_unbake(arena, bytes, "ship", &diag));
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
        if (flaw == 4) model.atlas.patches[1].x = 1;
        if (flaw == 5) model.clips[CLIP_WALK].frames.first = model.frame_count;
        if (flaw == 6) model.sections[DETAIL_COARSE][SECTION_LOAD] = (Range){model.index_count, 3};
        if (flaw == 7) model.sections[DETAIL_FULL][SECTION_TURRET] = model.sections[DETAIL_FULL][SECTION_BODY];
        if (flaw == 8) cut.most = cut.count - 1;
        if (flaw == 9) cut.most = VOXELS_OF_A_BUILDING + 1;
        if (flaw == 10) cut.size = 0;
        assert_refused(*state, model_bake(*state, &model), "damaged");
    }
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
        const Model *model = model_unbake(&arena, (Bytes){bytes, baked.size}, "banner", &(Diag){0});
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
        SCRATCH_TEST(damage_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
