#include "cli/subcommands.h"

bool edit_main(int argc, char **argv, Diag *diag) {
    (void)argc;
    return diag_error(diag, NOWHERE, "`%s` is not built yet", argv[0]);
}
