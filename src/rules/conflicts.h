/* Refuses keys that are sound by themselves but make no sense together, such as a building that flies. */
#pragma once

#include "rules/definition.h"

/* Once `parser->rules` is complete. A conflict that is wholly inherited is reported only in the parent. */
void conflicts_report(const RulesParser *parser);
