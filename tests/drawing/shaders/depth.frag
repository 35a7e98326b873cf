#version 450
layout(location = 0) in vec3 at;

void main() {
    if (at.z < 0.0) discard;
}
