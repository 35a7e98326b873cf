#include "os/library.h"

#include <stdio.h>
#include <windows.h>

SharedLibrary *shared_library_open(const char *name, int version, Diag *diag) {
    char file[MAX_PATH];
    (void)snprintf(file, sizeof file, "%s-%d.dll", name, version);
    /* Only the program's folder and the system's are searched, and not the working one, which may be a stranger's. */
    HMODULE library = LoadLibraryExA(file, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!library) diag_error(diag, NOWHERE, "%s cannot be loaded (Windows error %lu)", file, GetLastError());
    return (SharedLibrary *)library;
}

AnyFunction shared_library_function(SharedLibrary *library, const char *name) {
    return (AnyFunction)GetProcAddress((HMODULE)library, name);
}
