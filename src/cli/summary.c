#include "cli/summary.h"

#include "match/scripts.h"
#include "view/query.h"

#include <inttypes.h>
#include <stdio.h>

static int32_t peak_army(const Match *match, int player) {
    return match_history(match)->players[player].peaks[MEASURE_ARMY];
}

static bool is_shown(const Match *match, int viewer, int player) {
    return viewer == SPECTATOR || match_seat(match, player).team == match_seat(match, viewer).team;
}

static int32_t count_alive(const Match *match, int viewer) {
    if (viewer == SPECTATOR) return match_alive(match);
    SCOPED Arena scratch = {0};
    View view = match_make_view(match, &scratch);
    match_view(match, viewer, &view);
    return view.units.count;
}

static void print_players_json(const Match *match, int viewer) {
    const char *separator = "";
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        Seat seat = match_seat(match, player);
        if (seat.controller == CONTROLLER_CLOSED || !is_shown(match, viewer, player)) continue;
        const PlayerEconomy *economy = match_economy(match, player);
        printf("%s{\"player\": %d, \"team\": %d, \"controller\": \"%s\", \"gathered\": %d, \"made\": %d, \"lost\": %d, "
               "\"peak_army\": %d",
               separator, player, seat.team, controller_name(seat.controller), economy->gathered, economy->made,
               economy->lost, peak_army(match, player));
        if (match_faction_name(match, player)) printf(", \"faction\": \"%s\"", match_faction_name(match, player));
        putchar('}');
        separator = ", ";
    }
}

static void print_options_json(const Match *match) {
    const Rules *rules = match_rules(match);
    for (int32_t i = 0; i < rules->option_count; i++)
        printf("%s\"%s\": \"%s\"", i ? ", " : ", \"options\": {", rules->options[i].name,
               rules->options[i].choices[match_choices(match)->options[i]]);
    if (rules->option_count) putchar('}');
}

void print_json_string(const char *text) {
    putchar('"');
    for (; *text; text++) printf((uint8_t)*text < ' ' || *text == '"' || *text == '\\' ? "\\u%04x" : "%c", *text);
    putchar('"');
}

bool summary_has_won(const Match *match, int player) {
    int winner = match_winner(match);
    return winner > 0 && match_seat(match, winner).team == match_seat(match, player).team;
}

static const char *mission_outcome(const Match *match) {
    return summary_has_won(match, 1) ? "passed" : match_winner(match) == MATCH_UNDECIDED ? "unfinished" : "failed";
}

static void print_mission_json(const Match *match) {
    const MissionLog *mission_log = match_mission_log(match);
    printf(", \"mission\": {\"outcome\": \"%s\", \"reason\": ", mission_outcome(match));
    print_json_string(mission_log->reason);
    printf(", \"objectives\": [");
    for (int32_t i = 0; i < mission_log->objective_count; i++) {
        printf("%s{\"name\": ", i ? ", " : "");
        print_json_string(mission_log->objectives[i].name);
        printf(", \"text\": ");
        print_json_string(mission_log->objectives[i].text);
        printf(", \"state\": \"%s\"}", objective_state_name((ObjectiveState)mission_log->objectives[i].state));
    }
    printf("]}");
}

static void print_mission(const Match *match) {
    const MissionLog *mission_log = match_mission_log(match);
    for (const Objective *item = mission_log->objectives; item < mission_log->objectives + mission_log->objective_count;
         item++)
        printf("%-9s %s\n", objective_state_name((ObjectiveState)item->state), item->text);
    printf("mission   %s%s%s\n", mission_outcome(match), mission_log->reason[0] ? ": " : "", mission_log->reason);
}

static void print_json(const Match *match, int viewer, const SummaryFigure *more) {
    printf("{\"ticks\": %d, \"checksum\": \"%016" PRIx64 "\", \"winner\": ", match_ticks(match), match_checksum(match));
    int winner = match_winner(match);
    if (winner == MATCH_UNDECIDED || winner == MATCH_DRAWN)
        printf("null");
    else
        printf("%d", winner);
    printf(", \"alive\": %d, \"players\": [", count_alive(match, viewer));
    print_players_json(match, viewer);
    printf("], \"script_faults\": %d", match_script_report(match)->error_count);
    print_options_json(match);
    for (; more && more->name; more++) printf(", \"%s\": %" PRId64, more->name, more->value);
    if (match_level(match)->script.path) print_mission_json(match);
    printf("}\n");
}

