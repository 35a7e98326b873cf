#include "base/diag.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool diag_error(Diag *diag, Where where, const char *format, ...) {
    char place[DIAG_TEXT_SIZE / 2] = "";
    char message[DIAG_TEXT_SIZE / 4];
    if (where.file && where.line)
        (void)snprintf(place, sizeof place, "%s:%d:%d: ", where.file, where.line, where.column);
    else if (where.file)
        (void)snprintf(place, sizeof place, "%s: ", where.file);

    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (diag->listener.hear) diag->listener.hear(diag->listener.self, where, message);

    size_t used = strlen(diag->text);
    size_t room = sizeof diag->text - used;
    if ((size_t)snprintf(diag->text + used, room, "%serror: %s\n", place, message) >= room) diag->text[used] = '\0';
    diag->count++;
    return false;
}

void diag_append(Diag *diag, const Diag *more) {
    size_t used = strlen(diag->text);
    size_t size = strlen(more->text);
    while (size && (used + size >= DIAG_TEXT_SIZE || more->text[size - 1] != '\n')) size--;
    memcpy(diag->text + used, more->text, size);
    diag->text[used + size] = '\0';
    diag->count += more->count;
}

bool diag_append_at(Diag *diag, const char *file, const Diag *more) {
    static const char UNPLACED[] = "error: ";
    for (const char *line = more->text; *line; line = strchr(line, '\n') + 1) {
        if (!strncmp(line, UNPLACED, strlen(UNPLACED))) line += strlen(UNPLACED);
        diag_error(diag, (Where){.file = file}, "%.*s", (int)strcspn(line, "\n"), line);
    }
    return false;
}
