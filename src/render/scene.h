/* The renderer's input, as plain data: the camera, a view of the match, the selection, overlays and the UI. */
#pragma once

#include "render/eye.h"
#include "render/lighting.h"
#include "ui/draw_list.h"
#include "view/nav_debug.h"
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

/* A building that is being placed. */
typedef struct Ghost {
    int32_t type;
    Point at; /* its centre */
    bool turned;
    bool blocked;                          /* on any tile */
    bool refused;                          /* for some other reason, such as its cost */
    uint16_t crossed[RULES_MAX_FOOTPRINT]; /* for each row of its tiles, a bit for each that is not free */
} Ghost;

/* A dashed line that follows the ground. Its dashes run toward `to`. */
typedef struct GuideLine {
    Point from, to;
    Colour colour;
} GuideLine;

/* A range or an area, on the ground. */
typedef struct GuideRing {
    Point at;
    Fixed radius;
    Colour colour;
    bool filled;
} GuideRing;

typedef enum PinShape { PIN_DOT, PIN_FLAG } PinShape;

/* A waypoint or a rally point. It keeps its size on the screen. */
typedef struct Pin {
    Point at;
    Colour colour;
    PinShape shape;
} Pin;

/* Ghosts beyond this are not drawn. */
enum { SCENE_MAX_GHOSTS = 256 };

typedef enum Overlay { OVERLAY_OFF, OVERLAY_ROUTES, OVERLAY_REGIONS, OVERLAY_COUNT } Overlay;

/* Whether units can reach a tile, for the editor's overlay. As in shaders/reach.frag. */
typedef enum Reach { REACH_NO_ROOM, REACH_REACHED, REACH_CUT_OFF } Reach;

/* Beside the eye, the view and the lighting, any part may be zero. */
typedef struct Scene {
    const Eye *eye;
    const View *view;
    const Lighting *lighting;
    Quality quality;
    float interpolation;      /* from 0 at the view's last tick but one to 1 at its last */
    double clock_seconds;     /* goes on during a pause */
    const TimedEvent *events; /* since the last scene */
    int32_t event_count;

    const UnitId *selected;       /* by unit_slot: the id of a unit, or of a remembered site, if it is selected */
    const int32_t *selected_rows; /* the same units, as rows of the view */
    int32_t selected_count;
    UnitId hovered;
    const Marker *markers;
    int marker_count;
    const Ghost *ghosts;
    int ghost_count;
    const GuideLine *lines;
    int line_count;
    const GuideRing *rings;
    int ring_count;
    const Pin *pins;
    int pin_count;

    Overlay overlay;
    const NavDebug *nav_debug;
    const Grid *reach; /* of Reach, and the map's size. Not together with OVERLAY_REGIONS */
    const DrawList *ui;
} Scene;

static inline bool scene_is_selected(const Scene *scene, UnitId id) {
    return scene->selected && scene->selected[unit_slot(id)] == id;
}

/* Game time, which stands still during a pause. */
static inline double scene_seconds(const Scene *scene) {
    return (scene->view->tick - 1 + (double)scene->interpolation) / TICKS_PER_SECOND;
}

/* An event starts to show when the interpolation toward its tick begins. */
static inline double event_seconds(const TimedEvent *event) {
    return (double)(event->tick - 1) / TICKS_PER_SECOND;
}
