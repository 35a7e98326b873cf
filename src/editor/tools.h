/* The editor's tools: which one is selected, its options, and the mouse gesture in progress. They take places on the
 * map, and know no screen. From press to release is one undo step. */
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

typedef struct ToolState {
    ObjectEditor object_editor;
    Tool tool;
    /* By tool: its Paint, unit type or kind of scenery. A tool that has no type to offer has -1. */
    int choices[TOOL_COUNT];
    int brush_size, ramp_width;
    bool square;
    int player, columns, rows; /* of units */
    bool turned;               /* of buildings and deposits */
    int start_player;
    int scenery_percent;
    Fixed slack; /* how near a press must come to an object */

    ToolGesture gesture;
    Point anchor, last; /* where the gesture began, and where it has got to */
    Brush brush;
    int32_t region;  /* the slot whose corner is being dragged, or NO_OBJECT */
    EditError error; /* why the last press did nothing */
} ToolState;

ToolState tool_state_make(Document *document, const Rules *rules);
/* Call this when the rules have been reloaded. */
void tool_set_rules(ToolState *state, const Rules *rules);
/* The tool's Paint for one of a game's own kinds of terrain, or -1. Only a kind with `obstacles` has one that blocks.
 */
int tool_own_paint(Tool tool, const Rules *rules, TerrainKind kind);
bool tool_offers_type(Tool tool, const UnitType *type);

/* The brush that a press would paint with; false unless the tool paints. The `secondary` button does the opposite, or
 * removes. */
bool tool_brush(const ToolState *state, bool secondary, Brush *brush);
/* What a press would place there. False unless the tool places objects. */
bool tool_object(const ToolState *state, Point at, LevelObject *object);

void tool_press(ToolState *state, Point at, bool secondary, bool shift);
void tool_drag(ToolState *state, Point at);
/* Whether a release would leave a region that was not there before. */
bool tool_is_adding_region(const ToolState *state);
void tool_release(ToolState *state);
/* Takes back all that the gesture has done. */
void tool_cancel(ToolState *state);
