// The face of open water, which lakes and the sea share. Every rate is a multiple of 0.01, for frame.seconds wraps.
#include "noise.glsl"

// The slope of the wavelets toward +x and +z.
vec2 wavelets(vec2 place, float span) {
    float time = frame.seconds;
#ifdef DETAILED
    // A direction, the radians in a tile, and the radians in a second.
    const vec4 WAVES[6] = vec4[](vec4(0.39, 0.92, 1.7, 1.0), vec4(-0.57, 0.82, 2.6, 1.3), vec4(0.88, 0.47, 3.9, 1.7),
                                 vec4(-0.15, 0.99, 5.9, 2.1), vec4(-0.91, 0.41, 8.3, 2.6), vec4(0.55, 0.83, 12.1, 3.1));
    vec3 gust = smooth_noise(0.3 * place);
    place += 1.3 * gust.xy;
    vec2 slope = vec2(0.0);
    for (int i = 0; i < 6; i++) {
        vec4 wave = WAVES[i];
        float phase = wave.z * dot(place + 0.5 * slope, wave.xy) + wave.w * time;
        slope += 0.075 * wave.xy * cos(phase) * legible(2.5 / wave.z, span);
    }
    return slope * (1.0 + 0.9 * gust.z) * frame.wave_height;
#else
    // Rounded triangle waves, which cost less than sines.
    float turns = time / 3.1416;
    vec2 swell = abs(fract(mat2(0.11, -0.07, 0.06, 0.15) * place + vec2(0.1, -0.08) * turns) - 0.5);
    vec2 chop = abs(fract(mat2(0.2, -0.27, 0.52, 0.43) * place + 1.1 * swell.yx + vec2(0.7, 0.5) * turns) - 0.5);
    chop = chop * chop * (12.0 - 16.0 * chop) - 0.5;
    return vec2(chop.x - chop.y, chop.x + chop.y) * (0.2 * frame.wave_height * legible(1.2, span));
#endif
}

// What a slope adds to the colour of water: the sky on the backs of waves, and a glint where it mirrors the sun.
vec3 sheen(vec2 slope, float sun) {
#ifdef DETAILED
    vec3 to_eye = normalize(frame.eye - world.xyz);
    // Steeper than they are, or only an eye that faced the sun would see any glint.
    vec3 normal = normalize(vec3(-2.1 * slope.x, 1.0, -2.1 * slope.y));
    float glancing = 1.0 - max(dot(normal, to_eye), 0.0);
    float mirrored = max(dot(normal, normalize(to_eye + frame.sun)), 0.0);
    float glint = 1.1 * smoothstep(0.9955, 0.999, mirrored) + 0.2 * pow(mirrored, 20.0);
    return 0.3 * frame.skylight * glancing * glancing + frame.sunlight * (frame.glint * glint * sun);
#else
    return frame.sunlight * (frame.glint * clamp(14.0 * slope.y - 2.45, 0.0, 0.2) + 0.15 * slope.y);
#endif
}
