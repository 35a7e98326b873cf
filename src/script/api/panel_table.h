/* Reads a script's table that describes a panel into a flat list of widgets. docs/panels.md lists the keys. */
#pragma once

#include "script/state.h"

typedef struct WidgetDesc {
    int32_t numbers[WIDGET_NUMBERS];
    const char *texts[WIDGET_TEXTS]; /* NULL for an empty one */
} WidgetDesc;

typedef struct WidgetDescs {
    WidgetDesc *items;
    int32_t count;
} WidgetDescs;

/* The result is in the script's scratch memory. */
WidgetDescs argument_panel(lua_State *lua, int index);
/* A button's WIDGET_CLICK, from its handler's name and the value at `value`, which may be nil. */
const char *argument_click(lua_State *lua, const char *handler, int value);
