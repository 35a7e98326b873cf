/* Signal handling: turns Ctrl+C, SIGTERM and a hang-up into a request to stop, which leaves time to finish the outputs.
 */
#pragma once

#include <stdbool.h>

/* From now on those signals only set a flag. Another Ctrl+C, a second or more later, ends the process at once. */
void interrupt_catch(void);
bool interrupt_requested(void);
/* As interrupt_requested, but forgets the request, for a program that may decline it. */
bool interrupt_take(void);
/* If a signal was caught, ends the process by it, so that a calling script stops too. */
void interrupt_pass_on(void);
