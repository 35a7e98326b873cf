/* The tool in the maker's hand, and the gesture that it is making. It is told places on the map, and knows no screen.
 * From press to release is one step of undo. */
#pragma once

#include "editor/brush.h"
#include "editor/object_editor.h"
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

typedef enum ToolGesture {
    GESTURE_NONE,
    GESTURE_PAINT,
    GESTURE_RAMP,
    GESTURE_PLACE,
    GESTURE_ERASE,
    GESTURE_MOVE,
    GESTURE_BOX,
    GESTURE_REGION,
} ToolGesture;

/* Why the last press did nothing. */
typedef enum ToolError {
    TOOL_ERROR_NONE,
    TOOL_ERROR_OFF_MAP, /* this and the next three are as in Placing */
    TOOL_ERROR_NO_FOOTING,
    TOOL_ERROR_TAKEN,
    TOOL_ERROR_FULL,
    TOOL_ERROR_NO_CLIFF,
    TOOL_ERROR_LOWEST,
    TOOL_ERROR_HIGHEST,
    TOOL_ERROR_COUNT
} ToolError;

typedef struct ToolState {
    ObjectEditor object_editor;
    Tool tool;
    /* By tool: its Paint, type or OrnamentKind. A tool that has no type to offer has -1. */
    int choices[TOOL_COUNT];
    int brush_size, ramp_width;
    bool square;
    int player, columns, rows; /* of units */
    int start_player;
    int ornament_percent;
    Fixed slack; /* how near a press must come to an object */

    ToolGesture gesture;
    Point anchor, last; /* where it began, and where it has got to */
    Brush brush;
    int32_t region; /* the slot whose corner is being dragged, or NO_OBJECT */
    ToolError tool_error;
} ToolState;

ToolState tools_make(Document *document, const Rules *rules);
/* For when the rules have been replaced. */
void tools_take_rules(ToolState *tools, const Rules *rules);
bool tool_offers_type(Tool tool, const UnitType *type);

/* False unless the tool paints. `contrary` is the other button, which does the opposite, or removes. */
bool tools_brush(const ToolState *tools, bool contrary, Brush *brush);
/* What a press would place there. False unless the tool places objects. */
bool tools_object(const ToolState *tools, Point at, LevelObject *object);

void tools_press(ToolState *tools, Point at, bool contrary, bool shift);
void tools_drag(ToolState *tools, Point at);
/* Whether a release would leave a region that was not there before. */
bool tools_is_adding_region(const ToolState *tools);
void tools_release(ToolState *tools);
/* Takes back all that the gesture has done. */
void tools_cancel(ToolState *tools);
