// Lights a vertex of a model.
#include "instance.glsl"

layout(location = 0) out vec4 colour;

void emit(vec3 at, vec3 facing) {
    vec3 offset = offset_of(at);
    gl_Position = frame.view_projection * vec4(placement.xyz + offset, 1.0);

    facing.xz = heading() * facing.xz;
    // Darker toward the ground, which seats it there.
    float seated = 0.8 + 0.28 * clamp(at.y * shape.y * 1.8, 0.0, 1.0);
    vec3 light = mix(light_on(normalize(facing / shape.xyx)) * seated, vec3(1.0), normal.w);
    vec3 base = mix(paint.rgb * mix(vec3(1.0), team.rgb, paint.a), vec3(0.86, 0.8, 0.66), min(unbuilt(at.y) * 9.0, 0.55));
    vec3 lit = mix(base, tint.rgb, tint.a) * light;
    // A ghost is the player's own plan, so no fog dims it.
    colour = vec4(team.a > 0.0 ? lit : under_fog(lit, placement.xz + offset.xz), 1.0) * (1.0 - team.a);
}
