#include "render/pass.h"

#include <assert.h>

static GpuPipeline make_variant(Gpu *gpu, GpuPipelineDesc desc, Variant variant) {
    desc.vertex += variant;
    desc.fragment += variant;
    if (variant == VARIANT_CASTING) desc.target = GPU_TO_SHADOW_MAP;
    return gpu_pipeline_create(gpu, &desc);
}

GpuDraw pass_draw_with(const Pass *pass, const GpuPipelineDesc *desc) {
    Pipelines *pipelines = pass->pipelines;
    int index = 0;
    while (pipelines->descs[index] && pipelines->descs[index] != desc) index++;
    assert(index < MOST_PIPELINE_DESCS - 1);
    pipelines->descs[index] = desc;
    GpuPipeline *made = &pipelines->made[index][pass->variant];
    if (!made->id) *made = make_variant(pass->gpu, *desc, pass->variant);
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
