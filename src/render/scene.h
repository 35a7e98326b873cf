/* All that a frame shows, as plain data. */
#pragma once

#include "render/eye.h"
#include "ui/draw_list.h"
#include "view/sketch.h"
#include "view/view.h"

/* Several ticks may pass in one frame, so events keep theirs. */
typedef struct TimedEvent {
    Event event;
    int32_t tick;
} TimedEvent;

/* A ring that closes on the place of an order. */
typedef struct Marker {
    Point at;
    Colour colour;
    float progress; /* it is gone at 1 */
} Marker;

typedef enum Overlay { OVERLAY_OFF, OVERLAY_ROUTES, OVERLAY_REGIONS, OVERLAY_COUNT } Overlay;

/* Beside the eye and the view, any part may be zero. */
typedef struct Scene {
    const Eye *eye;
    const View *view;
    float blend;              /* from 0 at the view's last tick but one to 1 at its last */
    double clock_seconds;     /* goes on during a pause */
    const TimedEvent *events; /* since the last scene */
    int32_t event_count;

    const UnitId *selected; /* by unit_slot: the unit's id if it is selected */
    UnitId hovered;
    const Marker *markers;
    int marker_count;

    Overlay overlay;
    const Sketch *sketch;
    const DrawList *ui;
} Scene;

/* Game time, which stands still during a pause. */
static inline double scene_seconds(const Scene *scene) {
    return (scene->view->tick - 1 + (double)scene->blend) / TICKS_PER_SECOND;
}

/* What a tick brought about starts to show as the frames begin to blend toward it. */
static inline double event_seconds(const TimedEvent *event) {
    return (double)(event->tick - 1) / TICKS_PER_SECOND;
}
