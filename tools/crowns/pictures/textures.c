/* The ground. It is soft and low in contrast, so that the flat colours of the models stand out on it. */
#include "base/fixed.h"
#include "painter.h"
#include "terrain_art/painted_textures.h"
#include "terrain_art/tiling.h"

static vec3s meadow(vec2s at) {
    float blades = hills(at, 110, 36, 1) + hills(at, 70, 50, 2) - 1;
    vec3s colour = between(0x5c843c, 0x8aa650, 0.5F + 0.45F * clouds(at, 4, 3) + 0.2F * blades);
    return spotted(colour, cell_at(at, 20, 20, 8), 0.3F * clouds(at, 3, 14), 0.36F,
                   between(0x688e42, 0x7c9e4c, 0.5F + blades));
}

static vec3s trodden_earth(vec2s at) {
    vec3s colour = between(0x908058, 0xaca070, 0.5F + 0.4F * clouds(at, 5, 20) + 0.2F * clouds(at, 30, 24));
    colour = glms_vec3_lerp(colour, rgb(0x84904c), 0.6F * glm_smoothstep(0.25F, 0.7F, clouds(at, 7, 28)));
    return spotted(colour, cell_at(at, 24, 24, 32), 0.12F, 0.2F, rgb(0xbcb098));
}

static vec3s cobbles(vec2s at) {
    Cell stone = cell_at(at, 11, 11, 40);
    vec3s colour = between(0xa0947c, 0xc0b498, stone.luck + 0.2F * clouds(at, 20, 43));
    colour = glms_vec3_scale(colour, 1 - 0.1F * (stone.from_middle.x + stone.from_middle.y));
    float sunk = 0.12F + 0.3F * clouds(at, 3, 47);
    return glms_vec3_lerp(between(0x8c7450, 0xa08860, 0.5F + clouds(at, 24, 51)), colour,
                          glm_smoothstep(sunk - 0.06F, sunk + 0.1F, stone.to_border));
}

/* Mown in swathes. It has no furrows, which would pass for a farm. */
static vec3s hayfield(vec2s at) {
    float swathe = sinf(2 * GLM_PIf * (5 * at.x + 0.08F * clouds(at, 5, 60)));
    return between(0x809848, 0xb0b060,
                   0.5F + 0.2F * swathe + 0.3F * clouds(at, 4, 64) + 0.4F * (hills(at, 120, 24, 68) - 0.5F));
}

static vec3s forest_floor(vec2s at) {
    vec3s colour = between(0x405c30, 0x5c6836, 0.5F + clouds(at, 6, 70));
    return spotted(colour, cell_at(at, 30, 24, 74), 0.3F, 0.3F, between(0x607034, 0x8c7438, hills(at, 40, 40, 77)));
}

static vec3s crag(vec2s at) {
    Cell block = cell_at(at, 4, 9, 80);
    vec3s colour = between(0x8c887c, 0xb8b0a0, 0.2F + 0.6F * block.luck + 0.3F * clouds(at, 12, 83));
    colour = glms_vec3_lerp(colour, rgb(0x6c8048), 0.6F * glm_smoothstep(0.2F, 0.6F, clouds(at, 5, 87)));
    return glms_vec3_scale(colour, 0.75F + 0.25F * glm_smoothstep(0, 0.14F, block.to_border));
}

static const PaintedTexture TEXTURES[] = {
    {"textures/meadow.jpg", meadow},     {"textures/earth.jpg", trodden_earth},       {"textures/cobbles.jpg", cobbles},
    {"textures/hayfield.jpg", hayfield}, {"textures/forest-floor.jpg", forest_floor}, {"textures/crag.jpg", crag}};

void write_textures(Job *job) {
    painted_textures_write(job->folder, TEXTURES, COUNT_OF(TEXTURES), &job->diag);
}
