#version 450
#extension GL_GOOGLE_include_directive : require
#include "uniforms.glsl"

// As in UiQuad.
layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 source;
layout(location = 2) in vec4 clip;
layout(location = 3) in vec4 edge; // corner, ramp, stroke and angle
layout(location = 4) in vec4 top_colour;
layout(location = 5) in vec4 bottom_colour;
layout(location = 6) in vec4 image;

layout(location = 0) out vec4 place;   // pixels from the quad's centre, and in the image
layout(location = 1) out vec4 margins; // pixels inside each edge of the clip
layout(location = 2) out vec4 colour;
layout(location = 3) flat out vec4 style; // corner, ramp, stroke and image
layout(location = 4) flat out vec2 reach; // half the size

void main() {
    style = vec4(edge.xyz, round(image.x * 255.0));
    reach = rect.zw * 0.5;
    // A box's edge fades outward too.
    vec2 offset = quad_corner(gl_VertexIndex) * (reach + (style.w == 0.0 ? edge.y * 0.5 : 0.0));
    vec2 share = offset / max(rect.zw, 0.001) + 0.5;
    vec2 at = rect.xy + reach + mat2(cos(edge.w), sin(edge.w), -sin(edge.w), cos(edge.w)) * offset;
    gl_Position = vec4((at / frame.screen_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    place = vec4(offset, source.xy + share * source.zw);
    margins = vec4(at - clip.xy, clip.xy + clip.zw - at);
    colour = mix(top_colour, bottom_colour, share.y);
}
