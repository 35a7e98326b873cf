/* The OpenGL backend's table, its creation, and its frames and passes. */
#include "gpu/gles/state.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

void gles_check(Gles *gl, const char *what) {
    GLenum error = gl->glGetError();
    if (error == GL_OUT_OF_MEMORY) {
        diag_error(&gl->gpu.failures, NOWHERE, "OpenGL could not %s: out of memory", what);
    } else if (error && gl->validates) {
        gl->gpu.validation_messages++;
        (void)fprintf(stderr, "gles validation: error 0x%x on trying to %s\n", error, what);
    }
}

static bool frame_begin(Gpu *gpu, int width, int height) {
    Gles *gl = gles_of(gpu);
    if (width == gl->width && height == gl->height) return true;
    gles_framebuffer_free(gl, &gl->screen);
    gl->width = width;
    gl->height = height;
    if (!gl->context.present) gl->screen = gles_framebuffer_make(gl, GL_RGBA8, width, height, 0);
    return !gpu_has_failed(gpu);
}

static void pass_begin(Gpu *gpu, const float clear_rgba[4]) {
    Gles *gl = gles_of(gpu);
    int id = gpu->pass_target.id;
    const GlesTexture *texture = &gl->textures[id];
    GLuint target = texture->multisampled.name ? texture->multisampled.name : texture->framebuffer.name;
    gl->glBindFramebuffer(GL_FRAMEBUFFER, id ? target : gl->screen.name);
    gl->glViewport(0, 0, id ? gpu->texture_descs[id].width : gl->width,
                   id ? gpu->texture_descs[id].height : gl->height);
    gl->glDepthMask(GL_TRUE);
    gl->glClearColor(clear_rgba[0], clear_rgba[1], clear_rgba[2], clear_rgba[3]);
    gl->glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl->bound = (GpuDraw){0};
}

static void pass_end(Gpu *gpu) {
    Gles *gl = gles_of(gpu);
    const GlesTexture *texture = &gl->textures[gpu->pass_target.id];
    const GpuTextureDesc *desc = &gpu->texture_descs[gpu->pass_target.id];
    if (gpu_pass_kind(gpu) == GPU_TO_CANVAS) {
        gl->glBindTexture(GL_TEXTURE_2D, texture->name);
        gl->glGenerateMipmap(GL_TEXTURE_2D);
    } else if (gpu_pass_kind(gpu) == GPU_TO_HDR_MULTISAMPLED) {
        gl->glBindFramebuffer(GL_DRAW_FRAMEBUFFER, texture->framebuffer.name);
        gl->glBlitFramebuffer(0, 0, desc->width, desc->height, 0, 0, desc->width, desc->height, GL_COLOR_BUFFER_BIT,
                              GL_NEAREST);
    }
}

static void frame_end(Gpu *gpu) {
    Gles *gl = gles_of(gpu);
    if (gl->validates) gles_check(gl, "end a frame");
    if (gl->context.present)
        gl->context.present(gl->context.self);
    else
        gl->glFlush();
}

static void wait_idle(Gpu *gpu) {
    Gles *gl = gles_of(gpu);
    gl->glFinish();
}

static void read_pixels(Gpu *gpu, uint8_t *rgba) {
    Gles *gl = gles_of(gpu);
    assert(!gl->context.present && gl->screen.name);
    gl->glBindFramebuffer(GL_FRAMEBUFFER, gl->screen.name);
    /* OpenGL's rows go up. */
    for (int row = 0; row < gl->height; row++)
        gl->glReadPixels(0, gl->height - 1 - row, gl->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                         rgba + (size_t)row * (size_t)gl->width * 4);
    gles_check(gl, "read a frame");
}

static void destroy(Gpu *gpu) {
    Gles *gl = gles_of(gpu);
    for (int id = 1; id < GPU_MAX_PIPELINE_IDS; id++) gl->glDeleteProgram(gl->programs[id]);
    for (int id = 1; id < GPU_MAX_BUFFER_IDS; id++) gles_buffer_destroy(gpu, (GpuBuffer){id});
    for (int id = 1; id < GPU_MAX_TEXTURE_IDS; id++) gles_texture_destroy(gpu, (GpuTexture){id});
    gles_framebuffer_free(gl, &gl->screen);
    gl->glDeleteVertexArrays(1, &gl->vertex_array);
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
    .frame_begin = frame_begin,
    .pass_begin = pass_begin,
    .draw = gles_draw,
    .pass_end = pass_end,
    .frame_end = frame_end,
    .wait = wait_idle,
    .read_pixels = read_pixels,
};

Gpu *gpu_gles_create(const GpuGlesContext *context, bool validate, Diag *diag) {
    Gles *gl = gles_of(gpu_allocate(&BACKEND, sizeof *gl, diag));
    if (gl) gl->context = *context;
    if (!gl || !gles_load_driver(gl, diag)) {
        if (context->release) context->release(context->self);
        free(gl);
        return NULL;
    }
    gl->validates = validate;
    gl->draws_floats = gles_can_draw_floats(gl);

    /* OpenGL ES always takes a point's size from the shader. */
    enum { PROGRAM_POINT_SIZE = 0x8642 };
    if (gl->dialect == GLES_DESKTOP) gl->glEnable(PROGRAM_POINT_SIZE);
    gl->glGenVertexArrays(1, &gl->vertex_array);
    gl->glBindVertexArray(gl->vertex_array);
    gl->glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    gl->glDisable(GL_DITHER);
    gl->glDepthFunc(GL_LEQUAL);
    gl->glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl->glPolygonOffset(GPU_SHADOW_SLOPE_BIAS, GPU_SHADOW_BIAS);
    return &gl->gpu;
}
