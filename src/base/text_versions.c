#include "base/text_versions.h"

#include <string.h>

TextFiles text_files_copy(Arena *arena, TextFiles files) {
    TextFiles copy = {ARENA_ARRAY(arena, TextFile, files.count + 1), files.count};
    for (int32_t i = 0; i < files.count; i++) copy.items[i] = text_file_copy(arena, &files.items[i]);
    return copy;
}

const TextFile *text_files_find(TextFiles files, const char *file) {
    for (int32_t i = 0; i < files.count; i++)
        if (!strcmp(files.items[i].file, file)) return &files.items[i];
    return NULL;
}

static bool is_prefix(const TextFile *part, const TextFile *whole) {
    return part->size <= whole->size && (!part->size || !memcmp(part->text, whole->text, part->size));
}

bool text_file_equals(const TextFile *file, const TextFile *other) {
    return other && !strcmp(file->file, other->file) && file->size == other->size && is_prefix(file, other);
}

bool text_files_equal(TextFiles files, TextFiles others) {
    bool equal = files.count == others.count;
    for (int32_t i = 0; equal && i < files.count; i++) equal = text_file_equals(&files.items[i], &others.items[i]);
    return equal;
}

static bool breaks_line(char byte) {
    return byte == '\n' || byte == '\r';
}

bool text_file_expect_whole(const TextFile *fresh, const TextFile *last, Diag *diag) {
    if (fresh->size == last->size || !is_prefix(fresh, last)) return true;
    Where end = {fresh->file, 1, 1};
    if (!fresh->size) return diag_error(diag, end, "the file is empty; save it again, or put a comment in it");
    if (breaks_line(fresh->text[fresh->size - 1]) || breaks_line(last->text[fresh->size])) return true;
    for (size_t i = 0; i < fresh->size; i++) {
        end.line += fresh->text[i] == '\n';
        end.column = fresh->text[i] == '\n' ? 1 : end.column + ((fresh->text[i] & 0xc0) != 0x80);
    }
    return diag_error(diag, end, "the file seems to be cut short here; save it again, or end the line");
}

bool text_files_expect_whole(TextFiles fresh, TextFiles last, Diag *diag) {
    bool whole = true;
    for (int32_t i = 0; i < fresh.count; i++) {
        const TextFile *old = text_files_find(last, fresh.items[i].file);
        whole = (!old || text_file_expect_whole(&fresh.items[i], old, diag)) && whole;
    }
    return whole;
}
