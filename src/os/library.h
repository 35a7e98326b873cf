/* Shared libraries that are opened at run time, as dlopen and LoadLibrary do, so that the program starts without them.
 */
#pragma once

#include "base/diag.h"

typedef struct SharedLibrary SharedLibrary;
/* Any function. Cast it to its own type before calling it. */
typedef void (*AnyFunction)(void);

/* "vulkan" and 1 open libvulkan.so.1, libvulkan.1.dylib or vulkan-1.dll. NULL if that fails. A library is never closed,
 * since drivers leave threads and exit handlers behind. */
SharedLibrary *shared_library_open(const char *name, int version, Diag *diag);
/* NULL if it has none of that name. */
AnyFunction shared_library_function(SharedLibrary *library, const char *name);
