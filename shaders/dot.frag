#version 450

// As IconRole in render/units/visuals.h has them. A worker is a disc.
const float MELEE = 1.0, RANGED = 2.0, HEAVY = 3.0, SUPPORT = 4.0, AIR = 5.0, BUILDING = 6.0, DEPOSIT = 7.0;

layout(location = 0) flat in vec4 colour;
layout(location = 1) flat in vec4 outline;

layout(location = 0) out vec4 pixel;

// How far inside the symbol a place is, where the dot reaches from -1 to 1 and y is down.
float depth_in(float symbol, vec2 at) {
    vec2 off = abs(at);
    float square = max(off.x, off.y);
    if (symbol == MELEE) return min(0.85 - at.y, (1.0 + at.y - 1.85 * off.x) * 0.475);
    if (symbol == RANGED) return (1.0 - off.x - off.y) * 0.707;
    if (symbol == HEAVY) return 0.85 - max(off.y, 0.866 * off.x + 0.5 * off.y);
    if (symbol == SUPPORT) return min(1.0 - square, 0.42 - min(off.x, off.y));
    if (symbol == AIR) return min((0.58 - abs(at.y + 0.42 - 0.9 * off.x)) * 0.75, 1.0 - square);
    if (symbol == BUILDING) return 1.0 - square;
    if (symbol == DEPOSIT) return min(0.8 + at.y, min((1.0 - at.y - 1.2 * off.x) * 0.64, (1.25 + at.y * 0.9 - off.x) * 0.74));
    return 1.0 - length(at);
}

void main() {
    float radius = outline.a;
    // A dot of two or three pixels has no room for a shape.
    float inside = radius < 1.75 ? radius : depth_in(colour.a, gl_PointCoord * 2.0 - 1.0) * radius;
    float rim = clamp(radius * 0.16, 0.5, 1.5);
    pixel = vec4(mix(outline.rgb, colour.rgb, clamp(inside - rim + 0.6, 0.0, 1.0)), 1.0) * clamp(inside + 0.7, 0.0, 1.0);
}
