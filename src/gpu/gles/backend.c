/* The backend's table, and its life from start to end. */
#include "gpu/gles/state.h"

#include <stdio.h>
#include <string.h>

void gles_check(Gles *gl, const char *what) {
    GLenum error = glGetError();
    if (error == GL_OUT_OF_MEMORY) {
        diag_error(&gl->gpu.failures, NOWHERE, "OpenGL ES could not %s: out of memory", what);
    } else if (error && gl->validates) {
        gl->gpu.validation_messages++;
        (void)fprintf(stderr, "gles validation: error 0x%x on trying to %s\n", error, what);
    }
}

static void destroy(Gpu *gpu) {
    Gles *gl = gles_of(gpu);
    for (int id = 1; id < GPU_PIPELINE_SLOTS; id++) glDeleteProgram(gl->programs[id]);
    for (int id = 1; id < GPU_BUFFER_SLOTS; id++) gles_buffer_destroy(gpu, (GpuBuffer){id});
    for (int id = 1; id < GPU_TEXTURE_SLOTS; id++) gles_texture_destroy(gpu, (GpuTexture){id});
    gles_framebuffer_free(&gl->multisampled);
    gles_framebuffer_free(&gl->plain);
    glDeleteVertexArrays(1, &gl->vertex_array);
    if (gl->context.release) gl->context.release(gl->context.self);
}

static const GpuBackend BACKEND = {
    .destroy = destroy,
    .buffer_create = gles_buffer_create,
    .buffer_write = gles_buffer_write,
    .buffer_destroy = gles_buffer_destroy,
    .texture_create = gles_texture_create,
    .texture_update = gles_texture_update,
    .texture_destroy = gles_texture_destroy,
    .pipeline_create = gles_pipeline_create,
    .pipeline_destroy = gles_pipeline_destroy,
    .frame_begin = gles_frame_begin,
    .pass_begin = gles_pass_begin,
    .draw = gles_draw,
    .pass_end = gles_pass_end,
    .frame_end = gles_frame_end,
    .wait = gles_wait,
    .read_pixels = gles_read_pixels,
};

/* OpenGL has no way to ask but by name. */
static bool names_software(const char *renderer) {
    return strstr(renderer, "llvmpipe") || strstr(renderer, "softpipe") || strstr(renderer, "SwiftShader");
}

Gpu *gpu_gles_create(const GpuGlesContext *context, bool validate, Diag *diag) {
    Gles *gl = gles_of(gpu_allocate(&BACKEND, sizeof *gl, diag));
    if (!gl) return NULL;
    gl->context = *context;
    gl->validates = validate;
    const char *renderer = (const char *)glGetString(GL_RENDERER);
    (void)snprintf(gl->gpu.name, sizeof gl->gpu.name, "OpenGL ES on %.100s", renderer);
    gl->gpu.software = names_software(renderer);
    gl->gpu.antialiased = !gl->gpu.software;

    glGenVertexArrays(1, &gl->vertex_array);
    glBindVertexArray(gl->vertex_array);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glDisable(GL_DITHER);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glPolygonOffset(GPU_SHADOW_SLOPE_BIAS, GPU_SHADOW_BIAS);
    return &gl->gpu;
}
