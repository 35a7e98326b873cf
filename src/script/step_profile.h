/* A profiler for a script's steps in one run, so that a script that runs out of them is told where they went. */
#pragma once

#include "script/state.h"

/* Wraps each C function of the table on top, so that its calls and steps are counted. `prefix` begins their names. */
void step_profile_wrap_all(lua_State *lua, const char *prefix);
/* Counts one of `what`, such as "test of `trigger.enter`", and books steps to it until StepProfile.open is changed.
 * Returns the account that was open. `what` is a literal whose first word takes an `s` in the plural. */
StepAccount *step_profile_enter(lua_State *lua, const char *what);
/* Notes where the script's own instructions are running. */
void step_profile_sample(StepProfile *profile, ScriptPlace place);
void step_profile_clear(StepProfile *profile);

/* An explanation such as "80% in 4000 calls of `units.find`, 20% in its own instructions (most at m.lua:7)". It lasts
 * until the next call. */
const char *step_profile_explain(Script *script, const char *opening, int64_t steps_used);
