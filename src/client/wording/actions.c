/* Puts lists of actions into words. A scope that chooses other targets becomes the object of the actions inside it. */
#include "client/wording/wording.h"

#include <string.h>

/* What Action.subject is an index of. */
typedef enum Names {
    NAMES_NOTHING,
    NAMES_DAMAGE_TYPE,
    NAMES_HEALTH,
    NAMES_STORE,
    NAMES_MODIFIER,
    NAMES_UNIT,
    NAMES_WEAPON,
    NAMES_UPGRADE,
    NAMES_BIDDING,
} Names;

/* The placeholders of the phrases, from {1}. docs/translating.md lists them for translators. */
enum { WHOM, AMOUNT, SUBJECT, DISTANCE, SECONDS, COUNT, INNER, CONDITION, QUANTITY, PLACEHOLDERS };

typedef struct ActionPhrase {
    const char *english; /* of a scope with no {7}, the targets that it chooses */
    Names names;
} ActionPhrase;

/* An action with no row is a matter of its own below, or is for scripts alone. */
static const ActionPhrase PHRASES[ACTION_KINDS] = {
    [ACTION_DAMAGE] = {TR_LATER("deals {9} to {1}"), NAMES_DAMAGE_TYPE},
    [ACTION_DRAIN] = {TR_LATER("drains {9} from {1}"), NAMES_HEALTH},
    [ACTION_HEAL] = {TR_LATER("restores {9} to {1}"), NAMES_HEALTH},
    [ACTION_KILL] = {.english = TR_LATER("kills {1}")},
    [ACTION_VANISH] = {.english = TR_LATER("removes {1}")},
    [ACTION_ADD] = {TR_LATER("gives {9} to {1}"), NAMES_STORE},
    [ACTION_TAKE] = {TR_LATER("takes {9} from {1}"), NAMES_STORE},
    [ACTION_SET] = {TR_LATER("sets {3} to {2} for {1}"), NAMES_STORE},
    [ACTION_APPLY] = {TR_LATER("applies {3} to {1}"), NAMES_MODIFIER},
    [ACTION_DISPEL] = {TR_LATER("frees {1} of {3}"), NAMES_MODIFIER},
    [ACTION_SPAWN] = {TR_LATER("creates {3}"), NAMES_UNIT},
    [ACTION_MORPH] = {TR_LATER("turns {1} into {3}"), NAMES_UNIT},
    [ACTION_CONVERT] = {.english = TR_LATER("takes over {1}")},
    [ACTION_CONTAIN] = {.english = TR_LATER("takes {1} inside")},
    [ACTION_RELEASE] = {.english = TR_LATER("unloads {1}")},
    [ACTION_TELEPORT] = {.english = TR_LATER("teleports {1} to the place")},
    [ACTION_SUMMON] = {.english = TR_LATER("brings {1} to its side")},
    [ACTION_PUSH] = {.english = TR_LATER("throws {1} back by {4}")},
    [ACTION_PULL] = {.english = TR_LATER("pulls {1} closer by {4}")},
    [ACTION_REVEAL] = {.english = TR_LATER("reveals all within {4} for {5}")},
    [ACTION_DETECT] = {.english = TR_LATER("reveals all within {4} for {5}, even the cloaked")},
    [ACTION_ORDER] = {TR_LATER("makes {1} {3}"), NAMES_BIDDING},
    [ACTION_FIRE] = {TR_LATER("fires {3}"), NAMES_WEAPON},
    [ACTION_RESEARCH] = {TR_LATER("grants {3} to {1}"), NAMES_UPGRADE},
    [ACTION_KILLER] = {.english = TR_LATER("the killer")},
    [ACTION_CARRIER] = {.english = TR_LATER("the carrier")},
    [ACTION_CARGO] = {.english = TR_LATER("{8} inside")},
    [ACTION_IF] = {.english = TR_LATER("if {8}: {7}")},
    [ACTION_CHANCE] = {.english = TR_LATER("{6}% chance: {7}")},
    [ACTION_AREA] = {.english = TR_LATER("{8} within {4}")},
    [ACTION_LINE] = {.english = TR_LATER("{8} within {4} of the line")},
    [ACTION_NEAREST] = {.english = TR_LATER("the nearest {8} within {4} (up to {6})")},
    [ACTION_CHAIN] = {.english = TR_LATER("a chain of {8} ({6} jumps of up to {4})")},
    [ACTION_AFTER] = {.english = TR_LATER("after {5}: {7}")},
    [ACTION_REPEAT] = {.english = TR_LATER("{6} times, every {5}: {7}")},
};

