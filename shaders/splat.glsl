// Terrain splatting: the colour of the ground before any light falls on it, in a game with no looks of its own.
#include "materials.glsl"

vec3 ground_colour(vec3 at, vec4 features, float span) {
    Grain grain = grain_at(at.xz, span);
    vec4 fields = textureLod(materials_texture, at.xz / frame.map_size, 0.0);
    float water = features.x;
    float massif = features.z;

    // Grass, dirt, sand and rock: the strongest wins, along a line that wanders. Water lies on sand, with a bank of it.
    vec4 claims = vec4(1.0 - fields.x - fields.y - fields.z - water - 0.6 * features.w - massif, fields.x,
                       fields.y + 1.7 * water, fields.z + massif);
    claims.y += features.w * (0.3 + 0.7 * grain.medium.z) * step(fields.y + fields.z, 0.5);
    claims += vec4(grain.fine.x + grain.medium.z, grain.fine.y, 0.5 * grain.fine.z, 0.0) * 0.22;
    float bare = max(claims.y, max(claims.z, claims.w));
    float softness = 0.015 + 1.3 * span;
    // Sand drifts a little way over other bare ground.
    float drift = 0.12 * step(claims.x, bare - softness);
    vec4 shares = max(claims - max(claims.x, bare) + softness + vec4(0.0, 0.0, drift, 0.0), 0.0);
    shares /= dot(shares, vec4(1.0));

    vec3 colour = vec3(0.0);
    // Turf is thin and pale at its edge, and shades the bare ground beside it.
    float brink = 1.0 - smoothstep(0.0, 0.2, abs(claims.x - bare));
    if (shares.y > 0.0) colour += shares.y * dirt(grain, fields.x);
    if (shares.z > 0.0) colour += shares.z * sand(grain, at.xz);
    if (shares.w > 0.0) colour += shares.w * rock(grain, at.xz, smoothstep(0.3, 0.7, massif));
    colour *= 1.0 - 0.13 * brink * brink;
    if (shares.x > 0.0) colour += shares.x * grass(grain, at.y, fields.w) * (1.0 + vec3(0.08, 0.04, 0.0) * brink);

    colour *= mix(vec3(1.0), vec3(0.86, 0.85, 0.82), smoothstep(0.3, 0.4, water + 0.05 * grain.medium.x));
    // Water turns the light blue on its way down.
    return colour * exp(-vec3(2.0, 0.3, -0.55) * (features.y + 0.08) * smoothstep(0.45, 0.7, water));
}
