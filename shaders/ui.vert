#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"

layout(location = 0) in vec4 rect;
layout(location = 1) in vec4 glyph;
layout(location = 2) in vec2 edge; // a panel's corner radius, and a glyph's ramp
layout(location = 3) in vec4 paint;

layout(location = 0) out vec4 place; // pixels from the quad's centre, and in the atlas
layout(location = 1) flat out vec4 colour;
layout(location = 2) flat out vec4 style; // half the size, and `edge`

void main() {
    vec2 corner = quad_corner(gl_VertexIndex);
    vec2 share = corner * 0.5 + 0.5;
    vec2 on_screen = (rect.xy + share * rect.zw) / frame.screen_size;
    gl_Position = vec4(on_screen.x * 2.0 - 1.0, 1.0 - on_screen.y * 2.0, 0.0, 1.0);
    place = vec4(corner * rect.zw * 0.5, glyph.xy + share * glyph.zw);
    colour = paint;
    style = vec4(rect.zw * 0.5, edge);
}
