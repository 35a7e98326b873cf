#include "save/scenario.h"

#include "base/archive.h"

/* A menu may have set a title or an about text that level text cannot hold, such as an empty one. NULL for those. */
static const char *if_storable(Arena *scratch, const char *record, const char *text) {
    if (!text) return NULL;
    const char *trial = arena_format(scratch, "MYRIAD_LEVEL 1\nsize 1 1\n%s %s\n", record, text);
    return !strpbrk(text, "\r\n") && level_parse(scratch, "", trial, strlen(trial), &(Level){0}, &(Diag){0}) ? text
                                                                                                             : NULL;
}

void scenario_write(const Rules *rules, const Level *level, ByteWriter *writer) {
    size_t mark = archive_begin_section(writer, "rules");
    for (int32_t i = 0; i < rules->sources.count; i++) {
        const TextFile *file = &rules->sources.items[i];
        /* The folders are left out, since they would reveal paths of this machine. */
        const char *slash = strrchr(file->file, '/');
        const char *name = slash ? slash + 1 : file->file;
        bytes_put(writer, name, strlen(name) + 1);
        bytes_put(writer, file->text, file->size);
        bytes_put(writer, "", 1);
    }
    archive_end(writer, mark);

    SCOPED Arena scratch = {0};
    size_t size;
    Level stored = *level;
    stored.title = if_storable(&scratch, "title", level->title);
    stored.about = if_storable(&scratch, "about", level->about);
    const char *text = level_format(&scratch, &stored, &size);
    archive_put(writer, "level", COLUMN_OF(text, size));
}

static bool read_rules(Arena *arena, Bytes bytes, Rules *rules, Diag *diag) {
    enum { MAX_FILES = 4096, LONGEST_NAME = 255 };
    TextFile *files = ARENA_ARRAY(arena, TextFile, MAX_FILES);
    int32_t count = 0;
    for (; bytes.size; count++) {
        if (count == MAX_FILES || !bytes_take_text(&bytes, LONGEST_NAME + 1, &files[count].file) ||
            !span_expect_prose(span_of(files[count].file), &(Diag){0}) ||
            !bytes_take_text(&bytes, SIZE_MAX, &files[count].text))
            return diag_error(diag, NOWHERE, "the rules that came with the match are damaged");
        files[count].size = strlen(files[count].text);
    }
    return rules_parse(arena, files, count, rules, diag) &&
           (rules->type_count || diag_error(diag, NOWHERE, "the rules that came with the match define no unit"));
}

bool scenario_read(Arena *arena, Bytes entries, Scenario *scenario, Diag *diag) {
    if (!archive_is_whole(entries)) return diag_error(diag, NOWHERE, "the game that came with the match is damaged");
    Bytes level = archive_section(entries, "level");
    return read_rules(arena, archive_section(entries, "rules"), &scenario->rules, diag) &&
           level_parse(arena, "level", level.size ? (const char *)level.at : "", level.size, &scenario->level, diag);
}
