// Lights a cliff.

// Strata, which run level through all the cliffs of a map.
vec3 strata() {
    float band = abs(fract(world.y * 1.33 + 0.12 * sin(0.9 * (world.x + world.z))) - 0.5);
    return 1.0 + vec3(0.07, 0.09, 0.1) * (edge(band - 0.2, 2.0 * world.w) - 0.6) * (1.0 - face.y);
}

void emit(vec3 rock) {
#ifdef DETAILED
    vec3 lit = sky_on(face.xyz) + sun_on(face.xyz) * sun_here(face.xyz);
#else
    vec3 lit = light;
#endif
    // The sky is brighter on one side, or the facets of a shaded side would all be alike.
    lit += 0.16 * frame.skylight * dot(face.xyz, vec3(0.6, 0.7, -0.4) + 0.5 * frame.sun.zyx);
    pixel = vec4(under_fog(rock * lit, world.xz), 1.0);
}
