/* A pipeline is a program, and state that each draw sets from its description. */
#include "gpu/gles/state.h"

enum { LOG_SIZE = 512 };

static void attach(Gles *gl, GLuint program, GLenum stage, const GpuShader *source) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source->glsl, NULL);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        char log[LOG_SIZE] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        diag_error(&gl->gpu.failures, NOWHERE, "OpenGL ES could not compile a shader: %s", log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

/* The uniform block needs none, since a block starts at binding 0. */
static void bind_samplers(GLuint program, const GpuShader *shader) {
    for (const GpuBinding *sampler = shader->bindings; sampler->name; sampler++)
        glUniform1i(glGetUniformLocation(program, sampler->name), sampler->binding - 1);
}

void gles_pipeline_create(Gpu *gpu, GpuPipeline pipeline, const GpuPipelineDesc *desc) {
    Gles *gl = gles_of(gpu);
    GLuint program = gl->programs[pipeline.id] = glCreateProgram();
    attach(gl, program, GL_VERTEX_SHADER, desc->vertex);
    attach(gl, program, GL_FRAGMENT_SHADER, desc->fragment);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_SIZE] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        diag_error(&gpu->failures, NOWHERE, "OpenGL ES could not link a pipeline: %s", log);
        return;
    }
    glUseProgram(program);
    bind_samplers(program, desc->vertex);
    bind_samplers(program, desc->fragment);
    gles_check(gl, "make a pipeline");
}

void gles_pipeline_destroy(Gpu *gpu, GpuPipeline pipeline) {
    Gles *gl = gles_of(gpu);
    glDeleteProgram(gl->programs[pipeline.id]);
    gl->programs[pipeline.id] = 0;
}

static void switch_to(GLenum capability, bool on) {
    if (on)
        glEnable(capability);
    else
        glDisable(capability);
}

static void set_state(const GpuPipelineDesc *desc) {
    switch_to(GL_DEPTH_TEST, desc->depth != GPU_DEPTH_IGNORE);
    switch_to(GL_BLEND, desc->blend);
    switch_to(GL_CULL_FACE, !desc->two_sided);
    switch_to(GL_POLYGON_OFFSET_FILL, desc->target == GPU_TO_SHADOW_MAP);
    glDepthMask(desc->depth == GPU_DEPTH_WRITE);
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
            glDisableVertexAttribArray(location);
            continue;
        }
        GpuSlice slice = attribute.per_instance ? draw->instances : draw->vertices;
        size_t stride = attribute.per_instance ? desc->instance_stride : desc->vertex_stride;
        GLenum type = FORMATS[attribute.format].type;
        glBindBuffer(GL_ARRAY_BUFFER, gl->buffers[slice.buffer.id].name);
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, FORMATS[attribute.format].size, type, type != GL_FLOAT, (GLsizei)stride,
                              offset_pointer(slice.offset + attribute.offset));
        glVertexAttribDivisor(location, attribute.per_instance);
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
    if (switches) set_state(desc);
    if (switches || !same_slice(draw->vertices, bound->vertices) || !same_slice(draw->instances, bound->instances)) {
        /* Even if it is the same program: without this Mesa 22.3 can lose a draw whose attributes alone have moved. */
        glUseProgram(gl->programs[draw->pipeline.id]);
        set_attributes(gl, desc, draw);
    }
    if (!same_slice(draw->uniforms, bound->uniforms))
        glBindBufferRange(GL_UNIFORM_BUFFER, 0, gl->buffers[draw->uniforms.buffer.id].name,
                          (GLintptr)draw->uniforms.offset, (GLsizeiptr)draw->uniforms.size);
    for (GLenum unit = 0; unit < GPU_MAX_TEXTURES; unit++) {
        if (bound->pipeline.id && draw->textures[unit].id == bound->textures[unit].id) continue;
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, gl->textures[draw->textures[unit].id].name);
    }

    GLsizei instances = draw->instances.buffer.id ? draw->instance_count : 1;
    if (draw->indices.id) {
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gl->buffers[draw->indices.id].name);
        glDrawElementsInstanced(MODES[desc->primitive], draw->count, GL_UNSIGNED_INT,
                                offset_pointer((size_t)draw->first * sizeof(uint32_t)), instances);
    } else {
        glDrawArraysInstanced(MODES[desc->primitive], draw->first, draw->count, instances);
    }
    gl->bound = *draw;
    if (gl->validates) gles_check(gl, "draw");
}
