/* The program is linked as one with windows, so that a double click opens no console. Started from a console, it joins
 * that one. */
#include "os/windows/console.h"

#include "os/native.h"
#include "os/path.h"
#include "os/system.h"

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <windows.h>

static bool errors_go_nowhere;
static UINT former_code_page;

static bool is_redirected(DWORD which) {
    return GetFileType(GetStdHandle(which)) != FILE_TYPE_UNKNOWN;
}

/* False if the stream leads nowhere. Writing to it still succeeds. */
static bool connect_stream(FILE *stream, bool redirected, bool has_console) {
    /* Opened for reading too, since only then can the console's mode be asked for. */
    bool connected = redirected || (has_console && freopen("CONOUT$", "w+", stream));
    if (!connected) (void)freopen("NUL", "w", stream);
    (void)_setmode(_fileno(stream), _O_BINARY);
    return connected;
}

static void restore_code_page(void) {
    (void)fflush(stdout);
    SetConsoleOutputCP(former_code_page);
}

/* Closing the console is a hang-up. Windows ends the process when this returns, or after five seconds. */
static BOOL WINAPI on_console_event(DWORD event) {
    if (event != CTRL_CLOSE_EVENT) return FALSE;
    (void)raise(SIGTERM);
    Sleep(INFINITE);
    return TRUE;
}

void console_attach(void) {
    bool output_redirected = is_redirected(STD_OUTPUT_HANDLE);
    bool errors_redirected = is_redirected(STD_ERROR_HANDLE);
    AttachConsole(ATTACH_PARENT_PROCESS);
    former_code_page = GetConsoleOutputCP();
    bool has_console = former_code_page != 0;
    connect_stream(stdout, output_redirected, has_console);
    errors_go_nowhere = !connect_stream(stderr, errors_redirected, has_console);
    /* This C library would buffer standard error in a file or a pipe. */
    (void)setvbuf(stderr, NULL, _IONBF, 0);
    if (!has_console) return;
    SetConsoleOutputCP(CP_UTF8);
    (void)atexit(restore_code_page);
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

bool system_has_terminal(void) {
    HANDLE console = (HANDLE)_get_osfhandle(_fileno(stderr)); // NOLINT(performance-no-int-to-ptr)
    DWORD mode;
    return GetConsoleMode(console, &mode) && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void system_report_errors(const char *text) {
    SCOPED Arena scratch = {0};
    (void)fputs(text, stderr);
    if (errors_go_nowhere && text[0])
        MessageBoxA(NULL, text, path_stem(&scratch, native_program(&scratch)), MB_ICONERROR | MB_SETFOREGROUND);
}
