#include "client/controls/camera.h"

#define STARTING_PITCH 0.92F
#define ARMY_DISTANCE 48.0F
#define ZOOM_PER_NOTCH 0.2F
#define ZOOM_RATE 16.0F
#define FOLLOW_RATE 3.0F
#define GROUND_CLEARANCE 2.5F

static vec3s map_centre(const Camera *camera) {
    const Terrain *terrain = camera->surface->terrain;
    return vector((float)terrain->width / 2, 0, (float)terrain->depth / 2);
}

Eye camera_eye(const Camera *camera) {
    vec3s back =
        vector(sinf(camera->yaw) * cosf(camera->pitch), sinf(camera->pitch), cosf(camera->yaw) * cosf(camera->pitch));
    vec3s from = vector_step(camera->focus, back, camera->distance);
    /* A tall cliff behind the focus must not swallow the eye. */
    from.y = glm_max(from.y, surface_height(camera->surface, from.x, from.z) + GROUND_CLEARANCE);
    return eye_look(from, camera->focus, camera->width, camera->height);
}

static bool shows_whole_map(const Camera *camera) {
    Eye eye = camera_eye(camera);
    vec3s centre = map_centre(camera);
    for (int corner = 0; corner < 4; corner++) {
        vec3s at = vector(corner & 1 ? 2 * centre.x : 0, 0, corner & 2 ? 2 * centre.z : 0);
        at.y = surface_height(camera->surface, at.x, at.z);
        if (!eye_sees(&eye, eye_project(&eye, at), 0)) return false;
    }
    return true;
}

static void move_focus(Camera *camera, float x, float z) {
    const Terrain *terrain = camera->surface->terrain;
    camera->focus.x = glm_clamp(x, 0, (float)terrain->width);
    camera->focus.z = glm_clamp(z, 0, (float)terrain->depth);
}

void camera_look_at(Camera *camera, float x, float z, float distance) {
    move_focus(camera, x, z);
    camera->focus.y = surface_height(camera->surface, camera->focus.x, camera->focus.z);
    camera->distance = distance;
    camera->zoom_left = 0;
}

void camera_jump(Camera *camera, Point to) {
    camera_look_at(camera, fixed_to_float(to.x), fixed_to_float(to.z), camera->distance);
}

void camera_straighten(Camera *camera) {
    camera->yaw = 0;
    camera->pitch = STARTING_PITCH;
}

/* A copy of the camera, zoomed fully out. */
static Camera furthest(const Camera *camera) {
    Camera far = *camera;
    vec3s centre = map_centre(camera);
    camera_look_at(&far, centre.x, centre.z, 2 * CAMERA_NEAREST);
    while (!shows_whole_map(&far)) far.distance *= 1.02F;
    far.distance *= 1.03F;
    return far;
}

Camera camera_make(const Surface *surface, int width, int height) {
    return furthest(&(Camera){.surface = surface, .width = width, .height = height, .pitch = STARTING_PITCH});
}

CameraPlace camera_get_place(const Camera *camera) {
    return (CameraPlace){camera->focus.x, camera->focus.z, camera->distance, camera->yaw, camera->pitch};
}

void camera_place(Camera *camera, CameraPlace camera_place) {
    camera->yaw = camera->pitch = 0;
    camera_orbit(camera, camera_place.yaw, camera_place.pitch > 0 ? camera_place.pitch : STARTING_PITCH);
    /* A camera that was turned after it had zoomed out may be somewhat further off than it could now zoom. */
    float distance = glm_clamp(camera_place.distance, CAMERA_NEAREST, 2 * furthest(camera).distance);
    camera_look_at(camera, camera_place.x, camera_place.z, distance);
}

