#include "os/native.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only some systems' headers declare it

const bool NATIVE_HAS_THREADS = true;

void system_prepare(char **arguments) {
    native_note_program(arguments[0]);
    /* These would end the process in the middle of a write, with no message and a temporary file left behind. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

bool process_run(const char *const *arguments, bool *succeeded, Diag *diag) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child;
    int error = posix_spawn(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error) return diag_error(diag, (Where){.file = arguments[0]}, "cannot run it: %s", strerror(error));
    int status = -1;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    *succeeded = status == 0;
    return true;
}
