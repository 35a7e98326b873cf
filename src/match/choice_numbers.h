/* The factions and the options of a match, by their numbers in its rules. */
#pragma once

#include "map/level.h"
#include "view/player_economy.h"

enum { FACTION_RANDOM = RULES_MAX_FACTIONS };

/* Zeroed, each is the rules' first. */
typedef struct ChoiceNumbers {
    uint8_t factions[PLAYER_NUMBERS]; /* by player: counted from 0, or FACTION_RANDOM */
    uint8_t options[RULES_MAX_OPTIONS];
} ChoiceNumbers;

/* The faction's number, FACTION_RANDOM, or -1 with an error. */
int32_t faction_find(const Rules *rules, const FactionChoice *faction, Diag *diag);

/* Takes each from `asked`, or else from the level, or else the rules' first. A name that the rules lack is an error,
 * and is passed over. */
bool choices_resolve(const Choices *asked, const Level *level, const Rules *rules, ChoiceNumbers *numbers, Diag *diag);
/* Replaces each FACTION_RANDOM. A player's draw depends on nothing but the seed and its number. */
void choices_draw(ChoiceNumbers *numbers, const Rules *rules, uint64_t seed);
/* Names every one. */
Choices choices_named(const ChoiceNumbers *numbers, const Rules *rules);
