// What the passes of post-processing share. In them frame.screen_size is that of the pass's own target.
#include "uniforms.glsl"

layout(binding = 6) uniform sampler2D source;

layout(location = 0) out vec4 pixel;

// Where this pixel lies in any HDR texture.
vec2 place_here() {
    return gl_FragCoord.xy / frame.screen_size;
}

// The source, some of its texels away from this pixel.
vec3 source_at(float x, float y) {
    return textureLod(source, place_here() + vec2(x, y) / vec2(textureSize(source, 0)), 0.0).rgb;
}
