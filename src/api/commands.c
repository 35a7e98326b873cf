/* The C API's commands: parses words such as "then build depot" by the table of verbs, and submits the result. */
#include "api/state.h"
#include "match/aliases.h"
#include "view/command_codec.h"
#include "view/command_words.h"

/* `aim` is that of the function that was called. */
static bool read_words(const Rules *rules, const char *words, int aim, Command *command, Diag *diag) {
    Span rest = span_of(words ? words : "");
    Span word = span_take_word(&rest);
    command->append = span_is(word, "then");
    const Verb *verb = verb_read(command->append ? span_take_word(&rest) : word, ~0, "a command", diag);
    if (!verb) return false;
    command->kind = verb_kind(verb);
    /* Other verbs that never wait ignore `then`, but one that cannot be undone must not surprise the caller. */
    if (command->append && verb->button.confirms)
        return diag_error(diag, NOWHERE, "`%s` happens at once, so it cannot follow `then`", verb->word);
    if (!command_take_subject(rules, &rest, command, diag)) return false;
    command->swarm = span_take_if(&rest, "swarm");
    if (!command_check_swarm(command, NOWHERE, diag)) return false;
    int aims = command_aims(command, rules);
    command->at_goal = aim == AIM_PLACE && command->kind == COMMAND_UNLOAD;
    const char *suffix = aims & AIM_NOTHING ? "" : aims & AIM_PLACE ? "_at" : "_on";
    if (!(aims & aim))
        return diag_error(diag, NOWHERE, "%s is a command for myr_command%s", span_quote(span_of(words)).text, suffix);
    return span_expect_end(rest, diag);
}

/* Turns the program's unit numbers, which may come from any player's view, into ids. */
static void submit_by_ids(Match *match, Command command) {
    SCOPED Arena scratch = {0};
    UnitId *ids = ARENA_RAW_ARRAY(&scratch, UnitId, command.unit_count);
    for (int32_t i = 0; i < command.unit_count; i++)
        ids[i] = alias_to_id(match, ALIASES_OF_PROGRAM, SPECTATOR, command.units[i]);
    command.units = ids;
    command.target = alias_to_id(match, ALIASES_OF_PROGRAM, SPECTATOR, command.target);
    match_submit(match, &command);
}

static bool submit(MyrMatch *match, const char *words, int aim, size_t count, Command command) {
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
    if (!count && !verb_has(command.kind, VERB_NEEDS_NO_UNITS)) return true;
    if (!match_has_room_for(match->match, &command))
        return diag_error(api_error(), NOWHERE, "a tick takes at most %d commands, which name at most %d units in all",
                          TURN_MAX_COMMANDS, TURN_MAX_UNITS);
    submit_by_ids(match->match, command);
    return true;
}

bool myr_command(MyrMatch *match, int player, const char *words, const MyrUnit *units, size_t count) {
    return submit(match, words, AIM_NOTHING, count, (Command){.player = player, .units = units});
}

static bool read_place(const MyrMatch *match, double x, double z, Point *place) {
    return api_point(match, x, z, place) ||
           diag_error(api_error(), NOWHERE, "(%g, %g) is off the map, which is %d by %d tiles", x, z,
                      myr_match_width(match), myr_match_depth(match));
}

bool myr_command_at(MyrMatch *match, int player, const char *words, const MyrUnit *units, size_t count, double x,
                    double z) {
    Command command = {.player = player, .units = units};
    return read_place(match, x, z, &command.goal) && submit(match, words, AIM_PLACE, count, command);
}

bool myr_command_along(MyrMatch *match, int player, const char *words, const MyrUnit *units, size_t count, double x0,
                       double z0, double x1, double z1) {
    Command command = {.player = player, .units = units, .in_line = true};
    return read_place(match, x0, z0, &command.goal) && read_place(match, x1, z1, &command.line_end) &&
           submit(match, words, AIM_LINE, count, command);
}

bool myr_command_on(MyrMatch *match, int player, const char *words, const MyrUnit *units, size_t count,
                    MyrUnit target) {
    /* The goal is off the map, so that a rally on what is no deposit is refused. */
    Command command = {.player = player, .units = units, .goal = {-1, -1}, .target = target};
    return submit(match, words, AIM_UNIT, count, command);
}
