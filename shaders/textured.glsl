// Places a vertex of a model that has textures, a skin or two sides. Such a model is lit by pixel, in textured.frag.
#include "instance.glsl"

// Its place on its patch; how that wraps, from -1 down if it has a team layer; and whether it has two sides.
layout(location = 8) in vec4 mapping;
layout(location = 9) in vec4 patch_box; // in texels; of no size without a texture

layout(location = 0) out vec4 on_patch;
layout(location = 1) flat out vec4 box;
#ifndef CASTING
layout(location = 2) out vec4 colour; // alpha is the share that needs no light
layout(location = 3) out vec4 cover;  // what lies over its colour, premultiplied
layout(location = 4) out vec4 world;  // w is how far it is see-through
layout(location = 5) out vec4 outward; // w is the share of the light that reaches it
layout(location = 6) flat out vec3 team_colour;
#endif

void emit(vec3 at, vec3 facing) {
    vec3 placed = placement.xyz + offset_of(at);
    gl_Position = frame.view_projection * vec4(placed, 1.0);
    on_patch = mapping;
    box = patch_box;
#ifndef CASTING
    colour = vec4(own_colour(), normal.w);
    cover = mix(vec4(PRIMER, 1.0) * primed(at.y), vec4(tint.rgb, 1.0), tint.a);
    team_colour = team.rgb;
    world = vec4(placed, team.a);
    outward = vec4(facing_of(facing), seating(at.y));
#endif
}
