/* Camera input: moves the camera by the wheel, the middle button, held keys and the screen's edges. */
#pragma once

#include "client/controls/camera.h"
#include "client/files/settings.h"

/* Zeroed, no button is down. */
typedef struct CameraControls {
    bool dragging;
    vec2s last;
} CameraControls;

void camera_controls_pointer(CameraControls *camera_controls, Camera *camera, const InputEvent *event);
/* Pans, turns and zooms for as long as a key is down or the pointer is at an edge. */
void camera_controls_step(const CameraControls *camera_controls, Camera *camera, const Input *input,
                          const Settings *settings, float seconds);
