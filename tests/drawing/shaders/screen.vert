#version 450
/* As probe.vert, but with no uniforms of its own. */
layout(location = 0) in vec2 corner;
layout(location = 0) out vec3 look;

void main() {
    gl_Position = vec4(corner, 0.5, 1.0);
    look = vec3(corner * 0.5 + 0.5, 0.0);
}
