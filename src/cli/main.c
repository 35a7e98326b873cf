/* Picks the subcommand, and turns its outcome into an exit status. */
#include "base/text.h"
#include "cli/subcommands.h"
#include "os/system.h"

#include <stdio.h>
#include <string.h>

typedef struct Subcommand {
    const char *name;
    const char *summary;
    SubcommandMain *main; /* it has one of these two */
    VerdictMain *verdict;
} Subcommand;

static const Subcommand SUBCOMMANDS[] = {
#ifdef MYRIAD_GRAPHICS
    {"menu", "open the main menu (the default)", .main = menu_main},
    {"play", "play a level or a saved game in a window", .main = play_main},
    {"edit", "open a level in the editor", .main = edit_main},
    {"shot", "draw one frame of a level, with no display", .main = shot_main},
    {"model", "import a model, and report on it or draw it", .main = model_main},
    {"adapters", "list the graphics cards and drivers", .main = adapters_main},
#endif
    {"run", "run a level or a saved game with no window", .main = run_main},
    {"replay", "watch a replay, or verify it", .verdict = replay_main},
#ifdef MYRIAD_NET
    {"serve", "host a match for others to join", .main = serve_main},
    {"join", "join a match that someone hosts", .verdict = join_main},
#endif
    {"new", "start a game of your own", .main = new_main},
    {"check", "report every error in a game or a level", .main = check_main},
#ifdef MYRIAD_PACK
    {"pack", "bake a game into a folder that runs on its own, or a site", .main = pack_main},
#endif
    {"bench", "time the sim", .main = bench_main},
    {"path", "answer Moving AI route queries", .main = path_main},
    {"generate", "make a fair skirmish map from a seed", .main = generate_main},
    {"import", "make a level from a heightmap or a Moving AI map", .main = import_main},
};

static void print_help(FILE *stream) {
    (void)fputs("Myriad: a real-time strategy engine for very large armies.\n\n"
                "usage: myriad [COMMAND [ARGUMENTS]]\n\n",
                stream);
    for (int index = 0; index < COUNT_OF(SUBCOMMANDS); index++)
        (void)fprintf(stream, "  %-10s %s\n", SUBCOMMANDS[index].name, SUBCOMMANDS[index].summary);
    (void)fputs("\n  --help     show this; `myriad COMMAND --help` shows a command's own flags\n"
                "  --version  show the version\n",
                stream);
}

static ExitStatus run_subcommand(const Subcommand *subcommand, int argc, char **argv, Diag *diag) {
    CliContext cli = {0};
    ExitStatus status = subcommand->verdict                        ? subcommand->verdict(&cli, argc, argv, diag)
                        : subcommand->main(&cli, argc, argv, diag) ? EXIT_DONE
                                                                   : EXIT_ERROR;
    cli_free(&cli);
    return status;
}

/* With no command, any flags are the menu's. */
static ExitStatus open_menu(int argc, char **argv, Diag *diag) {
    static char name[] = "menu";
    int menu = keywords_find(KEYWORDS(SUBCOMMANDS), span_of(name));
    if (menu < 0) {
        (void)fputs("myriad: this build has no window, so it needs a command\n\n", stderr);
        print_help(stderr);
        return EXIT_USAGE;
    }
    argv[0] = name;
    return run_subcommand(&SUBCOMMANDS[menu], argc, argv, diag);
}

static ExitStatus dispatch(int argc, char **argv, Diag *diag) {
    if (argc < 2) return open_menu(argc, argv, diag);
    if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h")) {
        print_help(stdout);
        return EXIT_DONE;
    }
    if (!strcmp(argv[1], "--version")) {
        (void)puts("myriad " MYRIAD_VERSION);
        return EXIT_DONE;
    }
    if (!strncmp(argv[1], "--", 2)) return open_menu(argc, argv, diag);
    int index = keywords_read(KEYWORDS(SUBCOMMANDS), span_of(argv[1]), "a command", diag);
    if (index < 0) return EXIT_USAGE;
    return run_subcommand(&SUBCOMMANDS[index], argc - 1, argv + 1, diag);
}

int main(int argc, char **argv) {
    system_prepare(argv);
    Diag diag = {0};
    return (int)output_finish(dispatch(argc, argv, &diag), &diag);
}
