/* Running another program. */
#pragma once

#include "base/diag.h"

/* `arguments` start with the program's path and end with NULL. What it prints is dropped. False if it cannot be
 * started; otherwise it has ended, and `succeeded` says how. */
bool process_run(const char *const *arguments, bool *succeeded, Diag *diag);
