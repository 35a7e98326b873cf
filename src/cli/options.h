/* Command-line parsing. A subcommand lists its flags, each pointing at a variable that holds its default. That one list
 * gives the parsing and the --help, from which packaging/ makes the man page and the completion. */
#pragma once

#include "base/diag.h"
#include "base/text.h"

#include <stdint.h>

typedef struct Flag Flag;
typedef bool FlagReader(const Flag *flag, const char *text, Diag *diag);

struct Flag {
    const char *name;  /* without the dashes */
    char letter;       /* the short form, or 0 */
    const char *value; /* what the help calls the value; NULL if the flag takes none */
    const char *help;
    bool required;
    const char *needs; /* the name of a flag without which this one does nothing, or NULL */
    FlagReader *read;
    void *into;
    int32_t low, high; /* of a number */
};

typedef struct Size {
    int32_t width, height;
} Size;

Flag flag_switch(const char *name, const char *help, bool *into);
Flag flag_text(const char *name, const char *value, const char *help, const char **into);
Flag flag_count(const char *name, const char *value, const char *help, int32_t low, int32_t high, int32_t *into);
/* `choices` is like "auto|scalar|simd", and `into` gets the place of the one that was given. */
Flag flag_choice(const char *name, const char *choices, const char *help, int *into);
/* `value` is like "X,Z,DISTANCE", and `into` has room for as many numbers. */
Flag flag_distances(const char *name, const char *value, const char *help, Fixed *into);
Flag flag_required(Flag flag);
Flag flag_needing(const char *other, Flag flag);

/* These mean the same to every command that has them; context.h has the rest. */
Flag flag_json(bool *into);
Flag flag_seconds(const char *help, int32_t *ticks);
Flag flag_every(int32_t *ticks);
Flag flag_size(const char *help, int32_t largest_side, Size *into);
/* -o and --output, which is required. */
Flag flag_output(const char *value, const char *help, const char **into);

typedef struct Usage {
    const char *operand; /* the name of the one argument that is not a flag, or NULL if there is none */
    const char *about;
    const Flag *flags;
    int flag_count;
} Usage;

/* Returns the operand. After --help or bad usage it ends the process, so call it before anything is allocated. */
const char *options_parse(int argc, char **argv, const Usage *usage);

/* Ends the process as bad usage of `command`, for an error that only the command can see. */
_Noreturn void options_refuse(const char *command, const char *message);

/* What the program says besides its results: progress, errors and the exit status. */

typedef enum ExitStatus { EXIT_DONE, EXIT_ERROR, EXIT_USAGE, EXIT_DIVERGED } ExitStatus;

/* Prints the errors. A result that did not reach standard output is one more, and turns done into an error. */
ExitStatus output_finish(ExitStatus status, Diag *diag);

/* A line on stderr that counts up, if that is a terminal and the job takes a while. Set `what` and `total`. */
typedef struct Progress {
    const char *what;
    int64_t total;
    int64_t due_ns;
    bool shown;
} Progress;

void progress_update(Progress *progress, int64_t done);
void progress_end(Progress *progress);
