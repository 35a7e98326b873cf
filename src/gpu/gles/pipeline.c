/* A pipeline is a program, and state that each draw sets from its description. */
#include "gpu/gles/state.h"

#include <string.h>

enum { LOG_SIZE = 512 };

/* Our GLSL ES 3.00 is also GLSL 3.30, given another first line and no precisions, which drivers refuse on samplers. */
static void set_source(const Gles *gl, GLuint shader, const char *glsl) {
    const char *parts[] = {"", glsl};
    if (gl->dialect == GLES_DESKTOP) {
        parts[0] = "#version 330 core\n#define lowp\n#define mediump\n#define highp\n";
        while (!strncmp(parts[1], "#version ", 9) || !strncmp(parts[1], "precision ", 10))
            parts[1] += strcspn(parts[1], "\n") + 1;
    }
    gl->glShaderSource(shader, 2, parts, NULL);
}

static void attach(Gles *gl, GLuint program, GLenum stage, const GpuShader *source) {
    GLuint shader = gl->glCreateShader(stage);
    set_source(gl, shader, source->glsl);
    gl->glCompileShader(shader);
    GLint compiled = GL_FALSE;
    gl->glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[LOG_SIZE] = "";
        gl->glGetShaderInfoLog(shader, sizeof log, NULL, log);
        diag_error(&gl->gpu.failures, NOWHERE, "OpenGL could not compile a shader: %s", log);
    }
    gl->glAttachShader(program, shader);
    gl->glDeleteShader(shader);
}

/* The uniform block needs none, since a block starts at binding 0. */
static void bind_samplers(const Gles *gl, GLuint program, const GpuShader *shader) {
    for (const GpuBinding *sampler = shader->bindings; sampler->name; sampler++)
        gl->glUniform1i(gl->glGetUniformLocation(program, sampler->name), sampler->binding - 1);
}

void gles_pipeline_create(Gpu *gpu, GpuPipeline pipeline, const GpuPipelineDesc *desc) {
    Gles *gl = gles_of(gpu);
    GLuint program = gl->programs[pipeline.id] = gl->glCreateProgram();
    attach(gl, program, GL_VERTEX_SHADER, desc->vertex);
    attach(gl, program, GL_FRAGMENT_SHADER, desc->fragment);
    gl->glLinkProgram(program);
    GLint linked = GL_FALSE;
    gl->glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_SIZE] = "";
        gl->glGetProgramInfoLog(program, sizeof log, NULL, log);
        diag_error(&gpu->failures, NOWHERE, "OpenGL could not link a pipeline: %s", log);
        return;
    }
    gl->glUseProgram(program);
    bind_samplers(gl, program, desc->vertex);
    bind_samplers(gl, program, desc->fragment);
    gles_check(gl, "make a pipeline");
}

void gles_pipeline_destroy(Gpu *gpu, GpuPipeline pipeline) {
    Gles *gl = gles_of(gpu);
    gl->glDeleteProgram(gl->programs[pipeline.id]);
    gl->programs[pipeline.id] = 0;
}

static void switch_to(const Gles *gl, GLenum capability, bool on) {
    if (on)
        gl->glEnable(capability);
    else
        gl->glDisable(capability);
}

static void set_state(const Gles *gl, const GpuPipelineDesc *desc) {
    switch_to(gl, GL_DEPTH_TEST, desc->depth != GPU_DEPTH_IGNORE);
    switch_to(gl, GL_BLEND, desc->blend);
    switch_to(gl, GL_CULL_FACE, !desc->two_sided);
    switch_to(gl, GL_POLYGON_OFFSET_FILL, desc->target == GPU_TO_SHADOW_MAP);
    gl->glDepthMask(desc->depth == GPU_DEPTH_WRITE);
}

/* OpenGL takes an offset into a buffer as a pointer. */
static const void *offset_pointer(size_t offset) {
    return (const void *)offset; /* NOLINT(performance-no-int-to-ptr) */
}

