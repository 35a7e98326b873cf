#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "terrain.glsl"
#include "waves.glsl"

layout(binding = 6) uniform sampler2D ripple_texture;

const vec3 FOAM = vec3(0.95, 0.98, 0.96);

// The ripples' slope, and how sharply they peak. The window's outermost texels are level, so there are none beyond it.
vec3 ripples(vec2 place) {
    vec3 texel = textureLod(ripple_texture, (place - frame.ripple_box.xy) * frame.ripple_box.zw, 0.0).rgb;
    return (texel * 255.0 - 128.0) / 127.0 * legible(0.45, world.w);
}

// `inshore` is 0 at the waterline, and about 0.3 a tile out from it.
float shore_foam(float inshore, vec2 place, vec2 slope) {
#ifdef DETAILED
    vec3 froth = smooth_noise(1.6 * place);
    float lip = edge(0.05 + 0.05 * froth.x + 0.08 * slope.y - inshore, 0.006 + 0.3 * world.w);
    // Thin lines that roll in, and break up further out.
    float roll = abs(fract(4.5 * inshore + frame.seconds * (0.6 / 3.1416) + 0.6 * smooth_noise(0.5 * place).x) - 0.5);
    float line = edge(0.13 + 0.2 * froth.y - 0.42 * inshore - roll, 0.02 + 1.5 * world.w) * step(inshore, 0.4);
    return max(0.85 * lip, 0.45 * line * min(frame.wave_height, 1.0) * legible(0.3, world.w));
#else
    return clamp(1.3 - 16.0 * inshore + 2.0 * slope.y, 0.0, 0.75);
#endif
}

// Streaks that run down a waterfall, and whiten toward its foot.
float fall_foam(vec2 place) {
#ifdef DETAILED
    float lane = white_noise(floor(vec2(5.0 * (place.x + place.y), 0.0))).x;
    float streak = fract(0.45 * world.y + frame.seconds * (3.0 / 3.1416) + lane);
    return min(face.w * (0.3 + 0.7 * face.w) + 0.35 * (1.0 - streak) * step(streak, 0.6), 0.9);
#else
    return 0.1 + 0.7 * face.w;
#endif
}

void main() {
    vec2 place = world.xz - face.w * 1.1 * face.xz;
    vec2 features = features_at(place).xy;
    vec3 stirred = ripples(place);
    vec2 slope = wavelets(place, world.w) + 0.5 * stirred.xy;
    float inshore = features.x - 0.48;
    float foam = shore_foam(inshore, place, slope);
    foam = max(foam, edge(stirred.z - 0.09, 0.015 + world.w) * (0.11 + 0.55 * stirred.z));
    float falling = step(face.y, 0.7);
    foam = max(foam, falling * fall_foam(place));

    // Where a ford ends must be plain to see.
    float depths = edge(features.y - 0.4, 0.035);
    float murk = 0.25 + features.y * (0.7 + 1.9 * features.y) + 0.3 * depths + 1.5 * falling;
    murk /= 0.1 + 0.9 * frame.water_clarity;
    float opacity = 1.0 - 1.0 / (1.0 + murk + 0.5 * murk * murk);
    vec3 body = mix(frame.shallow_water.rgb, frame.deep_water.rgb, 0.7 * smoothstep(0.2, 0.9, features.y) + 0.3 * depths);
#ifdef DETAILED
    float sun = sun_here(UP);
    vec3 lit = light_with(normalize(vec3(-slope.x, 1.0, -slope.y)), 0.25 + 0.75 * sun, 1.0);
    vec3 colour = body * lit * opacity + sheen(slope, sun);
#else
    vec3 lit = light;
    vec3 colour = body * lit * opacity + sheen(slope, 1.0);
    // The ground's shader has no time for caustics on this tier, so a hint of them is drawn here.
    float loops = max(0.2 - 9.0 * abs(slope.y + 0.04), 0.0) * legible(0.4, world.w);
    colour += frame.sunlight * (frame.caustics * (1.0 - opacity) * loops);
#endif
    // A ripple's flank is light toward the sun and dark away from it, which shows even on a pale bed.
    colour -= lit * vec3(0.1, 0.3, 0.3) * clamp(dot(stirred.xy, normalize(frame.sun.xz)) * 1.5, -0.3, 0.3);

    vec4 water = mix(vec4(max(colour, 0.0), opacity), vec4(FOAM * lit, 1.0), foam);
    float wet = edge(inshore, 0.005 + 0.3 * world.w) * min(3.0 - 3.3 * face.w, 1.0);
    pixel = vec4(under_fog(water.rgb / water.a, place), 1.0) * (water.a * wet);
}