static void print_summary(const Match *match, int viewer) {
    int32_t ticks = match_ticks(match);
    printf("ticks     %d (%.1f s)\n", ticks, (double)ticks / TICKS_PER_SECOND);
    printf("checksum  %016" PRIx64 "\n", match_checksum(match));
    int winner = match_winner(match);
    if (winner == MATCH_UNDECIDED || winner == MATCH_DRAWN)
        printf("winner    %s\n", winner == MATCH_DRAWN && !match_mission_log(match)->ending ? "none: a draw" : "none");
    else
        printf("winner    player %d\n", winner);
    printf("alive     %d\n", count_alive(match, viewer));
    for (int player = 1; player < PLAYER_NUMBERS; player++) {
        Controller controller = match_seat(match, player).controller;
        if ((!controller_is_ai(controller) && controller != CONTROLLER_BOT) || !is_shown(match, viewer, player))
            continue;
        const PlayerEconomy *economy = match_economy(match, player);
        printf("player %-2d %s", player, controller_name(controller));
        if (match_faction_name(match, player)) printf(" (%s)", match_faction_name(match, player));
        printf(" gathered %d, made %d, lost %d; its army peaked at %d\n", economy->gathered, economy->made,
               economy->lost, peak_army(match, player));
    }
    if (match_level(match)->script.path) print_mission(match);
}

void summary_print(const Match *match, int viewer, bool json, const SummaryFigure *more) {
    if (json)
        print_json(match, viewer, more);
    else
        print_summary(match, viewer);
}

bool summary_check_mission(const Match *match, Diag *diag) {
    const char *error = match_mission_error(match);
    const char *whose = error ? "mission" : "game";
    if (!error) error = match_game_script_error(match);
    return !error || diag_error(diag, NOWHERE, "the %s's script failed%s%s", whose,
                                error[0] ? " at " : " before the game was saved", error);
}

void summary_print_messages(const Match *match, int32_t *shown) {
    const ScriptStatusReport *report = match_script_report(match);
    int32_t lost = report->message_count - *shown - SCRIPT_MAX_MESSAGES;
    if (lost > 0)
        (void)fprintf(stderr, "(%d lines are left out: a tick shows its last %d)\n", lost, SCRIPT_MAX_MESSAGES);
    for (*shown += int_max(lost, 0); *shown < report->message_count; ++*shown) {
        const ScriptMessage *message = &report->messages[*shown % SCRIPT_MAX_MESSAGES];
        if (!message->error) (void)fprintf(stderr, "[%.1f s] ", (double)match_ticks(match) / TICKS_PER_SECOND);
        (void)fprintf(stderr, "%s\n", message->text);
    }
}

bool trace_begin(Trace *trace, Arena *arena, const Match *match, const char *path, Diag *diag) {
    if (!file_begin(&trace->file, path, diag)) return false;
    trace->view = match_make_view(match, arena);
    (void)fputs("tick,id,player,type,x,z,radius,hp,order\n", trace->file.stream);
    return true;
}

static double tiles(Fixed distance) {
    return (double)distance / FIXED_ONE;
}

bool trace_sample(Trace *trace, const Match *match) {
    const ViewUnits *units = &trace->view.units;
    match_view(match, SPECTATOR, &trace->view);
    for (int32_t slot = 0; slot < trace->view.capacity; slot++) {
        int32_t row = view_row_of_slot(&trace->view, slot);
        if (row == NO_VIEW_ROW) continue;
        const UnitType *type = &match_rules(match)->types[units->type[row]];
        (void)fprintf(trace->file.stream, "%d,%d,%d,%s,%.4f,%.4f,%.4f,%d,%s\n", match_ticks(match), units->id[row],
                      units->player[row], type->name, tiles(units->at[row].x), tiles(units->at[row].z),
                      tiles(type->radius), units->health[row], order_name((Order)units->order[row]));
    }
    return !ferror(trace->file.stream);
}
