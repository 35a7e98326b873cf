#include "asset/baked_file.h"

#include "os/file.h"

#include <string.h>

bool baked_file_is(const char *path, const Format *format) {
    char magic[sizeof format->magic];
    size_t size = sizeof magic;
    return file_read_part(path, 0, magic, &size, &(Diag){0}) && size == sizeof magic &&
           !memcmp(magic, format->magic, size);
}

static void keep_message(void *self, Where where, const char *message) {
    (void)where;
    (void)snprintf(self, sizeof(Phrase), "%s", message);
}

bool baked_open(Bytes file, const Format *format, const char *name, Bytes *entries, Diag *diag) {
    Phrase error = {0};
    return archive_open(file, format, entries, &(Diag){.listener = {error.text, keep_message}}) ||
           diag_error(diag, (Where){.file = name}, "%s", error.text);
}
