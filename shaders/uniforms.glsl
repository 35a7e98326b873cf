// What every shader shares. All of them keep to what GLSL ES 3.00 has, name each varying alike on both sides, and
// work in display values rather than linear light, which spares a software rasteriser two powers for each pixel.

layout(std140, binding = 0) uniform Frame {
    mat4 view_projection;
    vec3 eye;
    float focal; // the pixels that one tile spans at a depth of one
    vec2 map_size;
    vec2 screen_size;
    float fog_blend;
    float seconds;
} frame;

// From -1 to 1, for the four vertices of a strip.
vec2 quad_corner(int vertex) {
    return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}
