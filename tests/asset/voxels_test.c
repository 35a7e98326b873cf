#include "asset/gltf.h"
#include "asset/voxels.h"

enum { MOST = 1000, ALL_FACES = 63 };

/* From -1 to 1, with those of its faces that are in the mask. Each axis has a primary colour, and the top is the
 * team's. Half its triangles face inward. */
static void add_box(Model *model, int faces) {
    for (int face = 0; face < 6; face++) {
        int axis = face % 3;
        vec3s colour = {0};
        vec3s corners[4];
        colour.raw[axis] = 1;
        for (int i = 0; i < 4; i++) {
            corners[i].raw[axis] = face < 3 ? 1 : -1;
            corners[i].raw[(axis + 1) % 3] = i & 1 ? 1 : -1;
            corners[i].raw[(axis + 2) % 3] = i & 2 ? 1 : -1;
        }
        for (int i = 0; i < 2 && faces >> face & 1; i++) model_add_triangle(model, corners + i, colour, face == 1);
    }
}

static void assert_is_a_full_block(Voxels voxels) {
    int32_t side = (int32_t)roundf(cbrtf((float)voxels.count));
    assert_in_range(voxels.count, MOST / 2, MOST);
    assert_int_equal(voxels.count, side * side * side);
    assert_float_equal((float)side * voxels.size, 2, voxels.size);
}

static void a_box_is_filled_and_coloured_from_its_nearest_face(void **state) {
    Model *box = model_make_still(*state, 12);
    add_box(box, ALL_FACES);
    Voxels voxels = voxels_make(*state, box, MOST);
    assert_is_a_full_block(voxels);
    for (const Voxel *voxel = voxels.list; voxel < voxels.list + voxels.count; voxel++) {
        int axis = voxel->colour[1] / 255 + 2 * (voxel->colour[2] / 255);
        assert_int_equal(voxel->colour[axis], 255);
        assert_float_equal(fabsf(voxel->at.raw[axis]), glms_vec3_max(glms_vec3_abs(voxel->at)), 0.001F);
        assert_int_equal(voxel->team, axis == 1 && voxel->at.y > 0);
        assert_true(voxel == voxels.list || voxel->at.y >= voxel[-1].at.y);
    }
}

static void a_box_that_lacks_a_face_or_has_two_of_each_is_filled_too(void **state) {
    for (int lacking = 0; lacking < 6; lacking++) {
        Model *box = model_make_still(*state, 24);
        for (int copy = 0; copy < 2; copy++) add_box(box, ALL_FACES & ~(1 << lacking));
        assert_is_a_full_block(voxels_make(*state, box, MOST));
    }
}

static void an_arch_stays_open(void **state) {
    Model *arch = model_make_still(*state, 6);
    add_box(arch, 1 << 0 | 1 << 1 | 1 << 3);
    Voxels voxels = voxels_make(*state, arch, MOST);
    assert_in_range(voxels.count, MOST / 2, MOST);
    for (int32_t i = 0; i < voxels.count; i++)
        assert_true(fmaxf(fabsf(voxels.list[i].at.x), voxels.list[i].at.y) > 1 - voxels.size);
}

static void voxels_take_a_textures_colours_and_skip_its_holes(void **state) {
    gltf_write_banner(*state, "banner.gltf", "Cheer");
    Voxels voxels = voxels_make(*state, import_sound(*state, "banner.gltf"), MOST);
    assert_in_range(voxels.count, MOST / 2, MOST);
    for (const Voxel *voxel = voxels.list; voxel < voxels.list + voxels.count; voxel++) {
        assert_true(fabsf(voxel->at.x) > 1.0F / 3 - voxels.size);
        assert_memory_equal(voxel->colour, (voxel->at.x < 0 ? (uint8_t[])GREEN : (uint8_t[])RED), 3);
    }
}

static void a_needle_a_speck_and_a_heap_of_wide_triangles_keep_to_any_budget(void **state) {
    enum { SHAPES = 3, COPIES = 2000 };
    Model *models[SHAPES] = {model_make_still(*state, 1), model_make_still(*state, 1),
                             model_make_still(*state, 12 * COPIES)};
    model_add_triangle(models[0], (vec3s[]){{{0, 0, 0}}, {{1, 900, 1}}, {{1, 900, 1}}}, glms_vec3_one(), false);
    model_add_triangle(models[1], (vec3s[]){{{1, 1, 1}}, {{1, 1, 1}}, {{1, 1, 1}}}, glms_vec3_one(), false);
    for (int copy = 0; copy < COPIES; copy++) add_box(models[2], ALL_FACES);
    for (int i = 0; i < SHAPES; i++)
        for (int32_t most = 1; most <= MOST; most *= 10)
            assert_in_range(voxels_make(*state, models[i], most).count, 1, most);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_box_is_filled_and_coloured_from_its_nearest_face),
        SCRATCH_TEST(a_box_that_lacks_a_face_or_has_two_of_each_is_filled_too),
        SCRATCH_TEST(an_arch_stays_open),
        SCRATCH_TEST(voxels_take_a_textures_colours_and_skip_its_holes),
        SCRATCH_TEST(a_needle_a_speck_and_a_heap_of_wide_triangles_keep_to_any_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
