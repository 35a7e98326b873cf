/* Commands from their words. */
#include "api/state.h"
#include "match/aliases.h"

/* What a command is aimed at, which is also the function that takes it. */
typedef enum Aim { AIM_NONE = 1, AIM_PLACE = 2, AIM_UNIT = 4 } Aim;

/* Reads the word after the verb. */
typedef bool ObjectReader(const Rules *rules, Span word, Command *command, Diag *diag);

/* Offers `name` as a suggestion unless it is the word. */
static bool is_meant(Suggestion *suggestion, const char *name) {
    if (span_is(suggestion->word, name)) return true;
    suggestion_offer(suggestion, name);
    return false;
}

static bool refuse_name(const Suggestion *suggestion, const char *what, Diag *diag) {
    return diag_error(diag, NOWHERE, "expected %s of the rules, but found %s%s", what,
                      span_quote(suggestion->word).text, suggestion_phrase(suggestion).text);
}

static bool read_product(const Rules *rules, Span word, Command *command, Diag *diag) {
    Suggestion suggestion = {.word = word};
    command->count = 1;
    for (command->product = 0; command->product < rules->type_count; command->product++)
        if (is_meant(&suggestion, rules->types[command->product].name)) return true;
    for (command->product = FIRST_UPGRADE; command->product < FIRST_UPGRADE + rules->upgrade_count; command->product++)
        if (is_meant(&suggestion, rules->upgrades[command->product - FIRST_UPGRADE].name)) return true;
    return refuse_name(&suggestion, "a unit or an upgrade", diag);
}

static bool read_ability(const Rules *rules, Span word, Command *command, Diag *diag) {
    Suggestion suggestion = {.word = word};
    for (command->ability = 0; command->ability < rules->ability_count; command->ability++)
        if (is_meant(&suggestion, rules->abilities[command->ability].name)) return true;
    return refuse_name(&suggestion, "an ability", diag);
}

static bool read_stance(const Rules *rules, Span word, Command *command, Diag *diag) {
    static const char *const STANCES[] = {
        [STANCE_AGGRESSIVE] = "aggressive", [STANCE_DEFENSIVE] = "defensive", [STANCE_HOLD_FIRE] = "hold-fire"};
    (void)rules;
    int stance = keywords_read(KEYWORDS(STANCES), word, "a stance", diag);
    command->stance = (Stance)stance;
    return stance >= 0;
}

static bool read_switch(const Rules *rules, Span word, Command *command, Diag *diag) {
    static const char *const ANSWERS[] = {"no", "yes"};
    (void)rules;
    command->count = keywords_read(KEYWORDS(ANSWERS), word, "an answer", diag);
    return command->count >= 0;
}

static const struct Verb {
    const char *word;
    CommandKind kind;
    int aims;
    ObjectReader *read_object;
} VERBS[] = {
    {"move", COMMAND_MOVE, AIM_PLACE, NULL},
    {"attack-move", COMMAND_ATTACK_MOVE, AIM_PLACE, NULL},
    {"patrol", COMMAND_PATROL, AIM_PLACE, NULL},
    {"rally", COMMAND_RALLY, AIM_PLACE, NULL},
    {"build", COMMAND_BUILD, AIM_PLACE, read_product},
    {"cast", COMMAND_CAST, AIM_PLACE | AIM_NONE, read_ability},
    {"attack", COMMAND_ATTACK, AIM_UNIT, NULL},
    {"gather", COMMAND_GATHER, AIM_UNIT, NULL},
    {"repair", COMMAND_REPAIR, AIM_UNIT, NULL},
    {"stop", COMMAND_STOP, AIM_NONE, NULL},
    {"hold", COMMAND_HOLD, AIM_NONE, NULL},
    {"stance", COMMAND_STANCE, AIM_NONE, read_stance},
    {"make", COMMAND_MAKE, AIM_NONE, read_product},
    {"cancel", COMMAND_CANCEL, AIM_NONE, NULL},
    {"repeat", COMMAND_REPEAT, AIM_NONE, read_switch},
    {"resign", COMMAND_RESIGN, AIM_NONE, NULL},
};

static bool read_words(const Rules *rules, const char *words, Aim aim, Command *command, Diag *diag) {
    Span rest = span_of(words ? words : "");
    Span word = span_take_word(&rest);
    command->append = span_is(word, "then");
    int index = keywords_read(KEYWORDS(VERBS), command->append ? span_take_word(&rest) : word, "a command", diag);
    if (index < 0) return false;
    const struct Verb *verb = &VERBS[index];
    command->kind = verb->kind;
    if (verb->kind == COMMAND_CANCEL) command->count = -1;
    if (verb->read_object && !verb->read_object(rules, span_take_word(&rest), command, diag)) return false;
    int aims = verb->kind == COMMAND_CAST && rules->abilities[command->ability].range ? AIM_PLACE : verb->aims;
    if (!(aims & (int)aim))
        return diag_error(diag, NOWHERE, "%s is a command for myr_command%s", span_quote(span_of(words)).text,
                          aims == AIM_PLACE  ? "_at"
                          : aims == AIM_UNIT ? "_on"
                                             : "");
    return span_expect_end(rest, diag);
}

/* A program may have its numbers from any view. */
static void submit_by_ids(Match *match, Command command) {
    Arena scratch = {0};
    UnitId *ids = ARENA_RAW_ARRAY(&scratch, UnitId, command.unit_count);
    for (int32_t i = 0; i < command.unit_count; i++)
        ids[i] = alias_to_id(match, ALIASES_OF_PROGRAM, SPECTATOR, command.units[i]);
    command.units = ids;
    command.target = alias_to_id(match, ALIASES_OF_PROGRAM, SPECTATOR, command.target);
    match_submit(match, &command);
    arena_free(&scratch);
}

static bool submit(MyrMatch *match, const char *words, Aim aim, size_t count, Command command) {
    if (!api_check_player(match, command.player)) return false;
    if (count > MAX_UNITS) return diag_error(api_error(), NOWHERE, "a command names at most %d units", MAX_UNITS);
    if (count && !command.units)
        return diag_error(api_error(), NOWHERE, "a command's `units` is NULL, but its `count` is not 0");
    command.unit_count = (int32_t)count;
    Diag diag = {0};
    if (!read_words(&match->rules, words, aim, &command, &diag)) {
        *api_error() = diag;
        return false;
    }
    /* A bot's list is often empty, which is no error. */
    if (count || command.kind == COMMAND_RESIGN) submit_by_ids(match->match, command);
    return true;
}

bool myr_command(MyrMatch *match, int player, const char *words, const MyrUnit *units, size_t count) {
    return submit(match, words, AIM_NONE, count, (Command){.player = player, .units = units});
}

bool myr_command_at(MyrMatch *match, int player, const char *words, const MyrUnit *units, size_t count, double x,
                    double z) {
    Command command = {.player = player, .units = units};
    if (!api_point(match, x, z, &command.goal))
        return diag_error(api_error(), NOWHERE, "(%g, %g) is off the map, which is %d by %d tiles", x, z,
                          myr_match_width(match), myr_match_depth(match));
    return submit(match, words, AIM_PLACE, count, command);
}

bool myr_command_on(MyrMatch *match, int player, const char *words, const MyrUnit *units, size_t count,
                    MyrUnit target) {
    return submit(match, words, AIM_UNIT, count, (Command){.player = player, .units = units, .target = target});
}
