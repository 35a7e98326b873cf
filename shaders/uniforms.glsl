// What every shader shares. All of them keep to what GLSL ES 3.00 has, and work in display values rather than linear
// light, which spares a software rasteriser two powers for each pixel.
//
// Each is built plain; with DETAILED, for the tiers that have a shadow map; and with CASTING, to draw that map. There
// a vertex shader must write nothing that its fragment shader does not read.

layout(std140, binding = 0) uniform Frame {
    mat4 view_projection;
    mat4 shadow_projection;
    vec3 eye;
    float focal; // the pixels that one tile spans at a depth of one
    vec3 sun;    // toward it
    float shadow_texel; // in tiles
    vec3 sunlight;
    float fog_blend;
    vec3 skylight;
    float seconds;
    vec2 map_size;
    vec2 screen_size;
    float water_clarity, wave_height, glint, caustics; // one by default
    vec4 ripple_box;
    vec4 shallow_water, deep_water, sea, stairs; // their colours
    float mesh_distance; // scenery that is further from the eye is billboards
} frame;

// From -1 to 1, for the four vertices of a strip.
vec2 quad_corner(int vertex) {
    return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}
