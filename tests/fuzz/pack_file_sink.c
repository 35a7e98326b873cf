#include "fuzz/pack_file_sink.h"

#include "fuzz/fuzz.h"

#include <string.h>

const Format PACK_FILE_FORMAT = {"MYRIAD_CRATE", "pack", 1};

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names */
bool __wrap_folder_make_for(const char *path, Diag *diag);
bool __wrap_file_replace(const char *path, const void *bytes, size_t size, Diag *diag);

bool __wrap_folder_make_for(const char *path, Diag *diag) {
    (void)diag;
    REQUIRE(!strncmp(path, PACK_FILE_FOLDER "/", strlen(PACK_FILE_FOLDER "/")) && !strchr(path, '\\'));
    for (const char *dots = path; (dots = strstr(dots, "/..")); dots++) REQUIRE(dots[3] && dots[3] != '/');
    return true;
}

bool __wrap_file_replace(const char *path, const void *bytes, size_t size, Diag *diag) {
    (void)bytes, (void)size;
    return __wrap_folder_make_for(path, diag);
}
/* NOLINTEND(bugprone-reserved-identifier) */
