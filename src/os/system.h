/* The machine and the process: CPU features, core count, peak memory, set-up, signals, and running another program. */
#pragma once

#include "base/diag.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Makes systems alike: a write that cannot be made fails rather than ending the process, lines end with \n alone and go
 * to the console that started the program, and the paths in main's `arguments` have forward slashes. */
void system_prepare(char **arguments);
/* Writes the errors that end the program to standard error. On Windows a program that was started by a click has none,
 * and shows a message box. */
void system_report_errors(const char *text);
/* Whether standard error is a terminal, and so takes escape codes. */
bool system_has_terminal(void);
/* Fills at most 256 bytes with randomness that is fit for keys. */
void system_random_bytes(void *bytes, size_t size);

/* Whether the SIMD kernels can run: AVX2, BMI1 and BMI2 on x86, and always on ARM64 and in WebAssembly. */
bool system_has_simd(void);
/* Whether the AVX-512 kernels can run. */
bool system_has_wide_simd(void);
/* The cores that this process may run on; at least 1. */
int system_core_count(void);
/* The most memory that has been resident at once. */
int64_t system_peak_bytes(void);

/* Runs a program and waits for it. `arguments` start with the program's path and end with NULL. What it prints is
 * dropped. False if it cannot be started; otherwise it has ended, and `succeeded` says how. */
bool process_run(const char *const *arguments, bool *succeeded, Diag *diag);

/* Signal handling: turns Ctrl+C, SIGTERM and a hang-up into a request to stop, which leaves time to finish the outputs.
 */

/* From now on those signals only set a flag. Another Ctrl+C, a second or more later, ends the process at once. */
void interrupt_catch(void);
bool interrupt_requested(void);
/* As interrupt_requested, but forgets the request, for a program that may decline it. */
bool interrupt_take(void);
/* If a signal was caught, ends the process by it, so that a calling script stops too. */
void interrupt_pass_on(void);
