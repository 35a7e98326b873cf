#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec4 position; // w is the size in pixels
layout(location = 1) in vec4 paint;    // alpha is how dark the rim is

layout(location = 0) out vec4 colour;

void main() {
    // A point has one depth, so the ground in front would cut off its lower half.
    float pixel_tiles = distance(frame.eye, position.xyz) / frame.focal;
    gl_Position = project_nearer(position.xyz, 1.0 + position.w * pixel_tiles);
    gl_PointSize = position.w;
    colour = paint;
}
