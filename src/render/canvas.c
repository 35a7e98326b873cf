#include "render/canvas.h"

#include "render/noise.h"
#include "render/palette.h"

void canvas_begin(Canvas *canvas, const Scene *scene) {
    static const int32_t REPEAT_BUDGETS[QUALITY_COUNT] = {500, 1500, 2000};
    static const int32_t TRIANGLE_BUDGETS[QUALITY_COUNT] = {15000, 100000, 300000};
    /* In tiles. */
    const float margin = 4;
    const float heights[] = {-WATER_DEPTH, canvas->surface->highest + 2 * FLYING_ALTITUDE};
    canvas->scene = scene;
    canvas->now = scene_seconds(scene);
    canvas->repeats_left = REPEAT_BUDGETS[scene->quality];
    canvas->particle_triangles_left = TRIANGLE_BUDGETS[scene->quality];
    vec3s low = glms_vec3_broadcast(MAX_MAP_SIDE);
    vec3s high = glms_vec3_zero();
    for (int corner = 0; corner < 8; corner++) {
        vec3s at = glms_vec3_clamp(eye_corner_at(scene->eye, corner % 4, heights[corner / 4], 4 * MAX_MAP_SIDE), 0,
                                   MAX_MAP_SIDE);
        low = glms_vec3_minv(low, at);
        high = glms_vec3_maxv(high, at);
    }
    canvas->low = (Point){(Fixed)((low.x - margin) * FIXED_ONE), (Fixed)((low.z - margin) * FIXED_ONE)};
    canvas->high = (Point){(Fixed)((high.x + margin) * FIXED_ONE), (Fixed)((high.z + margin) * FIXED_ONE)};
}

bool canvas_project_unit(const Canvas *canvas, ScreenUnit *shown) {
    const Scene *scene = canvas->scene;
    const UnitVisual *visual = shown->visual;
    /* A flyer's shadow may be in sight before the flyer is. */
    shown->scale = canvas_scale_at(canvas, shown->at, visual->height + visual->radius + visual->altitude);
    if (shown->scale <= 0) return false;
    if (shown->id == NO_UNIT) return true;
    shown->selected = scene_is_selected(scene, shown->id);
    shown->hovered = scene->hovered == shown->id;
    return true;
}

Colour canvas_colour_of(const Canvas *canvas, const ScreenUnit *shown) {
    const UnitVisual *visual = shown->visual;
    bool is_for_all = visual->role == ICON_DEPOSIT && !(visual->type->deposit.is_private && shown->player != NEUTRAL);
    return is_for_all ? palette_resource(canvas->visuals->rules, visual->type->deposit.resource)
                      : palette_player(shown->player);
}

float canvas_scale_at(const Canvas *canvas, vec3s at, float reach) {
    ScreenPoint point = eye_project(canvas->scene->eye, at);
    return eye_sees(canvas->scene->eye, point, reach) ? point.scale : 0;
}

float canvas_cycle(const Canvas *canvas, float rate, int32_t seed) {
    double turns = canvas->now * rate + noise_white(seed, 0, 0);
    return glm_min((float)(turns - floor(turns)), 1 - FLT_EPSILON);
}

void canvas_add_stroke(Canvas *canvas, vec3s from, vec3s to, float pixels, float phase, Colour colour,
                       SpriteLayer layer) {
    float scale = canvas_scale_at(canvas, glms_vec3_center(from, to), glms_vec3_distance(from, to));
    if (scale <= 0) return;
    /* A line's edges fade over a pixel. */
    Sprite line = sprite_streak(SPRITE_LINE, canvas->scene->eye, from, to, (pixels + 1) / scale, colour);
    line.amount = phase;
    sprites_add(&canvas->sprites, layer, line);
}

void canvas_add_circle(Canvas *canvas, Point centre, float radius, float pixels, Colour colour, SpriteLayer layer) {
    int pieces = 20 + (int)(4 * radius);
    vec3s middle = surface_at(canvas->surface, centre);
    if (canvas_scale_at(canvas, middle, radius + 1) <= 0) return;
    vec3s last = middle;
    for (int piece = 0; piece <= pieces; piece++) {
        vec3s at = vector_step(middle, heading_vector(2 * GLM_PIf * (float)piece / (float)pieces), radius);
        at.y = surface_height(canvas->surface, at.x, at.z);
        if (piece) canvas_add_stroke(canvas, last, at, pixels, -1, colour, layer);
        last = at;
    }
}

void canvas_add_glow(Canvas *canvas, float scale, vec3s at, float radius, Colour colour) {
    if (scale >= NEAR_SCALE) {
        sprites_add(&canvas->sprites, SPRITES_AIR,
                    sprite_billboard(SPRITE_GLOW, canvas->scene->eye, at, radius, colour));
        return;
    }
    float pixels = 1.6F * radius * scale * (float)colour.a / UINT8_MAX;
    if (pixels > 0.7F) sprites_add_dot(&canvas->sprites, DOTS_AIR, (Dot){at, glm_max(pixels, 1), .colour = colour});
}
