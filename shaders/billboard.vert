#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

// As in render/units/sheet_plan.h.
const float CELL_PIXELS = 32.0, HEADINGS = 16.0;
const float TURN = 6.2831853;

layout(location = 0) in vec4 ball; // its middle and radius
layout(location = 1) in vec4 team; // alpha is how far it is lit up
layout(location = 2) in vec4 pose; // its facing, its row of the sheet, and whether it is scenery
layout(location = 3) in vec4 strip; // over 255: its block of the sheet, and whether cells are halved

#ifndef CASTING
layout(location = 0) flat out vec4 cell;  // its column and row, and how far the point was moved, in cells
layout(location = 1) flat out vec4 paint; // the team's colour, and the mipmap
layout(location = 2) flat out vec4 light; // alpha is how far it is lit up
layout(location = 3) flat out float cell_pixels;
layout(location = 4) flat out float smallness; // how far a unit takes its team's hue
#endif

void main() {
    vec3 ray = ball.xyz - frame.eye;
    bool has_mesh = pose.w > 0.5 && length(ray) < frame.mesh_distance;
#ifdef CASTING
    // A disc, since the sheet shows nothing as the sun sees it.
    gl_Position = frame.view_projection * vec4(ball.xyz, 1.0);
    gl_PointSize = 0.85 * ball.w / frame.shadow_texel;
#else
    vec4 clip = project_nearer(ball.xyz, 0.5 * ball.w);
    float pixels = 2.0 * ball.w * frame.focal / (frame.view_projection * vec4(ball.xyz, 1.0)).w;
    // A point vanishes whole once its middle leaves the screen, so it stops at the edge and its picture slides on.
    vec2 place = clip.xy / clip.w;
    vec2 kept = clamp(place, -0.9999, 0.9999);
    vec2 moved = (kept - place) * frame.screen_size * 0.5 / pixels;
    has_mesh = has_mesh || max(abs(moved.x), abs(moved.y)) > 0.5;
    gl_Position = vec4(kept * clip.w, clip.zw);
    gl_PointSize = max(pixels, 1.0);

    float turned = atan(pose.x, pose.y + 1e-6) - atan(ray.x, ray.z + 1e-6);
    float column = mod(round(turned / TURN * HEADINGS), HEADINGS) + round(strip.x * 255.0) * 2.0 * HEADINGS;
    cell_pixels = strip.y > 0.0 ? 0.5 * CELL_PIXELS : CELL_PIXELS;
    cell = vec4(column, round(pose.z * 127.0), moved);
    smallness = (1.0 - pose.w) * 0.4 * (1.0 - smoothstep(5.0, 16.0, pixels));
    paint = vec4(team.rgb, clamp(log2(cell_pixels / pixels) - 0.3, 0.0, 3.0));
    light = vec4(under_fog(vec3(1.0), ball.xz), team.a);
#endif
#ifdef DETAILED
    // From its sunny side, or its own disc would shade it.
    light.rgb *= mix(0.72 + 0.3 * smallness, 1.0, sun_reach(ball.xyz + frame.sun * 0.6 * ball.w, frame.sun));
#endif
    if (has_mesh) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
