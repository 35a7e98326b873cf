/* The units that a script knows of, in sight or remembered, and the filters that choose among them. */
#pragma once

#include "script/api/arguments.h"

typedef struct KnownUnit {
    UnitId id;
    Point at;
    int32_t health;
    int32_t row;          /* in the view's units; -1 for one that is remembered */
    const ViewSite *site; /* NULL for one that is in sight */
    const UnitType *type;
    int player;
} KnownUnit;

/* False if the script knows of no such unit. */
bool known_find(lua_State *lua, UnitId id, KnownUnit *unit);
bool known_is_finished(const View *view, const KnownUnit *unit);

/* The ids, in rising order, of those that pass the filter at `index`. With none there, all do. */
IdList known_select(lua_State *lua, int index);
