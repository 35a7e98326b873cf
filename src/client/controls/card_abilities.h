/* The command card's buttons for abilities, which differ from unit to unit: each has its own cooldowns, pools and
 * toggles, and a modifier may grant it more. */
#pragma once

#include "client/controls/command_card.h"

/* Units of one type may have been granted different abilities. */
enum { MAX_ABILITY_BUTTONS = 2 * RULES_MAX_ABILITIES_OF_A_UNIT };

/* Writes a button for each cast or toggle that a selected unit of the focused type has, and returns how many. The
 * type's own come first, so that they keep their keys. */
int card_abilities_collect(const Selection *selection, const View *view, CardButton buttons[MAX_ABILITY_BUTTONS]);

/* What a use costs the player after upgrades, and in `ticks` the cooldown of `caster`. */
Price card_ability_price(const View *view, const Rules *rules, const ViewUnit *caster, const Ability *ability);
