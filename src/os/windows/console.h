/* The standard streams on Windows. */
#pragma once

/* Leads standard output and standard error to the console that started the program, unless they are redirected. */
void console_attach(void);
