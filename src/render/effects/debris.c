#include "render/effects/debris.h"

#include "render/noise.h"

#include <assert.h>

const int32_t DEBRIS_BUDGETS[QUALITY_COUNT] = {2400, 20000, DEBRIS_MAX_VOXELS};

/* A cube under this many pixels wide is only noise. */
#define LEAST_CUBE_PIXELS 4.5F

static int32_t chunks_for(int32_t voxels) {
    return (voxels + RUBBLE_CHUNK - 1) / RUBBLE_CHUNK;
}

void debris_expire(Debris *debris, const Canvas *canvas) {
    int32_t kept = 0;
    for (const Burst *burst = debris->bursts; burst < debris->bursts + debris->burst_count; burst++) {
        if (canvas->now < burst->begins + burst->whole.over + burst->whole.lasts)
            debris->bursts[kept++] = *burst;
        else
            debris->load -= chunks_for((int32_t)burst->whole.count);
    }
    debris->burst_count = kept;
}

/* A burst takes only a share of the room that is left, so a massacre gets coarser rather than running out. -1 if even
 * the coarsest will not do. */
static int choose_grain(const Rubble *rubble, const UnitVisual *visual, int32_t room, float scale) {
    int32_t share = visual->type->footprint ? room / 3 : room / 16;
    for (int grain = 0; grain < RUBBLE_GRAINS; grain++) {
        Voxels voxels = rubble->grains[grain];
        bool last = grain == RUBBLE_GRAINS - 1;
        if (voxels.count && voxels.size * visual->radius * scale >= (last ? 0.5F : 1) * LEAST_CUBE_PIXELS &&
            chunks_for(voxels.count) <= (last ? room : share))
            return grain;
    }
    return -1;
}

void debris_start(Debris *debris, const Canvas *canvas, const Effect *effect, const EffectSource *source, double begins,
                  float scale) {
    const UnitVisual *visual = source->visual;
    if (!visual || canvas->strategic_zoom) return;
    const Rubble *rubble = &visual->rubble;
    int grain =
        choose_grain(rubble, visual, DEBRIS_BUDGETS[canvas->scene->quality] / RUBBLE_CHUNK - debris->load, scale);
    if (grain < 0) return;
    Voxels voxels = rubble->grains[grain];
    float unit = effect_unit(effect, source);
    debris->load += chunks_for(voxels.count);
    debris->bursts[debris->burst_count++] = (Burst){{.feet = source->feet,
                                                     .heading = source->heading,
                                                     .first = (float)rubble->firsts[grain],
                                                     .count = (float)voxels.count,
                                                     .radius = visual->radius,
                                                     .side = voxels.size * visual->radius,
                                                     .lasts = fixed_to_float(effect->lasts),
                                                     .over = fixed_to_float(effect->over),
                                                     .seed = noise_white(source->seed, 0, 0),
                                                     .spread = fixed_to_float(effect->spread) * unit,
                                                     .rise = glm_max(fixed_to_float(effect->rise) * unit, 0),
                                                     .height = visual->height,
                                                     .built = visual->height * (1 - source->unbuilt),
                                                     .team = source->colour,
                                                     .ember = effect_colour(effect, source, 0)},
                                                    begins};
}

void debris_add(Debris *debris, const Canvas *canvas) {
    debris->chunk_count = 0;
    for (const Burst *burst = debris->bursts; burst < debris->bursts + debris->burst_count && !canvas->strategic_zoom;
         burst++) {
        DebrisChunk chunk = burst->whole;
        chunk.age = (float)(canvas->now - burst->begins);
        float reach = chunk.radius + fabsf(chunk.spread) + chunk.rise + chunk.height + FLYING_ALTITUDE;
        if (chunk.age < 0 || canvas_scale_at(canvas, chunk.feet, reach) <= 0) continue;
        for (int32_t done = 0; done < (int32_t)burst->whole.count; done += RUBBLE_CHUNK) {
            chunk.first = burst->whole.first + (float)done;
            chunk.count = burst->whole.count - (float)done;
            debris->chunks[debris->chunk_count++] = chunk;
        }
    }
}

/* As in shaders/debris.vert. */
enum { VOXELS_PER_ROW = 2048 };
/* Each grain of rubble has a third of the voxels of the one before. */
static_assert(RULES_MAX_TYPES * 2 * VOXELS_OF_A_BUILDING <= VOXELS_PER_ROW * GPU_MAX_TEXTURE_SIDE,
              "every voxel has room");

/* At most three faces of a cube show at once, and the shader picks which. */
enum { CUBE_FACES = 3, CHUNK_FACES = RUBBLE_CHUNK * CUBE_FACES, CHUNK_INDICES = 6 * CHUNK_FACES };

