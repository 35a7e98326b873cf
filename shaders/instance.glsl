// A MeshVertex of a ModelInstance, and how the one places the other.
layout(location = 0) in vec4 position;  // w is its joint
layout(location = 1) in vec4 normal;    // w is the share of its colour that needs no light
layout(location = 2) in vec4 paint;     // alpha is the share that takes the team's colour
layout(location = 3) in vec4 placement; // w is the heading
layout(location = 4) in vec4 shape;     // its scale across and upright, its pose, and how much of its height is unbuilt
layout(location = 5) in vec4 team;      // alpha is how far it is see-through
layout(location = 6) in vec4 tint;
layout(location = 7) in vec4 stance;    // the slope that it stands on, its model's height, and its pitch

// As MODEL_TALLEST in render/mesh.h.
const float TALLEST = 16.0;

mat2 heading() {
    float sine = sin(placement.w);
    float cosine = cos(placement.w);
    return mat2(cosine, -sine, sine, cosine);
}

// Tips the model's front up, about its origin. Few instances are tipped, and the others skip the work.
vec3 pitched(vec3 at) {
    if (stance.w == 0.0) return at;
    float sine = sin(3.14159 * stance.w);
    float cosine = cos(3.14159 * stance.w);
    return vec3(at.x, at.y * cosine + at.z * sine, at.z * cosine - at.y * sine);
}

// How far a height is above what has been built.
float unbuilt(float height) {
    return shape.w > 0.0 ? max(height - stance.z * TALLEST * (1.0 - shape.w), 0.0) : 0.0;
}

// From the instance's place. What is yet to be built is pressed almost flat, on top of what is.
vec3 offset_of(vec3 at) {
    at = pitched(at);
    vec2 across = heading() * at.xz * shape.x;
    return vec3(across.x, (at.y - 0.98 * unbuilt(at.y)) * shape.y + dot(across, stance.xy), across.y);
}

vec3 facing_of(vec3 facing) {
    facing = pitched(facing);
    facing.xz = heading() * facing.xz;
    return normalize(facing / shape.xyx);
}

vec3 own_colour() {
    return paint.rgb * mix(vec3(1.0), team.rgb, paint.a);
}

// What is yet to be built shows this much of a primer.
const vec3 PRIMER = vec3(0.86, 0.8, 0.66);
float primed(float height) {
    return min(unbuilt(height) * 9.0, 0.55);
}

// Darker toward the ground, as cheap ambient occlusion.
float seating(float height) {
    return 0.8 + 0.28 * clamp(height * shape.y * 1.8, 0.0, 1.0);
}
