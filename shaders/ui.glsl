// What ui.vert hands to its two fragment shaders.
layout(location = 0) in vec4 place;
layout(location = 1) in vec4 margins;
layout(location = 2) in vec4 colour;
layout(location = 3) flat in vec4 style;
layout(location = 4) flat in vec2 reach;

layout(location = 0) out vec4 pixel;

float box_cover() {
    float corner = style.x;
    float ramp = max(style.y, 0.001);
    float stroke = style.z;
    vec2 beyond = abs(place.xy) - reach + corner;
    float inside = corner - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    float hollow = stroke > 0.0 ? clamp((inside - stroke) / ramp + 0.5, 0.0, 1.0) : 0.0;
    return clamp(inside / ramp + 0.5, 0.0, 1.0) - hollow;
}

void paint_with(vec4 texel) {
    vec4 paint = clamp(colour, 0.0, 1.0) * texel;
    vec2 margin = min(margins.xy, margins.zw);
    pixel = vec4(paint.rgb, 1.0) * paint.a * step(0.0, min(margin.x, margin.y));
}
