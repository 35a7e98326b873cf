/* Picks the subcommand, and turns its outcome into an exit status. */
#include "base/text.h"
#include "cli/output.h"
#include "cli/subcommands.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

typedef struct Subcommand {
    const char *name;
    SubcommandMain *main;
    const char *summary;
} Subcommand;

static const Subcommand SUBCOMMANDS[] = {
#ifdef MYRIAD_GRAPHICS
    {"menu", menu_main, "open the main menu, as no command does"},
    {"play", play_main, "play a level in a window"},
    {"edit", edit_main, "open a level in the editor"},
    {"shot", shot_main, "draw one frame of a level, with no display"},
    {"model", model_main, "import a model, and report on it or draw it"},
#endif
    {"run", run_main, "run a level with no window"},
    {"new", new_main, "start a game of your own"},
    {"check", check_main, "report every fault in a game or a level"},
    {"bench", bench_main, "time the sim"},
    {"path", path_main, "answer Moving AI route queries"},
    {"generate", generate_main, "make a fair skirmish map from a seed"},
    {"import", import_main, "make a level from a heightmap or a Moving AI map"},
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
    return SUBCOMMANDS[menu].main(argc, argv, diag) ? EXIT_DONE : EXIT_FAULT;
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
    return SUBCOMMANDS[index].main(argc - 1, argv + 1, diag) ? EXIT_DONE : EXIT_FAULT;
}

int main(int argc, char **argv) {
    /* These would end the process in the middle of a write, with no message and a draft file left behind. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);

    Diag diag = {0};
    return (int)output_finish(dispatch(argc, argv, &diag), &diag);
}
