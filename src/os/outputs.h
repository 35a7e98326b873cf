/* The files that a command was asked to write. Claiming them first means that a bad path is refused before the work
 * starts, and that no output replaces an input or another output, under any name. Write them with os/file.h. */
#pragma once

#include "base/diag.h"

typedef struct Output {
    const char *flag;      /* as messages name it: "--save" */
    const char *path;      /* NULL if it was not asked for; must outlive the command */
    const char *continues; /* the one input that it may replace, as a save does the save that it continues; or NULL */
} Output;

/* Call this before the command reads a file or starts a thread. It replaces any earlier claims, and changes no output.
 */
bool outputs_claim(const Output *outputs, int count, Diag *diag);
/* For a command whose one output is its -o. */
bool outputs_claim_one(const char *path, Diag *diag);
/* Call this once the inputs are read. False if one of them is a claimed output; file_begin refuses that too. */
bool outputs_check(Diag *diag);
/* Counts a file as an input. file_read does so itself, so this is for a file that a library opens. Takes NULL too. */
void outputs_note_input(const char *path);
/* Whether a claimed output would replace a file. If not, there is no need to note any input. */
bool outputs_replace_files(void);
