/* Bloom, tone mapping and contact shadows, on each backend. */
#include "drawing/device.h"
#include "render/post_processing.h"
#include "render/units/contact_shadows.h"
#include "test.h"

extern const Shader SCREEN_VERT, GLARE_FRAG;

enum { SIDE = 96 };

typedef struct Frame {
    uint8_t pixels[SIDE][SIDE][4];
} Frame;

/* The upper left corner glares, and the lower right has a contact shadow on the backdrop. */
static Frame draw(Painter *painter, PostProcessing *post, Quality quality) {
    static const float CORNERS[] = {-1, 0.25F, -0.25F, 1, -1, 1};
    static const GpuPipelineDesc GLARE = {
        SCREEN_VERT, GLARE_FRAG, {{.format = GPU_FLOAT2}}, .vertex_stride = sizeof(vec2s)};
    static const ContactShadow SHADOW = {{{0.5F, 0, -0.5F}}, .radius = 0.2F};
    Gpu *gpu = painter_gpu(painter);
    GpuBuffer corners = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, sizeof CORNERS, CORNERS});
    GpuBuffer shadows = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, sizeof SHADOW, &SHADOW});
    /* From straight above, with z up the screen. */
    FrameUniforms uniforms = {{{{1, 0, 0, 0}, {0}, {0, 1, 0, 0}, {0, 0, 0.5F, 1}}},
                              .eye.y = 100,
                              .focal = SIDE,
                              .screen_size = {{SIDE, SIDE}}};
    post_processing_fit(post, gpu, uniforms.screen_size, quality);
    assert_true(painter_begin_frame(painter, &uniforms, NULL));
    Pass pass = post_processing_begin(post, painter);
    GpuDraw glare = pass_draw_with(&pass, &GLARE);
    glare.vertices.buffer = corners;
    glare.count = 3;
    gpu_draw(gpu, &glare);
    contact_shadows_draw(&pass, (GpuSlice){shadows, 0, sizeof SHADOW});
    post_processing_finish(post, painter);
    painter_end_frame(painter, NULL);
    Frame frame;
    assert_true(gpu_read_pixels(gpu, frame.pixels[0][0]));
    return frame;
}

static void glare_blooms_and_does_not_clip_while_the_rest_stays_as_on_the_low_tier(void **state) {
    (void)state;
    for (int api = API_VULKAN; api <= API_GLES; api++) {
        SCOPED Arena arena = {0};
        Gpu *gpu = open_device(api);
        Painter *painter = painter_create(&arena, gpu);
        PostProcessing post = {0};
        Frame low = draw(painter, &post, QUALITY_LOW);
        const uint8_t *backdrop = low.pixels[SIDE - 1][0];
        assert_memory_equal(low.pixels[4][4], ((uint8_t[]){255, 255, 0}), 3);
        assert_memory_equal(low.pixels[22][22], backdrop, 3);
        for (Quality quality = QUALITY_MEDIUM; quality < QUALITY_COUNT; quality++) {
            Frame frame = draw(painter, &post, quality);
            assert_true(frame.pixels[4][4][1] > 235 && frame.pixels[4][4][0] > frame.pixels[4][4][1]);
            assert_true(frame.pixels[22][22][0] > backdrop[0] + 40);
            assert_in_range(frame.pixels[SIDE - 1][0][2], backdrop[2] - 1, backdrop[2] + 1);
            assert_true(frame.pixels[3 * SIDE / 4][3 * SIDE / 4][1] < backdrop[1] - 8);
        }
        close_device(gpu);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glare_blooms_and_does_not_clip_while_the_rest_stays_as_on_the_low_tier)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
