/* Passes, and how a frame reaches the window or the caller. */
#include "gpu/gles/state.h"

#include <assert.h>

bool gles_frame_begin(Gpu *gpu, int width, int height) {
    Gles *gl = gles_of(gpu);
    if (width == gl->width && height == gl->height && gpu->antialiased == (gl->multisampled.name != 0)) return true;
    gles_framebuffer_free(&gl->multisampled);
    gles_framebuffer_free(&gl->plain);
    gl->width = width;
    gl->height = height;
    if (gpu->antialiased) gl->multisampled = gles_framebuffer_make(gl, GPU_SAMPLES);
    /* Samples resolve only to the very same format, which a window need not have. */
    if (gpu->antialiased || !gl->context.present) gl->plain = gles_framebuffer_make(gl, 0);
    return !gpu_has_failed(gpu);
}

void gles_pass_begin(Gpu *gpu, const float clear_rgba[4]) {
    Gles *gl = gles_of(gpu);
    int id = gpu->pass_target.id;
    GLuint screen = gl->multisampled.name ? gl->multisampled.name : gl->plain.name;
    glBindFramebuffer(GL_FRAMEBUFFER, id ? gl->textures[id].framebuffer.name : screen);
    glViewport(0, 0, id ? gpu->texture_descs[id].width : gl->width, id ? gpu->texture_descs[id].height : gl->height);
    glDepthMask(GL_TRUE);
    glClearColor(clear_rgba[0], clear_rgba[1], clear_rgba[2], clear_rgba[3]);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl->bound = (GpuDraw){0};
}

static void copy_screen(const Gles *gl, GLuint from, GLuint to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, gl->width, gl->height, 0, 0, gl->width, gl->height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void gles_pass_end(Gpu *gpu) {
    Gles *gl = gles_of(gpu);
    if (gpu_pass_kind(gpu) == GPU_TO_CANVAS) {
        glBindTexture(GL_TEXTURE_2D, gl->textures[gpu->pass_target.id].name);
        glGenerateMipmap(GL_TEXTURE_2D);
    } else if (gpu_pass_kind(gpu) == GPU_TO_SCREEN && gl->multisampled.name) {
        copy_screen(gl, gl->multisampled.name, gl->plain.name);
        if (gl->context.present) copy_screen(gl, gl->plain.name, 0);
    }
}

void gles_frame_end(Gpu *gpu) {
    Gles *gl = gles_of(gpu);
    if (gl->validates) gles_check(gl, "end a frame");
    if (gl->context.present)
        gl->context.present(gl->context.self);
    else
        glFlush();
}

void gles_wait(Gpu *gpu) {
    (void)gpu;
    glFinish();
}

void gles_read_pixels(Gpu *gpu, uint8_t *rgba) {
    Gles *gl = gles_of(gpu);
    assert(!gl->context.present && gl->plain.name);
    glBindFramebuffer(GL_FRAMEBUFFER, gl->plain.name);
    /* OpenGL's rows go up. */
    for (int row = 0; row < gl->height; row++)
        glReadPixels(0, gl->height - 1 - row, gl->width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     rgba + (size_t)row * (size_t)gl->width * 4);
    gles_check(gl, "read a frame");
}
