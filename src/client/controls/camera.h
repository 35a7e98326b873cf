/* The RTS camera, which pans, zooms and orbits a place on the ground. */
#pragma once

#include "render/eye.h"
#include "render/terrain/surface.h"
#include "view/view.h"

#define CAMERA_NEAREST 8.0F
#define CAMERA_LOWEST_PITCH 0.55F
#define CAMERA_HIGHEST_PITCH 1.5F

typedef struct Camera {
    const Surface *surface;
    int width, height; /* of the screen; never zero */
    vec3s focus;
    float distance;
    float yaw;       /* radians; at 0 north is up the screen */
    float pitch;     /* radians below the horizon */
    float zoom_left; /* the logarithm of the factor by which the distance has yet to change */
    vec3s zoom_anchor;
} Camera;

/* Where a camera is to start. With no distance, it chooses for itself. */
typedef struct CameraPlace {
    float x, z, distance;
    float yaw, pitch; /* with no pitch, it has the usual one */
} CameraPlace;

/* The new camera shows the whole map. */
Camera camera_make(const Surface *surface, int width, int height);
Eye camera_eye(const Camera *camera);

CameraPlace camera_get_place(const Camera *camera);
/* Moves as near to that place as a player could bring the camera. */
void camera_place(Camera *camera, CameraPlace camera_place);
void camera_look_at(Camera *camera, float x, float z, float distance);
/* Centres on a point, at the same distance. */
void camera_jump(Camera *camera, Point to);
/* North up, at the first pitch. */
void camera_straighten(Camera *camera);
/* Centres on the player's units, from further off for a great many. Does nothing if the view has none. */
void camera_find_army(Camera *camera, const View *view, int player);

/* Pans by fractions of the screen's height. The focus stays on the map. */
void camera_pan(Camera *camera, float right, float up);
/* What a pixel shows of the level plane through the focus. */
vec3s camera_level_point(const Camera *camera, vec2s pixel);
/* Brings the ground that is under one pixel to another. */
void camera_drag(Camera *camera, vec2s from, vec2s to);
void camera_orbit(Camera *camera, float yaw, float pitch);
/* Starts a zoom that keeps the ground under `pixel` in place, and that ends, outward, on the whole map. */
void camera_zoom(Camera *camera, float notches_in, vec2s pixel);

/* Goes on with a zoom, and follows the ground's height. */
void camera_step(Camera *camera, float seconds);
