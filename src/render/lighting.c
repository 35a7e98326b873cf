#include "render/lighting.h"

const Lighting LIGHTING_DEFAULT = {243, 45, 100, 100, 100, 100, 100, 100, 100};

vec3s lighting_sun(const Lighting *lighting) {
    float bearing = glm_rad((float)lighting->sun_bearing);
    float height = glm_rad((float)lighting->sun_height);
    return vector(sinf(bearing) * cosf(height), sinf(height), -cosf(bearing) * cosf(height));
}

vec3s lighting_sunlight(const Lighting *lighting) {
    float warmth = (float)lighting->sun_warmth / 100;
    vec3s light = vector(0.52F + 0.10F * warmth, 0.52F, 0.52F - 0.17F * warmth);
    return glms_vec3_scale(light, (float)lighting->sun_strength / 100);
}

vec3s lighting_skylight(const Lighting *lighting) {
    return glms_vec3_scale(vector(0.59F, 0.64F, 0.73F), (float)lighting->sky_strength / 100);
}
