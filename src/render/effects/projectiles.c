#include "render/effects/projectiles.h"

#include "render/effects/effect_bindings.h"
#include "render/palette.h"

/* A shot that takes longer than this is lobbed. */
#define FLAT_FLIGHT_SECONDS 0.35F
/* The height of a lob for each second beyond that. */
#define LOB_TILES_PER_SECOND 3.5F
/* After a long frame, a trail is laid no further back than this. */
enum { LONGEST_TRAIL_TICKS = 20 };
static const int32_t TRACER_BUDGETS[QUALITY_COUNT] = {500, 1200, 1200};

vec3s struck_point(const Surface *surface, Point at, bool aloft) {
    vec3s point = surface_at(surface, at);
    if (aloft) point.y = surface_airspace(surface, point.x, point.z) + FLYING_ALTITUDE;
    return vector_raised(point, STRIKE_HEIGHT);
}

float visual_lob(const UnitVisual *shooter, bool aloft, float seconds) {
    if (aloft || shooter->altitude > 0) return 0;
    return LOB_TILES_PER_SECOND * glm_clamp(seconds - FLAT_FLIGHT_SECONDS, 0, 2);
}

/* At `interpolation` 0 it is where it was a tick ago, and at 1 where it is. */
static vec3s flight_point(const Canvas *canvas, const ViewProjectile *projectile, const UnitVisual *shooter,
                          float interpolation) {
    float progress =
        glm_clamp_zo(fixed_to_float(projectile->progress) + (interpolation - 1) / (float)projectile->flight_ticks);
    vec3s at = surface_interpolate(canvas->surface, projectile->was_at, projectile->at, interpolation);
    bool high = projectile->aloft || shooter->altitude > 0;
    float sky = high ? surface_airspace(canvas->surface, at.x, at.z) + FLYING_ALTITUDE : 0;
    float start = (shooter->altitude > 0 ? sky : at.y) + shooter->model->muzzle.y * shooter->radius;
    float end = (projectile->aloft ? sky : at.y) + STRIKE_HEIGHT;
    float lob = visual_lob(shooter, projectile->aloft, (float)projectile->flight_ticks / TICKS_PER_SECOND);
    at.y = glm_lerp(start, end, progress) + 4 * lob * progress * (1 - progress);
    return at;
}

/* How far past its muzzle it is. */
static float way_flown(const ViewProjectile *projectile, const UnitVisual *shooter, float interpolation) {
    float ticks = fixed_to_float(projectile->progress) * (float)projectile->flight_ticks + interpolation - 1;
    Point step = point_sub(projectile->at, projectile->was_at);
    return ticks * hypotf(fixed_to_float(step.x), fixed_to_float(step.z)) - shooter->model->muzzle.z * shooter->radius;
}

static bool is_in_sight(const View *view, vec3s at) {
    return bit_grid_get(&view->visible, int_clamp((int32_t)at.x, 0, view->visible.width - 1),
                        int_clamp((int32_t)at.z, 0, view->visible.depth - 1));
}

static EffectSource source_of(const Canvas *canvas, const ViewProjectile *projectile, const UnitVisual *shooter,
                              float interpolation) {
    vec3s at = flight_point(canvas, projectile, shooter, interpolation);
    return (EffectSource){
        .at = at,
        .aim = glms_vec3_normalize(glms_vec3_sub(at, flight_point(canvas, projectile, shooter, interpolation - 1))),
        .span = way_flown(projectile, shooter, interpolation),
        .radius = shooter->radius,
        .colour = palette_player(projectile->player)};
}

/* It stops at the fog, or it would point at whoever fired from there. */
static void lay_trail(LiveEffects *live_effects, const Canvas *canvas, const ViewProjectile *projectile,
                      int32_t ticks) {
    const UnitVisual *shooter = &canvas->visuals->visuals[projectile->type];
    const View *view = canvas->scene->view;
    for (int32_t back = 0; back < ticks; back++) {
        EffectSource source = source_of(canvas, projectile, shooter, (float)-back);
        float scale = canvas_scale_at(canvas, source.at, 1);
        if (source.span <= 0 || scale < NEAR_SCALE || !is_in_sight(view, source.at)) return;
        source.seed = (int32_t)(source.at.x * FIXED_ONE) + 251 * (int32_t)(source.at.z * FIXED_ONE);
        live_effects_start(live_effects, canvas, effect_bindings_of(canvas->visuals, shooter)->trail, &source,
                           (double)(view->tick - 1 - back) / TICKS_PER_SECOND, scale);
    }
}

void projectiles_lay_trails(LiveEffects *live_effects, const Canvas *canvas) {
    const View *view = canvas->scene->view;
    int32_t ticks = int_min(view->tick - live_effects->trailed_tick, LONGEST_TRAIL_TICKS);
    live_effects->trailed_tick = view->tick;
    if (ticks <= 0 || canvas->scene->eye->focus_scale < 2 * NEAR_SCALE) return;
    for (const ViewProjectile *it = view->projectiles; it < view->projectiles + view->projectile_count; it++) {
        if (!canvas->visuals->effect_bindings->types[it->type].trail || !canvas_may_show(canvas, it->at)) continue;
        if (!live_effects_have_room(live_effects, canvas, URGENCY_TRAIL)) return;
        lay_trail(live_effects, canvas, it, ticks);
    }
}

static void add_tracer(Canvas *canvas, const ViewProjectile *projectile) {
    const UnitVisual *shooter = &canvas->visuals->visuals[projectile->type];
    const Effect *tracer = effect_bindings_of(canvas->visuals, shooter)->tracer;
    if (!tracer) return;
    EffectSource source = source_of(canvas, projectile, shooter, canvas->scene->interpolation);
    float scale = canvas_scale_at(canvas, source.at, 1);
    if (scale <= 0 || source.span <= 0) return;
    if (scale >= NEAR_SCALE) {
        particles_repeat(canvas, tracer, &source, scale);
        return;
    }
    canvas->repeats_left--;
    canvas_add_glow(canvas, scale, source.at, glm_max(effect_size(tracer, &source), 0.8F / scale),
                    effect_colour(tracer, &source, 0));
}

void projectiles_add_tracers(Canvas *canvas) {
    const View *view = canvas->scene->view;
    int32_t budget = TRACER_BUDGETS[canvas->afar ? QUALITY_LOW : canvas->scene->quality];
    int32_t shown = 0;
    for (int32_t i = 0; i < view->projectile_count; i++) shown += canvas_may_show(canvas, view->projectiles[i].at);
    /* Too many are thinned evenly. A tracer may have a few particles. */
    int32_t stride = shown / budget + 1;
    canvas->repeats_left = 3 * budget;
    for (int32_t i = 0; i < view->projectile_count && canvas->repeats_left > 0; i += stride)
        if (canvas_may_show(canvas, view->projectiles[i].at)) add_tracer(canvas, &view->projectiles[i]);
}
