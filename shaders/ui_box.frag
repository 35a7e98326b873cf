#version 450
#extension GL_GOOGLE_include_directive : require
#include "ui.glsl"

void main() {
    paint_with(vec4(vec3(1.0), box_cover()));
}
