#include "client/files/font_file.h"

Typeface *font_file_open(Arena *arena, const GameFile *file, Diag *diag) {
    FileContents contents;
    if (!file_read(arena, file->path, FONT_FILE_MAX_MEGABYTES << 20, &contents, diag)) return NULL;
    const char *problem;
    Typeface *typeface = typeface_open((Bytes){(const uint8_t *)contents.bytes, contents.size}, &problem);
    if (!typeface) diag_error(diag, (Where){.file = file->path}, "cannot use this as a font: %s", problem);
    return typeface;
}