static const char *const BIDDINGS[] = {
    [BIDDING_STOP] = TR_LATER("stop"),
    [BIDDING_HOLD] = TR_LATER("hold position"),
    [BIDDING_MOVE] = TR_LATER("go to the place"),
    [BIDDING_ATTACK_MOVE] = TR_LATER("fight toward the place"),
    [BIDDING_ATTACK] = TR_LATER("attack it"),
    [BIDDING_FLEE] = TR_LATER("flee"),
};

typedef struct Speaker {
    const Wording *wording;
    int actions_left;
} Speaker;

/* Whom the actions at hand are about. */
typedef struct Focus {
    Roles roles;
    bool is_crowd; /* the target is several units, which are "them" once they are named */
    bool is_named;
} Focus;

static Words say_amount(const Wording *wording, const Amount *amount) {
    Ui *ui = wording->ui;
    Words number = wording_fixed(ui, amount->value);
    if (amount->source == AMOUNT_PLAIN) return number;
    if (amount->source == AMOUNT_OF_DAMAGE) return TR(ui, "{1}% of the damage", number);
    Words of = amount->source == AMOUNT_OF_POOL ? wording_title(wording, wording->rules->pools[amount->pool].label)
                                                : TR(ui, "health");
    if (amount->of_max) of = TR(ui, "max {1}", of);
    return amount->of_self ? TR(ui, "{1}% of its own {2}", number, of) : TR(ui, "{1}% of {2}", number, of);
}

static Words say_subject(const Wording *wording, const Action *action) {
    Ui *ui = wording->ui;
    const Rules *rules = wording->rules;
    int32_t subject = action->subject;
    switch (PHRASES[action->kind].names) {
    case NAMES_DAMAGE_TYPE:
        return subject < 0 ? TR(ui, "damage") : TR(ui, "{1} damage", words_translate(ui, rules->damage_types[subject]));
    case NAMES_HEALTH: return TR(ui, "health");
    case NAMES_STORE:
        return wording_title(wording, action->of_pool ? rules->pools[subject].label : rules->resources[subject].label);
    case NAMES_MODIFIER:
        return subject < 0 ? TR(ui, "all passing effects") : wording_title(wording, rules->modifiers[subject].label);
    case NAMES_UNIT: {
        Words title = wording_title(wording, rules->types[subject].label);
        return action->count > 1 ? TR(ui, "{1} × {2}", words_number(ui, action->count), title) : title;
    }
    case NAMES_WEAPON: return wording_title(wording, rules->weapons[subject].label);
    case NAMES_UPGRADE: return wording_title(wording, rules->upgrades[subject].label);
    case NAMES_BIDDING: return words_translate(ui, BIDDINGS[subject]);
    case NAMES_NOTHING: break;
    }
    return words_verbatim("");
}

/* A resource or an upgrade goes to the target's player. */
static Words say_whom(const Wording *wording, const Action *action, Focus *focus) {
    Ui *ui = wording->ui;
    Names names = PHRASES[action->kind].names;
    Words whom = focus->is_crowd && focus->is_named ? TR(ui, "them") : focus->roles.target;
    focus->is_named = true;
    if (names != NAMES_UPGRADE && (names != NAMES_STORE || action->of_pool)) return whom;
    return strcmp(whom.utf8, focus->roles.self.utf8) ? TR(ui, "the owner of {1}", whom) : TR(ui, "its owner");
}