extern const Shader DEBRIS_VERT, DEBRIS_FRAG;

static const GpuPipelineDesc PIPELINE = {.vertex = DEBRIS_VERT,
                                         .fragment = DEBRIS_FRAG,
                                         .attributes = {{GPU_FLOAT4, 0, false},
                                                        {GPU_FLOAT4, offsetof(DebrisChunk, feet), true},
                                                        {GPU_FLOAT4, offsetof(DebrisChunk, first), true},
                                                        {GPU_FLOAT4, offsetof(DebrisChunk, age), true},
                                                        {GPU_FLOAT4, offsetof(DebrisChunk, spread), true},
                                                        {GPU_UNORM8X4, offsetof(DebrisChunk, team), true},
                                                        {GPU_UNORM8X4, offsetof(DebrisChunk, ember), true}},
                                         .vertex_stride = sizeof(vec4s),
                                         .instance_stride = sizeof(DebrisChunk),
                                         .two_sided = true};

/* A float holds the colour's 24 bits exactly, and its sign tells whether the team's colour multiplies it. */
static vec4s packed(const Voxel *voxel) {
    float colour = (float)(voxel->colour[0] << 16 | voxel->colour[1] << 8 | voxel->colour[2]);
    return glms_vec4(voxel->at, voxel->team ? -colour : colour);
}

static GpuTexture upload_voxels(Gpu *gpu, const Visuals *visuals) {
    SCOPED Arena scratch = {0};
    int32_t rows = visuals->voxel_count / VOXELS_PER_ROW + 1;
    vec4s *texels = ARENA_ARRAY(&scratch, vec4s, rows * VOXELS_PER_ROW);
    for (int32_t type = 0; type < visuals->rules->type_count; type++) {
        const Rubble *rubble = &visuals->visuals[type].rubble;
        for (int grain = 0; grain < RUBBLE_GRAINS; grain++)
            for (int32_t i = 0; i < rubble->grains[grain].count; i++)
                texels[rubble->firsts[grain] + i] = packed(&rubble->grains[grain].list[i]);
    }
    return gpu_texture_create(gpu, &(GpuTextureDesc){VOXELS_PER_ROW, rows, 4, texels, GPU_FLOATS});
}

GpuDebris gpu_debris_create(Gpu *gpu, const Visuals *visuals, const Debris *debris) {
    static const uint32_t QUAD[] = {0, 1, 2, 2, 1, 3};
    vec4s corners[CHUNK_FACES][4];
    uint32_t indices[CHUNK_FACES][COUNT_OF(QUAD)];
    for (uint32_t face = 0; face < CHUNK_FACES; face++) {
        uint32_t cube = face / CUBE_FACES;
        for (int corner = 0; corner < 4; corner++)
            corners[face][corner] =
                (vec4s){{corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, (float)(face % CUBE_FACES), (float)cube}};
        for (int index = 0; index < COUNT_OF(QUAD); index++) indices[face][index] = 4 * face + QUAD[index];
    }
    return (GpuDebris){.debris = debris,
                       .voxels = upload_voxels(gpu, visuals),
                       .corners = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, sizeof corners, corners}),
                       .indices = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_INDICES, sizeof indices, indices}),
                       .stream = gpu_buffer_create(gpu, &(GpuBufferDesc){GPU_VERTICES, .size = sizeof debris->chunks})};
}

void gpu_debris_destroy(const GpuDebris *debris, Gpu *gpu) {
    gpu_buffer_destroy(gpu, debris->stream);
    gpu_buffer_destroy(gpu, debris->indices);
    gpu_buffer_destroy(gpu, debris->corners);
    gpu_texture_destroy(gpu, debris->voxels);
}

void gpu_debris_upload(GpuDebris *debris, Gpu *gpu) {
    debris->chunks = gpu_buffer_append(gpu, debris->stream, debris->debris->chunks,
                                       (size_t)debris->debris->chunk_count * sizeof(DebrisChunk));
}

void gpu_debris_draw(const GpuDebris *debris, const Pass *pass) {
    GpuDraw draw = pass_draw_with(pass, &PIPELINE);
    draw.textures[TEXTURE_OWN] = debris->voxels;
    draw.vertices.buffer = debris->corners;
    draw.indices = debris->indices;
    draw.instances = debris->chunks;
    draw.instance_count = debris->debris->chunk_count;
    draw.count = draw.instance_count ? CHUNK_INDICES : 0;
    gpu_draw(pass->gpu, &draw);
}
