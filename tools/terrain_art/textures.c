/* Ground textures from noise that repeats. Each is a function of a place from 0 to 1. */
#include "art.h"

#include "base/fixed.h"
#include "painted_textures.h"
#include "tiling.h"

static vec3s meadow(vec2s at) {
    float blades = hills(at, 150, 44, 1) + hills(at, 96, 64, 2) - 1;
    vec3s colour = between(0x4a7030, 0x86a048, 0.5F + 0.4F * clouds(at, 5, 3) + 0.35F * blades);
    colour = spotted(colour, cell_at(at, 22, 22, 8), 0.25F, 0.3F, between(0x3c6430, 0x5a8840, 0.5F + blades));
    return spotted(colour, cell_at(at, 26, 26, 11), 0.2F * clouds(at, 3, 14), 0.15F, rgb(0xf0ecd0));
}

static vec3s cobbles(vec2s at) {
    Cell stone = cell_at(at, 12, 12, 20);
    vec3s colour = between(0x8c8474, 0xb8ac94, stone.luck + 0.3F * clouds(at, 24, 23));
    colour = glms_vec3_scale(colour, 1 - 0.16F * (stone.from_middle.x + stone.from_middle.y));
    float filled = 0.1F + 0.12F * clouds(at, 4, 27);
    return glms_vec3_lerp(between(0x5c4c38, 0x76644a, 0.5F + clouds(at, 32, 31)), colour,
                          glm_smoothstep(filled - 0.06F, filled + 0.08F, stone.to_border));
}

static vec3s furrows(vec2s at) {
    float ridge = sinf(2 * GLM_PIf * (8 * at.y + 0.06F * clouds(at, 6, 40)));
    vec3s soil = between(0x4c3622, 0x80603c, 0.5F + 0.35F * ridge + 0.35F * clouds(at, 28, 44));
    float crop = glm_smoothstep(0.55F, 0.9F, ridge + 0.9F * (hills(at, 56, 40, 48) - 0.6F));
    return glms_vec3_lerp(soil, between(0x7c9438, 0xb8b050, hills(at, 9, 8, 49)), crop);
}

static vec3s leaf_litter(vec2s at) {
    vec3s colour = between(0x3e4a28, 0x5c5430, 0.5F + clouds(at, 6, 50));
    for (uint32_t layer = 0; layer < 3; layer++) {
        Cell leaf = cell_at(at, 36 - 6 * (int)layer, 24 + 6 * (int)layer, 54 + 3 * layer);
        colour = spotted(colour, leaf, 0.4F, 0.34F, between(0x56602c, 0x94703a, 2.5F * leaf.luck));
    }
    return colour;
}

static vec3s stone(vec2s at) {
    Cell block = cell_at(at, 5, 12, 70);
    vec3s colour = between(0x84827c, 0xb0aca0, 0.2F + 0.6F * block.luck + 0.4F * clouds(at, 16, 73));
    return glms_vec3_scale(colour, 0.7F + 0.3F * glm_smoothstep(0, 0.14F, block.to_border));
}

static vec3s snow(vec2s at) {
    float drift = sinf(2 * GLM_PIf * (3 * at.x + 7 * at.y + 0.8F * clouds(at, 3, 80))) * hills(at, 4, 4, 84);
    vec3s colour = between(0x9cacc0, 0xd0d6de, 0.62F + 0.2F * drift + 0.25F * clouds(at, 12, 85));
    return spotted(colour, cell_at(at, 30, 30, 90), 0.12F * clouds(at, 3, 93), 0.14F, rgb(0x70747c));
}

static vec3s ash(vec2s at) {
    vec3s colour = between(0x46444a, 0x78746e, 0.5F + 0.5F * clouds(at, 6, 100) + 0.25F * clouds(at, 48, 104));
    vec2s bent = glms_vec2_adds(at, 0.012F * clouds(at, 14, 108));
    float crack = (1 - glm_smoothstep(0, 0.07F, cell_at(bent, 7, 7, 112).to_border)) * hills(at, 5, 5, 115);
    return spotted(glms_vec3_lerp(colour, rgb(0x282428), crack), cell_at(at, 24, 24, 116), 0.1F, 0.16F, rgb(0x98948c));
}

static const PaintedTexture TEXTURES[] = {
    {"medieval/textures/meadow.jpg", meadow},
    {"medieval/textures/cobbles.jpg", cobbles},
    {"medieval/textures/furrows.jpg", furrows},
    {"medieval/textures/leaves.jpg", leaf_litter},
    {"medieval/textures/stone.jpg", stone},
    {"bleak/textures/snow.jpg", snow},
    {"bleak/textures/ash.jpg", ash},
};

bool textures_write(const char *folder, Diag *diag) {
    return painted_textures_write(folder, TEXTURES, COUNT_OF(TEXTURES), diag);
}
