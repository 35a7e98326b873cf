#version 450
#extension GL_GOOGLE_include_directive : require
#include "post.glsl"

// A tent filter, which runs once to a smaller texture and once back.
void main() {
    const float reach = 1.3;
    vec3 sides = source_at(-reach, 0.0) + source_at(reach, 0.0) + source_at(0.0, -reach) + source_at(0.0, reach);
    vec3 corners = source_at(-reach, -reach) + source_at(reach, -reach) + source_at(-reach, reach) + source_at(reach, reach);
    pixel = vec4((4.0 * source_at(0.0, 0.0) + 2.0 * sides + corners) / 16.0, 1.0);
}
