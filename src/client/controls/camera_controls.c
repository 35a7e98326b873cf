#include "client/controls/camera_controls.h"

#define PAN_SCREENS_PER_SECOND 1.4F
#define ORBIT_RADIANS_PER_SECOND 1.8F
#define ORBIT_RADIANS_PER_SCREEN 3.0F
#define ZOOM_NOTCHES_PER_SECOND 8.0F
#define EDGE_PIXELS 6.0F

void camera_controls_pointer(CameraControls *camera_controls, Camera *camera, const InputEvent *event) {
    vec2s pixel = {{event->x, event->y}};
    if (event->kind == INPUT_WHEEL) camera_zoom(camera, event->wheel, pixel);
    if ((event->kind == INPUT_PRESS || event->kind == INPUT_RELEASE) && event->button == BUTTON_MIDDLE)
        camera_controls->dragging = event->kind == INPUT_PRESS;
    if (event->kind == INPUT_MOTION && camera_controls->dragging) {
        vec2s turn = glms_vec2_scale(glms_vec2_sub(pixel, camera_controls->last),
                                     ORBIT_RADIANS_PER_SCREEN / (float)camera->height);
        if (event->control)
            camera_orbit(camera, -turn.x, turn.y);
        else
            camera_drag(camera, camera_controls->last, pixel);
    }
    camera_controls->last = pixel;
}

static float key_axis(const Input *input, const Settings *settings, Hotkey negative, Hotkey positive) {
    const uint8_t *keys = settings->bindings.keys;
    return (float)((int)input->held[keys[positive]] - (int)input->held[keys[negative]]);
}

static float edge_axis(float pixel, int size) {
    if (pixel < EDGE_PIXELS) return -1;
    return pixel >= (float)size - EDGE_PIXELS ? 1 : 0;
}

void camera_controls_step(const CameraControls *camera_controls, Camera *camera, const Input *input,
                          const Settings *settings, float seconds) {
    vec2s way = {{key_axis(input, settings, HOTKEY_PAN_LEFT, HOTKEY_PAN_RIGHT),
                  key_axis(input, settings, HOTKEY_PAN_DOWN, HOTKEY_PAN_UP)}};
    if (settings->edge_pan && input->pointer_inside && !input->pointer_on_ui && !camera_controls->dragging) {
        way.x += edge_axis(input->pointer_x, camera->width);
        way.y -= edge_axis(input->pointer_y, camera->height);
    }
    way = glms_vec2_scale(glms_vec2_clamp(way, -1, 1),
                          PAN_SCREENS_PER_SECOND * seconds * (float)settings->pan_speed_percent / 100);
    camera_pan(camera, way.x, way.y);
    float turn = ORBIT_RADIANS_PER_SECOND * seconds;
    float inward = key_axis(input, settings, HOTKEY_ZOOM_OUT, HOTKEY_ZOOM_IN);
    camera_orbit(camera, key_axis(input, settings, HOTKEY_TURN_LEFT, HOTKEY_TURN_RIGHT) * turn,
                 input->shift ? inward * turn / 2 : 0);
    if (inward != 0 && !input->shift)
        camera_zoom(camera, inward * ZOOM_NOTCHES_PER_SECOND * seconds,
                    (vec2s){{(float)camera->width / 2, (float)camera->height / 2}});
    camera_step(camera, seconds);
}
