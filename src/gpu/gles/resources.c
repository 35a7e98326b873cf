/* Buffers, textures and framebuffers. */
#include "base/fixed.h"
#include "gpu/gles/state.h"

void gles_buffer_create(Gpu *gpu, GpuBuffer buffer, const GpuBufferDesc *desc) {
    static const GLenum TARGETS[] = {
        [GPU_VERTICES] = GL_ARRAY_BUFFER, [GPU_INDICES] = GL_ELEMENT_ARRAY_BUFFER, [GPU_UNIFORMS] = GL_UNIFORM_BUFFER};
    Gles *gl = gles_of(gpu);
    GlesBuffer *made = &gl->buffers[buffer.id];
    made->target = TARGETS[desc->usage];
    gl->glGenBuffers(1, &made->name);
    gl->glBindBuffer(made->target, made->name);
    gl->glBufferData(made->target, (GLsizeiptr)desc->size, desc->data, desc->data ? GL_STATIC_DRAW : GL_STREAM_DRAW);
    gles_check(gl, "make a buffer");
}

void gles_buffer_write(Gpu *gpu, GpuSlice slice, const void *data) {
    Gles *gl = gles_of(gpu);
    const GlesBuffer *buffer = &gl->buffers[slice.buffer.id];
    gl->glBindBuffer(buffer->target, buffer->name);
    /* Orphaning gives each frame fresh storage, so that the write need not wait for the last one. WebGL would fill all
     * of it with zeros. */
    if (!slice.offset && gl->dialect != GLES_WEB)
        gl->glBufferData(buffer->target, (GLsizeiptr)gpu->streams[slice.buffer.id].size, NULL, GL_STREAM_DRAW);
    gl->glBufferSubData(buffer->target, (GLintptr)slice.offset, (GLsizeiptr)slice.size, data);
}

void gles_buffer_destroy(Gpu *gpu, GpuBuffer buffer) {
    Gles *gl = gles_of(gpu);
    GlesBuffer *destroyed = &gl->buffers[buffer.id];
    gl->glDeleteBuffers(1, &destroyed->name);
    *destroyed = (GlesBuffer){0};
}

static GLuint attach_renderbuffer(const Gles *gl, GLenum attachment, GLenum format, int width, int height,
                                  int samples) {
    GLuint name;
    gl->glGenRenderbuffers(1, &name);
    gl->glBindRenderbuffer(GL_RENDERBUFFER, name);
    gl->glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    gl->glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, name);
    return name;
}

static GlesFramebuffer begin_framebuffer(const Gles *gl) {
    GlesFramebuffer made = {0};
    gl->glGenFramebuffers(1, &made.name);
    gl->glBindFramebuffer(GL_FRAMEBUFFER, made.name);
    return made;
}

static void check_framebuffer(Gles *gl, int width, int height) {
    gles_check(gl, "make a framebuffer");
    if (gl->glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        diag_error(&gl->gpu.failures, NOWHERE, "this device cannot draw %dx%d pixels", width, height);
}

GlesFramebuffer gles_framebuffer_make(Gles *gl, GLenum format, int width, int height, int samples) {
    GlesFramebuffer made = begin_framebuffer(gl);
    made.colour = attach_renderbuffer(gl, GL_COLOR_ATTACHMENT0, format, width, height, samples);
    made.depth = attach_renderbuffer(gl, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, width, height, samples);
    check_framebuffer(gl, width, height);
    return made;
}

bool gles_can_draw_floats(const Gles *gl) {
    GlesFramebuffer trial = begin_framebuffer(gl);
    trial.colour = attach_renderbuffer(gl, GL_COLOR_ATTACHMENT0, GL_RGBA16F, 1, 1, GPU_SAMPLES);
    bool complete = gl->glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    gles_framebuffer_free(gl, &trial);
    return !gl->glGetError() && complete;
}

void gles_framebuffer_free(const Gles *gl, GlesFramebuffer *framebuffer) {
    gl->glDeleteFramebuffers(1, &framebuffer->name);
    gl->glDeleteRenderbuffers(1, &framebuffer->colour);
    gl->glDeleteRenderbuffers(1, &framebuffer->depth);
    *framebuffer = (GlesFramebuffer){0};
}

typedef struct TexelFormat {
    GLint storage;
    GLenum channels, type;
} TexelFormat;

static TexelFormat format_of(const Gles *gl, const GpuTextureDesc *desc) {
    static const TexelFormat BYTES[] = {[1] = {GL_R8, GL_RED, GL_UNSIGNED_BYTE},
                                        [2] = {GL_RG8, GL_RG, GL_UNSIGNED_BYTE},
                                        [4] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE}};
    if (desc->kind == GPU_SHADOW_MAP) return (TexelFormat){GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT};
    if (gpu_texture_is_hdr(desc) && gl->draws_floats) return (TexelFormat){GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT};
    return desc->kind == GPU_FLOATS ? (TexelFormat){GL_RGBA32F, GL_RGBA, GL_FLOAT} : BYTES[desc->channels];
}

