/* The ground: cold heath, churned mud, pale shingle and slate. All are of middle brightness and little colour, so that
 * both the colony and the infected stand out. Each is a function of a place from 0 to 1. */
#include "pictures.h"

#include "base/fixed.h"
#include "terrain_art/painted_textures.h"
#include "terrain_art/tiling.h"

static vec3s heath(vec2s at) {
    float blades = hills(at, 140, 48, 1) + hills(at, 90, 70, 2) - 1;
    vec3s colour = between(0x4e5c5e, 0x72807a, 0.5F + 0.4F * clouds(at, 5, 3) + 0.32F * blades);
    float withered = glm_smoothstep(0.1F, 0.6F, clouds(at, 4, 7) + 0.35F * blades);
    colour = glms_vec3_lerp(colour, between(0x70746a, 0x8c8c7a, 0.5F + blades), 0.7F * withered);
    colour = spotted(colour, cell_at(at, 24, 24, 11), 0.7F * clouds(at, 3, 14), 0.36F,
                     between(0x484c58, 0x646070, 0.5F + blades));
    return spotted(colour, cell_at(at, 32, 32, 20), 0.05F, 0.16F, rgb(0x8c9498));
}

static vec3s mud(vec2s at) {
    vec3s colour = between(0x625c54, 0x888072, 0.5F + 0.45F * clouds(at, 6, 30) + 0.3F * clouds(at, 40, 34));
    vec2s bent = glms_vec2_adds(at, 0.012F * clouds(at, 14, 38));
    float crack = (1 - glm_smoothstep(0, 0.08F, cell_at(bent, 10, 10, 42).to_border)) * hills(at, 4, 4, 45);
    colour = glms_vec3_lerp(colour, rgb(0x484240), 0.7F * crack);
    return spotted(colour, cell_at(at, 28, 28, 50), 0.12F, 0.2F, rgb(0x8c8884));
}

static vec3s shingle(vec2s at) {
    vec3s colour = between(0x84806f, 0xa09c8a, 0.5F + 0.5F * clouds(at, 8, 60));
    Cell pebble = cell_at(at, 30, 30, 64);
    return spotted(colour, pebble, 0.4F + 0.4F * clouds(at, 4, 67), 0.34F,
                   between(0x6c6e70, 0xb4b4ac, 1.6F * pebble.luck - pebble.from_middle.y));
}

static vec3s slate(vec2s at) {
    Cell slab = cell_at(glms_vec2_adds(at, 0.008F * clouds(at, 12, 70)), 5, 9, 74);
    vec3s colour = between(0x666a72, 0x92969c, 0.2F + 0.55F * slab.luck + 0.4F * clouds(at, 16, 77));
    colour = glms_vec3_lerp(colour, rgb(0x68766c), glm_smoothstep(0.25F, 0.6F, clouds(at, 6, 81)));
    return glms_vec3_scale(colour, 0.72F + 0.28F * glm_smoothstep(0, 0.12F, slab.to_border));
}

static const PaintedTexture TEXTURES[] = {{"textures/heath.jpg", heath},
                                          {"textures/mud.jpg", mud},
                                          {"textures/shingle.jpg", shingle},
                                          {"textures/slate.jpg", slate}};

bool grounds_write(const char *folder, Diag *diag) {
    return painted_textures_write(folder, TEXTURES, COUNT_OF(TEXTURES), diag);
}
