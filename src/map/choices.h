/* The factions and the options that a match is set up with, by name. A level, a command line or a menu can hold them
 * before any rules are read, and they outlast a change of the rules. match/choice_numbers.h finds them in the rules. */
#pragma once

#include "base/arena.h"
#include "base/text.h"

enum { CHOICES_MAX_OPTIONS = 16 };

/* In place of a faction: one that the match's seed picks. */
#define RANDOM_FACTION "random"

typedef struct FactionChoice {
    char name[NAME_SIZE]; /* empty when it is left open */
    Where where;
} FactionChoice;

typedef struct OptionChoice {
    char name[NAME_SIZE], choice[NAME_SIZE];
    Where where;
    bool is_asked; /* in a level: the menus let the player change it before the level begins */
} OptionChoice;

/* Zeroed, all is left open. */
typedef struct Choices {
    FactionChoice factions[PLAYER_NUMBERS]; /* by player */
    OptionChoice options[CHOICES_MAX_OPTIONS];
    int32_t option_count;
} Choices;

/* The option's index, or -1. */
int32_t choices_find_option(const Choices *choices, const char *name);
/* Replaces any earlier choice for that option. */
bool choices_set_option(Choices *choices, const OptionChoice *option, Diag *diag);

/* Parses a list such as "elves,,random", for players 1 and on. An empty item is left as it was. */
bool choices_parse_factions(Choices *choices, Span list, Diag *diag);
/* Parses a list such as "armies=massive,pace=calm". */
bool choices_parse_options(Choices *choices, Span list, Diag *diag);
/* These write what those two parse. */
const char *choices_format_factions(Arena *arena, const Choices *choices);
const char *choices_format_options(Arena *arena, const Choices *choices);
