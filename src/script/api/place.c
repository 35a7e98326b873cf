/* `place`: geometry, in fixed point so that it is the same on every machine. */
#include "script/api/api.h"
#include "script/api/arguments.h"

static int distance(lua_State *lua) {
    Point from = argument_place(lua, 1);
    push_distance(lua, point_distance(from, argument_place(lua, 2)));
    return 1;
}

static int offset(lua_State *lua) {
    Point from = argument_place(lua, 1);
    Fixed x = argument_distance(lua, 2);
    push_place(lua, point_add(from, (Point){x, argument_distance(lua, 3)}));
    return 1;
}

static int toward(lua_State *lua) {
    Point from = argument_place(lua, 1);
    Point way = point_sub(argument_place(lua, 2), from);
    int64_t ahead = argument_distance(lua, 3);
    int64_t right = lua_isnoneornil(lua, 4) ? 0 : argument_distance(lua, 4);
    if (!way.x && !way.z) way.x = 1;
    int64_t length = point_distance(way, (Point){0, 0});
    push_place(lua, (Point){from.x + (Fixed)((way.x * ahead - way.z * right) / length),
                            from.z + (Fixed)((way.z * ahead + way.x * right) / length)});
    return 1;
}

const luaL_Reg PLACE_API[] = {{"distance", distance}, {"offset", offset}, {"toward", toward}, {NULL, NULL}};
