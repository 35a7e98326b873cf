// The low tier's picture of the ground. ground.glsl multiplies it by the light with no shadow.
void main() {
    vec2 shares = baked_light(world.xz);
    vec3 shade = light_with(face.xyz, shares.r, shares.g) / max(light_on(face.xyz), 0.01);
    vec3 colour = ground_colour(world.xyz, features_at(world.xz), 0.8 * fwidth(world.x));
    // Stairs are drawn without the picture, but a unit's shadow on them takes its colour from it.
    pixel = vec4(mix(colour, 0.9 * frame.stairs.rgb, step(0.1, paint.r)) * shade, 1.0);
}
