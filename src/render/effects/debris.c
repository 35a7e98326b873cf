#include "render/effects/debris.h"

#include "render/effects/effect_bindings.h"
#include "render/noise.h"

const int32_t DEBRIS_BUDGETS[QUALITY_COUNT] = {2400, 20000, DEBRIS_MOST_VOXELS};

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
    if (!visual || canvas->afar) return;
    const Rubble *rubble = effect_bindings_of(canvas->visuals, visual)->rubble;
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
    for (const Burst *burst = debris->bursts; burst < debris->bursts + debris->burst_count && !canvas->afar; burst++) {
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
