/* myriad.com, which runs the myriad.exe beside it and waits. A shell waits only for a console program, and takes a .com
 * before an .exe, so `myriad run duel` gives its output and its exit status before the next prompt. */
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum { LONGEST_PATH = 32768 };

/* Ctrl+C is for the program, which has the same console. */
static BOOL WINAPI ignore_event(DWORD event) {
    return event == CTRL_C_EVENT;
}

int main(void) {
    static WCHAR program[LONGEST_PATH];
    DWORD size = GetModuleFileNameW(NULL, program, LONGEST_PATH);
    if (size < wcslen(L"exe")) return 1;
    wcscpy(program + size - wcslen(L"exe"), L"exe");
    SetConsoleCtrlHandler(ignore_event, TRUE);
    STARTUPINFOW start = {sizeof start, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE), .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) {
        (void)fprintf(stderr, "cannot start the .exe of the same name beside this file: Windows error %lu\n",
                      GetLastError());
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
