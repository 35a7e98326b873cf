#include "os/outputs.h"

#include "os/file.h"
#include "os/native.h"

#include <assert.h>
#include <stdatomic.h>
#include <string.h>

enum { MAX_OUTPUTS = 8 };

typedef struct Claim {
    Output output;
    bool guarded; /* it exists, and is not the input that it may replace */
    atomic_bool was_read;
} Claim;

/* Global, since inputs are read in many layers, and none of them may be missed. */
static Claim claims[MAX_OUTPUTS];
static int claim_count;

/* Files that do not exist yet are the same if their folders and their names are. */
static bool name_one_file(const char *path, const char *other) {
    NativeKind kind = native_entry(path).kind;
    /* A device such as /dev/null can take any number of outputs. */
    if (kind != NATIVE_MISSING) return kind == NATIVE_FILE && file_is_same(path, other);
    Arena scratch = {0};
    bool same = !strcmp(path_name(path), path_name(other)) &&
                file_is_same(path_folder(&scratch, path), path_folder(&scratch, other));
    arena_free(&scratch);
    return same;
}

static bool claim(const Output *output, Diag *diag) {
    for (const Claim *other = claims; other < claims + claim_count; other++)
        if (name_one_file(output->path, other->output.path))
            return diag_error(diag, (Where){.file = output->path}, "%s and %s name the same file; give each its own",
                              other->output.flag, output->flag);
    if (!file_can_write(output->path, diag)) return false;
    assert(claim_count < MAX_OUTPUTS);
    Claim *added = &claims[claim_count++];
    added->output = *output;
    added->guarded =
        file_size(output->path, &(size_t){0}) && !(output->continues && file_is_same(output->path, output->continues));
    added->was_read = false;
    return true;
}

bool outputs_claim(const Output *outputs, int count, Diag *diag) {
    bool claimed = true;
    claim_count = 0;
    for (const Output *output = outputs; output < outputs + count; output++)
        if (output->path && !claim(output, diag)) claimed = false;
    return claimed;
}

bool outputs_claim_one(const char *path, Diag *diag) {
    return outputs_claim(&(Output){"-o", path, NULL}, 1, diag);
}

bool outputs_replace_files(void) {
    for (const Claim *each = claims; each < claims + claim_count; each++)
        if (each->guarded) return true;
    return false;
}

void outputs_note_input(const char *path) {
    for (Claim *each = claims; path && each < claims + claim_count; each++)
        if (each->guarded && file_is_same(path, each->output.path)) each->was_read = true;
}

static bool spares_inputs(const Claim *checked, Diag *diag) {
    return !checked->was_read ||
           diag_error(diag, (Where){.file = checked->output.path},
                      "%s would replace this file, which is an input; choose another name", checked->output.flag);
}

bool outputs_check(Diag *diag) {
    bool spared = true;
    for (const Claim *each = claims; each < claims + claim_count; each++) spared = spares_inputs(each, diag) && spared;
    return spared;
}

bool outputs_allow(const char *path, Diag *diag) {
    for (const Claim *each = claims; each < claims + claim_count; each++)
        if (!strcmp(path, each->output.path)) return spares_inputs(each, diag);
    return true;
}
