/* `myriad play`: a level or a saved game in a window. */
#include "cli/desktop.h"
#include "cli/subcommands.h"

#include <string.h>

/* 0 if --players names none. */
static int first_listed_person(const Wiring *wiring) {
    for (int player = 1; player <= wiring->seats_given; player++)
        if (wiring->seats[player].controller == CONTROLLER_NONE && match_level_seats(&wiring->level, player))
            return player;
    return 0;
}

static bool plan_match(Wiring *wiring, int asked, MatchPlan *plan, Diag *diag) {
    const Level *level = &wiring->level;
    int player;
    if (!drawing_find_player(level, asked, &player, diag)) return false;
    bool mission = level->script.path;
    if (!wiring->seats_given) {
        for (int other = 1; other < PLAYER_NUMBERS; other++)
            if (!mission && other != player && level->starts[other].given && !level->seats[other])
                wiring->seats[other].controller = CONTROLLER_NORMAL;
        if (player != SPECTATOR) wiring->seats[player].controller = CONTROLLER_NONE;
    } else if (asked && wiring->seats[asked].controller != CONTROLLER_NONE) {
        return diag_error(diag, NOWHERE, "--player asks for player %d, but --players gives that seat to `%s`", asked,
                          controller_name(wiring->seats[asked].controller));
    }
    *plan = (MatchPlan){.level = level, .player = asked ? player : 0};
    if (mission && !asked) plan->player = first_listed_person(wiring);
    memcpy(plan->seats, wiring->seats, sizeof plan->seats);
    return true;
}

/* Resuming it here tells of an error before any window opens. */
static bool play_saved(Desktop *desktop, const char *path, int asked, Diag *diag) {
    Wiring *wiring = &desktop->wiring;
    if (!wiring_resume(wiring, path, diag) || !wiring_load_rules(wiring, diag)) return false;
    Controller controller = match_seat(wiring->match, asked).controller;
    if (asked && controller != CONTROLLER_NONE)
        return diag_error(diag, (Where){.file = path}, "--player asks for player %d, but that seat was saved as `%s`",
                          asked, controller_name(controller));
    return desktop_run(desktop, &(MatchPlan){.save_path = path, .player = asked}, diag);
}

static bool play_level(Desktop *desktop, const char *path, int asked, Diag *diag) {
    Wiring *wiring = &desktop->wiring;
    MatchPlan plan;
    return wiring_load_rules(wiring, diag) && wiring_load_level(wiring, path, diag) &&
           plan_match(wiring, asked, &plan, diag) && wiring_start_machine(wiring, diag) &&
           desktop_run(desktop, &plan, diag);
}

bool play_main(int argc, char **argv, Diag *diag) {
    Desktop desktop = {0};
    Wiring *wiring = &desktop.wiring;
    int32_t asked = 0;
    Flag flags[] = {
        [DESKTOP_FLAG_COUNT] = flag_players(wiring),
        flag_player("whose army to command (default: the first that is `none` in --players)", &asked),
        flag_seed(wiring),
    };
    desktop_flags(&desktop, flags);
    const Usage usage = {
        "LEVEL",
        "Plays a level or a saved game in a window. Without --players, ai:normal takes every start place but yours,\n"
        "unless the level has a script.",
        flags, COUNT_OF(flags)};
    const char *path = wiring->operand = options_parse(argc, argv, &usage);

    bool done = desktop_claim_outputs(&desktop, diag) &&
                (wiring_is_saved_game(path) ? play_saved : play_level)(&desktop, path, asked, diag);
    wiring_free(wiring);
    return done;
}
