/* What the controls draw on the ground: waypoints, rally points, weapons' ranges, a cast's range and area, and a
 * line that is being dragged. */
#pragma once

#include "client/controls/controls.h"
#include "view/mission_log.h"
#include "view/waypoints.h"

/* Of a large selection, only so many units show their waypoints; more would hide the ground. */
enum { MAX_FOLLOWED = 16 };
enum { MAX_RALLIES = 64, MAX_RINGS = 128, MAX_LINES = MAX_WAYPOINTS + MAX_RALLIES + 1 };

typedef struct Annotations {
    GuideLine lines[MAX_LINES];
    Pin pins[MAX_LINES]; /* one at the end of each line */
    int line_count;
    GuideRing rings[MAX_RINGS];
    int ring_count;
} Annotations;

/* Writes an even sample of the selected units that move, the same from view to view, and returns how many. */
int32_t annotations_choose_followed(const Selection *selection, const View *view, UnitId followed[MAX_FOLLOWED]);

/* A unit with one plain order shows it only with `shift`. `waypoints` may be NULL, and so is the ground under a
 * `pointer` that is not on the world. */
void annotations_collect(Annotations *annotations, const Controls *controls, const View *view,
                         const Waypoints *waypoints, const Point *pointer, bool shift);
/* After that: a ring that pulses round each of a mission's marks. */
void annotations_add_marks(Annotations *annotations, const MissionLog *mission_log, double seconds);
