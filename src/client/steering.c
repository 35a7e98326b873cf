#include "client/steering.h"

#define PAN_SCREENS_PER_SECOND 1.4F
#define ORBIT_RADIANS_PER_SECOND 1.8F
#define ORBIT_RADIANS_PER_SCREEN 3.0F
#define EDGE_PIXELS 6.0F

void steering_pointer(Steering *steering, Camera *camera, const InputEvent *event) {
    vec2s pixel = {{event->x, event->y}};
    if (event->kind == INPUT_WHEEL) camera_zoom(camera, event->wheel, pixel);
    if ((event->kind == INPUT_PRESS || event->kind == INPUT_RELEASE) && event->button == BUTTON_MIDDLE)
        steering->dragging = event->kind == INPUT_PRESS;
    if (event->kind == INPUT_MOTION && steering->dragging) {
        vec2s turn =
            glms_vec2_scale(glms_vec2_sub(pixel, steering->last), ORBIT_RADIANS_PER_SCREEN / (float)camera->height);
        if (event->control)
            camera_orbit(camera, -turn.x, turn.y);
        else
            camera_drag(camera, steering->last, pixel);
    }
    steering->last = pixel;
}

static float axis(bool negative, bool positive) {
    return (float)((int)positive - (int)negative);
}

void steering_step(const Steering *steering, Camera *camera, const Input *input, float seconds) {
    const bool *held = input->held;
    bool edges = input->pointer_inside && !steering->dragging;
    float right = axis(held[KEY_LEFT] || (edges && input->pointer_x < EDGE_PIXELS),
                       held[KEY_RIGHT] || (edges && input->pointer_x >= (float)camera->width - EDGE_PIXELS));
    float up = axis(held[KEY_DOWN] || (edges && input->pointer_y >= (float)camera->height - EDGE_PIXELS),
                    held[KEY_UP] || (edges && input->pointer_y < EDGE_PIXELS));
    float pan = PAN_SCREENS_PER_SECOND * seconds;
    float turn = ORBIT_RADIANS_PER_SECOND * seconds;
    camera_pan(camera, right * pan, up * pan);
    camera_orbit(camera, axis(held['Q'], held['E']) * turn, axis(held[KEY_PAGE_DOWN], held[KEY_PAGE_UP]) * turn / 2);
    camera_step(camera, seconds);
}
