#version 450
layout(location = 0) in vec3 at;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(1.0, at.xy, 1.0);
}
