#include "cli/options.h"

#include "os/clock.h"
#include "os/system.h"

#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FLAGS = 24,
    /* getopt_long names a flag by a code: its letter if it has one, else this plus its index. */
    FIRST_LONG_CODE = 256,
    OPERAND_CODE = 1,
    HELP_COLUMN = 30,
};

typedef struct Grammar {
    struct option longs[MAX_FLAGS + 2];
    char shorts[2 * MAX_FLAGS + 4];
} Grammar;

static int flag_code(const Usage *usage, int index) {
    return usage->flags[index].letter ? usage->flags[index].letter : FIRST_LONG_CODE + index;
}

static Grammar grammar_for(const Usage *usage) {
    /* The dash lets flags follow the operand whatever the environment says; the colon leaves messages to us. */
    Grammar grammar = {.longs = {{"help", no_argument, NULL, 'h'}}, .shorts = "-:h"};
    char *next_short = grammar.shorts + strlen(grammar.shorts);
    assert(usage->flag_count <= MAX_FLAGS);
    for (int index = 0; index < usage->flag_count; index++) {
        const Flag *flag = &usage->flags[index];
        grammar.longs[index + 1] =
            (struct option){flag->name, flag->value ? required_argument : no_argument, NULL, flag_code(usage, index)};
        if (flag->letter) *next_short++ = flag->letter;
        if (flag->letter && flag->value) *next_short++ = ':';
    }
    return grammar;
}

/* As one would type it: "--seconds S", "-o LEVEL". */
static Phrase flag_spelling(const Flag *flag) {
    Phrase phrase;
    (void)snprintf(phrase.text, sizeof phrase.text, "-%c%s%s%s", flag->letter ? flag->letter : '-',
                   flag->letter ? "" : flag->name, flag->value ? " " : "", flag->value ? flag->value : "");
    return phrase;
}

static _Noreturn void show_help(const char *command, const Usage *usage) {
    printf("usage: myriad %s", command);
    if (usage->operand) printf(" %s", usage->operand);
    for (int index = 0; index < usage->flag_count; index++)
        if (usage->flags[index].required) printf(" %s", flag_spelling(&usage->flags[index]).text);
    printf(" [FLAGS]\n\n%s\n\n", usage->about);
    for (int index = 0; index < usage->flag_count; index++)
        printf("  %-*s  %s\n", HELP_COLUMN, flag_spelling(&usage->flags[index]).text, usage->flags[index].help);
    printf("  %-*s  show this\n", HELP_COLUMN, "--help");
    exit((int)output_finish(EXIT_DONE, &(Diag){0}));
}

static _Noreturn void show_misuse(const char *command, const Diag *diag) {
    (void)fprintf(stderr, "%sSee `myriad %s --help`.\n", diag->text, command);
    exit(EXIT_USAGE);
}

void options_refuse(const char *command, const char *message) {
    Diag diag = {0};
    diag_error(&diag, NOWHERE, "%s", message);
    show_misuse(command, &diag);
}

static int find_flag(const Usage *usage, int code) {
    for (int index = 0; index < usage->flag_count; index++)
        if (flag_code(usage, index) == code) return index;
    return -1;
}

static int find_named(const Usage *usage, Span name) {
    for (int index = 0; index < usage->flag_count; index++)
        if (span_is(name, usage->flags[index].name)) return index;
    return -1;
}

/* The "seconds" of "--seconds=5". */
static Span name_in(const char *argument) {
    argument += strspn(argument, "-");
    return (Span){.bytes = argument, .size = (int)strcspn(argument, "=")};
}

/* getopt_long takes the start of a name too, but a script that relied on it would break when a flag is added. */
static bool is_abbreviated(const Flag *flag, const char *argument) {
    return !strncmp(argument, "--", 2) && !span_is(name_in(argument), flag->name);
}

static void refuse_unknown(const char *command, const char *argument, const char *meant, Diag *diag) {
    Phrase quoted = span_quote((Span){.bytes = argument, .size = (int)strcspn(argument, "=")});
    if (meant)
        diag_error(diag, NOWHERE, "`%s` has no flag %s; did you mean `--%s`?", command, quoted.text, meant);
    else
        diag_error(diag, NOWHERE, "`%s` has no flag %s", command, quoted.text);
}

