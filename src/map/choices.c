#include "map/choices.h"

#include <string.h>

int32_t choices_find_option(const Choices *choices, const char *name) {
    int32_t index = choices->option_count - 1;
    while (index >= 0 && strcmp(choices->options[index].name, name) != 0) index--;
    return index;
}

bool choices_set_option(Choices *choices, const OptionChoice *option, Diag *diag) {
    int32_t index = choices_find_option(choices, option->name);
    if (index < 0 && choices->option_count == CHOICES_MAX_OPTIONS)
        return diag_error(diag, option->where, "a match has at most %d options", CHOICES_MAX_OPTIONS);
    choices->options[index < 0 ? choices->option_count++ : index] = *option;
    return true;
}

/* Takes off `list` what comes before its first comma, trimmed. False if that was the last item. */
static bool take_item(Span *list, Span *item) {
    *item = *list;
    bool more = span_split(*list, ',', item, list);
    *item = span_slice(*item, 0, item->size);
    return more;
}

bool choices_parse_factions(Choices *choices, Span list, Diag *diag) {
    for (int player = 1; player <= MAX_PLAYERS; player++) {
        Span item;
        bool more = take_item(&list, &item);
        if (item.size && !span_read_name(item, "a faction", choices->factions[player].name, diag)) return false;
        if (!more) return true;
    }
    return diag_error(diag, list.where, "there are factions for more than the %d players that a match can have",
                      MAX_PLAYERS);
}

bool choices_parse_options(Choices *choices, Span list, Diag *diag) {
    for (bool more = true; more;) {
        Span item;
        Span name;
        Span choice;
        OptionChoice option = {0};
        more = take_item(&list, &item);
        if (!span_split(item, '=', &name, &choice))
            return diag_error(diag, item.where, "expected an option as NAME=VALUE, but found %s",
                              span_quote(item).text);
        if (!span_read_name(name, "an option's name", option.name, diag) ||
            !span_read_name(choice, "an option's value", option.choice, diag) ||
            !choices_set_option(choices, &option, diag))
            return false;
    }
    return true;
}

const char *choices_format_factions(Arena *arena, const Choices *choices) {
    int last = MAX_PLAYERS;
    while (last && !choices->factions[last].name[0]) last--;
    const char *text = "";
    for (int player = 1; player <= last; player++)
        text = arena_format(arena, "%s%s%s", text, player > 1 ? "," : "", choices->factions[player].name);
    return text;
}

const char *choices_format_options(Arena *arena, const Choices *choices) {
    const char *text = "";
    for (int32_t i = 0; i < choices->option_count; i++)
        text =
            arena_format(arena, "%s%s%s=%s", text, i ? "," : "", choices->options[i].name, choices->options[i].choice);
    return text;
}
