// What terrain.vert hands to each of its fragment shaders, and the textures that they share.
layout(location = 0) in vec4 world; // w is the tiles that a pixel spans
layout(location = 1) in vec3 light;
layout(location = 2) in vec4 face; // the normal; w is how far a waterfall is out from its cliff
layout(location = 3) in vec3 paint;

layout(location = 0) out vec4 pixel;

// As in render/terrain/ground_fields.h: water, its depth, massif and scree.
layout(binding = 7) uniform sampler2D features_texture;
// The share of the sun, which only the low tier has, and of the sky.
layout(binding = 8) uniform sampler2D light_texture;

const vec3 UP = vec3(0.0, 1.0, 0.0);

vec4 features_at(vec2 place) {
    return textureLod(features_texture, place / frame.map_size, 0.0);
}

vec2 baked_light(vec2 place) {
    return textureLod(light_texture, place / frame.map_size, 0.0).rg;
}

// Fades a pattern of `size` tiles out before it is too small to draw without shimmer.
float legible(float size, float span) {
    return clamp(0.4 * size / span - 0.5, 0.0, 1.0);
}

// From 0 to 1 as `value` passes zero, over `width` each way.
float edge(float value, float width) {
    return smoothstep(-width, width, value);
}

// The light on a surface, given the shares of the sun and of the sky that reach it.
vec3 light_with(vec3 normal, float sun, float sky) {
    return sky_on(normal) * (0.62 + 0.38 * sky) + sun_on(normal) * sun * (0.85 + 0.15 * sky);
}

// The share of the sun at this pixel, on any tier.
float sun_here(vec3 normal) {
#ifdef DETAILED
    return sun_reach(world.xyz, normal);
#else
    return baked_light(world.xz).r;
#endif
}
