/* Every test runs on Vulkan, OpenGL ES and desktop OpenGL. */
#include "drawing/device.h"
#include "render/painter.h"
#include "support/texts.h"
#include "test.h"

extern const Shader PROBE_VERT, FLAT_FRAG, DEPTH_FRAG, LOOK_FRAG, QUARTER_FRAG;

enum { SIDE = 16 };

/* Two triangles: one over the whole of clip space, and one over its upper left half at a quarter of its depth. */
enum { WHOLE = 0, UPPER_LEFT = 3 };

static GpuDraw probe(Gpu *gpu, const GpuShader *fragment, GpuTarget target, int32_t first) {
    static const float CORNERS[] = {-1, -1, 0.5F, 3, -1, 0.5F, -1, 3, 0.5F, -1, -1, 0.25F, 1, 1, 0.25F, -1, 1, 0.25F};
    static const float DEPTH[4] = {0.5F};
    GpuPipelineDesc desc = {PROBE_VERT, fragment, {{.format = GPU_FLOAT3}}, 3 * sizeof(float), .target = target};
    return (GpuDraw){
        .pipeline = gpu_pipeline_create(gpu, &desc),
        .vertices.buffer = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, sizeof CORNERS, CORNERS}),
        .uniforms = {gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_UNIFORMS, sizeof DEPTH, DEPTH}), 0, sizeof DEPTH},
        .first = first,
        .count = 3};
}

static void draw_on_screen(Gpu *gpu, const GpuDraw *draw, uint8_t rgba[SIDE][SIDE][4]) {
    gpu_pass_begin(gpu, (float[3]){0});
    gpu_draw(gpu, draw);
    gpu_pass_end(gpu);
    gpu_frame_end(gpu);
    assert_true(gpu_read_pixels(gpu, rgba[0][0]));
}

/* The other tests of drawing rely on this. */
static void a_validation_message_fails_the_device(void **state) {
    Gpu *gpu = open_device(*(int *)*state);
    GpuDraw draw = probe(gpu, FLAT_FRAG, GPU_TO_SCREEN, WHOLE);
    /* OpenGL objects to a negative stride, and Vulkan to so great a one. */
    draw.pipeline = gpu_pipeline_create(
        gpu, &(GpuPipelineDesc){PROBE_VERT, FLAT_FRAG, {{.format = GPU_FLOAT3}}, .vertex_stride = 0xfffffff0});
    if (*(int *)*state != API_VULKAN) {
        assert_true(gpu_frame_begin(gpu, SIDE, SIDE));
        draw_on_screen(gpu, &draw, (uint8_t[SIDE][SIDE][4]){0});
    }
    Diag diag = {0};
    assert_false(gpu_destroy(gpu, &diag));
    assert_contains(diag.text, "validation");
}

static void frames_follow_the_size_and_skip_when_there_is_none(void **state) {
    Gpu *gpu = open_device(*(int *)*state);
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
    close_device(gpu);
}

static void an_hdr_texture_keeps_what_is_brighter_than_white_and_may_soften_edges(void **state) {
    Gpu *gpu = open_device(*(int *)*state);
    for (int multisampled = 0; multisampled < 2; multisampled++) {
        uint8_t rgba[SIDE][SIDE][4];
        GpuDraw paint = probe(gpu, FLAT_FRAG, multisampled ? GPU_TO_HDR_MULTISAMPLED : GPU_TO_HDR, UPPER_LEFT);
        GpuDraw look = probe(gpu, QUARTER_FRAG, GPU_TO_SCREEN, WHOLE);
        look.textures[0] = gpu_texture_create(
            gpu, &(GpuTextureDesc){SIDE, SIDE, 4, .kind = multisampled ? GPU_HDR_MULTISAMPLED : GPU_HDR});
        assert_true(gpu_frame_begin(gpu, SIDE, SIDE));
        gpu_pass_begin_on(gpu, look.textures[0], (float[4]){3});
        gpu_draw(gpu, &paint);
        gpu_pass_end(gpu);
        draw_on_screen(gpu, &look, rgba);
        assert_in_range(rgba[2][2][0], 63, 64);
        assert_in_range(rgba[SIDE - 3][SIDE - 3][0], 191, 192);
        int edge = rgba[5][SIDE - 6][0];
        assert_int_equal(edge > 70 && edge < 185, multisampled);
        assert_int_equal(gpu_counts(gpu).triangles, 2);
    }
    close_device(gpu);
}

