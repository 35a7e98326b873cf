// Places a vertex of a model that has textures, a skin or two sides. Such a model is lit by pixel, in textured.frag.
#include "instance.glsl"

layout(location = 8) in vec4 mapping; // its place on its patch, how that wraps, and whether it has two sides
layout(location = 9) in vec4 patch_box; // in texels; of no size without a texture

layout(location = 0) out vec4 on_patch;
layout(location = 1) flat out vec4 box;
#ifndef CASTING
layout(location = 2) out vec4 colour; // alpha is the share that needs no light
layout(location = 3) out vec4 cover;  // what lies over its colour, premultiplied
layout(location = 4) out vec4 world;  // w is how far it is see-through
layout(location = 5) out vec4 outward; // w is the share of the light that reaches it
#endif

void emit(vec3 at, vec3 facing) {
    vec3 placed = placement.xyz + offset_of(at);
    gl_Position = frame.view_projection * vec4(placed, 1.0);
    on_patch = mapping;
    box = patch_box;
#ifndef CASTING
    colour = vec4(own_colour(), normal.w);
    cover = mix(vec4(PRIMER, 1.0) * primed(at.y), vec4(tint.rgb, 1.0), tint.a);
    world = vec4(placed, team.a);
    outward = vec4(facing_of(facing), seating(at.y));
#endif
}
