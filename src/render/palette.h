/* The colours of players, resources and modifiers. */
#pragma once

#include "rules/rules.h"
#include "ui/colour.h"

Colour palette_player(int player);
/* From now on palette_player gives one colour to the viewer, one to its allies and one to all its enemies. `teams` is
 * by player, and NULL brings back each player's own. For the thread that draws. */
void palette_show_sides(const uint8_t *teams, int viewer);
Colour palette_resource(const Rules *rules, int32_t resource);
/* A colour for what a modifier does: it heals, burns, helps or hinders. */
Colour palette_modifier(const Modifier *modifier);
/* A colour for what an ability does, or the player's if it only spawns. */
Colour palette_ability(const Ability *ability, int player);
bool modifier_is_harmful(const Modifier *modifier);
