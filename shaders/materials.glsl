// The patterns of the built-in kinds of ground. `span` is the tiles that a pixel covers.
#include "noise.glsl"

// As in render/terrain/ground_fields.h: dirt, sand, rock and wood.
layout(binding = 6) uniform sampler2D materials_texture;

// The variation that all materials share at a place.
struct Grain {
    vec3 broad, medium, fine;
    vec2 spot; // from the middle of the nearest speck, in tiles
    vec3 luck; // that speck's
    float span;
};

Grain grain_at(vec2 place, float span) {
    const float SPECKS_PER_TILE = 1.7;
    vec2 turned = mat2(0.92, 0.39, -0.39, 0.92) * place * SPECKS_PER_TILE;
    vec3 luck = white_noise(floor(turned));
    vec2 spot = mat2(0.92, -0.39, 0.39, 0.92) * (fract(turned) - 0.3 - 0.4 * luck.xy) / SPECKS_PER_TILE;
    return Grain(smooth_noise(place / 13.0), smooth_noise(place / 2.9), smooth_noise(place * 1.7) * legible(0.8, span),
                 spot, white_noise(floor(turned) + 91.0), span);
}

// How much of a pixel a diamond covers.
float diamond(vec2 from_middle, vec2 radii, float span) {
    return edge((1.0 - dot(abs(from_middle), 1.0 / radii)) * min(radii.x, radii.y), 0.6 * span) * legible(0.2, span);
}

vec3 with_pebbles(vec3 colour, Grain grain, float share) {
    if (grain.luck.x > share) return colour;
    vec2 radii = (0.05 + 0.06 * grain.luck.y) * vec2(1.25, 1.0);
    colour *= 1.0 - 0.22 * diamond(grain.spot + 0.045 * frame.sun.xz, radii, grain.span);
    vec3 stone = mix(colour, vec3(0.80, 0.76, 0.69), 0.7) * (1.0 + 0.07 * sign(dot(grain.spot, frame.sun.xz)));
    return mix(colour, stone, diamond(grain.spot, radii, grain.span));
}

vec3 grass(Grain grain, float height, float wood) {
    // Higher ground is paler, which tells plateaus apart from straight above.
    float dryness = 0.32 + 0.6 * grain.broad.x + 0.2 * grain.medium.x + 0.15 * min(height, 3.0);
    vec3 colour = mix(vec3(0.41, 0.60, 0.28), vec3(0.64, 0.72, 0.34), clamp(dryness, 0.0, 1.0));
    float lush = edge(grain.medium.y + 0.7 * grain.broad.y + 0.22 * grain.fine.x - 0.16, 0.012 + 0.4 * grain.span);
    colour *= mix(vec3(1.0), vec3(0.91, 0.955, 0.93), lush);
    colour = mix(colour, vec3(0.29, 0.44, 0.25), smoothstep(0.15, 0.75, wood + 0.2 * grain.fine.y));

    if (grain.luck.x < 0.10 + 0.35 * lush) {
        // Three blades from one root.
        vec2 blade = vec2(abs(grain.spot.x) + 0.6 * (grain.spot.y - 0.09), grain.spot.y - 0.02);
        float tuft = max(diamond(grain.spot, vec2(0.028, 0.13), grain.span),
                         diamond(blade, vec2(0.03, 0.09), grain.span));
        return colour * mix(vec3(1.0), grain.luck.y < 0.65 ? vec3(0.76, 0.85, 0.78) : vec3(1.17, 1.13, 1.1), tuft);
    }
    if (grain.luck.y > 3.0 * (grain.medium.z + 0.6 * grain.broad.z - 0.27)) return colour;
    vec3 petals = grain.luck.z < 0.6 ? vec3(0.98, 0.96, 0.86) : vec3(0.99, 0.83, 0.34);
    return mix(colour, petals, diamond(grain.spot, vec2(0.062), grain.span));
}

vec3 dirt(Grain grain, float trodden) {
    float worn = smoothstep(0.45, 1.0, trodden + 0.5 * grain.medium.z);
    vec3 colour = mix(vec3(0.69, 0.55, 0.38), vec3(0.78, 0.64, 0.44), worn);
    colour *= 1.0 - 0.045 * edge(grain.fine.z + grain.medium.x - 0.25, 0.01 + grain.span);
    return with_pebbles(colour, grain, 0.14);
}

vec3 sand(Grain grain, vec2 place) {
    float drift = fract(dot(place, vec2(0.5, 1.1)) + 2.2 * grain.medium.x + 0.25 * grain.fine.y);
    float ridge = (min(drift / 0.85, (1.0 - drift) / 0.15) - 0.5) * smoothstep(-0.2, 0.2, grain.medium.y);
    vec3 colour = mix(vec3(0.85, 0.74, 0.52), vec3(0.92, 0.83, 0.62), 0.5 + grain.broad.y);
    return with_pebbles(colour * (1.0 + 0.06 * ridge * legible(0.6, grain.span)), grain, 0.025);
}

vec3 rock(Grain grain, vec2 place, float massif) {
    vec3 slab = cells(place * 0.62, 0.0);
    vec3 colour = vec3(0.69, 0.65, 0.57);
    colour *= 1.0 + 0.1 * grain.broad.z + (0.11 * slab.y + vec3(0.02, 0.0, -0.02) * slab.z) * legible(1.5, grain.span);
    float crack = edge(0.018 + 0.09 * grain.medium.y - slab.x, 0.8 * grain.span) * legible(0.25, grain.span);
    colour = with_pebbles(colour * (1.0 - 0.14 * crack), grain, 0.05);

    // Rock that blocks the way is jagged and mossy, so that it is not taken for paving.
    vec3 tilt = facet(0.85 * place + 0.5 * grain.medium.xy) * legible(1.2, grain.span);
    vec3 jagged = vec3(0.56, 0.54, 0.52) * (1.0 + vec3(0.62, 0.52, 0.36) * dot(tilt.xy, normalize(frame.sun.xz)));
    float moss = edge(grain.medium.z + grain.broad.x + 0.25 * tilt.z - 0.16, 0.01 + 0.5 * grain.span);
    return mix(colour, jagged * mix(vec3(1.0), vec3(0.85, 1.0, 0.66), moss), massif);
}
