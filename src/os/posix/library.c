#include "os/library.h"

#include <dlfcn.h>
#include <stdio.h>

#ifdef __APPLE__
#define FILE_NAME "lib%s.%d.dylib"
#else
#define FILE_NAME "lib%s.so.%d"
#endif

SharedLibrary *shared_library_open(const char *name, int version, Diag *diag) {
    char file[FILENAME_MAX];
    (void)snprintf(file, sizeof file, FILE_NAME, name, version);
    SharedLibrary *library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
    if (!library) diag_error(diag, NOWHERE, "%s", dlerror());
    return library;
}

AnyFunction shared_library_function(SharedLibrary *library, const char *name) {
    return (AnyFunction)dlsym(library, name);
}
