/* The state that the OpenGL backend's files share. */
#pragma once

#include "gpu/backend.h"
#include "gpu/gles/functions.h"
#include "gpu/gles/gles.h"

#include <GLES3/gl3.h>

typedef struct GlesBuffer {
    GLuint name;
    GLenum target; /* WebGL ties a buffer to the first that it is bound to */
} GlesBuffer;

/* Somewhere to draw. A member that it does not own is zero. */
typedef struct GlesFramebuffer {
    GLuint name, colour, depth;
} GlesFramebuffer;

typedef struct GlesTexture {
    GLuint name;
    GlesFramebuffer framebuffer, multisampled; /* a pass draws to the second where it exists */
} GlesTexture;

typedef enum GlesDialect { GLES_EMBEDDED, GLES_DESKTOP, GLES_WEB } GlesDialect;

typedef struct Gles {
    Gpu gpu;
    GLES_FUNCTIONS(GLES_DECLARE)
    GlesDialect dialect;
    GpuGlesContext context;
    bool validates;
    bool draws_floats; /* to half floats, with multisampling */
    GLuint vertex_array;

    int width, height;
    GlesFramebuffer screen; /* zero with a window, which is its own */
    GpuDraw bound;          /* the pass's last draw */

    GlesBuffer buffers[GPU_MAX_BUFFER_IDS];
    GlesTexture textures[GPU_MAX_TEXTURE_IDS];
    GLuint programs[GPU_MAX_PIPELINE_IDS];
} Gles;

static inline Gles *gles_of(Gpu *gpu) {
    return (Gles *)gpu;
}

/* backend.c. Running out of memory fails the device, and any other error is a validation message. */
void gles_check(Gles *gl, const char *what);

/* driver.c. Finds the functions of Gles.context, its dialect and its name, and whether it is software. */
bool gles_load_driver(Gles *gl, Diag *diag);

/* resources.c */
void gles_buffer_create(Gpu *gpu, GpuBuffer buffer, const GpuBufferDesc *desc);
void gles_buffer_write(Gpu *gpu, GpuSlice slice, const void *data);
void gles_buffer_destroy(Gpu *gpu, GpuBuffer buffer);
void gles_texture_create(Gpu *gpu, GpuTexture texture, const GpuTextureDesc *desc);
void gles_texture_update(Gpu *gpu, GpuTexture texture, const void *pixels);
void gles_texture_destroy(Gpu *gpu, GpuTexture texture);
/* With colour and depth. */
GlesFramebuffer gles_framebuffer_make(Gles *gl, GLenum format, int width, int height, int samples);
/* Tries it, since OpenGL ES 3.0 leaves it to extensions, and those leave multisampling to the driver. */
bool gles_can_draw_floats(const Gles *gl);
void gles_framebuffer_free(const Gles *gl, GlesFramebuffer *framebuffer);

/* pipeline.c */
void gles_pipeline_create(Gpu *gpu, GpuPipeline pipeline, const GpuPipelineDesc *desc);
void gles_pipeline_destroy(Gpu *gpu, GpuPipeline pipeline);
void gles_draw(Gpu *gpu, const GpuDraw *draw);
