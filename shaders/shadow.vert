#version 450
#extension GL_GOOGLE_include_directive : require
#include "frame.glsl"
#include "instance.glsl"

layout(location = 0) out vec2 place;

// The model, pressed along the sun's rays onto the plane that it stands on. It is shorter than a true shadow, so that
// less of it hangs over a cliff's edge.
void main() {
    vec3 offset = offset_of(position.xyz);
    vec2 across = offset.xz - frame.sun.xz * (0.7 / frame.sun.y) * (offset.y - dot(offset.xz, stance.xy));
    place = placement.xz + across;
    gl_Position = project_nearer(vec3(place.x, placement.y + dot(across, stance.xy), place.y), 0.06);
}
