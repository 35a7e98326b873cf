#include "render/ambience.h"

const Ambience AMBIENCE_DEFAULT = {243, 45, 100, 100, 100, 100, 100, 100, 100};

vec3s ambience_sun(const Ambience *ambience) {
    float bearing = glm_rad((float)ambience->sun_bearing);
    float height = glm_rad((float)ambience->sun_height);
    return vector(sinf(bearing) * cosf(height), sinf(height), -cosf(bearing) * cosf(height));
}

vec3s ambience_sunlight(const Ambience *ambience) {
    float warmth = (float)ambience->sun_warmth / 100;
    vec3s light = vector(0.52F + 0.10F * warmth, 0.52F, 0.52F - 0.17F * warmth);
    return glms_vec3_scale(light, (float)ambience->sun_strength / 100);
}

vec3s ambience_skylight(const Ambience *ambience) {
    return glms_vec3_scale(vector(0.59F, 0.64F, 0.73F), (float)ambience->sky_strength / 100);
}
