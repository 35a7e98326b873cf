// Lights the ground. Include splat.glsl or styled_splat.glsl first, for ground_colour.

#ifdef DETAILED
// The net of light that wavelets focus on a shallow bed.
float caustics(vec4 features) {
    float strength = smoothstep(0.55, 0.85, features.x) * exp(-2.2 * features.y) * legible(0.3, world.w);
    if (strength <= 0.0) return 0.0;
    vec2 place = world.xz + 0.16 * sin(2.3 * world.zx + 1.1 * frame.seconds);
    place += 0.06 * sin(5.7 * world.zx - 1.7 * frame.seconds);
    float line = 1.0 - smoothstep(0.0, 0.24, cells(1.15 * place, 0.8 * frame.seconds).x);
    return frame.caustics * strength * line * line * (1.0 + 1.4 * smooth_noise(0.4 * place).x);
}

void main() {
    vec4 features = features_at(world.xz);
    vec3 tilt = facet(world.xz) * legible(1.2, world.w);
    // A bed is lit as if it were level, or its triangles would show the tiles.
    vec3 normal = normalize(mix(face.xyz, UP, smoothstep(0.3, 0.5, features.x)) + 0.07 * vec3(tilt.x, 0.0, tilt.y));
    float sun = sun_here(face.xyz);
    vec3 colour = ground_colour(world.xyz, features, world.w) * (1.0 + 0.025 * tilt.z);
    colour = colour * light_with(normal, sun, baked_light(world.xz).g) + 0.6 * sun * sun_on(UP) * caustics(features);
    pixel = vec4(under_fog(colour, world.xz), 1.0);
}
#else
void main() {
    vec3 colour = ground_paint(world.xz).rgb * light * (1.0 + 0.045 * legible(1.2, world.w) * facet(world.xz).z);
    pixel = vec4(under_fog(colour, world.xz), 1.0);
}
#endif
