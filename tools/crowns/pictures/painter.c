#include "painter.h"

#include "base/bytes.h"
#include "os/file.h"
#include "terrain_art/tiling.h"

#include <assert.h>
#include <stb/stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum { INK = 0x2c1a10 };

void path_add(Path *path, vec2s point, bool ends_piece) {
    assert(path->count < PATH_MAX_POINTS);
    path->points[path->count] = point;
    path->ends_piece[path->count++] = ends_piece;
}

void path_read(Path *path, const char *text) {
    path->count = 0;
    while (*text) {
        char *end;
        float x = strtof(text, &end);
        float y = strtof(end, &end);
        assert(end > text);
        path_add(path, (vec2s){{x, y}}, *end != ' ');
        text = end + (*end == ';');
    }
}

Picture picture_new(Job *job, int width, int height) {
    return (Picture){width, height, ARENA_ARRAY(&job->arena, vec4s, width * height)};
}

/* Negative inside. */
static float distance_to(const Path *path, float pen, vec2s at) {
    float least = INFINITY;
    float to_piece = INFINITY;
    bool inside = false;
    for (int i = 0, first = 0; i < path->count; i++) {
        vec2s from = path->points[i];
        vec2s to = path->points[!path->ends_piece[i] ? i + 1 : pen > 0 ? i : first];
        vec2s way = glms_vec2_sub(to, from);
        float share = glm_clamp_zo(glms_vec2_dot(glms_vec2_sub(at, from), way) / (glms_vec2_norm2(way) + 1e-6F));
        to_piece = fminf(to_piece, glms_vec2_distance(at, glms_vec2_lerp(from, to, share)));
        if (pen == 0 && (from.y > at.y) != (to.y > at.y)) inside ^= at.x < from.x + way.x * (at.y - from.y) / way.y;
        if (!path->ends_piece[i]) continue;
        least = fminf(least, inside ? -to_piece : to_piece - pen);
        to_piece = INFINITY;
        inside = false;
        first = i + 1;
    }
    return least;
}

static void cover(vec4s *pixel, vec3s colour, float distance) {
    *pixel = glms_vec4_lerpc(*pixel, glms_vec4(colour, 1), 0.5F - distance);
}

void paint_path(Picture picture, const Path *path, Shape style, float outline) {
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++) {
            vec2s at = {{(float)x + 0.5F, (float)y + 0.5F}};
            float distance = distance_to(path, style.pen, at);
            if (distance > outline + 1) continue;
            vec3s colour = rgb(style.colour);
            vec4s *pixel = &picture.pixels[y * picture.width + x];
            if (!style.plain) {
                cover(pixel, rgb(INK), distance - outline);
                float lit = glm_clamp_zo(0.5F + distance_to(path, style.pen, glms_vec2_subs(at, 0.8F * outline)));
                float dim = glm_clamp_zo(0.5F + distance_to(path, style.pen, glms_vec2_adds(at, 1.1F * outline)));
                colour = glms_vec3_scale(glms_vec3_lerp(colour, rgb(0xfff8e0), 0.4F * lit), 1 - 0.25F * dim);
            }
            cover(pixel, colour, distance);
        }
}

void paint_layer(Picture picture, Layer layer) {
    float unit = (float)picture.height / 100;
    vec2s middle = {{(float)picture.width / 2 + layer.x * unit, (50 + layer.y) * unit}};
    for (const Shape *shape = layer.shapes; shape && shape->path; shape++) {
        Path path;
        path_read(&path, shape->path);
        for (int i = 0; i < path.count; i++) {
            vec2s turned = glms_vec2_rotate(glms_vec2_subs(path.points[i], 50), glm_rad(layer.degrees));
            path.points[i] = glms_vec2_add(middle, glms_vec2_scale(turned, layer.scale * unit));
        }
        Shape style = *shape;
        style.pen *= layer.scale * unit;
        paint_path(picture, &path, style, glm_clamp(2.6F * unit, 1.2F, 4));
    }
}

void job_write(Job *job, const char *name, const void *bytes, size_t size) {
    const char *path = path_join(&job->arena, job->folder, name);
    if (folder_make_for(path, &job->diag)) file_replace(path, bytes, size, &job->diag);
}

static void put_encoded(void *writer, void *bytes, int size) {
    bytes_put(writer, bytes, (size_t)size);
}

void picture_write(Job *job, Picture picture, const char *name) {
    int count = picture.width * picture.height;
    uint8_t *texels = ARENA_ARRAY(&job->arena, uint8_t, 4 * count);
    for (int i = 0; i < 4 * count; i++) {
        vec4s pixel = picture.pixels[i / 4];
        if (pixel.w > 0)
            texels[i] = (uint8_t)lroundf(255 * glm_clamp_zo(i % 4 == 3 ? pixel.w : pixel.raw[i % 4] / pixel.w));
    }
    ByteWriter file = {.arena = &job->arena};
    stbi_write_png_to_func(put_encoded, &file, picture.width, picture.height, 4, texels, 0);
    job_write(job, name, file.bytes, file.size);
}