void camera_find_army(Camera *camera, const View *view, int player) {
    const ViewUnits *units = &view->units;
    int64_t sum_x = 0;
    int64_t sum_z = 0;
    int32_t count = 0;
    for (int32_t row = 0; row < units->count; row++) {
        if (units->player[row] != player) continue;
        sum_x += units->at[row].x;
        sum_z += units->at[row].z;
        count++;
    }
    if (!count) return;
    /* The mean of a split army is empty ground, so look at the unit that is nearest to it. */
    Point mean = {(Fixed)(sum_x / count), (Fixed)(sum_z / count)};
    Point best = mean;
    int64_t best_distance = INT64_MAX;
    for (int32_t row = 0; row < units->count; row++) {
        int64_t distance = point_distance_squared(units->at[row], mean);
        if (units->player[row] != player || distance >= best_distance) continue;
        best = units->at[row];
        best_distance = distance;
    }
    camera_look_at(camera, fixed_to_float(best.x), fixed_to_float(best.z),
                   glm_min(glm_max(ARMY_DISTANCE, sqrtf((float)count)), furthest(camera).distance));
}

void camera_pan(Camera *camera, float right, float up) {
    float screen_tiles = 2 * EYE_HALF_FIELD * camera->distance;
    float sine = sinf(camera->yaw) * screen_tiles;
    float cosine = cosf(camera->yaw) * screen_tiles;
    move_focus(camera, camera->focus.x + cosine * right - sine * up, camera->focus.z - sine * right - cosine * up);
}

vec3s camera_level_point(const Camera *camera, vec2s pixel) {
    Eye eye = camera_eye(camera);
    vec3s ray = eye_ray(&eye, pixel.x, glm_max(pixel.y, 0));
    return vector_step(eye.position, ray, (camera->focus.y - eye.position.y) / ray.y);
}

void camera_drag(Camera *camera, vec2s from, vec2s to) {
    /* The drag is on a level plane, so that a cliff under the pointer causes no jump. */
    vec3s shift = glms_vec3_sub(camera_level_point(camera, from), camera_level_point(camera, to));
    move_focus(camera, camera->focus.x + shift.x, camera->focus.z + shift.z);
}

void camera_orbit(Camera *camera, float yaw, float pitch) {
    camera->yaw = remainderf(camera->yaw + yaw, 2 * GLM_PIf);
    camera->pitch = glm_clamp(camera->pitch + pitch, CAMERA_LOWEST_PITCH, CAMERA_HIGHEST_PITCH);
}

void camera_zoom(Camera *camera, float notches_in, vec2s pixel) {
    Eye eye = camera_eye(camera);
    camera->zoom_anchor = surface_cast(camera->surface, eye.position, eye_ray(&eye, pixel.x, glm_max(pixel.y, 0)));
    camera->zoom_left =
        glm_clamp(camera->zoom_left - notches_in * ZOOM_PER_NOTCH, logf(CAMERA_NEAREST / camera->distance),
                  logf(furthest(camera).distance / camera->distance));
}

static void advance_zoom(Camera *camera, float logarithm) {
    float factor = expf(logarithm);
    vec3s focus = vector_step(camera->zoom_anchor, glms_vec3_sub(camera->focus, camera->zoom_anchor), factor);
    if (factor > 1) {
        /* The last stretch outward also drifts to the centre, and arrives there with the whole map in sight. */
        Camera far = furthest(camera);
        float before = 1 - powf(camera->distance / far.distance, 4);
        float after = 1 - powf(camera->distance * factor / far.distance, 4);
        focus = glms_vec3_lerp(far.focus, focus, before > 0 ? glm_clamp_zo(after / before) : 0);
    }
    move_focus(camera, focus.x, focus.z);
    camera->focus.y = focus.y;
    camera->distance *= factor;
    camera->zoom_left -= logarithm;
}

void camera_step(Camera *camera, float seconds) {
    const float unnoticeable = 0.002F;
    if (fabsf(camera->zoom_left) > unnoticeable) {
        advance_zoom(camera, camera->zoom_left * easing_share(ZOOM_RATE, seconds));
        return;
    }
    /* The focus follows the ground's height slowly, or every cliff that passes would jolt the view. */
    float ground = surface_height(camera->surface, camera->focus.x, camera->focus.z);
    camera->focus.y = glm_lerp(camera->focus.y, ground, easing_share(FOLLOW_RATE, seconds));
}