/* Says why getopt_long turned `argument` down. */
static void explain_refusal(const char *command, const Usage *usage, const char *argument, Diag *diag) {
    int index = find_flag(usage, optopt);
    if (index >= 0) {
        const Flag *flag = &usage->flags[index];
        diag_error(diag, NOWHERE, "%s %s; write `%s`", span_quote(span_of(argument)).text,
                   flag->value ? "needs a value" : "takes no value", flag_spelling(flag).text);
        return;
    }
    Suggestion suggestion = {.word = name_in(argument)};
    for (index = 0; index < usage->flag_count; index++) suggestion_offer(&suggestion, usage->flags[index].name);
    refuse_unknown(command, argument, suggestion.best, diag);
}

static void take_operand(const Usage *usage, const char *argument, const char **operand, Diag *diag) {
    if (!usage->operand || *operand)
        diag_error(diag, NOWHERE, "unexpected argument %s", span_quote(span_of(argument)).text);
    *operand = argument;
}

static void report_missing_flags(const char *command, const Usage *usage, const bool *given, Diag *diag) {
    for (int index = 0; index < usage->flag_count; index++) {
        const Flag *flag = &usage->flags[index];
        if (flag->required && !given[index])
            diag_error(diag, NOWHERE, "`%s` needs `%s`", command, flag_spelling(flag).text);
        if (!flag->needs || !given[index]) continue;
        int needed = find_named(usage, span_of(flag->needs));
        if (needed >= 0 && !given[needed])
            diag_error(diag, NOWHERE, "--%s needs `%s`", flag->name, flag_spelling(&usage->flags[needed]).text);
    }
}

const char *options_parse(int argc, char **argv, const Usage *usage) {
    Grammar grammar = grammar_for(usage);
    const char *command = argv[0];
    const char *operand = NULL;
    bool given[MAX_FLAGS] = {false};
    Diag diag = {0};

    while (!diag.count) {
        const char *argument = argv[optind];
        int code = getopt_long(argc, argv, grammar.shorts, grammar.longs, NULL);
        int index = find_flag(usage, code);
        if (code == -1) break;
        if (code == 'h') show_help(command, usage);
        if (code == OPERAND_CODE)
            take_operand(usage, optarg, &operand, &diag);
        else if (index < 0)
            explain_refusal(command, usage, argument, &diag);
        else if (is_abbreviated(&usage->flags[index], argument))
            refuse_unknown(command, argument, usage->flags[index].name, &diag);
        else
            given[index] = usage->flags[index].read(&usage->flags[index], optarg, &diag);
    }
    while (!diag.count && optind < argc) take_operand(usage, argv[optind++], &operand, &diag);
    if (diag.count) show_misuse(command, &diag);

    if (usage->operand && (!operand || !operand[0]))
        diag_error(&diag, NOWHERE, "`%s` needs a %s", command, usage->operand);
    report_missing_flags(command, usage, given, &diag);
    if (diag.count) show_misuse(command, &diag);
    return operand;
}

enum { PROGRESS_PERIOD_NS = 500 * NS_PER_MS };

ExitStatus output_finish(ExitStatus status, Diag *diag) {
    if (fflush(stdout) || ferror(stdout)) {
        diag_error(diag, NOWHERE, "cannot write to standard output: %s", strerror(errno ? errno : EIO));
        if (status == EXIT_DONE) status = EXIT_ERROR;
    }
    system_report_errors(diag->text);
    if (diag_is_full(diag)) (void)fputs("myriad: there may be more errors; fix these first\n", stderr);
    return status;
}

void progress_update(Progress *progress, int64_t done) {
    int64_t now = clock_now_ns();
    if (now < progress->due_ns) return;
    if (progress->due_ns && system_has_terminal()) {
        (void)fprintf(stderr, "\r%s %" PRId64 " of %" PRId64, progress->what, done, progress->total);
        progress->shown = true;
    }
    progress->due_ns = now + PROGRESS_PERIOD_NS;
}

void progress_end(Progress *progress) {
    if (progress->shown) (void)fputs("\r\033[K", stderr);
    progress->shown = false;
}
