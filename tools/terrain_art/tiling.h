/* Colours, and noise that repeats, for ground textures. A place runs from 0 to 1 each way. */
#pragma once

#include "render/noise.h"

#include <cglm/struct.h>

static inline vec3s rgb(uint32_t hex) {
    return glms_vec3_divs((vec3s){{(float)(hex >> 16), (float)(hex >> 8 & 255), (float)(hex & 255)}}, 255);
}

static inline vec3s between(uint32_t from, uint32_t to, float share) {
    return glms_vec3_lerpc(rgb(from), rgb(to), share);
}

static inline float lattice(int x, int y, int across, int down, uint32_t salt) {
    return noise_white((x + across) % across, (y + down) % down, salt);
}

/* Value noise from 0 to 1, with so many hills each way. */
static inline float hills(vec2s at, int across, int down, uint32_t salt) {
    float u = at.x * (float)across;
    float v = at.y * (float)down;
    int x = (int)floorf(u);
    int y = (int)floorf(v);
    u = glm_smooth(u - (float)x);
    return glm_lerp(glm_lerp(lattice(x, y, across, down, salt), lattice(x + 1, y, across, down, salt), u),
                    glm_lerp(lattice(x, y + 1, across, down, salt), lattice(x + 1, y + 1, across, down, salt), u),
                    glm_smooth(v - (float)y));
}

/* Four octaves, from about -1 to 1. */
static inline float clouds(vec2s at, int count, uint32_t salt) {
    float sum = 0;
    for (int octave = 0; octave < 4; octave++)
        sum +=
            (hills(at, count << octave, count << octave, salt + (uint32_t)octave) - 0.5F) * powf(0.7F, (float)octave);
    return 1.3F * sum;
}

typedef struct Cell {
    vec2s from_middle; /* in cells */
    float to_border, luck;
} Cell;

/* Cellular noise. */
static inline Cell cell_at(vec2s at, int across, int down, uint32_t salt) {
    vec2s place = {{at.x * (float)across, at.y * (float)down}};
    Cell cell = {0};
    float nearest = 9;
    float second = 9;
    for (int i = 0; i < 9; i++) {
        int x = (int)floorf(place.x) + i % 3 - 1;
        int y = (int)floorf(place.y) + i / 3 - 1;
        vec2s offset = {{place.x - (float)x - 0.15F - 0.7F * lattice(x, y, across, down, salt),
                         place.y - (float)y - 0.15F - 0.7F * lattice(x, y, across, down, salt + 1)}};
        float away = glms_vec2_norm(offset);
        second = glm_min(second, glm_max(away, nearest));
        if (away < nearest) cell = (Cell){offset, .luck = lattice(x, y, across, down, salt + 2)};
        nearest = glm_min(nearest, away);
    }
    cell.to_border = second - nearest;
    return cell;
}

/* Lays a spot of `colour` on a share of the cells. */
static inline vec3s spotted(vec3s ground, Cell cell, float share, float radius, vec3s colour) {
    float cover = 1 - glm_smoothstep(0.7F * radius, radius, glms_vec2_norm(cell.from_middle));
    return cell.luck < share ? glms_vec3_lerp(ground, colour, cover) : ground;
}
