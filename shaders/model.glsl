// Lights a vertex of a model.
#include "instance.glsl"

#ifndef CASTING
layout(location = 0) out vec4 colour; // in the shade, where there is a shadow map
#endif
#ifdef DETAILED
layout(location = 1) out vec3 sunlit; // what full sun adds
layout(location = 2) out vec3 world;
layout(location = 3) out vec3 outward;
#endif

void emit(vec3 at, vec3 facing) {
    vec3 offset = offset_of(at);
    gl_Position = frame.view_projection * vec4(placement.xyz + offset, 1.0);
#ifndef CASTING
    facing = facing_of(facing);
    float seated = seating(at.y);
    vec3 base = mix(mix(own_colour(), PRIMER, primed(at.y)), tint.rgb, tint.a);
    vec3 shaded = base * mix(sky_on(facing) * seated, vec3(1.0), normal.w);
    vec3 lit = shaded + base * sun_on(facing) * seated * (1.0 - normal.w);
    // A ghost is the player's own plan, so no fog dims it.
    vec2 place = placement.xz + offset.xz;
    colour = vec4(team.a > 0.0 ? lit : under_fog(lit, place), 1.0) * (1.0 - team.a);
#endif
#ifdef DETAILED
    shaded = team.a > 0.0 ? colour.rgb : under_fog(shaded, place);
    sunlit = colour.rgb - shaded;
    colour.rgb = shaded;
    world = placement.xyz + offset;
    outward = facing;
#endif
}