static void what_a_pass_draws_on_a_texture_is_found_the_same_way_up(void **state) {
    static const uint8_t HALF_RED[] = {255, 0, 0, 255, 0, 0, 0, 255};
    Gpu *gpu = open_device(*(int *)*state);
    GpuDraw paint = probe(gpu, FLAT_FRAG, GPU_TO_CANVAS, UPPER_LEFT);
    GpuDraw shade = probe(gpu, DEPTH_FRAG, GPU_TO_SHADOW_MAP, UPPER_LEFT);
    GpuDraw look = probe(gpu, LOOK_FRAG, GPU_TO_SCREEN, WHOLE);
    look.textures[0] = gpu_texture_create(gpu, &(GpuTextureDesc){2, 1, 4, HALF_RED, GPU_PICTURE});
    look.textures[2] = gpu_texture_create(gpu, &(GpuTextureDesc){32, 32, 4, .kind = GPU_CANVAS});
    look.textures[7] = gpu_texture_create(gpu, &(GpuTextureDesc){32, 32, .kind = GPU_SHADOW_MAP});
    for (int frame = 0; frame < 2; frame++) {
        uint8_t rgba[SIDE][SIDE][4];
        assert_true(gpu_frame_begin(gpu, SIDE, SIDE));
        gpu_pass_begin_on(gpu, look.textures[2], (float[4]){0});
        gpu_draw(gpu, &paint);
        gpu_pass_end(gpu);
        gpu_pass_begin_on(gpu, look.textures[7], (float[4]){0});
        gpu_draw(gpu, &shade);
        gpu_pass_end(gpu);
        draw_on_screen(gpu, &look, rgba);
        assert_memory_equal(rgba[1][7], ((uint8_t[]){255, 0}), 2);
        assert_memory_equal(rgba[SIDE - 2][7], ((uint8_t[]){0, 255}), 2);
        assert_in_range(rgba[1][1][2], 126, 129);
    }
    close_device(gpu);
}

static void a_full_stream_is_a_reported_failure(void **state) {
    static const uint8_t BYTES[GPU_APPEND_ALIGNMENT];
    Gpu *gpu = open_device(*(int *)*state);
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
    static const Colour WHITE = COLOUR(0xffffff);
    Arena arena = {0};
    Gpu *gpu = open_device(*(int *)*state);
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
    close_device(gpu);
    arena_free(&arena);
}

static void each_game_picture_is_drawn_from_its_own_texture(void **state) {
    static const Colour WHITE = COLOUR(0xffffff);
    static const Colour PIXELS[] = {COLOUR(0xff0000), COLOUR(0x0000ff), COLOUR(0x00ff00)};
    SCOPED Arena arena = {0};
    Gpu *gpu = open_device(*(int *)*state);
    Painter *painter = painter_create(&arena, gpu);
    DrawList *ui = ARENA_NEW(&arena, DrawList);
    for (int i = 0; i < 2; i++) {
        UiQuad quad = quad_box((Rect){4 * (float)i, 0, 4, 1}, 0, WHITE);
        quad.image = UI_IMAGE_GAME;
        quad.game_picture = (uint8_t)i;
        draw_list_add(ui, quad);
        ui->game_pictures[i] = (UiPicture){&PIXELS[i], 1, 1, 1 + (uint32_t)i};
    }
    assert_paints(painter, ui, PIXELS[0], PIXELS[1]);
    ui->game_pictures[1] = (UiPicture){&PIXELS[2], 1, 1, 3};
    assert_paints(painter, ui, PIXELS[0], PIXELS[2]);
    close_device(gpu);
}

#define ON(api, test)                                        \
    {                                                        \
#test " (" #api ")", test, .initial_state = &(int) { \
            API_##api                                        \
        }                                                    \
    }
#define ON_ALL(test) ON(VULKAN, test), ON(GLES, test), ON(GL, test)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_ALL(a_validation_message_fails_the_device),
        ON_ALL(frames_follow_the_size_and_skip_when_there_is_none),
        ON_ALL(an_hdr_texture_keeps_what_is_brighter_than_white_and_may_soften_edges),
        ON_ALL(what_a_pass_draws_on_a_texture_is_found_the_same_way_up),
        ON_ALL(a_full_stream_is_a_reported_failure),
        ON_ALL(a_ui_picture_follows_its_revision_and_its_size),
        ON_ALL(each_game_picture_is_drawn_from_its_own_texture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
