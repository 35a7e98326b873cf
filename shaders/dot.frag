#version 450

layout(location = 0) in vec4 colour;

layout(location = 0) out vec4 pixel;

void main() {
    vec2 offset = gl_PointCoord * 2.0 - 1.0;
    float rim = dot(offset, offset);
    if (rim * colour.a > 1.0) discard;
    pixel = vec4(colour.rgb * (1.0 + colour.a * (0.15 - 0.6 * rim)), 1.0);
}
