#include "project/error_list.h"

#include <stdlib.h>
#include <string.h>

struct ListedError {
    Where where;
    const char *line;
    ListedError *older;
};

static void add(ErrorList *error_list, Where where, const char *message) {
    Arena *arena = error_list->arena;
    Diag one = {0};
    diag_error(&one, where, "%s", message);
    where.file = arena_format(arena, "%s", where.file ? where.file : "");
    ListedError *finding = ARENA_NEW(arena, ListedError);
    *finding = (ListedError){where, arena_format(arena, "%s", one.text), error_list->newest};
    error_list->newest = finding;
    error_list->count++;
}

static void hear(void *self, Where where, const char *message) {
    ErrorList *error_list = self;
    if (error_list->blamed.line && !where.line && where.file)
        message = arena_format(error_list->arena, "%s: %s", where.file, message);
    if (error_list->blamed.line ? !where.line : !where.file) where = error_list->blamed;
    add(error_list, where, message);
    if (error_list->diag.count + 1 == DIAG_MAX_HEARD_ERRORS)
        add(error_list, (Where){.file = where.file}, "there are too many faults to list them all; mend these first");
}

Diag *error_list_listen(ErrorList *error_list, Where blamed) {
    error_list->blamed = blamed;
    error_list->diag = (Diag){.listener = {error_list, hear}};
    return &error_list->diag;
}

static int compare_error_list(const void *first, const void *second) {
    const ListedError *a = first;
    const ListedError *b = second;
    int order = strcmp(a->where.file, b->where.file);
    if (!order) order = a->where.line - b->where.line;
    if (!order) order = a->where.column - b->where.column;
    return order ? order : strcmp(a->line, b->line);
}

const char *error_list_format(const ErrorList *error_list) {
    ListedError *sorted = ARENA_ARRAY(error_list->arena, ListedError, error_list->count + 1);
    size_t size = 1;
    ListedError *next = sorted;
    for (const ListedError *finding = error_list->newest; finding; finding = finding->older) {
        *next++ = *finding;
        size += strlen(finding->line);
    }
    qsort(sorted, (size_t)error_list->count, sizeof *sorted, compare_error_list);
    char *text = ARENA_ARRAY(error_list->arena, char, size);
    char *end = text;
    for (int32_t index = 0; index < error_list->count; index++) {
        if (index && !compare_error_list(&sorted[index - 1], &sorted[index])) continue;
        size = strlen(sorted[index].line);
        end = (char *)memcpy(end, sorted[index].line, size) + size;
    }
    return text;
}
