/* Ctrl+C, SIGTERM and a hang-up, as a request to stop that leaves time to finish the outputs. */
#pragma once

#include <stdbool.h>

/* From now on they only set the flag below. Another Ctrl+C, a second or more later, ends the process at once. */
void interrupt_catch(void);
bool interrupt_requested(void);
/* As interrupt_requested, but forgets the request, for a program that may decline it. */
bool interrupt_take(void);
/* If one was caught, ends the process as it would have, so that a calling script stops too. */
void interrupt_pass_on(void);
