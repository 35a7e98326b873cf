#version 450

#ifdef CASTING
void main() {
    if (distance(gl_PointCoord, vec2(0.5)) > 0.5) discard;
}
#else
// As in render/units/sheet_plan.h.
const float HEADINGS = 16.0;

layout(binding = 6) uniform sampler2D sheet;

layout(location = 0) flat in vec4 cell;
layout(location = 1) flat in vec4 paint;
layout(location = 2) flat in vec4 light;
layout(location = 3) flat in float cell_pixels;
layout(location = 4) flat in float smallness;

layout(location = 0) out vec4 pixel;

void main() {
    vec2 within = vec2(gl_PointCoord.x, 1.0 - gl_PointCoord.y) + cell.zw;
    vec2 cell_size = cell_pixels / vec2(textureSize(sheet, 0));
    vec2 place = (cell.xy + within) * cell_size;
    vec4 black = textureLod(sheet, place, paint.a);
    if (black.a < 0.2 || within != clamp(within, 0.0, 1.0)) discard;
    vec3 white = textureLod(sheet, place + vec2(HEADINGS * cell_size.x, 0.0), paint.a).rgb;
    vec3 colour = mix(black.rgb, white, paint.rgb) / black.a;
    // In a few pixels a unit's colours would blend to mud. Its lightness still tells its kind, and its hue its side.
    colour = mix(colour, paint.rgb * (0.25 + 1.7 * dot(colour, vec3(0.33))), smallness);
    // As in render/units/indicators.c.
    colour = mix(colour * light.rgb, mix(paint.rgb, vec3(1.0), 0.72), light.a);
    // Mipmaps thin a unit out, and a far army must keep its weight.
    pixel = vec4(colour, 1.0) * min(1.6 * black.a, 1.0);
}
#endif
