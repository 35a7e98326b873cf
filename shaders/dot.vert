#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec4 position; // w is the size in pixels
layout(location = 1) in vec4 paint;
layout(location = 2) in vec4 rim;
layout(location = 3) in vec4 symbol;

layout(location = 0) flat out vec4 colour;  // alpha is the symbol
layout(location = 1) flat out vec4 outline; // alpha is the radius in pixels

void main() {
    gl_Position = frame.view_projection * vec4(position.xyz, 1.0);
    gl_PointSize = position.w;
    colour = vec4(paint.rgb, round(symbol.x * 255.0));
    outline = vec4(mix(paint.rgb, rim.rgb, rim.a), position.w * 0.5);
}
