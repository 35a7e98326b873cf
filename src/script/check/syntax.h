/* A linter for Lua scripts: checks a file's syntax and names without running it. */
#pragma once

#include "base/text.h"
#include "map/level.h"
#include "rules/rules.h"

enum { SCRIPT_MAX_SIZE = 1 << 20 };

/* Reports the first error in its syntax, and each name that neither it nor the engine defines. A library, or a file
 * that requires one, may use globals of other files, so there only `script_check_among` reports unknown globals. */
bool script_check(const TextFile *source, Diag *diag);
/* `others` are the library, for a script; and for a file of the library, all scripts that may be loaded with it. */
bool script_check_among(const TextFile *source, TextFiles others, Diag *diag);
/* Whether the file's folder is `lib`. */
bool script_is_library(const char *path);

/* The names of types, regions and the like that a script spells out, checked without running it. */

/* For a script that script_check finds sound. It looks at each string that is a whole argument of one of the engine's
 * functions, or the value of a filter's key. With no level, regions are not checked. */
bool script_check_names(const TextFile *source, const Rules *rules, const Level *level, Diag *diag);
