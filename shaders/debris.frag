#version 450

#ifndef CASTING
layout(location = 0) flat in vec3 colour;
layout(location = 0) out vec4 pixel;
#endif

void main() {
#ifndef CASTING
    pixel = vec4(colour, 1.0);
#endif
}
