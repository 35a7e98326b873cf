/* The colours of players, resources, pools and modifiers. */
#pragma once

#include "rules/rules.h"
#include "ui/colour.h"

Colour palette_player(int player);
/* From now on palette_player gives one colour to the viewer, one to its allies and one to all its enemies. `teams` is
 * by player, and NULL brings back each player's own. For the thread that draws. */
void palette_show_sides(const uint8_t *teams, int viewer);
/* From now on the neutral player has the colour that these rules give it. For the same thread. */
void palette_use_rules(const Rules *rules);
Colour palette_resource(const Rules *rules, int32_t resource);
Colour palette_pool(const Pool *pool);
/* For one of the UNIT_ flags. */
Colour palette_flag(uint32_t flag);
/* A colour for what a modifier does: it heals, burns, helps or hinders. */
Colour palette_modifier(const Modifier *modifier);
/* A colour for what an ability does, or `otherwise` if it neither harms, heals nor modifies. */
Colour palette_ability(const Rules *rules, const Ability *ability, Colour otherwise);
bool modifier_is_harmful(const Modifier *modifier);
