#version 450
/* A quarter of what an HDR texture holds at this pixel. */
layout(binding = 1) uniform sampler2D hdr;
layout(location = 0) in vec3 at;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(0.25 * texelFetch(hdr, ivec2(gl_FragCoord.xy), 0).rgb, at.z);
}
