#include "render/pass.h"

#include <assert.h>

static GpuPipeline make_variant(const Pass *pass, GpuPipelineDesc desc) {
    desc.vertex += pass->variant;
    desc.fragment += pass->variant;
    desc.target = gpu_pass_kind(pass->gpu);
    return gpu_pipeline_create(pass->gpu, &desc);
}

GpuDraw pass_draw_with(const Pass *pass, const GpuPipelineDesc *desc) {
    Pipelines *pipelines = pass->pipelines;
    int index = 0;
    while (pipelines->descs[index] && pipelines->descs[index] != desc) index++;
    assert(index < MAX_PIPELINE_DESCS - 1);
    pipelines->descs[index] = desc;
    GpuPipeline *made = &pipelines->made[index][pass->variant][gpu_pass_kind(pass->gpu)];
    if (!made->id) *made = make_variant(pass, *desc);
    GpuDraw draw = pass->shared;
    draw.pipeline = *made;
    return draw;
}

void pass_draw_quads(const Pass *pass, const GpuPipelineDesc *desc, GpuSlice instances, int32_t count) {
    GpuDraw draw = pass_draw_with(pass, desc);
    draw.instances = instances;
    draw.instance_count = count;
    draw.count = count ? 4 : 0;
    gpu_draw(pass->gpu, &draw);
}
