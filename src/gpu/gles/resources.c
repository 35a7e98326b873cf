/* Buffers, textures and framebuffers. */
#include "gpu/gles/state.h"

void gles_buffer_create(Gpu *gpu, GpuBuffer buffer, const GpuBufferDesc *desc) {
    static const GLenum TARGETS[] = {
        [GPU_VERTICES] = GL_ARRAY_BUFFER, [GPU_INDICES] = GL_ELEMENT_ARRAY_BUFFER, [GPU_UNIFORMS] = GL_UNIFORM_BUFFER};
    GlesBuffer *made = &gles_of(gpu)->buffers[buffer.id];
    made->target = TARGETS[desc->usage];
    glGenBuffers(1, &made->name);
    glBindBuffer(made->target, made->name);
    glBufferData(made->target, (GLsizeiptr)desc->size, desc->data, desc->data ? GL_STATIC_DRAW : GL_STREAM_DRAW);
    gles_check(gles_of(gpu), "make a buffer");
}

void gles_buffer_write(Gpu *gpu, GpuSlice slice, const void *data) {
    const GlesBuffer *buffer = &gles_of(gpu)->buffers[slice.buffer.id];
    glBindBuffer(buffer->target, buffer->name);
    /* Fresh storage for each frame, so that the write need not wait for the last one. */
    if (!slice.offset)
        glBufferData(buffer->target, (GLsizeiptr)gpu->streams[slice.buffer.id].size, NULL, GL_STREAM_DRAW);
    glBufferSubData(buffer->target, (GLintptr)slice.offset, (GLsizeiptr)slice.size, data);
}

void gles_buffer_destroy(Gpu *gpu, GpuBuffer buffer) {
    GlesBuffer *destroyed = &gles_of(gpu)->buffers[buffer.id];
    glDeleteBuffers(1, &destroyed->name);
    *destroyed = (GlesBuffer){0};
}

static GLuint attach_renderbuffer(GLenum attachment, GLenum format, int width, int height, int samples) {
    GLuint name;
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
    return name;
}

static GlesFramebuffer begin_framebuffer(void) {
    GlesFramebuffer made = {0};
    glGenFramebuffers(1, &made.name);
    glBindFramebuffer(GL_FRAMEBUFFER, made.name);
    return made;
}

static void check_framebuffer(Gles *gl, int width, int height) {
    gles_check(gl, "make a framebuffer");
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        diag_error(&gl->gpu.failures, NOWHERE, "this device cannot draw %dx%d pixels", width, height);
}

GlesFramebuffer gles_framebuffer_make(Gles *gl, int samples) {
    GlesFramebuffer made = begin_framebuffer();
    made.colour = attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA8, gl->width, gl->height, samples);
    made.depth = attach_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, gl->width, gl->height, samples);
    check_framebuffer(gl, gl->width, gl->height);
    return made;
}

void gles_framebuffer_free(GlesFramebuffer *framebuffer) {
    glDeleteFramebuffers(1, &framebuffer->name);
    glDeleteRenderbuffers(1, &framebuffer->colour);
    glDeleteRenderbuffers(1, &framebuffer->depth);
    *framebuffer = (GlesFramebuffer){0};
}

static GLenum storage_of(const GpuTextureDesc *desc) {
    static const GLenum BYTES[] = {[1] = GL_R8, [2] = GL_RG8, [4] = GL_RGBA8};
    if (desc->kind == GPU_SHADOW_MAP) return GL_DEPTH_COMPONENT16;
    return desc->kind == GPU_FLOATS ? GL_RGBA32F : BYTES[desc->channels];
}

static void set_sampling(const GpuTextureDesc *desc) {
    GLint filter = desc->kind == GPU_FLOATS ? GL_NEAREST : GL_LINEAR;
    GLint edge = desc->kind == GPU_PICTURE ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    gpu_texture_levels(desc) > 1 ? GL_LINEAR_MIPMAP_LINEAR : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, edge);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, edge);
    if (desc->kind == GPU_SHADOW_MAP)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

static void make_drawable(Gles *gl, GlesTexture *made, const GpuTextureDesc *desc) {
    bool shadows = desc->kind == GPU_SHADOW_MAP;
    made->framebuffer = begin_framebuffer();
    glFramebufferTexture2D(GL_FRAMEBUFFER, shadows ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           made->name, 0);
    if (shadows)
        glDrawBuffers(1, &(GLenum){GL_NONE});
    else
        made->framebuffer.depth =
            attach_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, desc->width, desc->height, 0);
    check_framebuffer(gl, desc->width, desc->height);
}

void gles_texture_create(Gpu *gpu, GpuTexture texture, const GpuTextureDesc *desc) {
    Gles *gl = gles_of(gpu);
    GlesTexture *made = &gl->textures[texture.id];
    glGenTextures(1, &made->name);
    glBindTexture(GL_TEXTURE_2D, made->name);
    glTexStorage2D(GL_TEXTURE_2D, gpu_texture_levels(desc), storage_of(desc), desc->width, desc->height);
    set_sampling(desc);
    if (desc->pixels) gles_texture_update(gpu, texture, desc->pixels);
    if (desc->kind >= GPU_CANVAS) make_drawable(gl, made, desc);
    gles_check(gl, "make a texture");
}

void gles_texture_update(Gpu *gpu, GpuTexture texture, const void *pixels) {
    static const GLenum FORMATS[] = {[1] = GL_RED, [2] = GL_RG, [4] = GL_RGBA};
    const GpuTextureDesc *desc = &gpu->texture_descs[texture.id];
    glBindTexture(GL_TEXTURE_2D, gles_of(gpu)->textures[texture.id].name);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, desc->width, desc->height, FORMATS[desc->channels],
                    desc->kind == GPU_FLOATS ? GL_FLOAT : GL_UNSIGNED_BYTE, pixels);
    if (desc->kind == GPU_PICTURE) glGenerateMipmap(GL_TEXTURE_2D);
}

void gles_texture_destroy(Gpu *gpu, GpuTexture texture) {
    GlesTexture *destroyed = &gles_of(gpu)->textures[texture.id];
    gles_framebuffer_free(&destroyed->framebuffer);
    glDeleteTextures(1, &destroyed->name);
    destroyed->name = 0;
}
