#version 450
/* Red from the canvas, green from the shadow map, and blue from the picture's last mipmap. */
layout(binding = 3) uniform sampler2D canvas;
layout(binding = 8) uniform sampler2DShadow shadow_map;
layout(binding = 1) uniform sampler2D picture;
layout(location = 0) in vec3 at;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(textureLod(canvas, at.xy, 0.0).r, texture(shadow_map, at), textureLod(picture, at.xy, 9.0).r, 1.0);
}
