/* Moves the camera by the wheel, the middle button, held keys and the screen's edges. */
#pragma once

#include "client/camera.h"
#include "client/settings.h"

/* Zeroed, no button is down. */
typedef struct Steering {
    bool dragging;
    vec2s last;
} Steering;

void steering_pointer(Steering *steering, Camera *camera, const InputEvent *event);
/* What goes on for as long as a key is down or the pointer is at an edge. */
void steering_step(const Steering *steering, Camera *camera, const Input *input, const Settings *settings,
                   float seconds);
