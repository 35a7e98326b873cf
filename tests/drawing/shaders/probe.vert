#version 450
/* A corner in clip space, and where it looks in a texture. */
layout(std140, binding = 0) uniform Probe {
    float depth;
};
layout(location = 0) in vec3 corner;
layout(location = 0) out vec3 look;

void main() {
    gl_Position = vec4(corner, 1.0);
    look = vec3(corner.xy * 0.5 + 0.5, depth);
}
