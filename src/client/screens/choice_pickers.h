/* The widgets for a match's factions and options, which the skirmish's set-up and the lobby share. A number that the
 * rules lack shows as their first. */
#pragma once

#include "match/choice_numbers.h"
#include "ui/widgets.h"

enum { FACTION_PICKER_WIDTH = 150 };

/* The rules must have factions. True if it changed `faction`, which may be FACTION_RANDOM. */
bool faction_picker(Ui *ui, Rect rect, const Rules *rules, bool enabled, uint8_t *faction);

/* The height that all the options need; 0 if the rules have none. */
float option_pickers_height(const Rules *rules);
/* Scrolls if `rect` is lower than that. Returns the option that it changed, or -1. */
int32_t option_pickers(Ui *ui, Rect rect, const Rules *rules, bool enabled, ChoiceNumbers *numbers, float *offset);
