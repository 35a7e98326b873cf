/* The shared library finds the default game from where it was itself loaded, so an installed tree can be moved. */
#include "myriad/myriad.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char folder[PATH_MAX + sizeof "/myriad/game"];

/* As it loads, since the loader's path may be relative to a working directory that later changes. */
__attribute__((constructor)) static void find_default_game(void) {
    Dl_info library;
    char path[PATH_MAX];
    if (!dladdr(folder, &library) || !realpath(library.dli_fname, path)) return;
    *strrchr(path, '/') = 0;
    (void)snprintf(folder, sizeof folder, "%s/myriad/game", path);
}

const char *myr_default_game(void) {
    return folder;
}
