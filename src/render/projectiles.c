#include "render/projectiles.h"

#include "render/palette.h"
#include "render/repertoire.h"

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

float figure_lob(const Figure *shooter, bool aloft, float seconds) {
    if (aloft || shooter->altitude > 0) return 0;
    return LOB_TILES_PER_SECOND * glm_clamp(seconds - FLAT_FLIGHT_SECONDS, 0, 2);
}

/* At `blend` 0 it is where it was a tick ago, and at 1 where it is. */
static vec3s flight_point(const Canvas *canvas, const ViewProjectile *projectile, const Figure *shooter, float blend) {
    float progress = glm_clamp_zo(fixed_to_float(projectile->progress) + (blend - 1) / (float)projectile->flight_ticks);
    vec3s at = surface_between(canvas->surface, projectile->was_at, projectile->at, blend);
    bool high = projectile->aloft || shooter->altitude > 0;
    float sky = high ? surface_airspace(canvas->surface, at.x, at.z) + FLYING_ALTITUDE : 0;
    float start = (shooter->altitude > 0 ? sky : at.y) + shooter->model->muzzle.y * shooter->radius;
    float end = (projectile->aloft ? sky : at.y) + STRIKE_HEIGHT;
    float lob = figure_lob(shooter, projectile->aloft, (float)projectile->flight_ticks / TICKS_PER_SECOND);
    at.y = glm_lerp(start, end, progress) + 4 * lob * progress * (1 - progress);
    return at;
}

/* How far past its muzzle it is. */
static float way_flown(const ViewProjectile *projectile, const Figure *shooter, float blend) {
    float ticks = fixed_to_float(projectile->progress) * (float)projectile->flight_ticks + blend - 1;
    Point step = point_sub(projectile->at, projectile->was_at);
    return ticks * hypotf(fixed_to_float(step.x), fixed_to_float(step.z)) - shooter->model->muzzle.z * shooter->radius;
}

static bool is_in_sight(const View *view, vec3s at) {
    return bit_grid_get(&view->visible, int_clamp((int32_t)at.x, 0, view->visible.width - 1),
                        int_clamp((int32_t)at.z, 0, view->visible.depth - 1));
}

static Source source_of(const Canvas *canvas, const ViewProjectile *projectile, const Figure *shooter, float blend) {
    vec3s at = flight_point(canvas, projectile, shooter, blend);
    return (Source){.at = at,
                    .aim = glms_vec3_normalize(glms_vec3_sub(at, flight_point(canvas, projectile, shooter, blend - 1))),
                    .span = way_flown(projectile, shooter, blend),
                    .radius = shooter->radius,
                    .colour = palette_player(projectile->player)};
}

/* It stops at the fog, or it would point at whoever fired from there. */
static void lay_trail(Plays *plays, const Canvas *canvas, const ViewProjectile *projectile, int32_t ticks) {
    const Figure *shooter = &canvas->looks->figures[projectile->type];
    const View *view = canvas->scene->view;
    for (int32_t back = 0; back < ticks; back++) {
        Source source = source_of(canvas, projectile, shooter, (float)-back);
        float scale = canvas_scale_at(canvas, source.at, 1);
        if (source.span <= 0 || scale < NEAR_SCALE || !is_in_sight(view, source.at)) return;
        source.seed = (int32_t)(source.at.x * FIXED_ONE) + 251 * (int32_t)(source.at.z * FIXED_ONE);
        plays_start(plays, canvas, repertoire_of(canvas->looks, shooter)->trail, &source,
                    (double)(view->tick - 1 - back) / TICKS_PER_SECOND, scale);
    }
}

void projectiles_lay_trails(Plays *plays, const Canvas *canvas) {
    const View *view = canvas->scene->view;
    int32_t ticks = int_min(view->tick - plays->trailed_tick, LONGEST_TRAIL_TICKS);
    plays->trailed_tick = view->tick;
    if (ticks <= 0 || canvas->scene->eye->focus_scale < 2 * NEAR_SCALE) return;
    for (const ViewProjectile *it = view->projectiles; it < view->projectiles + view->projectile_count; it++) {
        if (!canvas->looks->repertoire->types[it->type].trail || !canvas_may_show(canvas, it->at)) continue;
        if (!plays_have_room(plays, canvas, URGENCY_TRAIL)) return;
        lay_trail(plays, canvas, it, ticks);
    }
}

static void add_tracer(Canvas *canvas, const ViewProjectile *projectile) {
    const Figure *shooter = &canvas->looks->figures[projectile->type];
    const Effect *tracer = repertoire_of(canvas->looks, shooter)->tracer;
    if (!tracer) return;
    Source source = source_of(canvas, projectile, shooter, canvas->scene->blend);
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
