#include "save/scenario.h"

#include "base/archive.h"

/* A menu may have filled these in with an empty text or a file's name, which a level's text cannot always hold. */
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
        /* The folders are left out, since they tell of the machine. */
        const char *slash = strrchr(file->file, '/');
        const char *name = slash ? slash + 1 : file->file;
        bytes_put(writer, name, strlen(name) + 1);
        bytes_put(writer, file->text, file->size);
        bytes_put(writer, "", 1);
    }
    archive_end(writer, mark);

    Arena scratch = {0};
    size_t size;
    Level stored = *level;
    stored.title = if_storable(&scratch, "title", level->title);
    stored.about = if_storable(&scratch, "about", level->about);
    const char *text = level_format(&scratch, &stored, &size);
    mark = archive_begin_section(writer, "level");
    bytes_put(writer, text, size);
    archive_end(writer, mark);
    arena_free(&scratch);
}

static bool read_rules(Arena *arena, Bytes bytes, Rules *rules, Diag *diag) {
    enum { MOST_FILES = 4096, LONGEST_NAME = 255 };
    TextFile *files = ARENA_ARRAY(arena, TextFile, MOST_FILES);
    int32_t count = 0;
    for (; bytes.size; count++) {
        if (count == MOST_FILES || !bytes_take_text(&bytes, LONGEST_NAME + 1, &files[count].file) ||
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
