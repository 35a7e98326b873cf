/* Scripts in a save: each one's source, what it required, and its state. Saves are passed around, so a file is
 * stored by its name, with no folder. */

#include "base/archive.h"
#include "match/state.h"
#include "os/file.h"

#include <stdio.h>

enum { LONGEST_PATH = 4096 };

static ArchiveName numbered(const char *name, int number) {
    ArchiveName entry;
    (void)snprintf(entry.text, sizeof entry.text, "%s%d", name, number);
    return entry;
}

static void put_section(ByteWriter *writer, const char *name, const void *bytes, size_t size) {
    size_t mark = archive_begin_section(writer, name);
    bytes_put(writer, bytes, size);
    archive_end(writer, mark);
}

static void write_script(const RunningScript *slot, ByteWriter *writer) {
    const ScriptDesc *desc = script_desc(slot->script);
    for (int32_t i = 0; i <= desc->library.count; i++) {
        const TextFile *file = i ? &desc->library.items[i - 1] : &desc->source;
        put_section(writer, numbered("name", i).text, path_name(file->file), strlen(path_name(file->file)));
        put_section(writer, numbered("text", i).text, file->text, file->size);
    }
    archive_put(writer, "player", COLUMN_OF(&desc->player, 1));
    archive_put(writer, "number", COLUMN_OF(&slot->number, 1));
    archive_put(writer, "units", COLUMN_OF(desc->units, desc->unit_count));
    Arena scratch = {0};
    size_t size;
    const uint8_t *state = script_save(slot->script, &scratch, &size);
    put_section(writer, "state", state, size);
    arena_free(&scratch);
}

void scripts_write(const Match *match, ByteWriter *writer) {
    const Scripts *scripts = &match->scripts;
    archive_put(writer, "helpers_started", COLUMN_OF(&scripts->helpers_started, 1));
    archive_put(writer, "judging", COLUMN_OF(&(uint8_t){scripts->judging}, 1));
    for (int slot = 0; slot < MAX_RUNNING_SCRIPTS; slot++) {
        if (!scripts->slots[slot].script) continue;
        size_t mark = archive_begin_section(writer, numbered("script", slot).text);
        write_script(&scripts->slots[slot], writer);
        archive_end(writer, mark);
    }
}

/* False when there is none of that number. */
static bool read_file(Bytes entries, int number, Arena *scratch, TextFile *file) {
    Bytes name = archive_section(entries, numbered("name", number).text);
    Bytes text = archive_section(entries, numbered("text", number).text);
    if (!name.size || name.size > LONGEST_PATH) return false;
    char *path = ARENA_ARRAY(scratch, char, name.size + 1);
    for (size_t i = 0; i < name.size; i++) path[i] = name.at[i] < ' ' || name.at[i] == 0x7f ? '?' : (char)name.at[i];
    *file = (TextFile){path, text.size ? (const char *)text.at : "", text.size};
    return true;
}

static bool read_script(Match *match, int slot, Bytes entries, Arena *scratch, Diag *diag) {
    ScriptDesc desc = {.library.items = ARENA_ARRAY(scratch, TextFile, SCRIPT_MAX_MODULES)};
    int32_t number = 0;
    if (!archive_is_whole(entries) || !read_file(entries, 0, scratch, &desc.source)) return false;
    while (desc.library.count < SCRIPT_MAX_MODULES &&
           read_file(entries, desc.library.count + 1, scratch, &desc.library.items[desc.library.count]))
        desc.library.count++;
    for (TextFile *file = desc.library.items; file < desc.library.items + desc.library.count; file++) {
        const TextFile *own = scripts_find_by_name(match->scripts.library, file);
        if (scripts_have_same_text(file, own)) file->file = own->file;
    }
    int64_t unit_count = archive_count(entries, "units");
    if (unit_count < 0 || unit_count > MAX_UNITS) return false;
    desc.unit_count = (int32_t)unit_count;
    desc.units = ARENA_ARRAY(scratch, UnitId, unit_count + 1);
    if (!archive_get(entries, "units", COLUMN_OF(desc.units, unit_count)) ||
        !archive_get(entries, "player", COLUMN_OF(&desc.player, 1)) ||
        !archive_get(entries, "number", COLUMN_OF(&number, 1)) || desc.player <= NEUTRAL ||
        desc.player >= PLAYER_NUMBERS || !scripts_load(match, slot, desc, diag))
        return false;
    match->scripts.slots[slot].number = number;
    Bytes state = archive_section(entries, "state");
    return script_restore(match->scripts.slots[slot].script, state.at, state.size, diag);
}

bool scripts_read(Match *match, Bytes section, Diag *diag) {
    Scripts *scripts = &match->scripts;
    Arena scratch = {0};
    uint8_t judging = 0;
    bool whole = archive_is_whole(section) &&
                 archive_get(section, "helpers_started", COLUMN_OF(&scripts->helpers_started, 1)) &&
                 scripts->helpers_started >= 0 && scripts->helpers_started < INT32_MAX / 2 &&
                 archive_get(section, "judging", COLUMN_OF(&judging, 1));
    for (int slot = 0; whole && slot < MAX_RUNNING_SCRIPTS; slot++) {
        Bytes entries = archive_section(section, numbered("script", slot).text);
        whole = !entries.size || read_script(match, slot, entries, &scratch, diag);
    }
    arena_free(&scratch);
    scripts->judging = judging;
    scripts_list_helpers(match);
    return whole;
}
