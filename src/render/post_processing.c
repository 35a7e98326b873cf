#include "render/post_processing.h"

extern const Shader POST_VERT, BLOOM_PICK_FRAG, BLOOM_BLUR_FRAG, TONE_MAP_FRAG;

#define PIPELINE_WITH(fragment_shader)                                                                  \
    {                                                                                                   \
        POST_VERT, fragment_shader, {{.format = GPU_FLOAT2}}, sizeof(vec2s), .depth = GPU_DEPTH_IGNORE, \
                                                                             .two_sided = true          \
    }

static const GpuPipelineDesc PICK_PIPELINE = PIPELINE_WITH(BLOOM_PICK_FRAG);
static const GpuPipelineDesc BLUR_PIPELINE = PIPELINE_WITH(BLOOM_BLUR_FRAG);
static const GpuPipelineDesc TONE_MAP_PIPELINE = PIPELINE_WITH(TONE_MAP_FRAG);

/* How many times narrower than the screen the two textures of the bloom are. */
enum { BLOOM_SHRINK = 4, SMALLER_BLOOM_SHRINK = 8 };

static vec2s shrunk(const PostProcessing *post, float shrink) {
    return (vec2s){{ceilf(post->size.x / shrink), ceilf(post->size.y / shrink)}};
}

static GpuTexture make_target(Gpu *gpu, vec2s size, GpuTextureKind kind) {
    return gpu_texture_create(gpu, &(GpuTextureDesc){(int)size.x, (int)size.y, 4, .kind = kind});
}

void post_processing_fit(PostProcessing *post, Gpu *gpu, vec2s screen_size, Quality quality) {
    static const float CORNERS[] = {-1, -1, 3, -1, -1, 3};
    if (glms_vec2_eqv(screen_size, post->size) && quality == post->quality) return;
    post_processing_destroy(post, gpu);
    *post = (PostProcessing){.size = screen_size, .quality = quality};
    if (quality == QUALITY_LOW || glms_vec2_min(screen_size) < 1) return;
    post->world = make_target(gpu, screen_size, quality == QUALITY_HIGH ? GPU_HDR_MULTISAMPLED : GPU_HDR);
    post->bloom = make_target(gpu, shrunk(post, BLOOM_SHRINK), GPU_HDR);
    post->smaller_bloom = make_target(gpu, shrunk(post, SMALLER_BLOOM_SHRINK), GPU_HDR);
    post->corners = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, sizeof CORNERS, CORNERS});
}

void post_processing_destroy(const PostProcessing *post, Gpu *gpu) {
    gpu_texture_destroy(gpu, post->world);
    gpu_texture_destroy(gpu, post->bloom);
    gpu_texture_destroy(gpu, post->smaller_bloom);
    gpu_buffer_destroy(gpu, post->corners);
}

Pass post_processing_begin(const PostProcessing *post, Painter *painter) {
    return post->world.id ? painter_begin_hdr_pass(painter, post->world) : painter_begin_pass(painter);
}

static void cover(const PostProcessing *post, const Pass *pass, const GpuPipelineDesc *pipeline, GpuTexture source) {
    GpuDraw draw = pass_draw_with(pass, pipeline);
    draw.textures[TEXTURE_OWN] = source;
    draw.vertices.buffer = post->corners;
    draw.count = 3;
    gpu_draw(pass->gpu, &draw);
}

static void filter(const PostProcessing *post, Painter *painter, const GpuPipelineDesc *pipeline, GpuTexture source,
                   GpuTexture target, float shrink) {
    Pass pass = painter_begin_pass_on(painter, target, &(FrameUniforms){.screen_size = shrunk(post, shrink)});
    cover(post, &pass, pipeline, source);
    gpu_pass_end(pass.gpu);
}

void post_processing_finish(const PostProcessing *post, Painter *painter) {
    if (!post->world.id) return;
    gpu_pass_end(painter_gpu(painter));
    filter(post, painter, &PICK_PIPELINE, post->world, post->bloom, BLOOM_SHRINK);
    filter(post, painter, &BLUR_PIPELINE, post->bloom, post->smaller_bloom, SMALLER_BLOOM_SHRINK);
    filter(post, painter, &BLUR_PIPELINE, post->smaller_bloom, post->bloom, BLOOM_SHRINK);
    Pass pass = painter_begin_pass(painter);
    pass.shared.textures[TEXTURE_OWN + 1] = post->bloom;
    cover(post, &pass, &TONE_MAP_PIPELINE, post->world);
}
