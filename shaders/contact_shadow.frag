#version 450

layout(location = 0) in vec3 place;

layout(location = 0) out vec4 pixel;

// A little of the sky's blue is left in it, as in the sun's shadows.
void main() {
    float open = max(1.0 - dot(place.xy, place.xy), 0.0);
    pixel = vec4(0.02, 0.03, 0.09, 1.0) * (place.z * open * open);
}
