/* The widgets for a match's factions and options, which the skirmish's set-up and the lobby share. A number that the
 * rules lack shows as their first. */
#pragma once

#include "match/choice_numbers.h"
#include "ui/widgets.h"

enum { FACTION_PICKER_WIDTH = 150 };

/* The rules must have factions. True if it changed `faction`, which may be FACTION_RANDOM. */
bool faction_picker(Ui *ui, Rect rect, const Rules *rules, bool enabled, uint8_t *faction);

/* `shown` has a bit for each of the rules' options that gets a picker. */
#define ALL_OPTIONS UINT32_MAX

/* The height that the pickers need; 0 if there are none. */
float option_pickers_height(const Rules *rules, uint32_t shown);
/* Scrolls if `rect` is lower than that. Returns the option that it changed, or -1. */
int32_t option_pickers(Ui *ui, Rect rect, const Rules *rules, uint32_t shown, bool enabled, ChoiceNumbers *numbers,
                       float *offset);
