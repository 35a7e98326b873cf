std = "lua54"
max_line_length = 120
-- Handlers are global functions, which the engine calls.
allow_defined_top = true
ignore = {"131"}
globals = {"state"}
read_globals = {"game", "helper", "map", "mission", "order", "place", "timer", "trigger", "ui", "units"}
-- The stubs define those tables, with functions that use no argument.
files["**/myriad.d.lua"] = {globals = read_globals, unused_args = false, ignore = {"431", "432"}}
