#include "match/choice_numbers.h"

#include "base/random.h"

#include <stdio.h>

_Static_assert((int)CHOICES_MAX_OPTIONS == RULES_MAX_OPTIONS, "every option of the rules can be named");

int32_t faction_find(const Rules *rules, const FactionChoice *faction, Diag *diag) {
    Suggestion suggestion = {.word = span_of(faction->name)};
    if (!rules->faction_count) {
        diag_error(diag, faction->where, "the rules have no factions, so there is none called %s",
                   span_quote(suggestion.word).text);
        return -1;
    }
    int32_t found = name_list_find(NAMES_OF(rules->upgrades + rules->first_faction, rules->faction_count), &suggestion);
    if (found >= 0) return found;
    if (span_is(suggestion.word, RANDOM_FACTION)) return FACTION_RANDOM;
    suggestion_offer(&suggestion, RANDOM_FACTION);
    diag_error(diag, faction->where, "the rules have no faction called %s%s", span_quote(suggestion.word).text,
               suggestion_phrase(&suggestion).text);
    return -1;
}

static void apply_option(const OptionChoice *named, const Rules *rules, ChoiceNumbers *numbers, Diag *diag) {
    Suggestion name = {.word = span_of(named->name)};
    int32_t index = name_list_find(NAMES_OF(rules->options, rules->option_count), &name);
    if (index < 0) {
        diag_error(diag, named->where, "the rules have no option called `%s`%s", named->name,
                   suggestion_phrase(&name).text);
        return;
    }
    const Option *option = &rules->options[index];
    Suggestion value = {.word = span_of(named->choice)};
    int32_t choice = name_list_find(NAMES_OF(option->choices, option->choice_count), &value);
    if (choice >= 0)
        numbers->options[index] = (uint8_t)choice;
    else
        diag_error(diag, named->where, "the option `%s` cannot be `%s`%s", option->name, named->choice,
                   suggestion_phrase(&value).text);
}

static void apply(const Choices *choices, const Rules *rules, ChoiceNumbers *numbers, Diag *diag) {
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        int32_t faction =
            choices->factions[player].name[0] ? faction_find(rules, &choices->factions[player], diag) : -1;
        if (faction >= 0) numbers->factions[player] = (uint8_t)faction;
    }
    for (int32_t i = 0; i < choices->option_count; i++) apply_option(&choices->options[i], rules, numbers, diag);
}

bool choices_resolve(const Choices *asked, const Level *level, const Rules *rules, ChoiceNumbers *numbers, Diag *diag) {
    int errors = diag->count;
    *numbers = (ChoiceNumbers){0};
    apply(&level->choices, rules, numbers, diag);
    apply(asked, rules, numbers, diag);
    return diag->count == errors;
}

void choices_draw(ChoiceNumbers *numbers, const Rules *rules, uint64_t seed) {
    for (int player = 1; player < PLAYER_NUMBERS; player++)
        if (numbers->factions[player] == FACTION_RANDOM)
            numbers->factions[player] =
                (uint8_t)(random_hash(random_hash(~seed) + (uint64_t)player) % (uint64_t)rules->faction_count);
}

Choices choices_named(const ChoiceNumbers *numbers, const Rules *rules) {
    Choices choices = {.option_count = rules->option_count};
    for (int player = 1; rules->faction_count && player < PLAYER_NUMBERS; player++) {
        int32_t faction = numbers->factions[player];
        (void)snprintf(choices.factions[player].name, NAME_SIZE, "%s",
                       faction == FACTION_RANDOM ? RANDOM_FACTION
                                                 : rules->upgrades[rules->first_faction + faction].name);
    }
    for (int32_t i = 0; i < rules->option_count; i++) {
        memcpy(choices.options[i].name, rules->options[i].name, NAME_SIZE);
        memcpy(choices.options[i].choice, rules->options[i].choices[numbers->options[i]], NAME_SIZE);
    }
    return choices;
}
