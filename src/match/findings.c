#include "match/findings.h"

#include <stdlib.h>
#include <string.h>

struct Finding {
    Where where;
    const char *line;
    Finding *older;
};

static void add(Findings *findings, Where where, const char *message) {
    Arena *arena = findings->arena;
    Diag one = {0};
    diag_error(&one, where, "%s", message);
    where.file = arena_format(arena, "%s", where.file ? where.file : "");
    Finding *finding = ARENA_NEW(arena, Finding);
    *finding = (Finding){where, arena_format(arena, "%s", one.text), findings->newest};
    findings->newest = finding;
    findings->count++;
}

static void hear(void *self, Where where, const char *message) {
    Findings *findings = self;
    if (findings->blamed.line && !where.line && where.file)
        message = arena_format(findings->arena, "%s: %s", where.file, message);
    if (findings->blamed.line ? !where.line : !where.file) where = findings->blamed;
    add(findings, where, message);
    if (findings->diag.count + 1 == DIAG_MAX_HEARD_FAULTS)
        add(findings, (Where){.file = where.file}, "there are too many faults to list them all; mend these first");
}

Diag *findings_listen(Findings *findings, Where blamed) {
    findings->blamed = blamed;
    findings->diag = (Diag){.listener = {findings, hear}};
    return &findings->diag;
}

static int compare_findings(const void *first, const void *second) {
    const Finding *a = first;
    const Finding *b = second;
    int order = strcmp(a->where.file, b->where.file);
    if (!order) order = a->where.line - b->where.line;
    if (!order) order = a->where.column - b->where.column;
    return order ? order : strcmp(a->line, b->line);
}

const char *findings_format(const Findings *findings) {
    Finding *sorted = ARENA_ARRAY(findings->arena, Finding, findings->count + 1);
    size_t size = 1;
    Finding *next = sorted;
    for (const Finding *finding = findings->newest; finding; finding = finding->older) {
        *next++ = *finding;
        size += strlen(finding->line);
    }
    qsort(sorted, (size_t)findings->count, sizeof *sorted, compare_findings);
    char *text = ARENA_ARRAY(findings->arena, char, size);
    char *end = text;
    for (int32_t index = 0; index < findings->count; index++) {
        if (index && !compare_findings(&sorted[index - 1], &sorted[index])) continue;
        size = strlen(sorted[index].line);
        end = (char *)memcpy(end, sorted[index].line, size) + size;
    }
    return text;
}
