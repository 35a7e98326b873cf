#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"
#include "waves.glsl"

void main() {
    vec2 coast = clamp(world.xz, vec2(0.0), frame.map_size);
    float out_at_sea = distance(world.xz, coast);
    vec2 slope = wavelets(0.6 * world.xz, 1.3 * world.w);
    float nearness = 1.0 / (1.0 + out_at_sea / (3.0 + 0.05 * frame.map_size.x));
    float shoal = 1.0 - smoothstep(1.0, 6.0, out_at_sea);
    vec3 colour = frame.sea.rgb * (1.0 + vec3(0.2, 0.4, 0.3) * nearness) + frame.shallow_water.rgb * vec3(0.2, 0.18, 0.12) * shoal;
#ifdef DETAILED
    float sun = sun_here(UP);
    vec3 lit = light_with(normalize(vec3(-slope.x, 1.0, -slope.y)), sun, 1.0);
#else
    float sun = 1.0;
    vec3 lit = light;
#endif
    float surf = edge(2.0 + 1.6 * slope.y + 0.6 * world.w - out_at_sea, 0.02 + world.w);
    colour = colour * lit + 0.4 * sheen(slope, sun);
    colour = mix(colour, vec3(0.72, 0.82, 0.82) * lit, surf * min(0.25 * out_at_sea, 0.6));
    // The fog knows only the map, and would streak if it went further out than the shoals.
    pixel = vec4(mix(colour, under_fog(colour, coast), shoal), 1.0);
}
