// What terrain.vert hands to each of its fragment shaders.
layout(location = 0) in vec4 world;
layout(location = 1) in vec4 light;
layout(location = 2) in vec3 face;

layout(location = 0) out vec4 pixel;

// Fades a pattern out before it is too small to draw without shimmer.
float fine_detail() {
    return clamp(1.5 - 9.0 * light.w, 0.0, 1.0);
}
