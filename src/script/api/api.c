#include "script/api/api.h"

#include "script/sandbox/budget.h"

const ApiTable API_TABLES[] = {
    {"game", GAME_API},   {"helper", HELPER_API}, {"map", MAP_API},         {"mission", MISSION_API}, {"order", NULL},
    {"place", PLACE_API}, {"timer", TIMER_API},   {"trigger", TRIGGER_API}, {"units", UNITS_API},     {NULL, NULL},
};

void api_submit(lua_State *lua, const Command *command) {
    enum { STEPS = 400 };
    const CommandSink *sink = &script_of(lua)->desc.callbacks.sink;
    budget_charge(lua, STEPS + 4 * command->unit_count);
    sink->submit(sink->self, command);
}
