#include "view/command_words.h"

#include "view/mission_log.h"

static bool refuse_name(const Suggestion *suggestion, const char *what, Diag *diag) {
    return diag_error(diag, suggestion->word.where, "expected %s of the rules, but found %s%s", what,
                      span_quote(suggestion->word).text, suggestion_phrase(suggestion).text);
}

static bool read_product(const Rules *rules, Span word, Command *command, Diag *diag) {
    Suggestion suggestion = {.word = word};
    command->count = 1;
    command->product = name_list_find(NAMES_OF(rules->types, rules->type_count), &suggestion);
    if (command->product >= 0) return true;
    command->product = FIRST_UPGRADE + name_list_find(NAMES_OF(rules->upgrades, rules->upgrade_count), &suggestion);
    return command->product >= FIRST_UPGRADE || refuse_name(&suggestion, "a unit or an upgrade", diag);
}

static bool read_ability(const Rules *rules, Span word, Command *command, Diag *diag) {
    Suggestion suggestion = {.word = word};
    command->ability = name_list_find(NAMES_OF(rules->abilities, rules->ability_count), &suggestion);
    return command->ability >= 0 || refuse_name(&suggestion, "an ability", diag);
}

static bool read_switch(Span *rest, Command *command, Diag *diag) {
    static const char *const ANSWERS[] = {"no", "yes"};
    int found = keywords_read(KEYWORDS(ANSWERS), span_take_word(rest), "an answer", diag);
    command->on = found > 0;
    return found >= 0;
}

/* The command points into the words, which must end where `rest` does. */
static bool read_button(Span *rest, Command *command, Diag *diag) {
    Span words = *rest;
    Span handler = span_take_word(rest);
    if (!handler.size || words.size >= MISSION_LOG_TEXT_SIZE)
        return diag_error(diag, words.where, "expected a button's handler and any value, as in `click hire 3`");
    command->text = handler.bytes;
    *rest = span_slice(*rest, rest->size, rest->size);
    return span_expect_prose(words, diag);
}

static bool read_subject(const Rules *rules, Span *rest, Command *command, Diag *diag) {
    int found = 0;
    switch (VERBS[command->kind].subject) {
    case SUBJECT_NONE: break;
    case SUBJECT_BUILDING:
    case SUBJECT_PRODUCT: return read_product(rules, span_take_word(rest), command, diag);
    case SUBJECT_ABILITY: return read_ability(rules, span_take_word(rest), command, diag);
    case SUBJECT_ABILITY_SWITCH:
        return read_ability(rules, span_take_word(rest), command, diag) && read_switch(rest, command, diag);
    case SUBJECT_STANCE:
        found = keywords_read(KEYWORDS(STANCE_WORDS), span_take_word(rest), "a stance", diag);
        command->stance = (Stance)found;
        break;
    case SUBJECT_SWITCH: return read_switch(rest, command, diag);
    case SUBJECT_QUEUE_INDEX: command->queue_index = LAST_IN_QUEUE; break;
    case SUBJECT_BUTTON: return read_button(rest, command, diag);
    }
    return found >= 0;
}

bool command_take_subject(const Rules *rules, Span *rest, Command *command, Diag *diag) {
    if (!read_subject(rules, rest, command, diag)) return false;
    command->turned = VERBS[command->kind].subject == SUBJECT_BUILDING && span_take_if(rest, "turned");
    return true;
}