/* Only the placeholders that the phrase has are worded. */
static Words fill(const Wording *wording, const Action *action, Focus *focus, Words inner) {
    Ui *ui = wording->ui;
    const char *english = PHRASES[action->kind].english;
    Words values[PLACEHOLDERS + 1] = {
        [AMOUNT] = say_amount(wording, &action->amount),  [SUBJECT] = say_subject(wording, action),
        [DISTANCE] = wording_fixed(ui, action->distance), [SECONDS] = wording_seconds(ui, action->ticks),
        [COUNT] = words_number(ui, action->count),        [INNER] = inner};
    values[WHOM] = strstr(english, "{1}") ? say_whom(wording, action, focus) : words_verbatim("");
    values[CONDITION] = (action->kind == ACTION_IF ? wording_condition : wording_units)(wording, action->condition);
    values[QUANTITY] = action->amount.source == AMOUNT_PLAIN ? TR(ui, "{1} {2}", values[AMOUNT], values[SUBJECT])
                                                             : TR(ui, "{1} as {2}", values[AMOUNT], values[SUBJECT]);
    if (action->kind == ACTION_DAMAGE && action->amount.source == AMOUNT_OF_DAMAGE && action->subject < 0)
        values[QUANTITY] = values[AMOUNT];
    return words_fill(ui, words_translate(ui, english), values);
}

/* NOLINTBEGIN(misc-no-recursion): Speaker.actions_left bounds it */
static Words say_list(Speaker *speaker, const Action *list, Focus *focus);

static Words say_scope(Speaker *speaker, const Action *scope, Focus *focus) {
    const Wording *wording = speaker->wording;
    const char *english = PHRASES[scope->kind].english;
    if (english && strstr(english, "{7}")) {
        Words inner = say_list(speaker, scope->inner, focus);
        return inner.utf8 ? fill(wording, scope, focus, inner) : inner;
    }
    Roles roles = focus->roles;
    Focus within = {{roles.self, roles.self}, .is_crowd = false};
    if (scope->kind == ACTION_SWAP) within.roles.self = roles.target;
    if (english) within.roles.target = fill(wording, scope, focus, words_verbatim(""));
    within.is_crowd = english && strstr(english, "{8}");
    Words inner = say_list(speaker, scope->inner, &within);
    if (inner.utf8 && within.is_crowd && !within.is_named)
        inner = TR(wording->ui, "for {1}: {2}", within.roles.target, inner);
    return inner;
}

static Words say_action(Speaker *speaker, const Action *action, Focus *focus) {
    if (!speaker->actions_left--) return words_verbatim("…");
    if (action->kind >= ACTION_SELF) return say_scope(speaker, action, focus);
    if (action->kind == ACTION_RUN)
        return say_list(speaker, speaker->wording->rules->abilities[action->subject].actions, focus);
    return PHRASES[action->kind].english ? fill(speaker->wording, action, focus, words_verbatim("")) : (Words){0};
}

/* A semicolon ends a scope, which would otherwise seem to hold all that follows it. */
static Words say_list(Speaker *speaker, const Action *list, Focus *focus) {
    Ui *ui = speaker->wording->ui;
    Words said = {0};
    bool after_scope = false;
    for (const Action *action = list; action && speaker->actions_left >= 0; action = action->next) {
        Words next = say_action(speaker, action, focus);
        if (!next.utf8) continue;
        said = after_scope ? TR(ui, "{1}; {2}", said, next) : wording_append(ui, said, next);
        after_scope = action->kind >= ACTION_RUN;
    }
    return said;
}
/* NOLINTEND(misc-no-recursion) */

Words wording_actions(const Wording *wording, const Action *list, Roles roles) {
    return say_list(&(Speaker){wording, MAX_WORDED_ACTIONS}, list, &(Focus){.roles = roles});
}
