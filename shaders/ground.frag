#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"

// From -0.5 to 0.5 for each triangle of a lattice that is askew to the tiles: facets on ground that is really flat.
float facet(vec2 place) {
    vec2 skewed = mat2(0.78, 0.22, 0.2, 0.78) * place;
    vec2 within = fract(skewed);
    vec3 cell = fract(vec3(floor(skewed), step(within.x, within.y)) * vec3(0.1031, 0.1030, 0.0973) + 0.37);
    cell += dot(cell, cell.yzx + 33.33);
    return fract((cell.x + cell.y) * cell.z) - 0.5;
}

void main() {
    // Softened, or a ramp that faces away from the sun would look like a wall.
    vec3 lit = mix(light.rgb, vec3(1.03, 1.01, 0.98), 0.4);
#ifdef DETAILED
    lit = mix(sky_on(vec3(0.0, 1.0, 0.0)), lit, sun_reach(world.xyz, vec3(0.0, 1.0, 0.0)));
#endif
    vec3 colour = ground_paint(world.xz).rgb * lit * (1.0 + 0.05 * fine_detail() * facet(world.xz));
    pixel = vec4(under_fog(colour, world.xz), 1.0);
}
