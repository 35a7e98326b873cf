#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec4 position;  // w is how far it recoils
layout(location = 1) in vec4 normal;    // w is how far a stride moves it
layout(location = 2) in vec4 paint;     // alpha is the share that takes the team's colour
layout(location = 3) in vec4 placement; // w is the heading
layout(location = 4) in vec2 size;      // across, and upright
layout(location = 5) in vec4 team;      // alpha flashes it white
layout(location = 6) in vec4 pose;      // stride, recoil, and the slope that it stands on

layout(location = 0) out vec3 colour;

void main() {
    float sine = sin(placement.w);
    float cosine = cos(placement.w);
    mat2 turn = mat2(cosine, -sine, sine, cosine);

    vec2 across = turn * (position.xz + vec2(0.0, pose.x * normal.w - pose.y * position.w)) * size.x;
    float height = position.y * size.y + dot(across, pose.zw);
    gl_Position = frame.view_projection * vec4(placement.xyz + vec3(across.x, height, across.y), 1.0);

    vec2 outward = turn * normal.xz;
    vec3 facing = normalize(vec3(outward.x, normal.y, outward.y) / size.xyx);
    // Darker toward the ground, which seats it there.
    float seated = 0.8 + 0.28 * clamp(position.y, 0.0, 1.0);
    vec3 lit = paint.rgb * mix(vec3(1.0), team.rgb, paint.a) * light_on(facing) * seated;
    colour = under_fog(mix(lit, vec3(1.0), team.a), placement.xz + across);
}
