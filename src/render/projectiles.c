#include "render/projectiles.h"

#include "render/palette.h"

/* A shot that takes longer than this over its weapon's range is lobbed. */
#define FLAT_FLIGHT_SECONDS 0.35F
/* The height of a lob for each second beyond that. */
#define LOB_TILES_PER_SECOND 3.5F

/* At `blend` 0 it is where it was a tick ago, and at 1 where it is. */
static vec3s flight_point(const Canvas *canvas, const ViewProjectile *projectile, const Figure *shooter, float blend) {
    const Weapon *weapon = shooter->type->weapon;
    float seconds = (float)(weapon->range + shooter->type->radius) / (float)weapon->projectile_speed;
    float progress = glm_clamp_zo(fixed_to_float(projectile->progress) + (blend - 1) / (seconds * TICKS_PER_SECOND));
    vec3s at = surface_between(canvas->surface, projectile->was_at, projectile->at, blend);
    float sky = surface_airspace(canvas->surface, at.x, at.z) + FLYING_ALTITUDE;
    float start = (shooter->altitude > 0 ? sky : at.y) + shooter->model->muzzle.y * shooter->radius;
    float end = (projectile->aloft ? sky : at.y) + STRIKE_HEIGHT;
    float lob = projectile->aloft || shooter->altitude > 0
                    ? 0
                    : LOB_TILES_PER_SECOND * glm_clamp(seconds - FLAT_FLIGHT_SECONDS, 0, 2);
    at.y = glm_lerp(start, end, progress) + 4 * lob * progress * (1 - progress);
    return at;
}

void projectiles_gather(Canvas *canvas) {
    static const Colour SPARK = COLOUR(0xffe090);
    const Scene *scene = canvas->scene;
    for (int32_t i = 0; i < scene->view->projectile_count; i++) {
        const ViewProjectile *projectile = &scene->view->projectiles[i];
        const Figure *shooter = &canvas->looks->figures[projectile->type];
        vec3s head = flight_point(canvas, projectile, shooter, scene->blend);
        float scale = canvas_scale_at(canvas, head, 1);
        if (scale <= 0) continue;
        vec3s back =
            glms_vec3_normalize(glms_vec3_sub(flight_point(canvas, projectile, shooter, scene->blend - 1), head));
        float width = 0.13F + 0.22F * glm_min(fixed_to_float(shooter->type->weapon->splash), 1.5F);
        canvas_add_tracer(canvas, scale, vector_step(head, back, 0.6F + width), head, width,
                          colour_mix(SPARK, palette_player(projectile->player), 0.35F));
    }
}
