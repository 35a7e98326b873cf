#version 450

// A corner of one triangle that covers the whole target.
layout(location = 0) in vec2 corner;

void main() {
    gl_Position = vec4(corner, 0.0, 1.0);
}
