/* The OpenGL backend on a driver that poses as others, by its strings and its functions. */
#include "gpu/gles/gles.h"
#include "support/texts.h"
#include "test.h"

#include <string.h>

enum { GL_RENDERER = 0x1f01, STREAM_SIZE = 1 << 20 };

static struct {
    const char *version, *renderer, *lacks;
    AnyFunction (*find_real)(const char *name);
    ptrdiff_t allocated;
} driver;

static const char *get_string(unsigned name) {
    return name == GL_RENDERER ? driver.renderer : driver.version;
}

static void buffer_data(unsigned target, ptrdiff_t size, const void *data, unsigned usage) {
    driver.allocated += size;
    ((__typeof__(buffer_data) *)driver.find_real("glBufferData"))(target, size, data, usage);
}

static AnyFunction find_function(const char *name) {
    if (!strcmp(name, "glGetString")) return (AnyFunction)get_string;
    if (!strcmp(name, "glBufferData")) return (AnyFunction)buffer_data;
    return strcmp(name, driver.lacks) ? driver.find_real(name) : NULL;
}

static Gpu *pose_as(const char *version, const char *renderer, const char *lacks, Diag *diag) {
    GpuGlesContext context;
    assert_true(gles_open_offscreen(&context, false, diag));
    driver = (__typeof__(driver)){version, renderer, lacks, context.find_function, 0};
    context.find_function = find_function;
    return gpu_gles_create(&context, true, diag);
}

/* Three frames that each write a few bytes to a large stream. */
static ptrdiff_t bytes_allocated_by(const char *version) {
    Diag diag = {0};
    Gpu *gpu = pose_as(version, "Card", "", &diag);
    GpuBuffer stream = gpu_buffer_create(gpu, &(GpuBufferDesc){.size = STREAM_SIZE});
    for (int frame = 0; frame < 3; frame++) {
        assert_true(gpu_frame_begin(gpu, 1, 1));
        gpu_buffer_append(gpu, stream, &frame, sizeof frame);
        gpu_frame_end(gpu);
    }
    assert_true(gpu_destroy(gpu, &diag));
    return driver.allocated;
}

static void webgl_keeps_a_streams_storage_where_other_drivers_orphan_it(void **state) {
    (void)state;
    assert_int_equal(bytes_allocated_by("OpenGL ES 3.0 (WebGL 2.0 (OpenGL ES 3.0 Chromium))"), STREAM_SIZE);
    assert_int_equal(bytes_allocated_by("OpenGL ES 3.0 Mesa"), 4 * STREAM_SIZE);
}

static bool is_software(const char *renderer) {
    Gpu *gpu = pose_as("OpenGL ES 3.0", renderer, "", &(Diag){0});
    bool software = gpu_is_software(gpu);
    assert_true(gpu_destroy(gpu, &(Diag){0}));
    return software;
}

static void software_is_known_by_its_name(void **state) {
    (void)state;
    assert_true(is_software("ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero)), SwiftShader driver)"));
    assert_true(is_software("ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11 vs_5_0 ps_5_0, D3D11)"));
    assert_false(is_software("ANGLE (Intel, Intel(R) UHD Graphics 620 Direct3D11 vs_5_0 ps_5_0, D3D11)"));
}

static void a_missing_function_is_named(void **state) {
    (void)state;
    Diag diag = {0};
    assert_null(pose_as("OpenGL ES 2.0", "Card", "glVertexAttribDivisor", &diag));
    assert_contains(diag.text, "too old: it has no glVertexAttribDivisor");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(webgl_keeps_a_streams_storage_where_other_drivers_orphan_it),
        cmocka_unit_test(software_is_known_by_its_name),
        cmocka_unit_test(a_missing_function_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
