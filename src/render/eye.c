#include "render/eye.h"

#include <cglm/clipspace/persp_rh_zo.h>

Eye eye_look(vec3s from, vec3s at, int width, int height) {
    /* Room for the lowest view to reach the foot of the highest terrain. */
    enum { FAR_MARGIN = 200 };
    Eye eye = {.position = from, .width = (float)width, .height = (float)height};
    eye.forward = glms_vec3_normalize(glms_vec3_sub(at, from));
    eye.right = glms_vec3_normalize(glms_vec3_cross(eye.forward, vector(0, 1, 0)));
    eye.up = glms_vec3_cross(eye.right, eye.forward);
    eye.focal = eye.height / 2 / EYE_HALF_FIELD;

    float distance = glms_vec3_distance(from, at);
    eye.focus_scale = eye.focal / distance;
    eye.nearest = distance / 10;
    mat4s projection;
    glm_perspective_rh_zo(2 * atanf(EYE_HALF_FIELD), eye.width / eye.height, eye.nearest, 4 * distance + FAR_MARGIN,
                          projection.raw);
    eye.view_projection = glms_mat4_mul(projection, glms_lookat(from, at, eye.up));
    glms_frustum_planes(eye.view_projection, eye.planes);
    return eye;
}

vec3s eye_ray(const Eye *eye, float x, float y) {
    vec3s across = vector_step(eye->forward, eye->right, (x - eye->width / 2) / eye->focal);
    return glms_vec3_normalize(vector_step(across, eye->up, (eye->height / 2 - y) / eye->focal));
}

vec3s eye_corner_at(const Eye *eye, int corner, float height, float most) {
    vec3s ray = eye_ray(eye, corner & 1 ? eye->width : 0, corner & 2 ? eye->height : 0);
    vec3s at =
        vector_step(eye->position, ray, ray.y < 0 ? glm_clamp((height - eye->position.y) / ray.y, 0, most) : most);
    return vector(at.x, height, at.z);
}

bool eye_sees_box(const Eye *eye, vec3s low, vec3s high) {
    for (int i = 0; i < COUNT_OF(eye->planes); i++) {
        vec4s plane = eye->planes[i];
        float furthest_in = plane.x * (plane.x > 0 ? high.x : low.x) + plane.y * (plane.y > 0 ? high.y : low.y) +
                            plane.z * (plane.z > 0 ? high.z : low.z);
        if (furthest_in < -plane.w) return false;
    }
    return true;
}
