#include "render/guides.h"

static void add_marker(const Surface *surface, const Eye *eye, Marker marker, Sprites *sprites) {
    vec3s at = surface_at(surface, marker.at);
    ScreenPoint point = eye_project(eye, at);
    if (marker.progress >= 1 || !eye_sees(eye, point, 1)) return;
    /* In pixels, so that it shows at any zoom. */
    float pixels = eye->height * glm_lerp(0.03F, 0.009F, sqrtf(marker.progress));
    Colour colour = colour_faded(marker.colour, glm_min(3 * (1 - marker.progress), 1));
    Sprite ring = sprite_decal(SPRITE_RING, at, surface_slope(surface, at, 0.4F), pixels / point.scale, colour);
    ring.amount = 2.5F / pixels;
    sprites_add(sprites, SPRITES_TOP, ring);
}

static void add_sketch_line(const Surface *surface, const Eye *eye, SketchLine line, Sprites *sprites) {
    static const struct {
        Colour colour;
        float pixels;
    } STYLES[] = {
        [SKETCH_ROUTE] = {COLOUR_ALPHA(0xffe840, 150), 1},
        [SKETCH_AIM] = {COLOUR_ALPHA(0x40f0ff, 130), 1},
        [SKETCH_FIELD] = {COLOUR(0xffffff), 2},
        [SKETCH_SLOT] = {COLOUR(0xff50d8), 2},
    };
    vec3s from = surface_at(surface, line.from);
    vec3s to = surface_at(surface, line.to);
    ScreenPoint head = eye_project(eye, to);
    float scale = glm_max(head.scale, eye_project(eye, from).scale);
    if (scale <= 0) return;
    Colour colour = STYLES[line.kind].colour;
    float width = STYLES[line.kind].pixels / scale;
    if (!point_equal(line.from, line.to))
        sprites_add(sprites, SPRITES_TOP, sprite_streak(SPRITE_SOLID, eye, from, to, width, colour));
    if (line.kind != SKETCH_AIM && eye_sees(eye, head, 1))
        sprites_add(sprites, SPRITES_TOP, sprite_billboard(SPRITE_SOLID, eye, to, 1.3F * width, colour));
}

void guides_gather(const Surface *surface, const Scene *scene, Sprites *sprites) {
    for (int i = 0; i < scene->marker_count; i++) add_marker(surface, scene->eye, scene->markers[i], sprites);
    if (scene->overlay != OVERLAY_ROUTES || !scene->sketch) return;
    for (int32_t i = 0; i < scene->sketch->line_count; i++)
        add_sketch_line(surface, scene->eye, scene->sketch->lines[i], sprites);
}
