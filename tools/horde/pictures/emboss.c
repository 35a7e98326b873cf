#include "emboss.h"

#include "base/bytes.h"
#include "os/file.h"
#include "terrain_art/tiling.h"

#include <stb/stb_image_write.h>

enum { OUTLINE = 0x16110e };

static int point_count(const Shape *shape) {
    int count = 1;
    while (2 * count < SHAPE_MAX_NUMBERS && shape->points[2 * count] != 0) count++;
    return count;
}

static vec2s point_of(const Shape *shape, int index) {
    return (vec2s){{shape->points[2 * index], shape->points[2 * index + 1]}};
}

/* The signed distance to a shape's edge, which is negative inside. */
static float distance_to(const Shape *shape, vec2s at) {
    int count = point_count(shape);
    vec2s from_first = glms_vec2_sub(at, point_of(shape, 0));
    float nearest = glms_vec2_norm(from_first);
    bool inside = false;
    for (int i = 0; count > 1 && i < count - shape->line; i++) {
        vec2s from = point_of(shape, i);
        vec2s to = point_of(shape, (i + 1) % count);
        vec2s edge = glms_vec2_sub(to, from);
        vec2s offset = glms_vec2_sub(at, from);
        float along = glm_clamp_zo(glms_vec2_dot(offset, edge) / glms_vec2_norm2(edge));
        nearest = glm_min(nearest, glms_vec2_distance(offset, glms_vec2_scale(edge, along)));
        if ((from.y > at.y) != (to.y > at.y) && offset.x < edge.x * offset.y / edge.y) inside = !inside;
    }
    float distance = (inside && !shape->line ? -nearest : nearest) - shape->radius;
    float inner = shape->band > 0 ? -distance - shape->band : -INFINITY;
    if (shape->teeth) {
        float wave = cosf((float)shape->teeth * atan2f(from_first.x, from_first.y));
        distance -= 0.17F * shape->radius * glm_smoothstep(-0.6F, 0.6F, wave);
    }
    return glm_max(distance, inner);
}

static vec3s colour_at(const Shape *shape, vec2s at, float distance, float bevel) {
    float top = INFINITY;
    float foot = -INFINITY;
    for (int i = 0; i < point_count(shape); i++) {
        top = glm_min(top, point_of(shape, i).y - shape->radius);
        foot = glm_max(foot, point_of(shape, i).y + shape->radius);
    }
    vec3s colour = between(shape->finish->top, shape->finish->foot, (at.y - top) / (foot - top));
    if (shape->flat) return colour;
    float facing = 2 * (distance_to(shape, (vec2s){{at.x - 0.3F, at.y - 0.4F}}) - distance);
    float light = glm_clamp(facing, -1, 1) * glm_smoothstep(-1.2F * bevel, -0.8F * bevel, distance);
    return glms_vec3_lerp(colour, rgb(light > 0 ? 0xfff8e0 : OUTLINE), 0.45F * fabsf(light));
}

/* `under` and the result have premultiplied alpha. */
static vec4s covered(vec4s under, vec3s colour, float pixels_outside) {
    return glms_vec4_lerpc(glms_vec4(colour, 1), under, pixels_outside + 0.5F);
}

static vec4s pixel_at(const Drawing *drawing, int x, int y) {
    float scale = (float)drawing->height / 100;
    vec2s at = {{((float)x + 0.5F) / scale, ((float)y + 0.5F) / scale}};
    vec4s pixel = {0};
    for (int layer = 0; layer < DRAWING_MAX_LAYERS && drawing->layers[layer]; layer++)
        for (const Shape *shape = drawing->layers[layer]; shape->finish; shape++) {
            float distance = distance_to(shape, at);
            if (!shape->flat) pixel = covered(pixel, rgb(OUTLINE), (distance - drawing->outline) * scale);
            if (distance * scale < 0.5F)
                pixel = covered(pixel, colour_at(shape, at, distance, drawing->outline), distance * scale);
        }
    return pixel.w > 0 ? glms_vec4(glms_vec3_divs(glms_vec3(pixel), pixel.w), pixel.w) : pixel;
}

static void append_png(void *writer, void *bytes, int size) {
    bytes_put(writer, bytes, (size_t)size);
}

bool drawing_write(const Drawing *drawing, const char *game, Diag *diag) {
    SCOPED Arena arena = {0};
    uint8_t *bytes = ARENA_ARRAY(&arena, uint8_t, 4 * drawing->width * drawing->height);
    for (int at = 0; at < drawing->width * drawing->height; at++) {
        vec4s pixel = pixel_at(drawing, at % drawing->width, at / drawing->width);
        for (int i = 0; i < 4; i++) bytes[4 * at + i] = (uint8_t)lroundf(255 * glm_clamp_zo(pixel.raw[i]));
    }
    ByteWriter png = {.arena = &arena};
    stbi_write_png_to_func(append_png, &png, drawing->width, drawing->height, 4, bytes, 0);
    const char *path = path_join(&arena, game, drawing->path);
    return folder_make_for(path, diag) && file_replace(path, png.bytes, png.size, diag);
}
