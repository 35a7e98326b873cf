/* A script's timers and triggers. Each names its handler and is a plain table, so a save holds no closure. */
#pragma once

#include "script/state.h"

/* Calls the handlers of the timers that are due, and with `triggers`, of the triggers that are met, in the order that
 * they were set. */
void timers_run(lua_State *lua, bool triggers);
/* Brings ScriptProgress.next_timer_tick and trigger_count up to date. */
void timers_survey(lua_State *lua);