/* Level by level, since OpenGL 3.3 has no glTexStorage2D. */
static void allocate_levels(const Gles *gl, const GpuTextureDesc *desc) {
    TexelFormat format = format_of(gl, desc);
    for (int level = 0; level < gpu_texture_levels(desc); level++)
        gl->glTexImage2D(GL_TEXTURE_2D, level, format.storage, int_max(desc->width >> level, 1),
                         int_max(desc->height >> level, 1), 0, format.channels, format.type, NULL);
}

static void set_sampling(const Gles *gl, const GpuTextureDesc *desc) {
    GLint filter = desc->kind == GPU_FLOATS ? GL_NEAREST : GL_LINEAR;
    GLint edge = desc->kind == GPU_PICTURE ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                        gpu_texture_levels(desc) > 1 ? GL_LINEAR_MIPMAP_LINEAR : filter);
    gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, edge);
    gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, edge);
    if (desc->kind == GPU_SHADOW_MAP)
        gl->glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

static void make_drawable(Gles *gl, GlesTexture *made, const GpuTextureDesc *desc) {
    bool shadows = desc->kind == GPU_SHADOW_MAP;
    made->framebuffer = begin_framebuffer(gl);
    gl->glFramebufferTexture2D(GL_FRAMEBUFFER, shadows ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               made->name, 0);
    if (shadows) {
        gl->glDrawBuffers(1, &(GLenum){GL_NONE});
        gl->glReadBuffer(GL_NONE);
    } else if (desc->kind != GPU_HDR_MULTISAMPLED) {
        made->framebuffer.depth =
            attach_renderbuffer(gl, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, desc->width, desc->height, 0);
    }
    check_framebuffer(gl, desc->width, desc->height);
    if (desc->kind == GPU_HDR_MULTISAMPLED && !gpu_has_failed(&gl->gpu))
        made->multisampled =
            gles_framebuffer_make(gl, (GLenum)format_of(gl, desc).storage, desc->width, desc->height, GPU_SAMPLES);
}

void gles_texture_create(Gpu *gpu, GpuTexture texture, const GpuTextureDesc *desc) {
    Gles *gl = gles_of(gpu);
    GlesTexture *made = &gl->textures[texture.id];
    gl->glGenTextures(1, &made->name);
    gl->glBindTexture(GL_TEXTURE_2D, made->name);
    allocate_levels(gl, desc);
    set_sampling(gl, desc);
    if (desc->pixels) gles_texture_update(gpu, texture, desc->pixels);
    if (desc->kind >= GPU_CANVAS) make_drawable(gl, made, desc);
    gles_check(gl, "make a texture");
}

void gles_texture_update(Gpu *gpu, GpuTexture texture, const void *pixels) {
    Gles *gl = gles_of(gpu);
    const GpuTextureDesc *desc = &gpu->texture_descs[texture.id];
    TexelFormat format = format_of(gl, desc);
    gl->glBindTexture(GL_TEXTURE_2D, gl->textures[texture.id].name);
    gl->glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, desc->width, desc->height, format.channels, format.type, pixels);
    if (desc->kind == GPU_PICTURE) gl->glGenerateMipmap(GL_TEXTURE_2D);
}

void gles_texture_destroy(Gpu *gpu, GpuTexture texture) {
    Gles *gl = gles_of(gpu);
    GlesTexture *destroyed = &gl->textures[texture.id];
    gles_framebuffer_free(gl, &destroyed->framebuffer);
    gles_framebuffer_free(gl, &destroyed->multisampled);
    gl->glDeleteTextures(1, &destroyed->name);
    destroyed->name = 0;
}
