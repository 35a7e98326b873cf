#include "gpu/vulkan/vulkan.h"
#include "render/painter.h"
#include "support/texts.h"
#include "test.h"

extern const GpuShader DOT_VERT, DOT_FRAG;

static Gpu *open_device(void) {
    Diag diag = {0};
    Gpu *gpu = gpu_vulkan_create(&(GpuVulkanDesc){.validate = true}, &diag);
    if (!gpu) fail_msg("%s", diag.text);
    return gpu;
}

/* The other tests of drawing rely on this. */
static void a_validation_message_fails_the_device(void **state) {
    (void)state;
    Gpu *gpu = open_device();
    /* The shader reads attributes that this does not give. */
    gpu_pipeline_create(gpu, &(GpuPipelineDesc){.vertex = &DOT_VERT, .fragment = &DOT_FRAG});
    Diag diag = {0};
    assert_false(gpu_destroy(gpu, &diag));
    assert_contains(diag.text, "validation");
}

static void frames_follow_the_size_and_skip_when_there_is_none(void **state) {
    (void)state;
    Gpu *gpu = open_device();
    assert_false(gpu_frame_begin(gpu, 0, 0));
    for (int side = 1; side <= 3; side++) {
        uint8_t rgba[3 * 3 * 4] = {0};
        assert_true(gpu_frame_begin(gpu, side, side));
        gpu_pass_begin(gpu, (float[]){1, 0, 0.2F});
        gpu_pass_end(gpu);
        gpu_frame_end(gpu);
        assert_true(gpu_read_pixels(gpu, rgba));
        assert_memory_equal(&rgba[(side * side - 1) * 4], ((uint8_t[]){255, 0, 51, 255}), 4);
    }
    assert_true(gpu_destroy(gpu, &(Diag){0}));
}

static void a_full_stream_is_a_reported_failure(void **state) {
    (void)state;
    static const uint8_t BYTES[GPU_APPEND_ALIGNMENT];
    Gpu *gpu = open_device();
    GpuBuffer stream = gpu_buffer_create(gpu, &(GpuBufferDesc){.size = 2 * sizeof BYTES});
    assert_true(gpu_frame_begin(gpu, 1, 1));
    assert_int_equal(gpu_buffer_append(gpu, stream, BYTES, 1).offset, 0);
    assert_int_equal(gpu_buffer_append(gpu, stream, BYTES, sizeof BYTES).offset, GPU_APPEND_ALIGNMENT);
    assert_int_equal(gpu_buffer_append(gpu, stream, BYTES, 1).size, 0);
    Diag diag = {0};
    assert_false(gpu_destroy(gpu, &diag));
    assert_contains(diag.text, "overflowed");
}

static void assert_paints(Painter *painter, const DrawList *ui, Colour left, Colour right) {
    Colour row[8];
    assert_true(painter_draw_ui(painter, ui, COUNT_OF(row), 1));
    assert_true(gpu_read_pixels(painter_gpu(painter), &row[0].r));
    assert_memory_equal(&row[0], &left, sizeof left);
    assert_memory_equal(&row[COUNT_OF(row) - 1], &right, sizeof right);
}

static void a_ui_picture_follows_its_revision_and_its_size(void **state) {
    (void)state;
    static const Colour WHITE = COLOUR(0xffffff);
    Arena arena = {0};
    Gpu *gpu = open_device();
    Painter *painter = painter_create(&arena, gpu);
    DrawList *ui = ARENA_NEW(&arena, DrawList);
    Colour pixels[2] = {COLOUR(0xff0000), COLOUR(0x0000ff)};
    ui->pictures[UI_IMAGE_MINIMAP] = (UiPicture){pixels, 2, 1, 0};
    draw_list_add(ui, (UiQuad){.rect = {0, 0, 8, 1},
                               .source = {0, 0, 2, 1},
                               .colour = WHITE,
                               .bottom_colour = WHITE,
                               .image = UI_IMAGE_MINIMAP});
    assert_paints(painter, ui, pixels[0], pixels[1]);

    pixels[0] = (Colour)COLOUR(0x00ff00);
    ui->pictures[UI_IMAGE_MINIMAP].revision++;
    assert_paints(painter, ui, pixels[0], pixels[1]);
    ui->pictures[UI_IMAGE_MINIMAP].width = 1;
    assert_paints(painter, ui, pixels[0], pixels[0]);
    assert_true(gpu_destroy(gpu, &(Diag){0}));
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_validation_message_fails_the_device),
        cmocka_unit_test(frames_follow_the_size_and_skip_when_there_is_none),
        cmocka_unit_test(a_full_stream_is_a_reported_failure),
        cmocka_unit_test(a_ui_picture_follows_its_revision_and_its_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
