/* The tool in the maker's hand, and the gesture that it is making. It is told places on the map, and knows no screen.
 * From press to release is one step of undo. */
#pragma once

#include "editor/arranging.h"
#include "editor/brush.h"
#include "editor/ramps.h"

typedef enum Tool {
    TOOL_SELECT,
    TOOL_HEIGHT,
    TOOL_RAMP,
    TOOL_GROUND,
    TOOL_WATER,
    TOOL_BLOCKING,
    TOOL_UNIT,
    TOOL_DEPOSIT,
    TOOL_SCENERY,
    TOOL_START,
    TOOL_REGION,
    TOOL_COUNT
} Tool;

typedef enum HandGesture {
    GESTURE_NONE,
    GESTURE_PAINT,
    GESTURE_RAMP,
    GESTURE_PLACE,
    GESTURE_ERASE,
    GESTURE_MOVE,
    GESTURE_BOX,
    GESTURE_REGION,
} HandGesture;

/* Why the last press did nothing. */
typedef enum Hitch {
    HITCH_NONE,
    HITCH_OFF_MAP, /* this and the next three are as in Placing */
    HITCH_NO_FOOTING,
    HITCH_TAKEN,
    HITCH_FULL,
    HITCH_NO_CLIFF,
    HITCH_LOWEST,
    HITCH_HIGHEST,
    HITCH_COUNT
} Hitch;

typedef struct Hand {
    Arranger arranger;
    Tool tool;
    /* By tool: its Paint, type or OrnamentKind. A tool that has no type to offer has -1. */
    int choices[TOOL_COUNT];
    int brush_size, ramp_width;
    bool square;
    int player, columns, rows; /* of units */
    int start_player;
    int ornament_percent;
    Fixed slack; /* how near a press must come to a thing */

    HandGesture gesture;
    Point anchor, last; /* where it began, and where it has got to */
    Brush brush;
    int32_t region; /* the slot whose corner is being dragged, or NO_THING */
    Hitch hitch;
} Hand;

Hand hand_make(Document *document, const Rules *rules);
/* For when the rules have been replaced. */
void hand_take_rules(Hand *hand, const Rules *rules);
bool tool_offers_type(Tool tool, const UnitType *type);

/* False unless the tool paints. `contrary` is the other button, which does the opposite, or removes. */
bool hand_brush(const Hand *hand, bool contrary, Brush *brush);
/* What a press would place there. False unless the tool places things. */
bool hand_thing(const Hand *hand, Point at, Thing *thing);

void hand_press(Hand *hand, Point at, bool contrary, bool shift);
void hand_drag(Hand *hand, Point at);
/* Whether a release would leave a region that was not there before. */
bool hand_is_adding_region(const Hand *hand);
void hand_release(Hand *hand);
/* Takes back all that the gesture has done. */
void hand_cancel(Hand *hand);
