#include "asset/gltf.h"
#include "asset/import/importer.h"
#include "asset/voxels.h"

#include <stdlib.h>

static void assert_near(vec3s at, float x, float y, float z) {
    if (!(glms_vec3_distance(at, (vec3s){{x, y, z}}) < 0.03F))
        fail_msg("it is at %g, %g, %g", (double)at.x, (double)at.y, (double)at.z);
}

static vec3s corner_at(const Model *model, int corner, ClipKind kind, float share) {
    Range frames = model->clips[kind].frames;
    const ModelVertex *vertex = &model->vertices[model->indices[corner]];
    return glms_mat4_mulv3(model_skinning(model, vertex, frames.first + (int32_t)(share * (float)frames.count)),
                           vertex->bound_at, 1);
}

static void a_vertex_follows_four_bones_by_their_weights(void **state) {
    gltf_write_banner(*state, "banner.gltf", "Cheer");
    const Model *banner = import_sound(*state, "banner.gltf");
    assert_true(banner->skinned && banner->two_sided && banner->animation_count == 2);
    assert_string_equal(banner->clips[CLIP_WALK].name, "Walking_A");
    assert_null(banner->clips[CLIP_IDLE].name);
    assert_near(corner_at(banner, 0, CLIP_WALK, 0), -1, 2, 0);
    assert_near(corner_at(banner, 0, CLIP_WALK, 0.5F), -1 + 0.4F * 4, 2 + 0.3F * 4, (0.2F - 0.1F) * 4);
    assert_near(corner_at(banner, 1, CLIP_WALK, 0.5F), -1, 0, 0);
    assert_near(corner_at(banner, 2, CLIP_WALK, 0.5F), 5, 2, 0);
}

static void a_skin_rests_as_its_idle_clip_starts(void **state) {
    gltf_write_banner(*state, "banner.gltf", "Survey");
    const Model *banner = import_sound(*state, "banner.gltf");
    assert_near(banner->vertices[banner->indices[2]].at, 1, 3, 0);
    assert_float_equal(banner->height, 3, 0.01F);
    assert_near(corner_at(banner, 2, CLIP_WALK, 0), 1, 2, 0);
}

static void other_peoples_names_find_their_clips(void **state) {
    (void)state;
    static const struct {
        ClipKind kind;
        const char *better, *worse;
    } PAIRS[] = {{CLIP_WALK, "Walk", "Run"},
                 {CLIP_WALK, "Walking_A", "Running_A"},
                 {CLIP_WALK, "Running_A", "Walking_Backwards"},
                 {CLIP_WALK, "Armature|fastRun.001", "Rune"},
                 {CLIP_WALK, "Tank_Forward", "Tank_Backwards"},
                 {CLIP_WALK, "Forward", "Attack_Forward"},
                 {CLIP_WALK, "Run", "Forward"},
                 {CLIP_IDLE, "IDLE", "2H_Melee_Idle"},
                 {CLIP_IDLE, "Survey", "Jump_Idle"},
                 {CLIP_ATTACK, "1H_Melee_Attack_Chop", "Block_Attack"},
                 {CLIP_ATTACK, "1H_Ranged_Shoot", "Campfire"},
                 {CLIP_WORK, "work", "Interact"},
                 {CLIP_DEATH, "Death_A", "Death_A_Pose"},
                 {CLIP_DEATH, "Death From Back", "Fall"},
                 {CLIP_HIT, "Hit_A", "Block_Hit"},
                 {CLIP_CAST, "Spellcast_Raise", "Broadcast"},
                 {CLIP_BIRTH, "Spawn_Ground", "Idle"}};
    for (int i = 0; i < COUNT_OF(PAIRS); i++)
        if (clip_name_mismatch(PAIRS[i].better, PAIRS[i].kind) >= clip_name_mismatch(PAIRS[i].worse, PAIRS[i].kind))
            fail_msg("%s does not beat %s", PAIRS[i].better, PAIRS[i].worse);
    assert_int_equal(clip_name_mismatch("Attack_Forward", CLIP_WALK), CLIP_NO_MATCH);
    assert_int_equal(clip_name_mismatch("", CLIP_IDLE), CLIP_NO_MATCH);
    assert_int_equal(clip_name_mismatch("Walkwalkwalkwalkwalkwalkwalkwalkwalk", CLIP_WALK), CLIP_NO_MATCH);
}

/* No vertex strays from the body, as one with a wrong bone or bind matrix would, and some vertex moves. */
static void assert_plays(const Model *model, ClipKind kind) {
    float furthest = 0;
    for (int32_t corner = 0; corner < model->index_count; corner++)
        furthest = fmaxf(furthest, glms_vec3_distance(corner_at(model, corner, kind, 0.4F),
                                                      model->vertices[model->indices[corner]].at));
    assert_in_range(100 * furthest / fmaxf(model->height, 2), 3, 90);
}

static void other_peoples_characters_walk_in_their_textures(void **state) {
    static const struct {
        const char *file, *name;
        ClipKind kind;
    } CASES[] = {{"gltf/Fox/Fox.gltf", "Walk", CLIP_WALK},
                 {"gltf/CesiumMan/CesiumMan.glb", "", CLIP_IDLE},
                 {"art/kaykit-adventurers/Knight.glb", "Walking_A", CLIP_WALK}};
    const char *data = getenv("MYRIAD_TEST_DATA");
    if (!data) skip();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Model *model = import_sound(*state, arena_format(*state, "%s/%s", data, CASES[i].file));
        assert_string_equal(model->clips[CASES[i].kind].name, CASES[i].name);
        assert_int_equal(model->patch_count, 1);
        assert_plays(model, CASES[i].kind);
        assert_in_range(voxels_make(*state, model, VOXELS_OF_A_UNIT).count, VOXELS_OF_A_UNIT / 2, VOXELS_OF_A_UNIT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_vertex_follows_four_bones_by_their_weights),
        SCRATCH_TEST(a_skin_rests_as_its_idle_clip_starts),
        cmocka_unit_test(other_peoples_names_find_their_clips),
        SCRATCH_TEST(other_peoples_characters_walk_in_their_textures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
