// The looks that a game gives its terrain: their table, and their textures.

// As in render/terrain/ground_looks.h. A look is a row of four texels.
layout(binding = 10) uniform sampler2D looks_table;
layout(binding = 11) uniform sampler2D looks_atlas;

const int GRASS = 0, DIRT = 1, SAND = 2, ROCK = 3, FOREST = 6, CRAGS = 7, CLIFFS = 29;
const int MOTTLED = -1, TEXTURED = -2;

float brightness(vec3 colour) {
    return dot(colour, vec3(0.3, 0.55, 0.15));
}

int look_pattern(int look) {
    return int(round(texelFetch(looks_table, ivec2(0, look), 0).w));
}

// Its mean colour, and the width of its border, which is negative if the game leaves it as it is.
vec4 look_mean(int look) {
    return texelFetch(looks_table, ivec2(1, look), 0);
}

// Unless a texture is regular, each band of the smooth field `shuffle` shows it at another offset, so that no two
// copies line up. Where two bands meet, the brighter details of both are kept, which hides the join.
vec3 look_texture(int look, vec2 place, float span, float shuffle) {
    vec3 tint = texelFetch(looks_table, ivec2(0, look), 0).rgb;
    vec4 box = texelFetch(looks_table, ivec2(2, look), 0);
    vec4 scales = texelFetch(looks_table, ivec2(3, look), 0);
    float wanted = log2(max(1.15 * span * scales.y, 1.0));
    float mipmap = min(wanted, scales.z);
    place *= scales.x;

    float band = scales.w > 0.5 ? 0.0 : floor(shuffle);
    vec3 colour = textureLod(looks_atlas, box.xy + box.zw * fract(place + band * vec2(0.38, 0.61)), mipmap).rgb;
    if (scales.w < 0.5) {
        vec3 next = textureLod(looks_atlas, box.xy + box.zw * fract(place + (band + 1.0) * vec2(0.38, 0.61)), mipmap).rgb;
        colour = mix(colour, next, smoothstep(0.3, 0.7, fract(shuffle) + 0.8 * brightness(next - colour) *
                                                        (1.0 - abs(2.0 * fract(shuffle) - 1.0))));
    }
    return mix(colour * tint, look_mean(look).rgb, clamp(0.6 * (wanted - scales.z), 0.0, 1.0));
}