static void set_attributes(const Gles *gl, const GpuPipelineDesc *desc, const GpuDraw *draw) {
    static const struct {
        GLint size;
        GLenum type;
    } FORMATS[] = {[GPU_FLOAT2] = {2, GL_FLOAT},
                   [GPU_FLOAT3] = {3, GL_FLOAT},
                   [GPU_FLOAT4] = {4, GL_FLOAT},
                   [GPU_UNORM8X4] = {4, GL_UNSIGNED_BYTE},
                   [GPU_SNORM8X4] = {4, GL_BYTE}};
    for (GLuint location = 0; location < GPU_MAX_ATTRIBUTES; location++) {
        GpuAttribute attribute = desc->attributes[location];
        if (attribute.format == GPU_NO_FORMAT) {
            gl->glDisableVertexAttribArray(location);
            continue;
        }
        GpuSlice slice = attribute.per_instance ? draw->instances : draw->vertices;
        size_t stride = attribute.per_instance ? desc->instance_stride : desc->vertex_stride;
        GLenum type = FORMATS[attribute.format].type;
        gl->glBindBuffer(GL_ARRAY_BUFFER, gl->buffers[slice.buffer.id].name);
        gl->glEnableVertexAttribArray(location);
        gl->glVertexAttribPointer(location, FORMATS[attribute.format].size, type, type != GL_FLOAT, (GLsizei)stride,
                                  offset_pointer(slice.offset + attribute.offset));
        gl->glVertexAttribDivisor(location, attribute.per_instance);
    }
}

static bool same_slice(GpuSlice a, GpuSlice b) {
    return a.buffer.id == b.buffer.id && a.offset == b.offset;
}

void gles_draw(Gpu *gpu, const GpuDraw *draw) {
    static const GLenum MODES[] = {
        [GPU_TRIANGLES] = GL_TRIANGLES, [GPU_TRIANGLE_STRIP] = GL_TRIANGLE_STRIP, [GPU_POINTS] = GL_POINTS};
    Gles *gl = gles_of(gpu);
    const GpuPipelineDesc *desc = &gpu->pipeline_descs[draw->pipeline.id];
    const GpuDraw *bound = &gl->bound;
    bool switches = draw->pipeline.id != bound->pipeline.id;
    if (switches) set_state(gl, desc);
    if (switches || !same_slice(draw->vertices, bound->vertices) || !same_slice(draw->instances, bound->instances)) {
        /* Even if it is the same program: without this Mesa 22.3 can lose a draw whose attributes alone have moved. */
        gl->glUseProgram(gl->programs[draw->pipeline.id]);
        set_attributes(gl, desc, draw);
    }
    if (!same_slice(draw->uniforms, bound->uniforms))
        gl->glBindBufferRange(GL_UNIFORM_BUFFER, 0, gl->buffers[draw->uniforms.buffer.id].name,
                              (GLintptr)draw->uniforms.offset, (GLsizeiptr)draw->uniforms.size);
    for (GLenum unit = 0; unit < GPU_MAX_TEXTURES; unit++) {
        if (bound->pipeline.id && draw->textures[unit].id == bound->textures[unit].id) continue;
        gl->glActiveTexture(GL_TEXTURE0 + unit);
        gl->glBindTexture(GL_TEXTURE_2D, gl->textures[draw->textures[unit].id].name);
    }

    GLsizei instances = draw->instances.buffer.id ? draw->instance_count : 1;
    if (draw->indices.id) {
        gl->glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gl->buffers[draw->indices.id].name);
        gl->glDrawElementsInstanced(MODES[desc->primitive], draw->count, GL_UNSIGNED_INT,
                                    offset_pointer((size_t)draw->first * sizeof(uint32_t)), instances);
    } else {
        gl->glDrawArraysInstanced(MODES[desc->primitive], draw->first, draw->count, instances);
    }
    gl->bound = *draw;
    if (gl->validates) gles_check(gl, "draw");
}
