#include "render/units/contact_shadows.h"

extern const Shader CONTACT_SHADOW_VERT, CONTACT_SHADOW_FRAG;

static const GpuPipelineDesc PIPELINE = {
    .vertex = CONTACT_SHADOW_VERT,
    .fragment = CONTACT_SHADOW_FRAG,
    .attributes = {{GPU_FLOAT4, offsetof(ContactShadow, at), true}, {GPU_FLOAT2, offsetof(ContactShadow, slope), true}},
    .instance_stride = sizeof(ContactShadow),
    .primitive = GPU_TRIANGLE_STRIP,
    .depth = GPU_DEPTH_TEST,
    .blend = true,
    .two_sided = true};

void contact_shadows_draw(const Pass *pass, GpuSlice shadows) {
    pass_draw_quads(pass, &PIPELINE, shadows, (int32_t)(shadows.size / sizeof(ContactShadow)));
}
