#version 450
/* Orange, twice as bright as the screen can show. */
layout(location = 0) in vec3 at;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(2.0, 1.0, at.z, 1.0);
}
