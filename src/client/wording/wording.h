/* Puts the rules into words for tooltips, as in "Deals 20 damage to enemies within 2." Each action, test and stat has
 * one phrase in a table, so that any game's abilities are explained, in any language. A phrase starts in lower case,
 * and wording_sentence finishes it. All that these return lasts until the next ui_begin. */
#pragma once

#include "rules/rules.h"
#include "ui/words.h"

typedef struct Wording {
    Ui *ui;
    const Rules *rules;
} Wording;

/* A tooltip must fit the screen, so a longer condition or list of actions ends in an ellipsis. */
enum { MAX_WORDED_TESTS = 16, MAX_WORDED_ACTIONS = 16, MAX_SENTENCES = 12 };

typedef struct Sentences {
    Words items[MAX_SENTENCES];
    int count;
} Sentences;

/* ---- Pieces: phrases.c ---- */

/* With a capital and a full stop. */
Words wording_sentence(Ui *ui, Words phrase);
Words wording_capitalised(Ui *ui, Words phrase);
/* Adds a phrase as a sentence, unless it is zeroed or there is no room. */
void sentences_add(Sentences *sentences, Ui *ui, Words phrase);
/* `list`, which may be zeroed, and one more item. */
Words wording_append(Ui *ui, Words list, Words item);
/* With at most two decimals. */
Words wording_fixed(Ui *ui, Fixed number);
Words wording_seconds(Ui *ui, int32_t ticks);
/* The title of an ability, a pool or any other section. */
Words wording_title(const Wording *wording, Label label);
/* The name of one of the UNIT_ flags, and what it means. */
Words wording_flag(Ui *ui, uint32_t flag);
Words wording_flag_meaning(Ui *ui, uint32_t flag);

/* ---- conditions.c ---- */

/* As a statement: "health below 50% and not moving". */
Words wording_condition(const Wording *wording, const Condition *condition);
/* As the units that fit: "enemies (air)". NULL fits "units". */
Words wording_units(const Wording *wording, const Condition *condition);
/* As what a player needs: "Barracks and not Stealth". */
Words wording_requirement(const Wording *wording, const Condition *condition);

/* ---- actions.c ---- */

/* What a list of actions calls those it concerns. */
typedef struct Roles {
    Words self, target;
} Roles;

/* Zeroed if the list does nothing that a player would notice. */
Words wording_actions(const Wording *wording, const Action *list, Roles roles);

/* ---- stats.c ---- */

/* "+2 and +10%". `scale` is what a whole one is stored as. */
Words wording_change(Ui *ui, Change change, int32_t scale);
/* "damage +2, speed −20%"; zeroed if it changes nothing. */
Words wording_boost(const Wording *wording, const Boost *boost, Parts only);

/* ---- Whole sections: sections.c. Each also explains the modifiers that it applies. ---- */

void wording_ability(const Wording *wording, const Ability *ability, Sentences *sentences);
void wording_weapon(const Wording *wording, const Weapon *weapon, Sentences *sentences);
void wording_modifier(const Wording *wording, const Modifier *modifier, Sentences *sentences);
void wording_upgrade(const Wording *wording, const Upgrade *upgrade, Sentences *sentences);
/* In short, for the button that makes it. */
void wording_unit(const Wording *wording, const UnitType *type, Sentences *sentences);
/* One below the other, after a first line. */
Words sentences_join(Ui *ui, Words heading, const Sentences *sentences);
